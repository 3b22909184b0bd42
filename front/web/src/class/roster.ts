// The table of students, and the view of one.
import { announce, button, byId, make, onClick, setText } from "../dom";
import { saveFile } from "../files";
import { block, feedbackOn, toneOf, wordsFor } from "../grade/feedback";
import { lineOf, textOfNotebook } from "../grade/notebook";
import type { Place } from "../grade/grader";
import type { Entry } from "../grade/python.worker";
import type { Options } from "../options";
import type { Page } from "../tab";
import { markOf, resultOf, type Student } from "./course";

const SHOWN_CHARACTERS = 100_000;

interface Row {
  element: HTMLElement;
  mark: HTMLInputElement;
  summary: HTMLElement;
}

/** From 75, 7,5 or 8/10. NaN for anything else, and undefined for nothing. */
function markIn(text: string): number | undefined {
  const [, part, whole = "100"] = /^(\d+(?:\.\d*)?)(?:\/(\d+))?$/.exec(text.replace(/ /g, "").replace(",", ".")) ?? [];
  return text.trim() === "" ? undefined : Math.round((Number(part) / Number(whole)) * 10_000) / 100;
}

function fileView({ path, bytes }: Entry, faulty?: Place): HTMLElement[] {
  const content = new TextDecoder().decode(bytes);
  const isText = !content.includes("\0") && !content.startsWith("%PDF");
  const text = textOfNotebook(content) ?? content;
  const faultyLine = faulty && lineOf(faulty, text);
  const lines = text.slice(0, SHOWN_CHARACTERS).split(/(?<=\n)/);
  const [code] = isText ? block(" ", path) : [];
  code?.replaceChildren(...lines.map((line, index) => make(index + 1 === faultyLine ? "mark" : "span", {}, line)));
  code?.classList.add("numbered");
  return [
    make("div", { class: "bar" }, make("h3", {}, path), button("Save this file", () => {
      saveFile(path.replace(/.*\//s, ""), bytes);
    })),
    code ?? make("p", {}, "It is no plain text. Save it to read it."),
  ];
}

export class Roster {
  private readonly rows = new Map<Student, Row>();
  private readonly dialog = byId("student", HTMLDialogElement);
  private options: Options = {};

  constructor(private readonly page: Page, private readonly onType: (student: Student) => void) {
    const close = (): void => {
      this.dialog.close();
    };
    onClick("student-close", close);
    addEventListener("popstate", close);
  }

  show(students: Student[], options: Options): void {
    const body = byId("roster");
    const rankOf = (student: Student) => Number(resultOf(student, options)?.mark !== null);
    const focused = document.activeElement;
    this.options = options;
    if (!this.rows.has(students[0] as Student)) {
      this.rows.clear();
      body.replaceChildren();
    }
    [...students].sort((a, b) => rankOf(a) - rankOf(b)).forEach((student, index) => {
      const row = this.rows.get(student) ?? this.makeRow(student);
      const result = resultOf(student, options);
      const earned = typeof result?.mark === "number" ? ` nqcheck gave ${String(result.mark)}.` : "";
      const summary = `${student.typed === undefined ? "" : `Your mark.${earned} `}${result?.summary ?? "Not marked yet."}`;
      if (row.summary.textContent !== summary) row.summary.textContent = summary;
      if (row.mark !== focused || !document.hasFocus()) row.mark.value = String(markOf(student, options) ?? "");
      row.element.dataset.tone = result && markOf(student, options) === null ? "error" : "plain";
      if (body.children[index] !== row.element) body.insertBefore(row.element, body.children[index] ?? null);
    });
    // A row that is moved loses it.
    if (focused instanceof HTMLElement && focused !== document.activeElement && body.contains(focused)) focused.focus();
  }

  /** An empty one leaves the mark to nqcheck. It is text, which the wheel cannot change. */
  private markField(student: Student): HTMLInputElement {
    const field = make("input", { inputmode: "decimal", autocomplete: "off" });
    field.ariaLabel = `Mark of ${student.identity.name}`;
    const showMark = () => (field.value = String(markOf(student, this.options) ?? ""));
    let before = student.typed;
    field.onfocus = () => (before = student.typed);
    field.oninput = () => {
      const mark = markIn(field.value);
      const isFit = mark === undefined || mark <= 100;
      field.setCustomValidity(isFit ? "" : "A mark is from 0 to 100, or a share such as 8/10.");
      field.reportValidity();
      // Not the last that was fit, as 10 is on the way to 105.
      student.typed = isFit ? mark : before;
      this.onType(student);
    };
    field.onchange = showMark;
    showMark();
    return field;
  }

  private makeRow(student: Student): Row {
    const [mark, summary] = [this.markField(student), make("td")];
    const name = button(student.identity.name, () => {
      this.open(student);
    });
    const element = make("tr", {}, make("th", { scope: "row" }, name), make("td", {}, mark), summary);
    const row = { mark, summary, element };
    this.rows.set(student, row);
    return row;
  }

  private open(student: Student): void {
    const result = resultOf(student, this.options);
    const isEntry = ({ path }: Entry) => path === result?.file || !student.hasFolder;
    setText("student-title", student.identity.name);
    if (result) announce("student-status", toneOf(result), ...wordsFor(result));
    else announce("student-status", "plain", "Not marked yet", "");
    byId("student-mark").replaceChildren("Mark ", this.markField(student), " of 100");
    byId("student-files").replaceChildren(...[...student.files].sort((a, b) => Number(isEntry(b)) - Number(isEntry(a)))
      .flatMap((file) => fileView(file, isEntry(file) ? result : undefined)));
    byId("student-feedback").replaceChildren(...(result ? feedbackOn(result, {
      openInChecker: (text) => {
        this.dialog.close();
        this.page.openInChecker(text);
      },
    }) : []));
    this.dialog.showModal();
    this.dialog.scrollTop = 0;
  }
}
