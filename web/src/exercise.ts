// The exercise: its editor and its buttons. It is loaded when its tab is first opened.
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { announce, byId, onClick } from "./dom";
import { Editor } from "./editor";
import { showFeedback, showRun } from "./feedback";
import { Interpreter, Stopped } from "./python";
import type { Python } from "./python.worker";
import { messageOf, type Remote } from "./remote";

/** Later releases must go on reading this. */
const SAVED_CODE = "nqcheck.code";

const START = `board = [ ["_", "q", "_", "_"]
        , ["_", "_", "_", "q"]
        , ["q", "_", "_", "_"]
        , ["_", "_", "q", "_"]
        ]

# Print YES if the board is correct, and NO if not.
`;

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.string, color: "var(--yes)" },
  { tag: [tags.number, tags.bool], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

/** A browser may forbid storage. */
function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    byId("code-hint").textContent = "This browser does not let the page keep your code: copy it before you leave.";
    return undefined;
  }
}

export function startExercise(openInChecker: (text: string) => void): void {
  const interpreter = new Interpreter();
  const editor: Editor = new Editor(
    byId("code"), "code-title", withStorage((storage) => storage.getItem(SAVED_CODE)) ?? START,
    () => {
      withStorage((storage) => {
        storage.setItem(SAVED_CODE, editor.text);
      });
    },
    [python(), indentUnit.of("    "), indentOnInput(), syntaxHighlighting(colours)],
  );

  function setBusy(isBusy: boolean): void {
    // Not `disabled`, which would drop the keyboard's focus.
    for (const id of ["run", "grade"]) byId(id).ariaDisabled = String(isBusy);
    if (document.activeElement === byId("stop")) byId("run").focus();
    byId("stop").hidden = !isBusy;
  }

  async function attempt(doing: string, job: (python: Remote<Python>, code: string) => Promise<void>) {
    if (!byId("stop").hidden) return;
    const code = editor.text;
    setBusy(true);
    byId("result").replaceChildren();
    if (!interpreter.isLoaded) announce("outcome", "plain", "Loading Python…", "That is about 13 MB, the first time.");
    byId("outcome").scrollIntoView({ block: "nearest" });
    try {
      await interpreter.do((python) => job(python, code), () => {
        announce("outcome", "plain", doing, "");
      });
    } catch (error) {
      announce("outcome", "error", error instanceof Stopped ? "Stopped" : "Python failed", messageOf(error));
    }
    setBusy(false);
  }

  onClick("run", () => attempt("Running…", async (python, code) => {
    showRun(await python.call("run", code));
  }));
  onClick("grade", () => attempt("Grading…", async (python, code) => {
    showFeedback(await python.call("grade", code), openInChecker);
  }));
  onClick("stop", () => {
    interpreter.stop("You stopped it.");
  });
  onClick("start-over", () => {
    if (editor.text === START || confirm("Replace your code with the starting code?")) editor.text = START;
  });
}
