// The table of students, and the view of one.
import { announce, button, byId, make, onClick, setText } from "../dom";
import { saveFile } from "../files";
import { block, feedbackOn, toneOf, wordsFor } from "../grade/feedback";
import { lineOf, textOfNotebook } from "../grade/notebook";
import type { Place, Result } from "../grade/grader";
import type { Entry } from "../grade/python.worker";
import { type Options, spelt } from "../options";
import type { Page } from "../tab";
import { hasOldMark, markOf, resultOf, type Student, type Upload } from "./course";

const SHOWN_CHARACTERS = 100_000;

interface Row {
  element: HTMLElement;
  name: HTMLElement;
  mark: HTMLInputElement;
  points: HTMLElement;
  summary: HTMLElement;
  accept: HTMLElement;
}

/** From 75, 7,5, 85% or 8.5/10. NaN for anything else, and undefined for nothing. */
function markIn(text: string): number | undefined {
  const [, part, whole = "100"] = /^(\d+(?:\.\d*)?)(?:%|\/(\d+(?:\.\d*)?))?$/
    .exec(text.replace(/ /g, "").replace(/,/g, ".")) ?? [];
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
  private upload: Upload | undefined;
  private opened: { student: Student; result: Result | undefined } | undefined;

  constructor(private readonly page: Page, private readonly onType: (student: Student) => void) {
    const close = (): void => {
      this.dialog.close();
    };
    onClick("student-close", close);
    addEventListener("popstate", close);
  }

  show(students: Student[], options: Options, upload: Upload | undefined): void {
    const body = byId("roster");
    const rankOf = (student: Student) => Number(resultOf(student, options)?.mark !== null);
    const focused = document.activeElement;
    [this.options, this.upload] = [options, upload];
    if (!this.rows.has(students[0] as Student)) {
      this.rows.clear();
      body.replaceChildren();
    }
    [...students].sort((a, b) => rankOf(a) - rankOf(b)).forEach((student, index) => {
      const row = this.rows.get(student) ?? this.makeRow(student);
      this.fillRow(row, student);
      if (body.children[index] !== row.element) body.insertBefore(row.element, body.children[index] ?? null);
    });
    // A row that is moved loses it.
    if (focused instanceof HTMLElement && focused !== document.activeElement && body.contains(focused)) focused.focus();
    if (this.dialog.open && this.opened) this.fillView(students[this.opened.student.index] ?? this.opened.student);
  }

  /** Whose mark it is, and what the teacher should know. */
  private remarksOn(student: Student): string {
    const earned = resultOf(student, this.options)?.mark;
    const isGiven = this.upload?.students[student.index]?.isSettled;
    const { remark } = student.identity;
    return [
      student.typed !== undefined ? "Your mark." : isGiven && "Your grade in the gradebook stays, unless you type a mark.",
      hasOldMark(student) && "Other work has been handed in since.",
      student.typed !== undefined && typeof earned === "number" && `nqcheck gave ${String(earned)}.`,
      remark && `This student ${remark}.`,
    ].filter(Boolean).join(" ");
  }

  private fillRow(row: Row, student: Student): void {
    const { name, isSettled } = this.upload?.students[student.index] ?? {};
    const hasPoints = name && !(isSettled && (student.typed ?? student.given) === undefined);
    const result = resultOf(student, this.options);
    const mark = markOf(student, this.options);
    const most = this.upload?.most ?? 0;
    const offer = mark === null ? result?.offer : undefined;
    for (const [element, text] of [
      [row.name, name ?? student.identity.name],
      [row.points, hasPoints && mark !== null ? `${String(Math.round(mark * most) / 100)} of ${String(most)}` : ""],
      [row.summary, `${this.remarksOn(student)} ${result?.summary ?? "Not marked yet."} `],
      [row.accept, offer ? `Give ${String(offer.mark)}, as with ${spelt(offer.options)}` : ""],
    ] as const) if (element.textContent !== text) element.textContent = text;
    row.accept.hidden = !offer;
    if (row.mark !== document.activeElement || !document.hasFocus()) row.mark.value = String(mark ?? "");
    row.element.dataset.tone = (result && mark === null) || hasOldMark(student) ? "error" : "plain";
  }

  private give(student: Student, mark: number | undefined): void {
    [student.typed, student.typedAfter] = [mark, student.resubmissions];
    this.onType(student);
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
      this.give(student, isFit ? mark : before);
    };
    field.onchange = showMark;
    showMark();
    return field;
  }

  private makeRow(student: Student): Row {
    const [mark, points, summary] = [this.markField(student), make("div", { class: "hint" }), make("span")];
    const name = button("", () => {
      this.open(student);
    });
    const accept = button("", () => {
      this.give(student, resultOf(student, this.options)?.offer?.mark);
      mark.focus();
    });
    const element = make("tr", {}, make("th", { scope: "row" }, name), make("td", {}, mark, points),
      make("td", {}, summary, accept));
    const row = { name, mark, points, summary, accept, element };
    this.rows.set(student, row);
    return row;
  }

  private open(student: Student): void {
    this.opened = undefined;
    this.fillView(student);
    this.dialog.showModal();
    this.dialog.scrollTop = 0;
  }

  /** Only what has changed, so that typing and scrolling go on. */
  private fillView(student: Student): void {
    const result = resultOf(student, this.options);
    const before = this.opened;
    const isEntry = ({ path }: Entry) => path === result?.file || !student.hasFolder;
    const [word, reason] = result ? wordsFor(result) : ["Not marked yet", ""];
    const given = student.typed ?? student.given;
    this.opened = { student, result };
    setText("student-title", this.rows.get(student)?.name.textContent ?? "");
    announce("student-status", result && given === undefined ? toneOf(result) : "plain",
      given === undefined ? word : `Mark: ${String(given)}/100`, `${this.remarksOn(student)}\n${reason}`.trim());
    if (before?.student !== student || !byId("student-mark").contains(document.activeElement)) {
      byId("student-mark").replaceChildren("Mark ", this.markField(student), " of 100");
    }
    if (before?.student !== student) {
      const comment = byId("student-comment", HTMLTextAreaElement);
      comment.value = student.comment ?? "";
      comment.oninput = () => {
        student.comment = comment.value.trim();
        this.onType(student);
      };
    } else if (before.result === result) {
      return;
    }
    byId("student-files").replaceChildren(...[...student.files].sort((a, b) => Number(isEntry(b)) - Number(isEntry(a)))
      .flatMap((file) => fileView(file, isEntry(file) ? result : undefined)));
    byId("student-feedback").replaceChildren(...(result ? feedbackOn(result, {
      openInChecker: (text) => {
        this.dialog.close();
        this.page.openInChecker(text);
      },
    }) : []));
  }
}
