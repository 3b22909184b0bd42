// Keeps the text, the board and the verdict in step.
import { EditorState } from "@codemirror/state";
import { placeholder } from "@codemirror/view";
import { Board } from "./board";
import { byId, onClick, setText, unindented } from "./dom";
import { Editor } from "./editor";
import type { Survey, View } from "./native";
import { onOptionChange, readOptions, setOptions } from "./options";
import type { Reader } from "./reader.worker";
import { messageOf, Remote } from "./remote";
import { copy, copyLink, notify, pictureUrl, savePicture } from "./sharing";
import { showProblem, showVerdict, showWaiting } from "./verdict";

const MOST_BYTES = 20_000_000;
const SLOW_MS = 150;
const NOTHING: Survey = { boards: 0, invalid: 0 };

const startReader = () =>
  new Remote<Reader>(new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" }));

export class Checker {
  private reader = startReader();
  private readonly size = byId("size", HTMLInputElement);
  private readonly board = new Board(byId("board"), (queens, n) => void this.writeBoard(queens, n));
  private readonly editor = new Editor(
    byId("text"), "text-title", "",
    () => {
      this.file = this.wantedOrdinal = undefined;
      this.check();
    },
    [
      placeholder("Paste a board, such as 1 3 0 2"),
      EditorState.changeFilter.of((change) => this.admits(change.newDoc.length)),
    ],
  );

  private file: Uint8Array | undefined; // its own bytes are checked until the text is edited
  private wantedOrdinal: number | undefined;
  private survey = NOTHING;
  private view: View | null = null;
  private isChecking = false;
  private changes = 0; // a result that was asked for before the last change is dropped
  private unwrittenEdits = 0;

  constructor() {
    this.board.showPlain(8);
    onOptionChange(() => {
      this.check();
    });
    this.size.addEventListener("change", () => {
      const n = Math.min(Math.max(Math.round(this.size.valueAsNumber) || this.board.n, 1), Number(this.size.max));
      this.size.valueAsNumber = n;
      this.board.resize(n);
    });
    onClick("clear-board", () => {
      this.board.clear();
    });
    onClick("clear-text", () => {
      this.open("");
      this.editor.goTo(1, 1);
    });
    onClick("go-to-error", () => {
      if (this.survey.error) this.editor.goTo(this.survey.error.line, this.survey.error.column);
    });
    onClick("previous", () => this.step(-1));
    onClick("next", () => this.step(1));
    onClick("next-wrong", () => this.turnTo(this.reader.call("firstWrong", (this.view?.ordinal ?? 0) + 1)));
    onClick("copy", () => copy(this.view?.exerciseForm ?? "", "The board is copied, as board = [...]."));
    onClick("save", () => {
      if (this.view) savePicture(this.view);
    });
    onClick("share", () => copyLink(this.editor.text, this.view, this.survey.boards > 1));
  }

  /** `fields` are a link's. */
  open(text: string, fields = new URLSearchParams()): void {
    if (!this.admits(text.length)) return;
    setOptions(fields);
    this.editor.text = text;
    this.wantedOrdinal = Number(fields.get("board")) || undefined;
    this.check();
  }

  async openFile(file: File): Promise<void> {
    if (!this.admits(file.size)) return;
    try {
      const [bytes, text] = await Promise.all([file.arrayBuffer(), readAsText(file)]);
      this.editor.text = text;
      this.file = new Uint8Array(bytes);
      this.check();
      notify(`Opened ${file.name}.`);
    } catch {
      this.refuse("Cannot open this", `${file.name} could not be read. Is it a folder?`);
    }
  }

  private admits(length: number): boolean {
    if (length > MOST_BYTES) {
      this.refuse("Too large", "This page takes up to 20 MB. The nqcheck command has no such limit.");
    }
    return length <= MOST_BYTES;
  }

  private refuse(word: string, reason: string): void {
    this.changes++;
    showProblem(word, reason);
  }

  /** One check is under way at most, and the next takes the text as it is by then. */
  private check(): void {
    this.changes++;
    if (!this.isChecking) void this.checkUntilCurrent();
  }

  private async checkUntilCurrent(): Promise<void> {
    const slow = setTimeout(showWaiting, SLOW_MS, "Checking…", "");
    this.isChecking = true;
    try {
      for (let seen = -1; seen !== this.changes;) {
        seen = this.changes;
        const { text } = this.editor;
        const { survey, view } = await this.reader.call("check", this.file ?? text, readOptions(), this.wantedOrdinal);
        if (seen === this.changes && this.unwrittenEdits === 0) this.show(/\S/.test(text) ? survey : NOTHING, view);
      }
    } catch (error) {
      this.fail(error);
    }
    this.isChecking = false;
    clearTimeout(slow);
  }

  private fail(error: unknown): void {
    this.show(NOTHING, null);
    showProblem("Cannot check this", `${messageOf(error)}.`);
    this.reader.end(new Error(messageOf(error)));
    this.reader = startReader();
  }

  private async writeBoard(queens: boolean[], n: number): Promise<void> {
    this.unwrittenEdits++;
    const text = await this.reader.call("writeCells", queens, n).catch((error: unknown) => {
      this.fail(error);
    });
    // The other options were for the text that this replaces.
    if (--this.unwrittenEdits === 0 && text !== undefined) {
      this.open(text, new URLSearchParams(readOptions().partial ? "partial" : ""));
    }
  }

  private step(by: number): Promise<void> {
    const { boards } = this.survey;
    this.wantedOrdinal = (((this.wantedOrdinal ?? this.view?.ordinal ?? 1) - 1 + by + boards) % boards) + 1;
    return this.turnTo(this.reader.call("view", this.wantedOrdinal), this.wantedOrdinal);
  }

  private async turnTo(asked: Promise<View | null>, ordinal?: number): Promise<void> {
    const seen = this.changes;
    const view = await asked.catch(() => null);
    if (view === null || seen !== this.changes) return;
    if (ordinal === undefined) this.wantedOrdinal = view.ordinal;
    this.show(this.survey, view);
  }

  private show(survey: Survey, view: View | null): void {
    this.survey = survey;
    this.view = view;
    showVerdict(survey, view);
    if (survey === NOTHING) showWaiting("No board yet", "Put a queen on the board, or paste some text.");
    this.showBoard(view);
    if (survey.error?.line) this.editor.mark(survey.error.line, survey.error.column);
    else if (view && survey.boards > 1) this.editor.mark(view.line);
    else this.editor.unmark();
    byId("go-to-error").hidden = !survey.error?.line;
    byId("copy", HTMLButtonElement).disabled = view?.exerciseForm === undefined;
    byId("save", HTMLButtonElement).disabled = view === null;
  }

  private showBoard(view: View | null): void {
    const isDrawn = view !== null && view.squares === undefined;
    byId("board").hidden = isDrawn;
    byId("overview").hidden = !isDrawn;
    if (view?.squares) this.board.show(view.squares);
    else this.board.showPlain(this.board.n);
    if (isDrawn) Object.assign(byId("picture"), { src: pictureUrl(view), alt: unindented(view.reason) });
    this.size.value = isDrawn ? "" : String(this.board.n);
    setText("board-hint", isDrawn
      ? "Boards up to N = 32 can be changed here."
      : "Click a square, or use the arrow keys and Space. That rewrites the text, where Ctrl+Z undoes it.");
  }
}

/** Not File.text(), which cannot read the UTF-16 that PowerShell writes. */
function readAsText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.onerror = reject;
    reader.readAsText(file);
  });
}
