// A class as it is kept, and its way from a download to the files that a teacher takes away.
import { type Result, startWasm, type Submission } from "../grade/grader";
import type { Entry } from "../grade/python.worker";
import { startWorker } from "../grade/sandbox";
import { type Options, spelt } from "../options";
import type { Handed } from "../tab";

const MOST_BYTES = 500_000_000;

/** Later releases must go on reading these two. */
export interface Student extends Submission {
  index: number;
  identity: { name: string; obstacle: string }; // nq_download.py's Student
  graded?: { options: string; result: Result };
  typed?: number;
}

export interface Course {
  id: number;
  title: string;
  notes: string[];
  options: Options;
  column: string;
  gradebook?: Entry;
}

export interface Filled {
  data: Uint8Array<ArrayBuffer>;
  description: string;
  notes: string[];
  problems: string[];
}

/** If it is for these options. */
export const resultOf = ({ graded }: Student, options: Options): Result | undefined =>
  graded?.options === spelt(options) ? graded.result : undefined;

export const markOf = (student: Student, options: Options): number | null =>
  student.typed ?? resultOf(student, options)?.mark ?? null;

export const isWaiting = (student: Student, options: Options): boolean => !resultOf(student, options);

export const isGradebook = ({ path }: Handed): boolean => /^[^/]*\.(csv|tsv|xlsx?)$/i.test(path);

export async function entryOf({ path, file }: Handed): Promise<Entry> {
  return { path, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** In a Python that runs no student's code. */
async function errand(name: string, files: Entry[], ...values: unknown[]): Promise<unknown> {
  const python = await startWorker();
  try {
    const answer = (await python.call("errand", name, files, values)) as { refusal?: string };
    if (answer.refusal !== undefined) {
      throw new Error(answer.refusal.replace(/^(?=(the|no|none|several) )./, (first) => first.toUpperCase())
        .replace(/[^?]$/, "$&."));
    }
    return answer;
  } finally {
    python.end();
  }
}

export async function openClass(handed: Handed[]): Promise<{ title: string; notes: string[]; students: Student[] }> {
  const kept = handed.filter(({ path }) => !path.includes("/."));
  if (kept.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) throw new Error("A class may have 500 MB.");
  const [first = "", ...others] = new Set(kept.map(({ path }) => path.replace(/\/.*/s, "/")));
  const isWhole = others.length === 0 && /(\/|\.zip)$/i.test(first);
  const files = await Promise.all(kept.map(({ path, file }) => entryOf({ path: `/files/${path}`, file })));
  const { students, notes } = (await errand("open_class", files, `/files/${isWhole ? first : ""}`,
    (await startWasm()).call("litter"))) as
    { students: Student[]; notes: string[] };
  return {
    title: others.length === 0 ? first.replace(/\/$/, "") : `${first} and others`, notes,
    students: students.map((student, index) => ({ ...student, index })),
  };
}

/** A student's line of the sheet, or of the marks that the gradebook is filled from. */
async function lines(course: Course, students: Student[], isForSheet: boolean): Promise<string> {
  const wasm = await startWasm();
  return (isForSheet ? wasm.call("sheet_start") : "") + students.map((student) => {
    const result = resultOf(student, course.options);
    const summary = student.typed === undefined ? (result?.summary ?? "Not marked yet.") : "The teacher gave this mark.";
    return wasm.call("line", isForSheet ? student.identity.name : "", String(markOf(student, course.options) ?? ""),
      typeof result?.mark === "number" ? String(result.passed) : "", result?.cases ?? 0, summary);
  }).join("");
}

export const sheetOf = (course: Course, students: Student[]): Promise<string> => lines(course, students, true);

export async function fillGradebook(course: Course, students: Student[]): Promise<Filled> {
  return (await errand("fill_gradebook", [], course.gradebook?.bytes, students.map(({ identity }) => identity),
    course.column, await lines(course, students, false))) as Filled;
}

export async function zipOfFeedback({ options }: Course, students: Student[]): Promise<Uint8Array<ArrayBuffer>> {
  const texts = students.filter((student) => student.typed !== undefined || !isWaiting(student, options)).map((student) => {
    const typed = student.typed === undefined ? "" : `The teacher's mark, which stands: ${String(student.typed)}/100\n\n`;
    return [`${student.identity.name}.txt`, typed + (resultOf(student, options)?.text ?? "")];
  });
  return ((await errand("zip_texts", [], texts)) as { data: Uint8Array<ArrayBuffer> }).data;
}
