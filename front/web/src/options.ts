// A panel of options. Its title names those that are set, since they count while it is folded.
import { byId, setText } from "./dom";

/** Those that are set, by the command's names for them. A flag's value is "on". */
export type Options = Partial<Record<string, string>>;

export function spelt(options: Options): string {
  return Object.entries(options).map(([name, value = ""]) =>
    value === "on" ? `--${name}` : `--${name} ${/^[\w,]+$/.test(value) ? value : `"${value}"`}`).join(" ");
}

/** One size and a largest size exclude each other. */
export function withOffer(options: Options, offered: Options): Options {
  const kept = Object.entries(options).filter(([name]) => name !== "max-size" || !("size" in offered));
  return { ...Object.fromEntries(kept), ...offered };
}

export class OptionsPanel {
  private readonly controls: HTMLInputElement[];

  /** The form is #ID, and its title #ID-set. */
  constructor(private readonly id: string, onChange: (options: Options) => void) {
    const form = byId(id, HTMLFormElement);
    this.controls = [...form.querySelectorAll<HTMLInputElement>("input, select")];
    form.addEventListener("input", () => {
      onChange(this.among(new FormData(form)));
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
    });
  }

  /** Its own, among a link's fields or a form's. */
  among(fields: URLSearchParams | FormData): Options {
    return Object.fromEntries(this.controls.flatMap(({ name, type }) => {
      const value = fields.get(name);
      if (type === "checkbox") return value === null ? [] : [[name, "on"]];
      return typeof value === "string" && value !== "" ? [[name, value]] : [];
    }));
  }

  show(options: Options): void {
    for (const control of this.controls) {
      if (control.type === "checkbox") control.checked = control.name in options;
      else if (control.value !== (options[control.name] ?? "")) control.value = options[control.name] ?? "";
    }
    setText(`${this.id}-set`, spelt(options));
  }
}
