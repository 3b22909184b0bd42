// A tab's one state, with the steps that led to it. Undo and Redo move along them, and all are saved.
import { enable, onClick } from "./dom";
import { forget, loadAll, save, tryStorage } from "./storage";

const PAUSE_MS = 700;
const MOST_STEPS = 200;
const MOST_CHARACTERS = 3_000_000; // of older steps than the last few, not counting the longest
const ALWAYS_KEPT = 3;
const MOST_WINDOWS = 10;
const WINDOW_NAME = "nqcheck.window";

/** Small changes of one kind, with no pause between them, make one step. */
export type Kind = "typing" | "option" | "turning" | "replacing";

interface Saved<State> {
  window: string;
  time: number;
  steps: { state: State; kind: Kind }[];
  at: number;
}

/** Each of the browser's windows keeps its own. A new one starts from the latest. */
const thisWindow = tryStorage(() => {
  const name = sessionStorage.getItem(WINDOW_NAME) ?? String(Math.random());
  // It is stored only between loads, since a duplicated tab gets a copy of that storage.
  sessionStorage.removeItem(WINDOW_NAME);
  for (const event of ["pagehide", "pageshow"]) {
    addEventListener(event, () => {
      if (event === "pagehide") sessionStorage.setItem(WINDOW_NAME, name);
      else sessionStorage.removeItem(WINDOW_NAME);
    });
  }
  return name;
}) ?? "";

export class History<State extends { text: string }> {
  private steps: Saved<State>["steps"];
  private at = 0;
  private lastChange = -Infinity;

  constructor(private readonly tab: string, first: State, private readonly show: (state: State) => void) {
    this.steps = [{ state: first, kind: "replacing" }];
    onClick(`${tab}-undo`, () => {
      this.move(-1);
    });
    onClick(`${tab}-redo`, () => {
      this.move(1);
    });
  }

  get state(): State {
    return (this.steps[this.at] as { state: State }).state;
  }

  /** What was done in the meantime comes after the saved steps. */
  async load(): Promise<void> {
    const all = ((await loadAll([this.tab])) as Saved<State>[]).sort((a, b) => b.time - a.time);
    const saved = all.find(({ window }) => window === thisWindow) ?? all[0];
    for (const old of all.slice(MOST_WINDOWS)) if (old !== saved) void forget([this.tab, old.window]);
    const meantime = this.at > 0 ? this.state : undefined;
    if (saved) ({ steps: this.steps, at: this.at } = saved);
    if (saved && meantime) this.change("replacing", meantime);
    else this.publish();
  }

  change(kind: Kind, changes: Partial<State>): void {
    const state = { ...this.state, ...changes };
    const goesOn = kind !== "replacing" && kind === this.steps[this.at]?.kind &&
      performance.now() < this.lastChange + PAUSE_MS;
    this.steps.splice(goesOn ? this.at : ++this.at, Infinity, { state, kind });
    this.lastChange = performance.now();
    this.trim();
    this.publish();
  }

  /** In every step, so that Undo cannot take it back. */
  rewrite(change: (state: State) => State): void {
    for (const step of this.steps) step.state = change(step.state);
    this.publish();
  }

  move(by: 1 | -1): void {
    if (this.steps[this.at + by] === undefined) return;
    this.at += by;
    this.lastChange = -Infinity;
    this.publish();
  }

  /** What was replaced is the last to go. */
  private trim(): void {
    const isTooMuch = () => this.steps.length > MOST_STEPS || this.steps.slice(0, -ALWAYS_KEPT)
      .map(({ state }) => state.text.length).sort((a, b) => b - a).slice(1)
      .reduce((sum, length) => sum + length, 0) > MOST_CHARACTERS;
    for (; isTooMuch(); this.at--) {
      const slight = this.steps.slice(1, -ALWAYS_KEPT).findIndex(({ kind }) => kind !== "replacing");
      const [gone] = this.steps.splice(Math.max(slight, 0), 1);
      Object.assign(this.steps[Math.max(slight, 0)] ?? {}, { kind: gone?.kind });
    }
  }

  private publish(): void {
    const { tab, steps, at } = this;
    void save([tab, thisWindow], { window: thisWindow, time: Date.now(), steps, at } satisfies Saved<State>);
    enable(`${tab}-undo`, at > 0);
    enable(`${tab}-redo`, at + 1 < steps.length);
    this.show(this.state);
  }
}
