import { Locale } from 'discord-api-types/v10';
import { z } from 'zod';

/** Discord trims such text before it measures it, so blank counts as empty. */
export function visibleText(maximum: number): z.ZodString {
  return z.string().trim().min(1).max(maximum);
}

export function translations(text: z.ZodString) {
  return z.partialRecord(z.enum(Locale), text).nullish();
}

export const choice = z.object({
  name: visibleText(100),
  name_localizations: translations(visibleText(100)),
  value: z.union([z.string().max(100), z.number()]),
});

export function faultsOf(shape: z.ZodType, body: unknown): string[] {
  const { error } = shape.safeParse(body);
  return error ? describeIssues(error) : [];
}

export function describeIssues(error: z.ZodError): string[] {
  return error.issues.map((issue) => `${issue.path.join('.') || 'body'}: ${issue.message}`);
}

export function repeated<Value>(values: readonly Value[]): Value[] {
  return values.filter((value, index) => values.indexOf(value) !== index);
}
