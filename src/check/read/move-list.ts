import { endOfLine, filledLines, startOfLine } from '../lines.js';
import type { PlainCause } from '../report.js';
import type { Value } from '../scan/tokens.js';

/** A peg's name, and where it was first used. */
export type Name = Readonly<{ value: Value; offset: number }>;
/** Its pegs are indexes into `names`. */
export type WrittenMove = Readonly<{
  from: number;
  to: number;
  disk: number | undefined;
  offset: number;
}>;

/** No board has this many pegs, so further names need not be told apart. */
const MAX_NAMES = 32;
const MAX_HEADINGS = 1000;
const NO_DISK = -0x8000;
const LARGEST_DISK = 0x7fff;

/** Moves as the text gives them, at eight bytes each: there may be five million. */
export class MoveList {
  readonly names: Name[] = [];
  /** The moves that come after other lines, by index, with the number of disks that those state. */
  readonly headings = new Map<number, number | undefined>();
  /** The offsets of the first moves that were read from a line which may be a remark. */
  readonly doubtful: number[] = [];
  readonly text: string;
  length = 0;
  /** Why reading stopped before the end, and whether it was on the last line. */
  problem: { offset: number; kind: PlainCause; isAtEnd: boolean } | undefined;
  readonly #pegs: Uint8Array;
  readonly #disks: Int16Array;
  readonly #offsets: Uint32Array;
  #skipped = 0;
  #readUpTo = 0;

  /** A move takes at least two characters, so the default capacity is always enough. */
  constructor(text: string, capacity = Math.ceil(text.length / 2)) {
    this.text = text;
    this.#offsets = new Uint32Array(capacity);
    this.#disks = new Int16Array(capacity);
    this.#pegs = new Uint8Array(2 * capacity);
  }

  add(from: Value, to: Value, disk: number | undefined, offset: number): void {
    this.#pegs[2 * this.length] = this.#named(from, offset);
    this.#pegs[2 * this.length + 1] = this.#named(to, offset);
    this.#disks[this.length] =
      disk === undefined ? NO_DISK : Math.max(-LARGEST_DISK, Math.min(disk, LARGEST_DISK));
    this.#offsets[this.length++] = offset;
  }

  /** Notes that this stretch gives the next move, and that the lines before it gave none. */
  cover(start: number, end: number): this {
    if (end <= this.#readUpTo) return this;
    const lineStart = startOfLine(this.text, start, this.#readUpTo);
    const isNextLine = lineStart - this.#readUpTo <= (this.text[lineStart - 2] === '\r' ? 2 : 1);
    if (!isNextLine) this.#skipped += filledLines(this.text, this.#readUpTo, lineStart);
    if (!isNextLine) this.markHeading();
    this.#readUpTo = endOfLine(this.text, end);
    return this;
  }

  markHeading(disks = this.headings.get(this.length)): void {
    if (this.headings.size < MAX_HEADINGS) this.headings.set(this.length, disks);
  }

  stop(offset: number, kind: PlainCause, end = offset): this {
    this.problem = { offset, kind, isAtEnd: !/\S/.test(this.text.slice(end)) };
    return this;
  }

  skippedLines(): number {
    return this.#skipped + filledLines(this.text, this.#readUpTo, this.text.length);
  }

  at(index: number): WrittenMove {
    const [from, to] = [this.#pegs[2 * index] ?? 0, this.#pegs[2 * index + 1] ?? 0];
    const disk = this.#disks[index] === NO_DISK ? undefined : this.#disks[index];
    return { from, to, disk, offset: this.#offsets[index] ?? 0 };
  }

  /** Some of the moves, with only the names that they use. */
  slice(first: number, end: number): MoveList {
    const part = new MoveList(this.text, end - first);
    [part.#skipped, part.#readUpTo] = [this.#skipped, this.#readUpTo];
    for (let index = first; index < end; index++) {
      const { from, to, disk, offset } = this.at(index);
      const [source, target] = [this.names[from], this.names[to]];
      if (source && target) part.add(source.value, target.value, disk, offset);
    }
    return part;
  }

  /** As written. Undefined if no move names its disk. */
  largestDisk(): number | undefined {
    const largest = this.#disks.subarray(0, this.length).reduce((a, b) => Math.max(a, b), NO_DISK);
    return largest === NO_DISK ? undefined : largest;
  }

  /** One stray 0 in a list that also moves disk `largest` is a wrong disk, not a numbering. */
  numbersDisksFromZero(largest: number): boolean {
    const disks = this.#disks.subarray(0, this.length);
    return disks[0] === 0 || (disks[0] !== 1 && disks.includes(0) && !disks.includes(largest));
  }

  numbersPegsFromZero(): boolean {
    return this.names.some(({ value }) => value.number === 0);
  }

  /** How many disks the list carries, if it ends with them all on one other peg. */
  towerMoved(): number | undefined {
    const last = this.lastTower(0);
    return last?.end === this.length ? last.disks : undefined;
  }

  /** Plays from move `first` with as many disks as are needed, and finds the last complete tower. */
  lastTower(first: number): { end: number; disks: number } | undefined {
    const start = this.at(first).from;
    const stacks = this.names.map((): number[] => []);
    let disks = 0;
    let last: { end: number; disks: number } | undefined;
    for (let index = first; index < this.length; index++) {
      const { from, to } = this.at(index);
      const disk = stacks[from]?.pop() ?? (from === start ? ++disks : 0);
      if (disk === 0 || from === to || disk > (stacks[to]?.at(-1) ?? disk)) break;
      if (stacks[to]?.push(disk) === disks && to !== start) last = { end: index + 1, disks };
    }
    return last;
  }

  indexOf(name: Value | undefined): number {
    return this.names.findIndex(({ value }) => value.key === name?.key);
  }

  #named(value: Value, offset: number): number {
    const known = this.indexOf(value);
    if (known >= 0) return known;
    return (this.names.length < MAX_NAMES ? this.names.push({ value, offset }) : MAX_NAMES) - 1;
  }
}
