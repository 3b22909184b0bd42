// Users' text enters the page only as text nodes, through these.

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function byId(id: string): HTMLElement;
export function byId(id: string, kind = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(text: string, action: () => unknown): HTMLElement {
  return Object.assign(make("button", {}, text), { onclick: action });
}

/** Only if it differs, since a screen reader announces each change. */
export function setText(id: string, text: string): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/** Not `disabled`, which would drop the keyboard's focus; nor `hidden`, which would move its neighbours. */
export function enable(id: string, isEnabled: boolean): void {
  byId(id).ariaDisabled = String(!isEnabled);
}

export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || action());
}

export type Tone = "yes" | "no" | "error" | "plain";

/** Fills one of the status boxes. */
export function announce(box: string, tone: Tone, word: string, reason: string): void {
  byId(box).dataset.tone = tone;
  setText(`${box}-word`, word);
  setText(`${box}-reason`, reason);
}

/** The command indents its sentences. */
export function unindented(text: string): string {
  return text.replace(/^ +/gm, "").trim();
}

export const count = (number: number): string => number.toLocaleString("en");

export const counted = (number: number, noun: string): string => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
