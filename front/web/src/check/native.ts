// The checker's calls of the C code.
import type { Options } from "../options";
import type { Wasm } from "../wasm";

export type Square = [row: number, column: number];

export interface Squares {
  queens: Square[];
  attacks: [Square, Square][];
  emptyRow: number;
  rowLabels: string[];
  columnLabels: string[];
}

export interface View {
  ordinal: number;
  line: number;
  n: number;
  valid: boolean;
  reason: string;
  reading: string;
  svg: string;
  squares?: Squares;
  exerciseForm?: string;
  shortForm?: string;
}

export interface Fault {
  line: number;
  column: number;
  message: string;
}

export type Audit =
  | { complete: boolean | null; duplicates: number; expected: number | null; missing: number | null }
  | { error: Fault };

export interface Survey {
  boards: number;
  invalid: number;
  error?: Fault;
  audit?: Audit;
  skipped: number[];
  missing?: number[][];
}

const NQ_PARTIAL = 2;
const NQ_LAST = 8;
const UNSET = -1;
const REFUSED = -2;

export class Native {
  constructor(private readonly wasm: Wasm) {}

  setInput(text: string | Uint8Array, { format = "", size, base, queen = "", empty = "", last, partial }: Options): void {
    const { wasm } = this;
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const number = (value?: string): number => (value === undefined ? UNSET : /^\d+$/.test(value) ? Number(value) : REFUSED);
    wasm.call("set_input", wasm.put(bytes), bytes.length, format, number(size), number(base), wasm.put(queen),
      wasm.put(empty), (last ? NQ_LAST : 0) | (partial ? NQ_PARTIAL : 0));
  }

  /** What `nqcheck --json` prints for a file of that name. */
  report(file: string): string {
    return this.wasm.call("report", file);
  }

  survey(): Survey {
    return this.wasm.json("survey") as Survey;
  }

  /** The first board from that ordinal on, or the first wrong one. */
  view(from: number, onlyWrong: boolean): View | null {
    return this.wasm.json("view", from, onlyWrong) as View | null;
  }

  /** The first that came before, from that ordinal on or else from the start. */
  repeat(boards: number, from: number): { board: number; original: number } {
    return this.wasm.json("repeat", boards, from) as { board: number; original: number };
  }
}
