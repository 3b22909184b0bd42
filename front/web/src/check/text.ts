// What the checker's editor does beyond a plain one.
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { Decoration, EditorView, placeholder } from "@codemirror/view";

const skippedLine = Decoration.line({ class: "skipped-line" });

export interface Asks {
  isSample: () => boolean;
  admits: (length: number) => boolean;
  skipped: () => ReadonlySet<number>;
}

export function checkersExtensions({ isSample, admits, skipped }: Asks): Extension {
  return [
    placeholder("Paste a board, such as 1 3 0 2"),
    EditorState.changeFilter.of((change) => admits(change.newDoc.length)),
    // An untouched sample gives way to a paste, or to the start of a list of numbers. All else edits it.
    EditorState.transactionFilter.of((change) => {
      let insert = "";
      if (isSample()) change.changes.iterChanges((...[, , , , inserted]) => (insert += inserted.toString()));
      const isNewText = change.isUserEvent("input.type") ? /^[\d[]/.test(insert) : insert.trim().length > 1;
      if (!isNewText || !change.startState.selection.main.empty) return change;
      const changes = { from: 0, to: change.startState.doc.length, insert };
      return { changes, selection: { anchor: insert.length }, userEvent: change.annotation(Transaction.userEvent) };
    }),
    EditorView.decorations.of(({ state: { doc }, viewport }) => {
      const marked = [];
      for (let line = doc.lineAt(viewport.from).number; line <= doc.lineAt(viewport.to).number; line++) {
        if (skipped().has(line)) marked.push(skippedLine.range(doc.line(line).from));
      }
      return Decoration.set(marked);
    }),
  ];
}

/** The exercise's form, as the command writes it. */
export function writeCells(queens: boolean[], n: number): string {
  const rows = Array.from({ length: n }, (_, row) =>
    `[${queens.slice(row * n, (row + 1) * n).map((isQueen) => (isQueen ? '"q"' : '"_"')).join(", ")}]`);
  return `board = [ ${rows.join("\n        , ")}\n        ]\n`;
}

export const SAMPLE = writeCells([1, 3, 5, 0, 4, 2].flatMap((queen, _, all) => all.map((_, at) => at === queen)), 6);
