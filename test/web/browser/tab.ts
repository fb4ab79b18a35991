// The live board, worked as a member would: by names and roles. The benchmark and the README's
// animation use it too.
import type { Locator, Page } from 'playwright-core';
import { shortestWay } from '../../support/reading.js';

/** The letters of a move such as `A → C`. */
export function pegsOf(move: string): [from: string, to: string] {
  return [move.charAt(0), move.charAt(4)];
}

export async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** `Peg A holds 2, 1. Peg B is empty.` as `A: 2 1; B: -` */
function lineOf(sentences: string): string {
  return Array.from(
    sentences.matchAll(/Peg (\w) ([^.]+)\./g),
    ([, peg, holds]) => `${peg}: ${holds?.match(/\d+/g)?.join(' ') ?? '-'}`,
  ).join('; ');
}

export class BoardTab {
  readonly pegs: Locator;
  readonly status: Locator;
  readonly header: Locator;
  readonly result: Locator;
  readonly goal: Locator;

  constructor(readonly page: Page) {
    this.pegs = page.locator('#board').getByRole('button');
    this.status = page.getByRole('status');
    this.header = page.locator('header');
    this.result = page.locator('#result');
    this.goal = page.locator('#goal').getByRole('img');
  }

  async open(link: string): Promise<void> {
    await this.page.goto(link);
    await this.pegs.first().waitFor();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.pegs.first().waitFor();
  }

  peg(letter: string): Locator {
    return this.page.getByRole('button', { name: new RegExp(`^Peg ${letter}`) });
  }

  disk(number: number): Locator {
    return this.page.locator(`#board [data-disk="${number}"] .face`);
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** By the pegs' names, which must be in English. */
  async position(): Promise<string> {
    return lineOf(await this.pegs.evaluateAll((all) => all.map((it) => it.ariaLabel).join(' ')));
  }

  async wayToGoal(): Promise<string[]> {
    const goal = (await this.goal.isVisible()) && (await this.goal.getAttribute('aria-label'));
    return shortestWay(await this.position(), goal ? lineOf(goal) : undefined);
  }

  /** Plays with the keys. */
  type(...moves: string[]): Promise<void> {
    return this.page.keyboard.type(moves.flatMap(pegsOf).join('').toLowerCase());
  }

  /** Plays with the mouse. */
  async drag(...moves: string[]): Promise<void> {
    for (const move of moves) {
      await this.carry(move);
      await this.page.mouse.up();
    }
  }

  /** A drag that has not let go. */
  async carry(move: string): Promise<void> {
    const [from, to] = pegsOf(move);
    const [start, end] = [await centreOf(this.peg(from)), await centreOf(this.peg(to))];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 2 });
  }

  saved(): Promise<void> {
    return this.page.locator('#saved.saved').waitFor();
  }
}
