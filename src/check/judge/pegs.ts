// Which peg each name stands for.
import { fail, ok, type Result } from '../../game/result.js';
import { lastPeg, type Peg } from '../../solver/position.js';
import { narrowed } from '../collections.js';
import type { Name } from '../read/move-list.js';
import type { Task } from '../report.js';
import { ALPHABETS, type Meaning, meaningOfWord, meaningsOfInitial } from '../scan/vocabulary.js';

export interface Mapping {
  /** The peg for each name. It may be one that the board does not have. */
  readonly pegs: readonly Peg[];
  /** Where the names themselves say that the tower belongs, as `source`, `spare`, `target` do. */
  readonly target?: Peg | undefined;
}

type Keys = readonly string[];

/** Answers name a peg by its letter, so there can be no more pegs than these. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Every way in which the names can be pegs, or the name that does not belong. */
export function mappingsOf(names: readonly Name[], task: Task): Result<readonly Mapping[], Name> {
  if (names[0]?.value.kind === 'number') return byNumber(names);
  const keys = names.map(({ value }) => value.key);
  const [lettered, ...inOthers] = ALPHABETS.map((alphabet) => inAlphabet(keys, alphabet));
  const isFromA = keys.some((key) => /^[abc]$/.test(key));
  // As many letters as pegs, such as A, T, C or B, A, E, need not be the first of the alphabet.
  const mayBeOwn = keys.length === task.pegs && typeof task.goal !== 'number';
  const isOffBoard = lettered?.some((peg) => peg >= task.pegs);
  if (lettered && isFromA && !(mayBeOwn && isOffBoard)) return ok([{ pegs: lettered }]);

  // Latin and Cyrillic A, B, C look the same, so they get mixed.
  const mixed = inAlphabet(keys, 'abcавс')?.map((index) => index % 3);
  const ordered = [...inOthers, mixed, inSequence(keys, task.pegs)];
  const mappings = [...ordered.flatMap((pegs) => (pegs ? { pegs } : [])), ...byMeaning(keys, task)];
  if (mappings.length > 0) return ok(narrowed(mappings, ({ pegs }) => pegs[0] === 0));
  if (lettered && !mayBeOwn) return ok([{ pegs: lettered }]);

  const guesses = isFromA && !mayBeOwn ? [] : byElimination(keys, task);
  const stray = outsider(names, task.pegs);
  return guesses.length === 0 && stray ? fail(stray) : ok(guesses);
}

/** Pegs count from 0 if one of them is 0, and otherwise from 1. */
function byNumber(names: readonly Name[]): Result<readonly Mapping[], Name> {
  const first = names.some(({ value }) => value.number === 0) ? 0 : 1;
  const pegs = names.map(({ value }) => value.number - first);
  const stray = names[pegs.findIndex((peg) => LETTERS[peg] === undefined)];
  return stray ? fail(stray) : ok([{ pegs }]);
}

function inAlphabet(keys: Keys, alphabet: string): Peg[] | undefined {
  const pegs = keys.map((key) => [...alphabet].indexOf(key));
  return pegs.includes(-1) ? undefined : pegs;
}

/** P, Q, R: neighbours in the alphabet, from the first peg to the last. */
function inSequence(keys: Keys, pegs: number): Peg[] | undefined {
  const indexes = inAlphabet(keys, LETTERS) ?? [];
  const first = Math.min(...indexes);
  return Math.max(...indexes) - first === pegs - 1 ? indexes.map((at) => at - first) : undefined;
}

/** The mappings for names such as `source`, `left` or `T` by what they mean. */
function byMeaning(keys: Keys, task: Task): Mapping[] {
  const meanings = keys.map((key) => {
    const meaning = meaningOfWord(key);
    return meaning !== undefined ? [meaning] : key.length === 1 ? meaningsOfInitial(key) : [];
  });
  const namesRoles = meanings.some((all) => all.includes('source') || all.includes('target'));
  // Letters are only taken for initials when one of them is the source's.
  const hasLetters = keys.some((key) => key.length === 1);
  const mappings = assignments(keys, meanings, namesRoles, task);
  return mappings.filter(({ pegs }) => !hasLetters || pegs.includes(0));
}

/** The mappings when some names are unknown. The first move's source is taken for the first peg. */
function byElimination(keys: Keys, task: Task): Mapping[] {
  const known = keys.map(meaningOfWord);
  const hasSource = known.includes('source') || known.includes(0);
  const meanings = known.map((meaning, index): Meaning[] => {
    if (meaning !== undefined) return [meaning];
    return index === 0 && !hasSource ? ['source'] : ['target', 'spare'];
  });
  return assignments(keys, meanings, known.includes('target'), task);
}

function assignments(
  keys: Keys,
  meanings: Meaning[][],
  namesRoles: boolean,
  task: Task,
): Mapping[] {
  // Under cyclic rules, the first move shows whether the target is the next peg.
  const isNext = task.rules === 'cyclic' && String(meanings[1]) === 'target';
  const target = typeof task.goal === 'number' ? task.goal : isNext ? 1 : lastPeg(task);
  const pegOfRole = { source: 0, target, last: lastPeg(task), spare: undefined };
  let choices: (Peg | undefined)[][] = [[]];
  for (const options of meanings) {
    const pegs = options.map((one) => (typeof one === 'number' ? one : pegOfRole[one]));
    // Two words that can each mean only one peg may share it: they are synonyms.
    const isSynonym = (at: number): boolean => options.length === 1 && meanings[at]?.length === 1;
    const isFree = (choice: unknown[], peg: Peg | undefined): boolean =>
      peg === undefined || choice.every((other, at) => other !== peg || isSynonym(at));
    choices = choices.flatMap((old) =>
      pegs.flatMap((peg) => (isFree(old, peg) ? [[...old, peg]] : [])),
    );
  }

  // Beside `left` and `right`, `middle` says where the peg stands, so it may be the goal.
  const taken = meanings.flat().includes(0) ? [0] : [0, target];
  const spares = [...Array(task.pegs).keys()].filter((peg) => !taken.includes(peg));
  return choices
    .map((choice) => withSpares(keys, choice, spares))
    .flatMap((pegs) =>
      pegs.includes(-1) ? [] : { pegs, target: namesRoles ? target : undefined },
    );
}

/** Spares take the free pegs from the left, or -1. Forms of one word, `aux` and `auxiliary`, share. */
function withSpares(keys: Keys, choice: (Peg | undefined)[], spares: Peg[]): Peg[] {
  const free = spares.filter((peg) => !choice.includes(peg));
  const pegOfStem = new Map<string, Peg>();
  return keys.map((key, index) => {
    const stem = meaningOfWord(key) === 'spare' ? key.slice(0, 3) + key.replace(/\D/g, '') : key;
    const peg = choice[index] ?? pegOfStem.get(stem) ?? free.shift() ?? -1;
    pegOfStem.set(stem, peg);
    return peg;
  });
}

/** The first name outside the largest family of names, or else the first one too many. */
function outsider(names: readonly Name[], pegs: number): Name | undefined {
  const [outside = []] = [...ALPHABETS, 'sadt', 'lmr']
    .map((letters) => names.filter(({ value }) => ![...letters].includes(value.key)))
    .concat([names.filter(({ value }) => meaningOfWord(value.key) === undefined)])
    .filter((strays) => strays.length < names.length)
    .sort((a, b) => a.length - b.length);
  return outside[0] ?? names[pegs] ?? names.at(-1);
}
