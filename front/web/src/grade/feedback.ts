// Sets out what grading found.
import { button, make, unindented } from "../dom";
import { type Options, spelt } from "../options";
import type { Page } from "../tab";
import type { Example, Result } from "./grader";

/** It may scroll, so a keyboard must reach it. */
export function block(text: string, name: string): HTMLElement[] {
  return text === "" ? [] : [make("pre", { tabindex: "0", role: "group", "aria-label": name }, text)];
}

export function paragraphs(text: string): HTMLElement[] {
  return text.split("\n").filter((line) => line !== "").map((line) => make("p", {}, line));
}

/** The options that its feedback ends by naming, as in "give --words yes,no." */
export function offerIn({ cause, advice }: Result): Options | undefined {
  const named = /(?:give|with)((?: --[a-z-]+ (?:"[^"]*"|[\w,]+))+)\.$/.exec(advice || cause)?.[1];
  if (named === undefined) return undefined;
  const options = [...named.matchAll(/--([a-z-]+) (?:"([^"]*)"|(\S+))/g)];
  return Object.fromEntries(options.map(([, name = "", quoted, bare]) => [name, quoted ?? bare]));
}

export function offerButton(offer: Options, options: Options, take: (options: Options) => void): HTMLElement {
  // One size and a largest size exclude each other.
  const kept = Object.entries(options).filter(([name]) => !(name.endsWith("size") && spelt(offer).includes("size ")));
  return button(`Grade with ${spelt(offer)}`, () => {
    take({ ...Object.fromEntries(kept), ...offer });
  });
}

/** The headline, and the sentences below it. */
export function wordsFor({ mark, passed, cases, cause, common }: Result): [word: string, reason: string] {
  if (mark === null) return ["Needs a look", cause];
  const score = `Right on ${String(passed)} of ${String(cases)} cases.` +
    (passed === cases || passed === 0 ? "" : " The mark counts the rules that it keeps, not the cases.");
  return [`Mark: ${String(mark)}/100`, [cause || common, score].filter((line) => line !== "").join("\n")];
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
