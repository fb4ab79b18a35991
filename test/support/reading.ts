// Reading and pressing messages as a member does.
import { MessageFlags } from 'discord-api-types/v10';

export function textOf({ content = '', embeds = [] }) {
  const parts = embeds.flatMap(({ title, description, fields = [], footer }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [content, ...parts].filter(Boolean).join('\n');
}

export function isPrivate(message) {
  return (message.flags & MessageFlags.Ephemeral) !== 0;
}

export function buttonsOf(message) {
  return message.components.flatMap((row) => row.components).filter(({ label }) => label);
}

export function labelsOf(message) {
  return buttonsOf(message).map(({ label }) => label);
}

export function enabledLabelsOf(message) {
  return buttonsOf(message).flatMap(({ label, disabled }) => (disabled ? [] : label));
}

export function idOf(message, label) {
  return buttonsOf(message).find((button) => button.label === label).custom_id;
}

export function positionOf(message) {
  return /`(A: [^`]+)`/.exec(textOf(message))[1];
}

/** Nothing for the usual goal. */
export function goalOf(message) {
  return /Goal: `(A: [^`]+)`/.exec(textOf(message))?.[1];
}

export async function run(member, line, extras = {}) {
  return (await member.command(line, extras)).message;
}

/** Presses the buttons in order, and returns the last answer's message. */
export async function press(member, message, ...labels) {
  let current = message;
  for (const label of labels) current = (await member.press(current, label)).message;
  return current;
}

export async function jump(member, message, typed) {
  const { modal } = await member.press(message, 'Jump');
  return (await member.submit(modal, typed)).message;
}

/** The textbook recursion, as button labels. */
export function towerMoves(disks, from = 'A', to = 'C', via = 'B') {
  if (disks === 0) return [];
  return [
    ...towerMoves(disks - 1, from, via, to),
    `${from} → ${to}`,
    ...towerMoves(disks - 1, via, to, from),
  ];
}

/** Two wasted moves that leave a three-peg tower as it was. */
export const DETOUR = ['A → B', 'B → A'];

const knownWays = new Map();

/** A shortest way between two position lines, by breadth-first search. The usual goal can be left out. */
export function shortestWay(line, goalLine = undefined) {
  const key = `${line} to ${goalLine}`;
  if (!knownWays.has(key)) knownWays.set(key, search(line, goalLine));
  return [...knownWays.get(key)];
}

/** `state` has each disk's peg, smallest first. Yields each move's label and the state after it. */
function* legalMoves(state, letters) {
  for (const from of letters) {
    const disk = state.indexOf(from);
    for (const to of letters) {
      if (disk < 0 || state.slice(0, disk + 1).includes(to)) continue;
      yield [`${from} → ${to}`, state.slice(0, disk) + to + state.slice(disk + 1)];
    }
  }
}

function stateOf(line) {
  const stacks = line.split('; ').map((peg) => peg.match(/\d+/g) ?? []);
  return Array.from(
    { length: stacks.flat().length },
    (_, index) => 'ABCD'[stacks.findIndex((stack) => stack.includes(String(index + 1)))],
  ).join('');
}

function search(line, goalLine) {
  const letters = [...'ABCD'.slice(0, line.split('; ').length)];
  const start = stateOf(line);
  const goal = goalLine ? stateOf(goalLine) : letters.at(-1).repeat(start.length);
  const ways = new Map([[start, []]]);
  for (const [state, way] of ways) {
    if (state === goal) return way;
    for (const [label, next] of legalMoves(state, letters)) {
      if (!ways.has(next)) ways.set(next, [...way, label]);
    }
  }
  throw new Error(`No way from ${line}`);
}

/** Plays a three-disk game to its end, with `ms` between the first move and the last. */
export async function win({ clock }, member, { ms = 5000, detours = 0, options = '' } = {}) {
  const [first, ...rest] = [...new Array(detours).fill(DETOUR).flat(), ...towerMoves(3)];
  const board = await press(member, await run(member, `/hanoi play ${options}`), first);
  clock.now += ms;
  const finish = await press(member, board, ...rest);
  clock.now += 10_000;
  return finish;
}
