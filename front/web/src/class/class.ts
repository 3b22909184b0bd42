// The class's state and its buttons. It is loaded when its tab is first opened.
import { announce, byId, count, counted, enable, make, onClick, setText } from "../dom";
import { saveFile } from "../files";
import { variantPanel } from "../grade/variant";
import type { Entry } from "../grade/python.worker";
import { notify } from "../links";
import { type Options, spelt } from "../options";
import { messageOf } from "../remote";
import { forget, loadAll, save } from "../storage";
import type { Handed, Page, Tab } from "../tab";
import {
  asSentence, type Course, entryOf, type Filled, fillGradebook, fillSheet, hasOldMark, isGradebook, isWaiting, markOf,
  merged, openClass, type Student, type Upload,
} from "./course";
import { Marking } from "./marking";
import { showOverview } from "./overview";
import { Roster } from "./roster";

const NO_COURSE: Course = { id: 0, title: "", notes: [], options: {}, column: "" };

const PAUSE_MS = 500; // in typing or marking, after which the gradebook is tried again

const list = (id: string, texts: string[]): void => {
  byId(id).replaceChildren(...texts.map((text) => make("li", {}, asSentence(text))));
};

/** What one window tells the others, so that none saves an old state over a new one. */
type News = { course: Course; students?: Student[] } | { id: number; student: Partial<Student> & { index: number } };

/** "more", "another", or "" if the teacher backs out. */
function askWhichClass(title: string): Promise<string> {
  const dialog = byId("which-class", HTMLDialogElement);
  setText("which-class-title", `Is this more of ${title}, or another class?`);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => {
    resolve(dialog.returnValue);
  }));
}

class Class implements Tab {
  private readonly otherWindows = new BroadcastChannel("nqcheck.class");
  private course = NO_COURSE;
  private students: Student[] = [];
  private marking: Marking | undefined;
  private readonly roster: Roster;
  private readonly column = byId("column", HTMLSelectElement);
  private upload: Upload | undefined;
  private nextTry = 0;
  private tries = 0;
  private stops = 0; // so that a download that was being opened can tell that it is no longer wanted
  private readonly options = variantPanel("class", () => this.course.options, (options) => {
    this.change({ options });
  });

  constructor(private readonly page: Page) {
    this.roster = new Roster(page, (student) => {
      this.keep(student);
    });
    this.otherWindows.onmessage = ({ data }: MessageEvent<News>) => {
      this.follow(data);
    };
    onClick("class-stop", () => {
      this.stops++;
      this.stop();
      this.show();
    });
    onClick("go-on", () => this.goOn());
    onClick("forget", () => {
      if (confirm("Forget this class, with its marks and its gradebook?")) this.replace(NO_COURSE, []);
    });
    this.column.addEventListener("change", () => {
      this.change({ column: this.column.value });
    });
    this.onSave("save-gradebook", async () => {
      const { course } = this;
      const upload = await this.tryGradebook();
      if (upload && course.id === this.course.id) {
        this.change({ uploads: { ...course.uploads, [upload.column]: upload.rows } });
        clearTimeout(this.nextTry); // the notes on this download stay to be read
      }
      return upload && [`marked-${course.gradebook?.path ?? ""}`, upload.data];
    });
    this.onSave("save-sheet", async () => {
      await this.tryGradebook();
      return ["marks.csv", (await fillSheet(this.course, this.students)).data];
    });
    this.onSave("save-feedback", async () =>
      ["feedback.zip", (await this.tryGradebook() ?? await fillSheet(this.course, this.students)).feedback]);
  }

  async load(): Promise<Tab> {
    const [course = NO_COURSE] = (await loadAll(["class", "course"])) as Course[];
    this.students = (await loadAll(["class", "student", course.id])) as Student[];
    this.follow({ course });
    return this;
  }

  followLink(fields: URLSearchParams): void {
    if (!this.fits(fields)) this.change({ options: this.options.among(fields) });
  }

  fits(fields: URLSearchParams): boolean {
    return ["", spelt(this.course.options)].includes(spelt(this.options.among(fields)));
  }

  async takeFiles(files: Handed[]): Promise<void> {
    const [book, ...otherBooks] = files.filter(isGradebook);
    const answers = files.filter((file) => !isGradebook(file));
    notify("class", "");
    try {
      if (otherBooks.length > 0) throw new Error("Several of these files could be the gradebook. Give one.");
      if (files.length === 0) throw new Error("The folder holds no answers.");
      const gradebook = book && (await entryOf(book));
      if (answers.length > 0) await this.open(answers, gradebook);
      else this.change({ gradebook });
    } catch (error) {
      announce("class-status", "error", "Cannot open this", messageOf(error));
    }
  }

  private async open(answers: Handed[], gradebook: Entry | undefined): Promise<void> {
    const which = this.students.length > 0 ? await askWhichClass(this.course.title) : "more";
    if (which === "") return;
    const before = () => (which === "more" ? this.students : []);
    announce("class-status", "plain", "Opening…", "The first time, Python is loaded, which is about 13 MB.");
    enable("class-stop", true);
    const { stops } = this;
    const opened = await openClass(answers, gradebook, before()).finally(() => {
      enable("class-stop", this.marking !== undefined);
    });
    if (stops !== this.stops) return;
    const course = which === "more" ? this.course : { ...NO_COURSE, options: this.course.options };
    const { students, notes } = merged(before(), opened.students);
    this.replace({ ...course, notes, gradebook: opened.gradebook ?? course.gradebook,
      ...(before().length === 0 && { id: Date.now(), title: opened.title }) }, students);
    await this.goOn();
  }

  private follow(news: News): void {
    if ("course" in news) {
      if (news.students || spelt(news.course.options) !== spelt(this.course.options)) this.stop();
      if (news.course.id !== this.course.id) this.showGradebook({ choices: [], notes: [], problems: [] });
      this.course = news.course;
      this.students = news.students ?? this.students;
    } else if (news.id === this.course.id) {
      Object.assign(this.students[news.student.index] ?? {}, news.student);
    }
    clearTimeout(this.nextTry);
    this.nextTry = window.setTimeout(() => void this.tryGradebook(), PAUSE_MS);
    this.show();
  }

  private publish(news: News): void {
    this.otherWindows.postMessage(news);
    this.follow(news);
  }

  private replace(course: Course, students: Student[]): void {
    notify("class", "");
    if (course.id !== this.course.id || students.length === 0) void forget(["class"]);
    if (students.length > 0) void save(["class", "course"], course);
    for (const student of students) void save(["class", "student", course.id, student.index], student);
    this.publish({ course, students });
  }

  private change(changes: Partial<Course>): void {
    const course = { ...this.course, ...changes };
    void save(["class", "course"], course);
    this.publish({ course });
  }

  private keep(student: Student): void {
    notify("class", ""); // what was saved is out of date
    const { index, graded, typed, typedAfter, comment, given } = student;
    if (this.students[index] !== student) return;
    void save(["class", "student", this.course.id, index], student);
    this.publish({ id: this.course.id, student: { index, graded, typed, typedAfter, comment, given } });
  }

  private stop(): void {
    this.marking?.stop();
    this.marking = undefined;
  }

  private async goOn(): Promise<void> {
    const { options } = this.course;
    this.stop();
    const marking = (this.marking = new Marking(options, (student, result) => {
      student.graded = { options: spelt(options), result };
      this.keep(student);
    }));
    this.show();
    const failure = await marking.mark(this.students).then(() => undefined, messageOf);
    if (this.marking !== marking) return;
    this.marking = undefined;
    this.show();
    if (failure !== undefined) announce("class-status", "error", "Cannot go on", failure);
  }

  /** Says what filling it in comes to, and returns the filled one. */
  private async tryGradebook(): Promise<Upload | undefined> {
    const { course, students } = this;
    const ownTry = ++this.tries;
    if (!course.gradebook || students.length === 0) return undefined;
    const filled = await fillGradebook(course, students)
      .catch((error: unknown): Filled => ({ choices: [], notes: [], problems: [messageOf(error).replace(/\.$/, "")] }));
    if (ownTry !== this.tries) return filled.upload;
    for (const student of students) {
      const given = filled.upload?.students[student.index]?.given;
      if (given !== student.given) this.keep(Object.assign(student, { given }));
    }
    this.showGradebook(filled);
    return filled.upload;
  }

  private showGradebook({ choices, notes, problems, upload }: Filled): void {
    const titles = ["", ...choices];
    if ([...this.column.options].map(({ value }) => value).join() !== titles.join()) {
      this.column.replaceChildren(...titles.map((title) => new Option(title || "Choose one", title)));
    }
    this.column.value = upload?.column ?? "";
    byId("column-label").hidden = choices.length === 0;
    this.upload = upload;
    list("gradebook-notes", [...problems, ...notes]);
    byId("gradebook-notes").dataset.tone = problems.length > 0 ? "error" : "plain";
    this.roster.show(this.students, this.course.options, upload);
  }

  private onSave(id: string, write: () => Promise<[name: string, content: BlobPart] | undefined>): void {
    onClick(id, async () => {
      const unmarked = this.students.filter((student) => markOf(student, this.course.options) === null).length;
      try {
        const file = await write();
        if (file) saveFile(...file);
        const isAmiss = id === "save-gradebook" && byId("gradebook-notes").dataset.tone === "error";
        notify("class", !file ? "The gradebook cannot be filled in; see why below."
          : `Saved ${file[0]}.${unmarked > 0 ? ` It has no mark for ${counted(unmarked, "student")}.` : ""}` +
            (isAmiss ? " Read the notes below before you upload it." : ""));
      } catch (error) {
        notify("class", messageOf(error));
      }
    });
  }

  private showStatus(waiting: number): void {
    const { course: { options, title }, students } = this;
    const looks = students.filter((student) =>
      hasOldMark(student) || (!isWaiting(student, options) && markOf(student, options) === null)).length;
    const done = `${count(students.length - waiting)} of ${counted(students.length, "student")}`;
    const needs = looks === 0 ? "" : ` ${count(looks)} need${looks === 1 ? "s" : ""} a look, and a mark from you.`;
    const sentence = `${title}: ${done}${spelt(options) && `, with ${spelt(options)}`}.${needs}`;
    const tell = announce.bind(undefined, "class-status");
    if (students.length === 0) tell("plain", "No class yet", "Drop the answers anywhere on this page.");
    else if (waiting > 0) tell("plain", this.marking ? "Marking…" : "Stopped", sentence);
    else tell(looks > 0 ? "error" : "yes", "Done", sentence);
    Object.assign(byId("marking"), { max: students.length || 1, value: students.length - waiting });
  }

  private show(): void {
    const { course: { options, notes, gradebook }, students } = this;
    const waiting = students.filter((student) => isWaiting(student, options)).length;
    this.showStatus(waiting);
    enable("class-stop", this.marking !== undefined);
    enable("go-on", !this.marking && waiting > 0);
    enable("forget", students.length > 0 || gradebook !== undefined);
    enable("save-gradebook", students.length > 0 && gradebook !== undefined);
    for (const id of ["save-sheet", "save-feedback"]) enable(id, students.length > 0);
    setText("gradebook-name", gradebook ? `The gradebook is ${gradebook.path}.` : "");
    byId("gradebook").hidden = !gradebook;
    byId("class-body").hidden = students.length === 0;
    list("class-notes", notes);
    this.options.show(options);
    this.roster.show(students, options, this.upload);
    showOverview(students, options, (offered: Options) => {
      this.change({ options: offered });
      void this.goOn();
    });
    this.page.noteChange();
  }
}

export const start = (page: Page): Promise<Tab> => new Class(page).load();
