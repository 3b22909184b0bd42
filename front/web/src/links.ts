// The address, and what is copied. docs/web.md has the links' format.
import { byId, make, setText } from "./dom";
import type { Options } from "./options";

export function addressFields(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function addressWith(fields: Options): string {
  const hash = new URLSearchParams(fields as Record<string, string>).toString().replace(/^(exercise|class)=/, "$1");
  return Object.assign(new URL(location.href), { hash }).href;
}

/** A tab's notice is #TAB-notice. */
export function notify(tab: string, text: string): void {
  setText(`${tab}-notice`, text);
}

export async function copy(tab: string, text: string, notice: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(tab, notice);
  } catch {
    // A page on plain http has no clipboard.
    const field = make("textarea", { "aria-label": "Text to copy", rows: "3", readonly: "" }, text);
    byId(`${tab}-notice`).replaceChildren("Copy it from this box.", field);
    field.select();
  }
}
