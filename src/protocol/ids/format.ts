// A custom_id is `version:handler:role:field:field…`. Numbers are in base 36.
//
// Posted messages outlive releases, so the formats in this folder are public interface. Add a role,
// a format or a trailing field; never rename, reorder or narrow one.
import { CUSTOM_ID_LENGTH } from '../limits.js';

const VERSION = '1';

export interface Field<Value> {
  readonly isTrailing?: boolean;
  write(value: Value): string;
  read(text: string): Value | undefined;
}

export interface IdFormat<Role extends string, Fields> {
  readonly handler: string;
  /** The role keeps ids unique where two buttons lead to the same page. */
  write(role: Role, fields: Fields): string;
  read(customId: string): (Fields & { readonly role: Role }) | undefined;
}

export type FieldsOf<Format> = Format extends IdFormat<string, infer Fields> ? Fields : never;

/** Trailing fields are optional. */
type Values<Fields> = Partial<Fields> & {
  [Name in keyof Fields as undefined extends Fields[Name] ? never : Name]: Fields[Name];
};

export function handlerOf(customId: string): string | undefined {
  return customId.split(':', 2)[1];
}

export function idFormat<const Role extends string, Fields extends object>(
  handler: string,
  roles: readonly Role[],
  fields: { readonly [Name in keyof Fields]: Field<Fields[Name]> },
): IdFormat<Role, Values<Fields>> {
  const names = Object.keys(fields) as (keyof Fields)[];

  function readFields(parts: readonly string[]): Values<Fields> | undefined {
    if (parts.length > names.length) return undefined;
    const values: Record<PropertyKey, unknown> = {};
    for (const [index, name] of names.entries()) {
      const text = parts[index] ?? '';
      if (text === '' && fields[name].isTrailing) continue;
      values[name] = fields[name].read(text);
      if (values[name] === undefined) return undefined;
    }
    return values as Values<Fields>;
  }

  return {
    handler,
    write(role, values) {
      const parts = names.map((name) => fields[name].write((values as Fields)[name]));
      while (parts.at(-1) === '') parts.pop();
      return [VERSION, handler, role, ...parts].join(':');
    },
    read(customId) {
      if (customId.length > CUSTOM_ID_LENGTH || customId.endsWith(':')) return undefined;
      const [version, givenHandler, givenRole, ...parts] = customId.split(':');
      const role = roles.find((known) => known === givenRole);
      if (version !== VERSION || givenHandler !== handler || !role) return undefined;
      const values = readFields(parts);
      return values && { ...values, role };
    },
  };
}
