// The class as a whole: the spread of its marks, and what to teach next.
import { button, byId, count, counted, make } from "../dom";
import type { Result } from "../grade/grader";
import { type Options, spelt, withOffer } from "../options";
import { markOf, resultOf, type Student } from "./course";

const BANDS = [[100, "100"], [80, "80 to 99"], [60, "60 to 79"], [40, "40 to 59"], [0.01, "1 to 39"], [0, "0"]] as const;
const MOST_FAULTS = 5;
const FEW = 0.1; // of the class

/** Each with its count, the commonest first. */
function tally(items: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function faultsOf({ fault, rules }: Result): string[] {
  const failed = rules.filter((rule) => rule.passed < rule.cases);
  // The last rule, of several attacks, fails along with any other.
  const telling = failed.filter((rule) => failed.length === 1 || rule !== rules.at(-1));
  return fault ? [fault] : telling.map(({ words }) => `It fails the rule “${words}”.`);
}

export function showOverview(students: Student[], options: Options, take: (options: Options) => void): void {
  const results = students.flatMap((student) => resultOf(student, options) ?? []);
  const bands = new Map(tally(students.map((student) =>
    BANDS.find(([least]) => (markOf(student, options) ?? -1) >= least)?.[1] ?? "No mark")));
  byId("spread").replaceChildren(...[...BANDS.map(([, name]) => name), "No mark"].map((name) => make("li", {},
    make("span", {}, name),
    make("span", { class: "share", style: `--share: ${String((bands.get(name) ?? 0) / students.length)}` }),
    make("span", {}, make("span", { class: "spoken" }, ": "), count(bands.get(name) ?? 0)))));

  const faults = tally(results.flatMap(faultsOf)).slice(0, MOST_FAULTS);
  byId("faults").replaceChildren(...faults.length === 0 ? [make("li", {}, "None so far.")]
    : faults.map(([fault, number]) => make("li", {}, make("strong", {}, `${counted(number, "answer")}: `), fault)));

  const offers = results.flatMap(({ offer }) => (offer ? [offer.options] : []));
  const [[commonest, number] = ["", 0]] = tally(offers.map(spelt));
  const offer = number >= Math.max(2, FEW * students.length) && offers.find((other) => spelt(other) === commonest);
  const sentence = offer ? `${commonest} would settle ${counted(number, "answer")}. ` +
    "If that fits your exercise, the whole class is marked again with it; typed marks are kept." : "";
  if (byId("offer").firstChild?.textContent === sentence) return;
  byId("offer").replaceChildren(make("p", {}, sentence), ...(offer ? [button(`Grade with ${commonest}`, () => {
    take(withOffer(options, offer));
  })] : []));
}
