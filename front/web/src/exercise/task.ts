// The task and its starting code, as the options have them.
import { byId, make } from "../dom";
import type { Options } from "../options";

/** What standard input holds, for each value of --to that puts the board there. */
const INPUTS: Partial<Record<string, string>> = {
  spaced: "N, and then a line for each row, with blanks between its squares",
  packed: "N, and then a line for each row, with nothing between its squares",
  grid: "a line for each row, with blanks between its squares",
  json: "a list of rows, on one line",
  python: "`board = [...]`, with a line for each row",
};

/** As Python has it. Grading gives 1 and True as they are, not as strings. */
const literal = (symbol: string): string => (/^(-?\d+|True|False)$/.test(symbol) ? symbol : JSON.stringify(symbol));

function termsOf({ words = "YES,NO", to, ...symbols }: Options) {
  const { queen = to === "grid" ? "Q" : "q", empty = to === "grid" ? "." : "_" } = symbols;
  const [yes = "", no = ""] = words.split(",").map((word) => word.trim());
  return { yes, no, queen: literal(queen.trim()), empty: literal(empty.trim()) };
}

/** Code is between backticks. */
function taskOf(options: Options): string {
  const { solver, all, to = "", size } = options;
  const { yes, no, queen, empty } = termsOf(options);
  if (solver ?? all) return `Write Python that reads N, and prints ${all ? "every" : "one"} correct N x N board.`;
  const squares = `A queen is \`${queen}\`, and an empty square is \`${empty}\`.`;
  const shape = to === "columns" ? "a list with the column of each row’s queen."
    : to === "pairs" ? "a list with the row and the column of each queen."
    : `a list of rows, and each row is a list of squares. ${squares}`;
  const given = INPUTS[to] ? `The board comes on standard input, as ${INPUTS[to]}. ${squares}`
    : to === "function" ? `A function of yours is called with the board, which is ${shape}`
    : `The variable \`board\` is ${shape}`;
  return `${given} Write Python that prints \`${yes}\` if the board is correct, and \`${no}\` if it is not. ` +
    `Grading tries it on other boards, of ${size ? `size ${size}` : "many sizes"}.`;
}

export function showTask(options: Options): void {
  const parts = taskOf(options).split("`");
  byId("task").replaceChildren(...parts.map((part, at) => (at % 2 ? make("code", {}, part) : part)));
}

function startingBoard(options: Options): string {
  const { queen, empty } = termsOf(options);
  const n = Math.min(Math.max(Number(options.size) || 4, 4), 70); // the sizes that --size takes
  const indexes = Array.from({ length: n }, (_, index) => index);
  const columns = [1, 0].flatMap((parity) => indexes.filter((index) => index % 2 === parity));
  if (options.to === "columns") return `[${columns.join(", ")}]`;
  if (options.to === "pairs") return `[${columns.map((column, row) => `(${[row, column].join(", ")})`).join(", ")}]`;
  const rows = columns.map((column) => `[${indexes.map((index) => (index === column ? queen : empty)).join(", ")}]`);
  return `[ ${rows.join("\n        , ")}\n        ]`;
}

export function startingCode(options: Options): string {
  const { solver, all, to = "" } = options;
  const { yes, no } = termsOf(options);
  if (solver ?? all) return `n = int(input())\n\n# Print ${all ? "every" : "one"} correct board with n rows.\n`;
  const start = INPUTS[to] ? "import sys\n\nlines = sys.stdin.read().splitlines()"
    : `board = ${startingBoard(options)}`;
  return `${start}\n\n# Print ${yes} if the board is correct, and ${no} if not.\n`;
}
