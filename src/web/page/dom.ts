export type Content = Node | string;

/** Strings become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function svgElement(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

export function button(className: string, onClick: () => void, ...label: Content[]): HTMLElement {
  const made = element('button', `button ${className}`, ...label);
  made.addEventListener('click', onClick);
  return made;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Sets CSS variables. The content security policy allows this, unlike a `style` attribute. */
export function setVariables(target: HTMLElement, values: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(values)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Does nothing for a player who prefers reduced motion. */
export function animate(
  target: Element,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): Animation | undefined {
  return reducedMotion.matches ? undefined : target.animate(keyframes, options);
}

/** Outlines on a grid of 24 × 24. */
const ICONS = {
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  restart: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  'give-up': 'M6 6l12 12M18 6 6 18',
  check: 'M5 13l5 5 9-11',
  flag: 'M6 21V3l14 5.5L6 14',
  star: 'M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5L2.5 9.4l6.6-.9z',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  'next-slip': 'M3 8l8 8M11 8l-8 8M16 6l5 6-5 6',
} as const;

export function icon(name: keyof typeof ICONS): SVGElement {
  const svg = svgElement('svg', {
    class: `icon ${name}`,
    viewBox: '0 0 24 24',
    'aria-hidden': 'true',
  });
  svg.append(svgElement('path', { d: ICONS[name] }));
  return svg;
}
