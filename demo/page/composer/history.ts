/** The lines that were sent, for the arrow keys to bring back. */
export class History {
  private readonly lines: string[] = [];
  /** How many lines back the box is. At 0 it holds the draft. */
  private depth = 0;
  private draft = '';

  add(line: string): void {
    if (this.lines.at(-1) !== line) this.lines.push(line);
    this.leave();
  }

  /** Stops browsing the history: the text in the box is a draft again. */
  leave(): void {
    this.depth = 0;
  }

  older(current: string): string {
    if (this.depth === 0) this.draft = current;
    // A refused line stays in the box and is also the newest entry, so skip that entry.
    const step = this.depth === 0 && this.lines.at(-1) === current ? 2 : 1;
    this.depth = Math.min(this.depth + step, this.lines.length);
    return this.shown(current);
  }

  newer(current: string): string {
    if (this.depth === 0) return current;
    this.depth--;
    return this.shown(this.draft);
  }

  private shown(otherwise: string): string {
    return this.lines[this.lines.length - this.depth] ?? otherwise;
  }
}
