// Sets out what grading found.
import { button, make, unindented } from "../dom";
import { spelt } from "../options";
import type { Page } from "../tab";
import type { Example, Result } from "./grader";

/** It may scroll, so a keyboard must reach it. */
export function block(text: string, name: string): HTMLElement[] {
  return text === "" ? [] : [make("pre", { tabindex: "0", role: "group", "aria-label": name }, text)];
}

function paragraphs(text: string): HTMLElement[] {
  return text.split("\n").filter((line) => line !== "").map((line) => make("p", {}, line));
}

/** The headline, and the sentences below it. */
export function wordsFor({ mark, passed, cases, slip = "", cause, common, offer }: Result): [word: string, reason: string] {
  const offered = offer ? `\nWith ${spelt(offer.options)}, it would get ${String(offer.mark)}/100.` : "";
  if (mark === null) return ["Needs a look", cause + offered];
  const score = `Right on ${String(passed)} of ${String(cases)} cases.` +
    (passed === cases || passed === 0 || slip !== "" ? "" : " The mark counts the rules that it keeps, not the cases.");
  return [`Mark: ${String(mark)}/100`, [slip, cause || common, score].filter((line) => line !== "").join("\n")];
}

export const toneOf = ({ mark }: Result) => (mark === null ? "error" : mark === 100 ? "yes" : "no");

function exampleCard(example: Example, page: Pick<Page, "openInChecker">): HTMLElement {
  const [reason = "", drawing = ""] = example.explanation.split("\n\n");
  return make(
    "div", { class: "card" },
    make("h3", {}, "An example"),
    make("p", {}, example.sentence),
    make("p", {}, unindented(reason)),
    ...block(drawing, "Drawing of the board"),
    make("div", { class: "bar" }, button("Open this board in the checker", () => {
      page.openInChecker(example.board);
    })),
    make("p", {}, "To try it, paste this in place of the program's own board:"),
    ...block(example.toPaste, "The board as Python"),
  );
}

export function feedbackOn(result: Result, page: Pick<Page, "openInChecker">): HTMLElement[] {
  const items = result.rules.map((rule) => {
    const holds = rule.passed === rule.cases;
    const count = holds || rule.cases === 1 ? "" : `: right on ${String(rule.passed)} of ${String(rule.cases)}`;
    return make("li", { "data-tone": holds ? "yes" : "no" },
      make("strong", {}, holds ? "✓ passed" : "✗ failed"), make("span", {}, ` ${rule.words}${count}`));
  });
  return [
    ...paragraphs(result.advice),
    ...block(result.details, "Details"),
    ...(items.length > 0 ? [make("ul", { class: "rules" }, ...items)] : []),
    ...paragraphs(result.cause === "" ? "" : result.common),
    ...result.examples.map((example) => exampleCard(example, page)),
    make("p", { class: "hint" }, result.setting),
  ];
}
