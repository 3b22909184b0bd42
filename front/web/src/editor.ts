// A text editor, in which one place can be marked. Its tab keeps the history.
import { defaultKeymap } from "@codemirror/commands";
import { EditorState, type Extension, StateEffect, StateField, type Text, Transaction } from "@codemirror/state";
import {
  Decoration, type DecorationSet, EditorView, highlightSpecialChars, keymap, lineNumbers,
} from "@codemirror/view";
import type { Kind } from "./history";

const setMarks = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((effect) => effect.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Columns count characters, where JavaScript counts halves of some. */
function offsetOf(text: Text, lineNumber: number, column: number): number {
  if (lineNumber > text.lines) return text.length;
  const line = text.line(lineNumber);
  let offset = 0;
  for (let passed = 1; passed < column && offset < line.length; passed++) {
    offset += (line.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return line.from + offset;
}

/** The smallest change that makes one text of the other. */
function difference(old: string, text: string) {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  let kept = 0;
  while (from < shorter && old[from] === text[from]) from++;
  while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

function kindOf(change: Transaction): Kind {
  const LONGEST_SLIP = 40;
  let touched = 0;
  change.changes.iterChangedRanges((from, to) => (touched += to - from));
  return touched > LONGEST_SLIP || change.isUserEvent("input.paste") ? "replacing" : "typing";
}

export class Editor {
  private readonly view: EditorView;
  private text = "";

  /** `onEdit` is for the user's own changes. */
  constructor(parent: HTMLElement, titleId: string, onEdit: (kind: Kind, text: string) => void, more: Extension) {
    this.view = new EditorView({
      parent,
      state: EditorState.create({
        extensions: [
          more, lineNumbers(), highlightSpecialChars(), marks, keymap.of(defaultKeymap),
          EditorView.contentAttributes.of({ "aria-labelledby": titleId, tabindex: "0" }),
          EditorView.updateListener.of(({ transactions, state }) => {
            const edit = transactions.find((change) => change.docChanged && !change.annotation(Transaction.remote));
            if (edit) onEdit(kindOf(edit), (this.text = state.doc.toString()));
          }),
        ],
      }),
    });
  }

  show(text: string): void {
    if (text === this.text) return;
    const changes = difference(this.view.state.doc.toString(), (this.text = text).replace(/\r\n?/g, "\n"));
    this.view.dispatch({
      changes, selection: { anchor: changes.from + changes.insert.length }, filter: false,
      annotations: Transaction.remote.of(true), effects: setMarks.of(Decoration.none),
      scrollIntoView: this.view.hasFocus,
    });
  }

  unmark(): void {
    this.view.dispatch({ effects: setMarks.of(Decoration.none) });
  }

  /** Marks a line, and with a column, a fault in it. It scrolls there unless someone is typing. */
  mark(line: number, column?: number): void {
    const text = this.view.state.doc;
    const at = offsetOf(text, line, column ?? 1);
    const { from, to } = text.lineAt(at);
    const kind = column === undefined ? "marked-line" : at < to ? "faulty-line" : "faulty-line fault-at-end";
    const ranges = [Decoration.line({ class: kind }).range(from)];
    if (column !== undefined && at < to) {
      ranges.push(Decoration.mark({ class: "fault" }).range(at, offsetOf(text, line, column + 1)));
    }
    this.view.dispatch({ effects: setMarks.of(Decoration.set(ranges)) });
    // Not scrollIntoView(), which would also move the page from under the board.
    if (!this.view.hasFocus) this.view.scrollDOM.scrollTop = this.view.lineBlockAt(at).top - 44;
  }

  goTo(line: number, column: number): void {
    const anchor = offsetOf(this.view.state.doc, line, column);
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }
}
