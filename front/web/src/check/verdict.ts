// The checker's results in words.
import { announce, byId, count, counted, enable, make, setText, type Tone, unindented } from "../dom";
import { type Options, spelt } from "../options";
import type { Audit, Survey, View } from "./native";

function showWords(tone: Tone, word: string, reason: string, reading = "", notes = ""): void {
  announce("verdict", tone, word, reason);
  setText("verdict-reading", reading);
  setText("verdict-notes", notes);
}

export function showProblem(word: string, reason: string): void {
  showWords("error", word, reason);
}

export function showWaiting(word: string, reason: string): void {
  showWords("plain", word, reason);
}

function ofBoard(survey: Survey, view: View): string {
  const word = view.valid ? "YES" : "NO";
  return survey.boards > 1 || survey.error
    ? `${word} for board ${count(view.ordinal)} of ${count(survey.boards)}`
    : word;
}

function auditAnswer(audit: Audit, invalid: number): string {
  if ("error" in audit) return `That cannot be told. Line ${count(audit.error.line)}: ${audit.error.message}.`;
  if (audit.complete === null) return "That cannot be told, since their number is unknown.";
  const total = count(audit.expected ?? 0);
  const flaws = Object.entries({ wrong: invalid, repeated: audit.duplicates, [`of the ${total} missing`]: audit.missing })
    .flatMap(([flaw, boards]) => (boards ? [`${count(boards)} ${flaw}`] : []));
  return audit.complete ? `YES, all ${total}.` : `NO: ${flaws.join(", ")}.`;
}

function missingBoards({ audit, missing: examples = [] }: Survey): HTMLElement[] {
  const missing = audit && "missing" in audit ? (audit.missing ?? 0) : 0;
  if (missing === 0) return [];
  if (examples.length === 0) return [make("p", {}, "Missing boards are named only up to N = 12.")];
  const rest = missing > examples.length ? [make("li", {}, `and ${count(missing - examples.length)} more`)] : [];
  return [make("p", {}, "Missing, as columns counted from 0:"),
    make("ul", {}, ...examples.map((columns) => make("li", {}, make("code", {}, columns.join(" ")))), ...rest)];
}

export function showTotals(survey: Survey): void {
  const { boards, invalid, audit, error } = survey;
  byId("many").hidden = boards < 2;
  enable("previous", boards > 1);
  enable("next", boards > 1);
  enable("next-wrong", boards > 1 && invalid > 0);
  enable("next-repeat", audit !== undefined && "duplicates" in audit && audit.duplicates > 0);
  byId("missing").replaceChildren(...missingBoards(survey));
  const totals = `${count(boards)} boards${error ? " before the error" : ""}: ` +
    `${count(boards - invalid)} correct, ${count(invalid)} wrong.`;
  const answer = audit ? `Are these all the solutions, once each? ${auditAnswer(audit, invalid)}` : "";
  setText("totals", totals);
  setText("audit", answer);
  setText("verdict-totals", boards < 2 ? "" : `${totals} ${answer}`);
}

/** Boards that are nearly all the solutions were meant to be all. */
function flawOfList({ audit, boards, invalid }: Survey): string {
  const isFlawed = boards > 1 && audit && "missing" in audit && audit.complete === false &&
    (audit.duplicates > 0 || (audit.missing ?? Infinity) < boards);
  return isFlawed ? `All the solutions, once each? ${auditAnswer(audit, invalid)}` : "";
}

/** What bears on the verdict, and could be overlooked. */
function notesOn({ boards, invalid, skipped }: Survey, view: View | null, options: Options): string {
  const are = skipped.length === 1 ? "is" : "are";
  return [
    view?.valid && invalid > 0 && `${count(invalid)} of the ${count(boards)} ${invalid === 1 ? "is" : "are"} wrong.`,
    skipped.length > 0 && `${counted(skipped.length, "line")} of the text ${are} skipped, and struck out there.`,
    spelt(options) && `Read with ${spelt(options)}.`,
  ].filter(Boolean).join(" ");
}

/** An error outranks the boards before it, whose verdicts could be taken for the whole text's. */
export function showVerdict(survey: Survey, view: View | null, options: Options): void {
  const { error } = survey;
  const notes = notesOn(survey, view, options);
  if (error) {
    const place = error.line > 0 ? `Line ${count(error.line)}, column ${count(error.column)}: ` : "";
    const namesOption = / (-n|--[a-z]+)\b/.test(error.message);
    const hint = namesOption ? "\nOptions are under “Reading options”, below the text." : "";
    showWords("error", "Cannot read this", `${place}${error.message}.${hint}`,
      view ? `Before the error: ${ofBoard(survey, view)}. ${unindented(view.reason)}` : "", notes);
  } else if (view) {
    const flaw = flawOfList(survey);
    showWords(!view.valid ? "no" : flaw ? "error" : "yes", ofBoard(survey, view),
      `${flaw}\n${unindented(view.reason)}`.trim(), unindented(view.reading), notes);
  }
}
