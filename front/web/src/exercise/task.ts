// The task and its starting code, as the options have them.
import { byId } from "../dom";
import type { Options } from "../options";

function termsOf({ words = "", queen = "q", empty = "_", size }: Options) {
  const [yes = "", no = "NO"] = words.split(",");
  return { yes: yes || "YES", no, queen: JSON.stringify(queen), empty: JSON.stringify(empty),
    sizes: size ? `size ${size}` : "many sizes" };
}

export function showTask(options: Options): void {
  const terms: Partial<Record<string, string>> = { ...termsOf(options), amount: options.all ? "every" : "one" };
  for (const element of document.querySelectorAll<HTMLElement>("[data-term]")) {
    element.textContent = terms[element.dataset.term ?? ""] ?? "";
  }
  byId("solver-task").hidden = !(byId("checker-task").hidden = Boolean(options.solver ?? options.all));
}

export function startingCode(options: Options): string {
  const { yes, no, queen, empty } = termsOf(options);
  if (options.solver ?? options.all) {
    return `n = int(input())\n\n# Print ${options.all ? "every" : "one"} correct board with n rows.\n`;
  }
  const rows = [1, 3, 0, 2].map((at) => `[${[0, 1, 2, 3].map((column) => (column === at ? queen : empty)).join(", ")}]`);
  return `board = [ ${rows.join("\n        , ")}\n        ]\n\n# Print ${yes} if the board is correct, and ${no} if not.\n`;
}
