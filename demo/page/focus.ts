// Keeps the keyboard's focus in a sensible spot when the message that has it is redrawn.

const CONTROLS = 'discord-action-row :is(button, a)';

/** Where the focus was before a redraw. */
export interface Focus {
  message: HTMLElement;
  element: Element;
  /** Set if the element is one of the message's buttons. */
  label: string | undefined;
  /** The labels of the message's other buttons. */
  otherLabels: string;
}

function buttonsOf(message: HTMLElement): HTMLElement[] {
  return [...message.querySelectorAll<HTMLElement>(CONTROLS)];
}

function labelsBeside(element: Element, message: HTMLElement): string {
  const others = buttonsOf(message).filter((it) => it !== element);
  return JSON.stringify(others.map((it) => it.textContent));
}

export function focusAmong(messages: readonly HTMLElement[]): Focus | undefined {
  const element = document.activeElement;
  const message = messages.find((it) => it.contains(element));
  if (!element || !message) return undefined;
  const label = element.matches(CONTROLS) ? element.textContent : undefined;
  return { message, element, label, otherLabels: labelsBeside(element, message) };
}

/** What should have the focus after a redraw. Undefined if it should stay where it is now. */
export function nextFocus(
  { message, element, label, otherLabels }: Focus,
  lastMessage: HTMLElement | undefined,
): HTMLElement | undefined {
  // The browser gives the focus to the body when the element that had it is removed.
  const isLost = document.activeElement === document.body && !element.isConnected;
  if (document.activeElement !== element && !isLost) return undefined;
  if (!message.isConnected) return lastMessage;
  if (!isLost && (label === undefined || label === element.textContent)) return undefined;

  const same = buttonsOf(message).find(
    (it) => it.textContent === label && !it.matches(':disabled'),
  );
  if (same) return same;
  // A switch such as Text and Picture keeps the focus. After a win the element is reused for an
  // unrelated button, which one more Enter must not press.
  const isSwitch = !isLost && labelsBeside(element, message) === otherLabels;
  return isSwitch ? undefined : message;
}
