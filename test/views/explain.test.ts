// The lesson is checked against a run of the very code that it shows, translated to JavaScript.
import { describe, expect, it } from 'vitest';
import { quizId } from '../../src/protocol/ids/lists.js';
import { fewestMoves } from '../../src/solver/count.js';
import { english } from '../../src/text/translator.js';
import { startQuizButton } from '../../src/views/explain/buttons.js';
import { planView } from '../../src/views/explain/plan.js';
import { quizView } from '../../src/views/explain/quiz.js';
import { stepView } from '../../src/views/explain/step.js';
import { sizes } from '../solver/samples.js';
import { byRecurrence, range } from '../support/oracles.js';
import { EVERY_LANGUAGE, expectToFit } from './fit.js';

const variants = (disks) =>
  ['cyclic', 'adjacent'].flatMap((rules) => sizes(disks, [3]).map((size) => ({ ...size, rules })));
const LESSONS = [...sizes([1, 2, 5], [3]), ...sizes([1, 2, 4, 10], [4]), ...variants([1, 2, 4])];
const LARGEST = [...sizes([10], [3, 4]), ...variants([6])];

const codeOf = ({ embed }) => /```\n([\s\S]*?)\n```/.exec(embed.description)[1];
const buttonsOf = ({ rows }) => rows.flatMap((row) => row.components);
const stepsOf = (size, display) =>
  range(1, Number(fewestMoves(size))).map((move) =>
    stepView(english, { ...size, move: BigInt(move) }, display),
  );

function pressing(button, display = 'picture', t = english) {
  return quizView(t, quizId.read(button.custom_id), display);
}

/** The source of each function that the lessons for these rules show. */
function shownFunctions(size) {
  const pages = [
    planView(english, { ...size, disks: 3, pegs: 3 }, 'picture'),
    ...stepsOf({ ...size, disks: 3 }, 'picture'),
  ];
  const sources = pages.map((page) =>
    codeOf(page)
      .split('\n\n')
      .at(-1)
      .trim()
      .replace('▶', ' ')
      .replace(/\n {2}#.*/, ''),
  );
  return [...new Set(sources)];
}

/** Runs them, and notes at each move the calls, the current lines and the pegs. */
function runShownCode(size) {
  const letters = [...'ABCD'.slice(0, size.pegs)];
  const pegs = Object.fromEntries(letters.map((letter) => [letter, []]));
  pegs.A = range(1, size.disks).reverse();
  const stack = [];
  const moments = [];
  let calls = [];
  const scope = {
    enter(name, values) {
      const call = { name, values, depth: stack.length, isNew: true };
      stack.push(call);
      calls.push(call);
    },
    leave: () => Object.assign(stack.pop(), { hasReturned: true }),
    at: (line) => Object.assign(stack.at(-1), { line }),
    split(n, from, to) {
      const spares = letters.filter((peg) => peg !== from && peg !== to);
      return [byRecurrence({ disks: n, pegs: 4 }).splits.at(-1), ...spares];
    },
    move(from, to) {
      const disk = pegs[from].pop();
      expect(disk).toBeLessThan(pegs[to].at(-1) ?? 99);
      pegs[to].push(disk);
      const position = letters.map((peg) => `${peg}: ${pegs[peg].join(' ') || '-'}`).join('; ');
      moments.push({ disk, from, to, position, calls: structuredClone(calls) });
      calls = stack.map((call) => Object.assign(call, { isNew: false }));
    },
  };
  const script = shownFunctions(size).map((source) => {
    const [header, ...body] = source.replace(/:\n {4}/, ': ').split('\n');
    const [, name, parameters] = /(\w+)\((.*)\):/.exec(header);
    const statements = body.map((line) => {
      const statement = line
        .replace(/if (.*):/, 'if ($1)')
        .replace(/(k, .*) = split\(n\)/, 'const [$1] = split(n, from, to)');
      return `at('${line.trim()}'); ${statement};`;
    });
    return `function ${name}(${parameters}) {
      enter('${name}', { ${parameters} });
      try { ${statements.join('\n')} } finally { leave(); }
    }`;
  });
  const [, root] = /^(\w+)/.exec(codeOf(planView(english, size, 'picture')));
  const start = `${root}(${size.disks}, 'A', '${letters.at(-1)}', 'B')`;
  new Function(...Object.keys(scope), [...script, start].join('\n'))(...Object.values(scope));
  return moments;
}

const callText = ({ name, values }) => `${name}(${Object.values(values)})`;

function expectedTrace({ calls }, size) {
  const running = calls.findLast(({ hasReturned }) => !hasReturned);
  const stateOf = (call) => {
    if (call.isNew) return call.values.n === (size.rules ? 0 : 1) ? 'base case' : 'called';
    if (call.hasReturned) return 'returned';
    return call === running ? 'resumes' : 'waits';
  };
  return calls.map((call) => [Math.min(call.depth, 4), callText(call), stateOf(call)]);
}

describe.each(LESSONS)('the lesson for %j', (size) => {
  it('shows at every step what its own code does', () => {
    const moments = runShownCode(size);
    const steps = stepsOf(size, 'picture');
    expect(moments).toHaveLength(steps.length);
    for (const [index, moment] of moments.entries()) {
      const { description } = steps[index].embed;
      expect(description).toContain(`: disk ${moment.disk} ${moment.from} → ${moment.to}**`);
      expect(description).toContain(`\`${moment.position}\``);

      const [trace, code] = codeOf(steps[index]).split(/\n\n+/);
      const traced = Array.from(
        trace.matchAll(/^( *)(\S+) +(.+)$/gm),
        ([, indent, call, state]) => [indent.length, call, state],
      );
      expect(traced).toEqual(expectedTrace(moment, size));

      const { name, values, line } = moment.calls.findLast(
        (call) => !call.hasReturned && (size.pegs === 3 || call.name === 'hanoi4'),
      );
      const assignments = Object.entries(values).map((pair) => pair.join('='));
      expect(code).toMatch(new RegExp(`^${name}\\(.*\\n {2}# ${assignments.join(' ')}`));
      expect(code.match(/(?<=^▶).*/gm).map((it) => it.trim())).toEqual([
        line.replace(/^if.*: /, ''),
      ]);
    }
  });

  it('keeps its height and its buttons, without padding that Discord would trim', () => {
    const steps = stepsOf(size, 'picture');
    const shapes = steps.map((step) =>
      [
        step.embed.description.split('\n').length,
        ...buttonsOf(step).map(({ label }) => label),
      ].join(),
    );
    expect(new Set(shapes).size).toBe(1);
    for (const { embed } of steps)
      expect(embed.description).not.toMatch(/[ \u00a0\u200b]$|\n\n```$/m);
  });

  it('in words has no picture or code, and names the step that makes the move', () => {
    for (const { embed, attachment } of stepsOf(size, 'words')) {
      expect(attachment).toBeUndefined();
      expect(embed.description).toMatch(/^Moved disk \d+ to .\. A (holds|is empty)/);
      expect(embed.description).not.toMatch(/```|[→✓▶|]/);
      const [, step] = /We are at step (\d)/.exec(embed.description);
      const [text] = new RegExp(`^${step}\\. .*`, 'm').exec(embed.description);
      expect(text).toMatch(/move that disk|Move the largest|three-peg function/);
    }
  });
});

it('leaves room for the map: a heading, two lines of code, the position and the legend', () => {
  for (const size of [{ disks: 6, pegs: 3 }, ...variants([6])]) {
    const { embed } = stepView(english, { ...size, move: 1n, view: 'map' }, 'picture');
    expect(embed.description).toMatch(/^\*\*Move 1 .*\n```\n.*\n▶.*\n```\n`A: .*\n-# .*$/);
  }
});

/** Tries every answer of every question, and always steps in or always trusts. */
function takeQuiz(size, choice, display = 'picture') {
  const pages = [pressing(startQuizButton(english, size), display)];
  const wrong = [];
  const isWrong = ({ embed }) => /Not quite|not the total/.test(embed.description);
  for (;;) {
    const page = pages.at(-1);
    const buttons = buttonsOf(page);
    if (buttons[0].label === 'Check') return { pages, wrong };
    const offered = buttons.filter(({ label }) => label === choice);
    const answers = (offered.length > 0 ? offered : buttons).map((it) => pressing(it, display));
    const right = answers.filter((answer) => !isWrong(answer));
    expect(right).toHaveLength(1);
    wrong.push(...answers.filter(isWrong).map((answer) => ({ page, answer })));
    pages.push(right[0]);
  }
}

describe.each([...sizes([3, 4], [3]), ...sizes([3, 7], [4]), ...variants([3])])(
  'Your turn for %j',
  (size) => {
    it('makes the moves of the real recursion for a student who always steps in', () => {
      const made = takeQuiz(size, 'Step in').pages.flatMap(({ embed }) => {
        const move = /Right\..*?isk (\d+) (?:goes straight|just moves) to (.)/.exec(
          embed.description,
        );
        return move ? `${move[1]}${move[2]}` : [];
      });
      expect(made).toEqual(runShownCode(size).map(({ disk, to }) => `${disk}${to}`));
    });

    it('shows each mistake truly, and leads back to its question', () => {
      const mistakes = takeQuiz(size, 'Step in').wrong.filter(({ answer }) =>
        answer.embed.description.includes('Not quite'),
      );
      expect(mistakes.length).toBeGreaterThan(8);
      for (const { page, answer } of mistakes) {
        const { description } = answer.embed;
        const { position, arrow } = answer.attachment.content;
        const disk = Number(/\n.*?isks? (\d+)/.exec(description)?.[1] ?? 1);
        const smaller = position.pegOf.slice(0, disk - 1);
        if (/on top|covered/.test(description)) expect(smaller).toContain(arrow.from);
        else if (/a smaller disk/.test(description)) expect(smaller).toContain(arrow.to);
        else if (/must end/.test(description)) expect(position.pegOf[disk - 1]).toBe(arrow.from);
        else
          expect((arrow.to - arrow.from + 3) % 3 === 2 || arrow.from - arrow.to === 2).toBe(true);
        expect(codeOf(pressing(buttonsOf(answer)[0]))).toBe(codeOf(page));
      }
    });

    it('works in words', () => {
      const { pages, wrong } = takeQuiz(size, 'Step in', 'words');
      for (const page of [...pages, ...wrong.map(({ answer }) => answer)]) {
        expect(page.attachment).toBeUndefined();
        expect(page.embed.description).not.toMatch(/```|[✓▶|]/);
      }
      for (const { embed } of pages.slice(0, -1))
        expect(embed.description).toMatch(/A (holds|is empty)/);
    });
  },
);

it.each([...sizes(range(3, 10), [3, 4]), ...variants(range(3, 6))])(
  'trusting every call of %j ends in one right sum',
  (size) => {
    const { pages } = takeQuiz(size, 'Trust it');
    expect(pages).toHaveLength(size.rules ? 10 : size.pegs === 4 ? 8 : 7);
    const [, total] = / = ([\d,]+)\*\*/.exec(pages.at(-1).embed.description);
    expect(Number(total.replace(',', ''))).toBe(runShownCode(size).length);
  },
);

describe.each(EVERY_LANGUAGE)('in %s', (_, t) => {
  it.each(['picture', 'text', 'words'])('the plan and the steps fit as %s', (display) => {
    for (const size of [...sizes([1], [3, 4]), ...variants([1]), ...LARGEST]) {
      expectToFit(planView(t, size, display));
      const last = fewestMoves(size);
      const steps = [1n, last / 2n + 1n, last].flatMap((move) =>
        ['board', 'map', 'binary'].map((view) => ({ ...size, move, view })),
      );
      for (const step of steps) expectToFit(stepView(t, step, display));
    }
  });

  it('Your turn fits', () => {
    for (const size of LARGEST) {
      const buttons = takeQuiz(size, 'Trust it').pages.slice(0, -1).flatMap(buttonsOf);
      for (const button of buttons) expectToFit(pressing(button, 'text', t));
    }
  });
});
