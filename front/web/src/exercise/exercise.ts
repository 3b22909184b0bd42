// The exercise's state, its editor and its buttons. It is loaded when its tab is first opened.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { announce, button, byId, enable, make, onClick, setText, type Tone } from "../dom";
import { Editor } from "../editor";
import { block, feedbackOn, toneOf, wordsFor } from "../grade/feedback";
import { BadOptions, Grader, type Place, type Result, type Run, Stopped, type Submission } from "../grade/grader";
import { fileOf, lineOf } from "../grade/notebook";
import { hasPython } from "../grade/sandbox";
import { variantPanel } from "../grade/variant";
import { History, type Kind } from "../history";
import { notify } from "../links";
import { type Options, spelt, withOffer } from "../options";
import { messageOf } from "../remote";
import { tryStorage } from "../storage";
import type { Handed, Page, Tab } from "../tab";
import { readCode } from "./code";
import { showTask, startingCode } from "./task";

/** The latest code of any window. Later releases must go on reading this, and State. */
const SAVED_CODE = "nqcheck.code";

interface State {
  text: string;
  options: Options;
  isAssigned?: boolean; // the options are those of a teacher's link
}

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.string, color: "var(--yes)" },
  { tag: [tags.number, tags.bool], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

function tell(tone: Tone, word: string, reason: string): void {
  announce("exercise-status", tone, word, reason);
}

function showRun({ hasCrashed, isEndless, description, output, setting = "", input = "" }: Run): void {
  const isShort = output.length < 40 && output.trim() !== "";
  const printed = output === "" ? "It printed nothing." : isShort ? `It printed: ${output.trim()}` : "Its output is below.";
  const [word, reason] = isEndless ? ["It did not end", `It ${description} Look for a loop that never ends.`]
    : hasCrashed ? ["It crashed", `It ${description}`] : ["It ran", printed];
  tell(isEndless || hasCrashed ? "error" : "plain", word, `${setting}\n${reason}`.trim());
  byId("result").replaceChildren(...[[input, "Input"], [output, "Output"]].flatMap(([text = "", name = ""]) =>
    text === "" ? [] : [make("h3", {}, name), ...block(text, name)]));
}

function showObstacle({ cause, details }: Result): void {
  tell("error", "It cannot be run", cause);
  byId("result").replaceChildren(...block(details, "Details"));
}

class Exercise implements Tab {
  private stop: (() => void) | undefined; // while it is at work
  private tried: State | undefined;
  private mayShare = false; // its code with the other windows, from which it did not come

  private readonly history = new History<State>("exercise", { text: startingCode({}), options: {} }, (state) => {
    this.follow(state);
  });
  private readonly options = variantPanel("exercise", () => this.history.state.options, (options) => {
    this.history.change("option", { options });
  });
  private readonly editor = new Editor(byId("code"), "code-title", (kind, text) => {
    this.history.change(kind, { text });
  }, [python(), indentUnit.of("    "), indentOnInput(), syntaxHighlighting(colours), keymap.of([indentWithTab])]);

  constructor(private readonly page: Page) {
    onClick("run", () => this.attempt("Running…", async (grader, submission) => {
      const outcome = await grader.run(submission);
      if ("mark" in outcome) showObstacle(outcome);
      else showRun(outcome);
      return outcome;
    }));
    onClick("grade", () => this.grade());
    onClick("stop", () => this.stop?.());
    onClick("start-over", () => {
      this.replace(startingCode(this.history.state.options), "The starting code is back.");
    });
    // Else the next key pressed here would save over the work that another window has done.
    addEventListener("storage", ({ key, newValue }) => {
      if (key === SAVED_CODE) this.takeLatest("typing", newValue);
    });
  }

  async load(): Promise<Tab> {
    await this.history.load();
    this.takeLatest("replacing", tryStorage(() => localStorage.getItem(SAVED_CODE)) ?? null);
    return this;
  }

  followLink(fields: URLSearchParams): void {
    const options = this.options.among(fields);
    this.history.rewrite((state) => ({
      text: state.text === startingCode(state.options) ? startingCode(options) : state.text,
      options, isAssigned: spelt(options) !== "",
    }));
  }

  fits(fields: URLSearchParams): boolean {
    return ["", spelt(this.history.state.options)].includes(spelt(this.options.among(fields)));
  }

  async takeFiles(files: Handed[]): Promise<void> {
    try {
      this.replace(await readCode(files), `Opened ${files[0]?.path ?? ""}.`);
    } catch (error) {
      notify("exercise", `${messageOf(error)} Your code is as it was.`);
    }
  }

  takeText(): void {
    notify("exercise", "To paste, first click in the code.");
  }

  undo(by: 1 | -1): void {
    this.history.move(by);
  }

  private takeLatest(kind: Kind, text: string | null): void {
    this.mayShare = false;
    if (text !== null && text !== this.history.state.text) this.history.change(kind, { text });
    this.mayShare = true;
  }

  private replace(text: string, notice: string): void {
    if (text === this.history.state.text) return;
    this.history.change("replacing", { text });
    notify("exercise", `${notice} Undo brings back your code.`);
  }

  private follow({ text, options }: State): void {
    tryStorage(() => {
      if (this.mayShare) localStorage.setItem(SAVED_CODE, text);
    });
    this.editor.show(text);
    this.options.show(options);
    showTask(options);
    setText("variant-note", spelt(options) && `It is graded with ${spelt(options)}.`);
    notify("exercise", "");
    byId("outdated").hidden = !this.tried || (this.tried.text === text && spelt(this.tried.options) === spelt(options));
    this.page.noteChange();
  }

  private grade(): Promise<void> {
    const { options } = this.history.state;
    return this.attempt("Grading…", async (grader, submission) => {
      const result = await grader.grade(submission, "", (share) => {
        byId("grading", HTMLProgressElement).value = share;
        tell("plain", "Grading…", "");
      });
      this.showResult(result, options);
      return result;
    });
  }

  private setBusy(stop: (() => void) | undefined): void {
    this.stop = stop;
    for (const id of ["run", "grade", "stop"]) enable(id, (id === "stop") === (stop !== undefined));
    Object.assign(byId("grading"), { hidden: !stop }).removeAttribute("value");
  }

  /** The job returns the faulty place. */
  private async attempt(doing: string, job: (grader: Grader, submission: Submission) => Promise<Place>) {
    if (this.stop) return;
    const { text, options } = (this.tried = this.history.state);
    const { path, content } = fileOf(text);
    let grader: Grader | undefined;
    // Stop must not wait for a download.
    const stopped = new Promise<never>((_, reject) => {
      this.setBusy(() => {
        reject(new Stopped());
      });
    });
    this.editor.unmark();
    notify("exercise", "");
    byId("outdated").hidden = true;
    byId("result").replaceChildren();
    tell("plain", hasPython() ? doing : "Loading Python…", hasPython() ? "" : "That is about 13 MB, the first time.");
    try {
      const files = [{ path, bytes: new TextEncoder().encode(content) }];
      grader = await Promise.race([Grader.start(options), stopped]);
      const line = lineOf(await Promise.race([job(grader, { files, hasFolder: false }), stopped]), text);
      if (line > 0 && text === this.history.state.text) this.editor.mark(line);
    } catch (error) {
      if (error instanceof Stopped) tell("plain", "Stopped", "You stopped it.");
      else tell("error", error instanceof BadOptions ? "Mend the options" : "Python failed", messageOf(error));
    }
    grader?.stop();
    this.setBusy(undefined);
    // On a phone, the result lies below the code.
    if (text === this.history.state.text) byId("exercise-status").scrollIntoView({ block: "nearest" });
  }

  private showResult(result: Result, options: Options): void {
    const offered = this.history.state.isAssigned ? undefined : result.offer?.options;
    const offers = offered ? [make("div", { class: "bar" }, button(`Grade with ${spelt(offered)}`, () => {
      this.history.change("replacing", { options: withOffer(options, offered) });
      void this.grade();
    }))] : [];
    tell(toneOf(result), ...wordsFor(result));
    byId("result").replaceChildren(...offers, ...feedbackOn(result, this.page));
  }
}

export const start = (page: Page): Promise<Tab> => new Exercise(page).load();
