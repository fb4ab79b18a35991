import { expect, it } from 'vitest';
import { PackedText } from '../../src/protocol/packed-text.js';

it('gives back its pieces as they were, a BOM included, and then its memory', () => {
  const pieces = ['\uFEFFplayer\r\n', '', 'Игрок → 🗼\r\n'];
  const text = new PackedText();
  for (const piece of pieces) text.push(piece);
  expect(Buffer.from(text.bytes())).toEqual(Buffer.from(pieces.join('')));
  expect([...text]).toEqual(pieces);
  expect(text.bytes()).toHaveLength(0);
});
