// The board that queens are put on. It draws the attacks that it is told of, and knows no rule.
import { make } from "../dom";
import type { Square, Squares } from "./native";

const SVG = "http://www.w3.org/2000/svg";

export class Board {
  n = 0;
  private queens: boolean[] = [];
  private cells: HTMLElement[] = [];
  private labels: [rows: string[], columns: string[]] = [[], []];
  private readonly lines = document.createElementNS(SVG, "svg");
  private current = 0; // the one square that Tab stops at

  constructor(
    private readonly parent: HTMLElement,
    private readonly onEdit: (queens: boolean[], n: number) => void,
  ) {
    this.lines.setAttribute("aria-hidden", "true");
    parent.addEventListener("click", (event) => {
      this.toggle(this.cells.indexOf(event.target as HTMLElement));
    });
    parent.addEventListener("keydown", (event) => {
      this.press(event);
    });
  }

  show({ queens, attacks, emptyRow, rowLabels, columnLabels }: Squares): void {
    if (String([rowLabels, columnLabels]) !== String(this.labels)) this.build(rowLabels, columnLabels);
    const indexOf = ([row, column]: Square): number => row * this.n + column;
    const occupied = new Set(queens.map(indexOf));
    const attacked = new Set(attacks.flat().map(indexOf));
    this.queens = this.cells.map((_, index) => occupied.has(index));
    this.cells.forEach((cell, index) => {
      cell.classList.toggle("wanting", Math.floor(index / this.n) === emptyRow);
      this.paint(index, attacked.has(index));
    });
    this.lines.replaceChildren(...attacks.map(([[y1, x1], [y2, x2]]) => {
      const line = document.createElementNS(SVG, "line");
      for (const [name, value] of Object.entries({ x1, y1, x2, y2 })) line.setAttribute(name, String(value));
      return line;
    }));
  }

  /** Until the verdict comes, with no attacks. */
  showPlain(n: number, queens: Square[] = []): void {
    const labels = Array.from({ length: n }, (_, index) => String(index));
    this.show({ queens, attacks: [], emptyRow: -1, rowLabels: labels, columnLabels: labels });
  }

  /** Keeps the queens that still fit. */
  resize(n: number): void {
    const squares = this.queens.flatMap((isQueen, index): Square[] =>
      isQueen ? [[Math.floor(index / this.n), index % this.n]] : []);
    this.showPlain(n, squares.filter(([row, column]) => row < n && column < n));
    this.onEdit(this.queens, n);
  }

  clear(): void {
    this.showPlain(this.n);
    this.onEdit(this.queens, this.n);
  }

  private build(rowLabels: string[], columnLabels: string[]): void {
    const hadFocus = this.parent.contains(document.activeElement);
    const n = (this.n = rowLabels.length);
    const label = (text: string) => make("div", { class: "label", "aria-hidden": "true" }, text);
    this.labels = [rowLabels, columnLabels];
    this.cells = Array.from({ length: n * n }, (_, index) => make("div", {
      role: "gridcell",
      tabindex: "-1",
      class: (Math.floor(index / n) + (index % n)) % 2 === 1 ? "dark" : "",
    }));
    const grid = make(
      "div", { role: "grid", "aria-labelledby": "board-title", "aria-describedby": "board-hint" },
      make("div", { role: "row", class: "labels", "aria-hidden": "true" }, label(""), ...columnLabels.map(label)),
      ...rowLabels.map((text, row) =>
        make("div", { role: "row" }, label(text), ...this.cells.slice(row * n, (row + 1) * n))),
    );
    this.lines.setAttribute("viewBox", `-0.5 -0.5 ${String(n)} ${String(n)}`);
    this.parent.replaceChildren(make("div", { class: "frame", style: `--n: ${String(n)}` }, grid, this.lines));
    this.moveTo(Math.min(this.current, n * n - 1), hadFocus);
  }

  private paint(index: number, isAttacked: boolean): void {
    const cell = this.cells[index];
    const isQueen = this.queens[index] === true;
    const row = this.labels[0][Math.floor(index / this.n)] ?? "";
    const column = this.labels[1][index % this.n] ?? "";
    const content = isAttacked ? "queen, under attack" : isQueen ? "queen" : "empty";
    cell?.classList.toggle("queen", isQueen);
    cell?.classList.toggle("attacked", isAttacked);
    cell?.setAttribute("aria-label", `row ${row}, column ${column}: ${content}`);
  }

  private moveTo(index: number, takesFocus: boolean): void {
    this.cells[this.current]?.setAttribute("tabindex", "-1");
    this.current = index;
    this.cells[index]?.setAttribute("tabindex", "0");
    if (takesFocus) this.cells[index]?.focus();
  }

  private toggle(index: number): void {
    if (index < 0) return;
    this.queens[index] = !this.queens[index];
    this.paint(index, false);
    this.moveTo(index, true);
    this.onEdit(this.queens, this.n);
  }

  private press(event: KeyboardEvent): void {
    const { n } = this;
    const at = this.cells.indexOf(event.target as HTMLElement);
    const column = at % n;
    const target = {
      ArrowLeft: column > 0 ? at - 1 : at,
      ArrowRight: column < n - 1 ? at + 1 : at,
      ArrowUp: at >= n ? at - n : at,
      ArrowDown: at + n < n * n ? at + n : at,
      Home: at - column,
      End: at - column + n - 1,
    }[event.key];
    if (at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target !== undefined) this.moveTo(target, true);
    else if (event.key === " " || event.key === "Enter") this.toggle(at);
    else return;
    event.preventDefault();
  }
}
