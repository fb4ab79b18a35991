import { expect, test } from 'vitest';
import { runnables } from '../../demo/discord/client/command-line.js';
import { advise } from '../../demo/page/composer/suggestions.js';
import { SHOP } from './tiny-bot.js';

const NAMES = {
  members: [{ name: 'Amber One' }, { name: 'Blue' }],
  channels: [
    { name: 'news', type: 0 },
    { name: 'noise', type: 2 },
  ],
  roles: [{ name: '@everyone' }],
};
const adviceFor = (line) =>
  advise(line, runnables([SHOP]), NAMES, [{ name: 'Paris', value: 'fr' }]);

test.each([
  ['', []],
  ['hello', []],
  ['/', ['/shop look ', '/shop order ', '/shop announce ']],
  ['/SHOP  o', ['/shop order ']],
  ['/loo', ['/shop look ']],
  ['/shop look ', []],
  ['/shop order c', ['/shop order count:']],
  ['/shop order c ', []],
  ['/shop order count:1', []],
  ['/shop order count:1 c', []],
  ['/shop order count:1 g', ['/shop order count:1 gift:']],
  ['/shop order gift:', ['/shop order gift:True ', '/shop order gift:False ']],
  ['/shop order size:extra ', ['/shop order size:Extra large ']],
  ['/shop order size:Extra l', ['/shop order size:Extra large ']],
  ['/shop order size:Small l', ['/shop order size:Small list:']],
  ['/shop order for:am', ['/shop order for:@Amber One ']],
  ['/shop announce in:n', ['/shop announce in:#news ']],
  ['/shop announce to:ev', ['/shop announce to:@everyone ']],
  ['/shop announce city:New Y', ['/shop announce city:fr ']],
  ['/shop announce city:fr t', ['/shop announce city:fr to:']],
  ['/shop order note:a b: w', ['/shop order note:a b: weight:']],
])('completes "%s" to %j', (line, lines) => {
  expect(adviceFor(line).suggestions.map((it) => it.line)).toEqual(lines);
});

test('describes the option being typed, and marks a required one', () => {
  expect(adviceFor('/shop order weight:1').hint.name).toBe('weight');
  expect(adviceFor('/shop order ').suggestions.filter((it) => it.tag)).toMatchObject([
    { label: 'count', tag: 'required' },
  ]);
});
