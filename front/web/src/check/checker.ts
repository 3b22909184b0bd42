// The checker's state, and the text, the board and the verdict that follow from it.
import { byId, count, enable, onClick, setText, unindented } from "../dom";
import { Editor } from "../editor";
import { MOST_BYTES, readAsText, saveFile } from "../files";
import { History, type Kind } from "../history";
import { copy, notify } from "../links";
import { type Options, OptionsPanel, spelt } from "../options";
import { messageOf, Remote } from "../remote";
import type { Handed, Page, Tab } from "../tab";
import { Board } from "./board";
import type { Survey, View } from "./native";
import type { Reader } from "./reader.worker";
import { copyLink } from "./sharing";
import { checkersExtensions, SAMPLE, writeCells } from "./text";
import { showProblem, showTotals, showVerdict, showWaiting } from "./verdict";

const SLOW_MS = 150;
const NOTHING: Survey = { boards: 0, invalid: 0, skipped: [] };

/** Later releases must go on reading this. */
interface State {
  text: string;
  bytes?: Uint8Array; // a file's own, which are checked until the text is edited
  options: Options;
  ordinal?: number; // of the board that was turned to
  isSample?: boolean;
}

function startReader(): Remote<Reader> {
  const worker = new Worker(new URL("./reader.worker.ts", import.meta.url));
  return new Remote(worker, () => {
    worker.terminate();
  });
}

export class Checker implements Tab {
  private reader = startReader();
  private shown = { state: undefined as State | undefined, survey: NOTHING, view: null as View | null };
  private skipped = new Set<number>();
  private checking: Promise<void> | undefined;

  private readonly history = new History<State>("check", { text: SAMPLE, options: {}, isSample: true }, (state) => {
    this.follow(state);
  });
  private readonly size = byId("size", HTMLInputElement);
  private readonly board = new Board(byId("board"), (queens, n) => {
    this.writeBoard(queens, n);
  });
  private readonly options = new OptionsPanel("check-options", (options) => {
    this.history.change("option", { options });
  });
  private readonly editor = new Editor(byId("text"), "text-title", (kind, text) => {
    this.setText(kind, { text });
  }, checkersExtensions({
    isSample: () => this.history.state.isSample === true,
    admits: (length) => this.admits(length),
    skipped: () => this.skipped,
  }));

  private constructor(private readonly page: Page) {
    this.board.showPlain(8);
    this.size.addEventListener("change", () => {
      const n = Math.min(Math.max(Math.round(this.size.valueAsNumber) || this.board.n, 1), Number(this.size.max));
      this.size.value = this.size.defaultValue = String(n);
      this.board.resize(n);
    });
    onClick("clear-board", () => {
      this.board.clear();
    });
    onClick("clear-text", () => {
      this.takeText("");
      this.editor.goTo(1, 1);
    });
    this.onceChecked("go-to-error", ({ error }) => {
      if (error) this.editor.goTo(error.line, error.column);
    });
    for (const [id, by] of [["previous", -1], ["next", 1]] as const) {
      this.onceChecked(id, ({ boards }, { ordinal }) => {
        this.turnTo((((this.history.state.ordinal ?? ordinal) - 1 + by + boards) % boards) + 1);
      });
    }
    this.onceChecked("next-wrong", async (_, { ordinal }) => {
      this.turnTo(await this.reader.call("firstWrong", ordinal + 1));
    });
    this.onceChecked("next-repeat", async ({ boards }, { ordinal }) => {
      const { board, original } = await this.reader.call("repeat", boards, ordinal + 1);
      this.turnTo(board);
      setText("repeat", `Board ${count(board)} repeats board ${count(original)}.`);
    });
    this.onceChecked("copy", async (_, { exerciseForm }) => {
      if (exerciseForm !== undefined) await copy("check", exerciseForm, "The board is copied, as board = [...].");
      else notify("check", "Lists of cells cannot hold this board: N is over 200, or a queen is off it or named twice.");
    });
    this.onceChecked("save", (_, { svg }) => {
      saveFile("board.svg", svg);
      notify("check", "The picture is saved as board.svg.");
    });
    this.onceChecked("share", (survey) => copyLink(this.history.state, this.shown.view, survey));
  }

  static async start(page: Page): Promise<Checker> {
    const checker = new Checker(page);
    await checker.history.load();
    return checker;
  }

  followLink(fields: URLSearchParams): void {
    const text = fields.get("text");
    if (text !== null) this.open(text, this.options.among(fields), Number(fields.get("board")) || undefined);
  }

  fits(fields: URLSearchParams): boolean {
    const { text, options } = this.history.state;
    return fields.get("text") === text && spelt(this.options.among(fields)) === spelt(options);
  }

  open(text: string, options: Options, ordinal?: number): void {
    if (this.admits(text.length)) this.setText("replacing", { text, options, ordinal });
  }

  takeText(text: string): void {
    this.open(text, this.history.state.options);
  }

  async takeFiles(files: Handed[]): Promise<void> {
    const file = files.length === 1 ? files[0]?.file : undefined;
    if (!file) {
      await this.refuse("Cannot open this", "Open one file at a time. A class's answers belong under “Mark a class”.");
    } else if (/^(image|audio|video)\/(?!.*text)|pdf|zip|officedocument|opendocument|msword/.test(file.type)) {
      await this.refuse("Cannot open this", `${file.name} is no plain text. Copy the board from it, and paste that.`);
    } else if (this.admits(file.size)) {
      try {
        const [bytes, text] = await Promise.all([file.arrayBuffer(), readAsText(file)]);
        this.setText("replacing", { text, bytes: new Uint8Array(bytes) });
        notify("check", `Opened ${file.name}.`);
      } catch {
        await this.refuse("Cannot open this", `${file.name} could not be read.`);
      }
    }
  }

  undo(by: 1 | -1): void {
    this.history.move(by);
  }

  /** These buttons are enabled only while there is something for them to act on. */
  private onceChecked(id: string, action: (survey: Survey, view: View) => unknown): void {
    onClick(id, async () => {
      await this.checking;
      if (byId(id).ariaDisabled !== "true") await action(this.shown.survey, this.shown.view as View);
    });
  }

  private setText(kind: Kind, changes: Partial<State>): void {
    this.history.change(kind, { bytes: undefined, ordinal: undefined, isSample: false, ...changes });
  }

  private turnTo(ordinal: number | undefined): void {
    this.history.change("turning", { ordinal });
  }

  private writeBoard(queens: boolean[], n: number): void {
    const { boards, skipped } = this.shown.survey;
    const old = this.history.state.options;
    // The others were for the text that this replaces.
    const options = Object.fromEntries(Object.entries(old).filter(([name, value]) =>
      name === "partial" || name === "last" || (name === "size" && value === String(n))));
    this.setText("replacing", { text: writeCells(queens, n), options });
    if (boards > 1 || skipped.length > 0 || spelt(old) !== spelt(options)) {
      notify("check", "This board has replaced the text and its options. Undo brings them back.");
    }
  }

  private admits(length: number): boolean {
    if (length > MOST_BYTES) {
      void this.refuse("Too large", "This page takes up to 20 MB. The nqcheck command has no such limit.");
    }
    return length <= MOST_BYTES;
  }

  private async refuse(word: string, reason: string): Promise<void> {
    await this.checking;
    showProblem(word, reason);
  }

  private follow(state: State): void {
    this.editor.show(state.text);
    this.options.show(state.options);
    byId("text").classList.toggle("sample", state.isSample === true);
    setText("text-title", state.isSample ? "Sample text" : "Text");
    setText("repeat", "");
    notify("check", "");
    this.page.noteChange();
    this.checking ??= this.checkUntilCurrent();
  }

  /** One check is under way at most, and the next takes the state as it is by then. */
  private async checkUntilCurrent(): Promise<void> {
    const slow = setTimeout(showWaiting, SLOW_MS, "Checking…", "");
    let { state, survey } = this.shown;
    try {
      for (let isCurrent = false; !isCurrent;) {
        const last = state;
        state = this.history.state;
        if (state.text !== last?.text || state.bytes !== last.bytes || state.options !== last.options) {
          survey = await this.reader.call("survey", state.bytes ?? state.text, state.options);
        }
        const view = await this.reader.call("view", state.ordinal, survey.invalid > 0);
        isCurrent = state === this.history.state;
        if (isCurrent) this.show(state, /\S/.test(state.text) ? survey : NOTHING, view);
      }
    } catch (error) {
      this.show(undefined, NOTHING, null);
      showProblem("Cannot check this", `${messageOf(error)}.`);
      this.reader.end();
      this.reader = startReader();
    }
    this.checking = undefined;
    clearTimeout(slow);
  }

  private show(state: State | undefined, survey: Survey, view: View | null): void {
    if (survey !== this.shown.survey) this.skipped = new Set(survey.skipped);
    this.shown = { state, survey, view };
    showTotals(survey);
    if (survey === NOTHING) showWaiting("No board yet", "Put a queen on the board, or paste some text.");
    else showVerdict(survey, view, state?.options ?? {});
    this.showBoard(view);
    if (survey.error?.line) this.editor.mark(survey.error.line, survey.error.column);
    else if (view && survey.boards > 1) this.editor.mark(view.line);
    else this.editor.unmark();
    enable("go-to-error", Boolean(survey.error?.line));
    enable("copy", view !== null);
    enable("save", view !== null);
  }

  private showBoard(view: View | null): void {
    const isDrawn = view !== null && view.squares === undefined;
    byId("board").hidden = isDrawn;
    byId("overview").hidden = byId("enlarge").hidden = !isDrawn;
    enable("clear-board", !isDrawn);
    if (view?.squares) this.board.show(view.squares);
    else this.board.showPlain(this.board.n);
    if (isDrawn) {
      const src = `data:image/svg+xml,${encodeURIComponent(view.svg)}`;
      Object.assign(byId("picture"), { src, alt: unindented(view.reason) });
    }
    // A late result must not overwrite a size that is being typed.
    const size = isDrawn ? "" : String(this.board.n);
    if (size !== this.size.defaultValue) this.size.value = this.size.defaultValue = size;
    setText("board-hint", isDrawn
      ? "Boards up to N = 32 can be changed here."
      : "Click a square, or use the arrow keys and Space. That rewrites the text.");
  }
}
