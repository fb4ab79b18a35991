import type { GameResult } from '../../api.js';
import { byId, element, icon } from '../dom.js';
import { changeText, numberText, richText, t } from '../text.js';
import { announce } from './words.js';

export function showResult(result: GameResult): void {
  const { stars, rating, lines } = result;
  const heading = headingOf(result);
  const parts: HTMLElement[] = [
    element('h2', '', heading, ...(stars ? [starsElement(stars)] : [])),
  ];
  if (rating) parts.push(ratingElement(rating));
  const list = element('ul', '', ...lines.map((line) => element('li', '', line)));
  const panel = byId('result');
  panel.replaceChildren(...parts, list);
  panel.hidden = false;
  // The panels may scroll, so the keyboard must reach them.
  panel.tabIndex = 0;
  byId('game').className = result.outcome;
  byId('game').classList.toggle('flawless', result.slips.length === 0);
  const spoken = [heading, stars && t('game-stars', { stars }), parts[1]?.textContent, ...lines];
  announce(spoken.filter(Boolean).join('\n'));
}

export function hideResult(): void {
  byId('game').className = '';
  byId('result').hidden = true;
  byId('review').hidden = true;
}

function headingOf({ outcome }: GameResult): string {
  if (outcome === 'won') return t('finish-solved', { stars: '' }).trim();
  return t(outcome === 'missed' ? 'page-missed' : 'finish-given-up');
}

function starsElement(stars: number): HTMLElement {
  const row = element('span', 'stars', icon('star'), icon('star'), icon('star'));
  for (const star of [...row.children].slice(0, stars)) star.classList.add('earned');
  row.setAttribute('role', 'img');
  row.setAttribute('aria-label', t('game-stars', { stars }));
  return row;
}

function ratingElement({ value, change }: NonNullable<GameResult['rating']>): HTMLElement {
  const rating = richText('page-rating', { rating: element('b', '', numberText(value)) });
  const difference = element('span', change < 0 ? 'loss' : 'gain', changeText(change));
  return element('p', 'rating', ...rating, ' ', difference);
}
