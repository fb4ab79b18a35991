import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type Runnable, splitLine, type TypedOption } from '../../discord/client/command-line.js';

function fileOptions(line: string, offered: readonly Runnable[]): TypedOption[] {
  const typed = splitLine(line, offered)?.typed ?? [];
  return typed.filter(({ option }) => option.type === OptionType.Attachment);
}

/** The files for a line's file options. In the line, a file's name stands for it. */
export class ChosenFiles {
  private readonly files = new Map<string, File>();

  /** A file option of the line that has no file yet. */
  missing(line: string, offered: readonly Runnable[]): TypedOption | undefined {
    const present = this.of(line, offered);
    return fileOptions(line, offered).find(({ option }) => !present.has(option.name));
  }

  /** Returns the line with the file's name in it. */
  put(line: string, { option, start, text }: TypedOption, file: File): string {
    this.files.set(option.name, file);
    const rest = line.slice(start).trimStart().slice(text.length).trimStart();
    return `${line.slice(0, start)}${nameInLine(file)} ${rest}`;
  }

  of(line: string, offered: readonly Runnable[]): Map<string, File> {
    return new Map(
      fileOptions(line, offered).flatMap(({ option, text }) => {
        const file = this.files.get(option.name);
        return file && text.startsWith(nameInLine(file)) ? [[option.name, file]] : [];
      }),
    );
  }

  clear(): void {
    this.files.clear();
  }
}

/** A colon would read as the start of another option. */
function nameInLine({ name }: File): string {
  return name.replaceAll(':', '_').trim();
}
