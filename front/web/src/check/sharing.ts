// A link to what the checker shows.
import { addressWith, copy, notify } from "../links";
import type { Options } from "../options";
import type { Survey, View } from "./native";

const SHORT_TEXT = 1500;
const LONGEST_TEXT = 60_000;

/** A short text goes whole, with its options, and so does one with an error. Of any other, the board in view does. */
export async function copyLink(
  { text, options }: { text: string; options: Options }, view: View | null, { boards, error }: Survey,
): Promise<void> {
  if (text.length > SHORT_TEXT && !error && view?.shortForm !== undefined) {
    const kept = Object.fromEntries(Object.entries(options).filter(([name]) => name === "size" || name === "partial"));
    const left = boards > 1 ? ` The text is long, so it holds only board ${String(view.ordinal)}.` : "";
    await copy("check", addressWith({ text: view.shortForm, ...kept }), `The link is copied.${left}`);
  } else if (text.length > LONGEST_TEXT) {
    notify("check", "This text is too long for a link.");
  } else {
    const ordinal = view && boards > 1 ? { board: String(view.ordinal) } : {};
    await copy("check", addressWith({ text, ...options, ...ordinal }), "The link is copied.");
  }
}
