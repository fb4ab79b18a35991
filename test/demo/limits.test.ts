import { expect, it } from 'vitest';
import { messageFaults, modalFaults } from '../../demo/discord/limits.js';
import { button, FORM, row } from './tiny-bot.js';

const text = (length) => 'x'.repeat(length);
const buttons = (count, prefix = '') => Array.from({ length: count }, (_, n) => button(prefix + n));
const rows = (count) => Array.from({ length: count }, (_, n) => row(...buttons(5, `${n}-`)));
const embed = (fields) => ({ embeds: [fields] });
const control = (extra) => ({ components: [row(button('a', extra))] });
const link = (extra) =>
  control({ style: 5, custom_id: undefined, url: 'https://example.com/', ...extra });
const menu = (count) => ({
  type: 3,
  custom_id: 'menu',
  options: buttons(count).map(({ label }) => ({ label, value: label })),
});

it.each([
  ['content', 2000, (n) => ({ content: text(n) })],
  ['title', 256, (n) => embed({ title: text(n) })],
  ['author', 256, (n) => embed({ author: { name: text(n) } })],
  ['description', 4096, (n) => embed({ description: text(n) })],
  ['footer', 2048, (n) => embed({ footer: { text: text(n) } })],
  ['field name', 256, (n) => embed({ fields: [{ name: text(n), value: 'x' }] })],
  ['field value', 1024, (n) => embed({ fields: [{ name: 'x', value: text(n) }] })],
  ['fields', 25, (n) => embed({ fields: Array(n).fill({ name: 'x', value: 'x' }) })],
  ['embeds', 10, (n) => ({ embeds: Array(n).fill({ title: 'x' }) })],
  [
    'all embed text',
    6000,
    (n) => ({ embeds: [3000, n - 3000].map((it) => ({ description: text(it) })) }),
  ],
  ['rows', 5, (n) => ({ components: rows(n) })],
  ['buttons in a row', 5, (n) => ({ components: [row(...buttons(n))] })],
  ['label', 80, (n) => control({ label: text(n) })],
  ['custom_id', 100, (n) => control({ custom_id: text(n) })],
  ['a link', 512, (n) => link({ url: 'https://example.com/'.padEnd(n, 'x') })],
  ['menu options', 25, (n) => ({ components: [row(menu(n))] })],
])('holds %s to %i', (_name, limit, message) => {
  expect(messageFaults(message(limit), [])).toEqual([]);
  expect(messageFaults(message(limit + 1), [])).toHaveLength(1);
});

it.each([
  ['empty', { content: ' ' }],
  ['embeds.0 is empty', embed({ color: 1 })],
  ['fields.0.value', embed({ fields: [{ name: 'x', value: ' ' }] })],
  ['names no file', embed({ image: { url: 'attachment://a.png' } })],
  ['duplicate custom_id', { components: [row(button('a')), row(button('a', { disabled: true }))] }],
  ['row to itself', { components: [row(button('a'), menu(1))] }],
  ['Invalid emoji', control({ emoji: { name: '→' } })],
  ['a label or an emoji', control({ label: '' })],
  ['none may have both', link({ custom_id: 'a' })],
  ['a link button needs a url', link({ url: undefined })],
  ['none may have both', control({ url: 'https://example.com/' })],
  ['components.0.url', link({ url: 'javascript:alert(1)' })],
])('finds the fault: %s', (fault, message) => {
  expect(messageFaults(message, [])).toEqual([expect.stringContaining(fault)]);
});

it('takes a file alone, and real emoji', () => {
  expect(messageFaults({}, ['a.txt'])).toEqual([]);
  expect(messageFaults(control({ emoji: { name: '↩️' } }), [])).toEqual([]);
});

it('takes two link buttons with the same address, on loopback too', () => {
  const { components } = link({ url: 'http://127.0.0.1:8080/board#code' });
  expect(messageFaults({ components: [...components, ...components] })).toEqual([]);
});

it('checks modals', () => {
  const [field] = FORM.components;
  expect(modalFaults(FORM)).toEqual([]);
  expect(modalFaults({ ...FORM, title: text(46) })).toHaveLength(1);
  expect(modalFaults({ ...FORM, components: [{ ...field, label: text(46) }] })).toHaveLength(1);
  expect(modalFaults({ ...FORM, components: [field, field] })).toEqual([
    'duplicate custom_id word',
  ]);
});
