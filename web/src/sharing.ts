// Taking a board away: as Python, as a picture, or as a link. docs/web.md has the links' format.
import { byId, make, setText } from "./dom";
import type { View } from "./native";
import { optionFields } from "./options";

const SHORT_TEXT = 1500;
const LONGEST_TEXT = 60_000;

export function notify(text: string): void {
  byId("to-copy").hidden = true;
  setText("notice", text);
}

export async function copy(text: string, notice: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(notice);
  } catch {
    // A page on plain http has no clipboard.
    const field = byId("to-copy", HTMLTextAreaElement);
    notify("Copy it from the box below.");
    field.hidden = false;
    field.value = text;
    field.focus();
    field.select();
  }
}

export function pictureUrl(view: View): string {
  return `data:image/svg+xml,${encodeURIComponent(view.svg)}`;
}

export function savePicture(view: View): void {
  make("a", { href: pictureUrl(view), download: "board.svg" }).click();
  notify("The picture is saved as board.svg.");
}

/** A short text goes whole, with its options. Of a long one, only the board in view does. */
function linkFields(text: string, view: View | null, isOneOfMany: boolean): string[][] | undefined {
  if (text.length > SHORT_TEXT && view?.shortForm !== undefined) {
    const kept = optionFields().filter(([name]) => name === "size" || name === "partial");
    return [["text", view.shortForm], ...kept];
  }
  const ordinal = view && isOneOfMany ? [["board", String(view.ordinal)]] : [];
  return text.length > LONGEST_TEXT ? undefined : [["text", text], ...optionFields(), ...ordinal];
}

export async function copyLink(text: string, view: View | null, isOneOfMany: boolean): Promise<void> {
  const fields = linkFields(text, view, isOneOfMany);
  if (fields === undefined) {
    notify("This text is too long for a link.");
    return;
  }
  const link = new URL(location.href);
  link.hash = new URLSearchParams(fields).toString();
  history.replaceState(null, "", link);
  await copy(link.href, "The link is copied.");
}
