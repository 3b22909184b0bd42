// The checker's results in words.
import { announce, byId, setText, unindented } from "./dom";
import type { Survey, View } from "./native";

const count = (number: number): string => number.toLocaleString("en");

export function showProblem(word: string, reason: string): void {
  announce("verdict", "error", word, reason);
  setText("verdict-reading", "");
}

export function showWaiting(word: string, reason: string): void {
  announce("verdict", "plain", word, reason);
  setText("verdict-reading", "");
}

function ofBoard(survey: Survey, view: View): string {
  const word = view.valid ? "YES" : "NO";
  return survey.boards > 1 || survey.error
    ? `${word} for board ${count(view.ordinal)} of ${count(survey.boards)}`
    : word;
}

function showTotals(survey: Survey): void {
  const { boards, invalid, audit, error } = survey;
  byId("many").hidden = boards < 2;
  byId("next-wrong").hidden = invalid === 0;
  setText("totals", `${count(boards)} boards${error ? " before the error" : ""}: ` +
    `${count(boards - invalid)} correct, ${count(invalid)} wrong.`);
  const answer = audit?.complete === null ? "That cannot be told:" : audit?.complete ? "YES." : "NO.";
  setText("audit", audit ? `Are these all the solutions, once each? ${answer} ${audit.counts}.` : "");
}

/** An error outranks the boards before it, whose verdicts could be taken for the whole text's. */
export function showVerdict(survey: Survey, view: View | null): void {
  const { error } = survey;
  showTotals(survey);
  if (error) {
    const place = error.line > 0 ? `Line ${count(error.line)}, column ${count(error.column)}: ` : "";
    announce("verdict", "error", "Cannot read this", `${place}${error.message}.`);
    setText("verdict-reading", view ? `Before the error: ${ofBoard(survey, view)}. ${unindented(view.reason)}` : "");
  } else if (view) {
    announce("verdict", view.valid ? "yes" : "no", ofBoard(survey, view), unindented(view.reason));
    setText("verdict-reading", unindented(view.reading));
  }
}
