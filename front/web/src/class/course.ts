// A class as it is kept, and its way from a download to the files that a teacher takes away.
import { isHidden } from "../files";
import { type Result, startWasm, type Submission } from "../grade/grader";
import type { Entry } from "../grade/python.worker";
import { startWorker } from "../grade/sandbox";
import { type Options, spelt } from "../options";
import type { Handed } from "../tab";

const MOST_BYTES = 500_000_000;

/** Later releases must go on reading these two, so what they add is optional. */
export interface Student extends Submission {
  index: number;
  identity: { name: string; obstacle: string; platform: string; id: string; remark?: string }; // nq_download.py's
  resubmissions?: number;
  isEarlier?: boolean; // and not in the latest download
  graded?: { options: string; result: Result };
  typed?: number;
  typedAfter?: number; // that many resubmissions
  comment?: string;
  given?: number; // by the teacher, in the gradebook
}

export interface Course {
  id: number;
  title: string;
  notes: string[];
  options: Options;
  column: string;
  gradebook?: Entry;
  uploads?: Record<string, string>; // for each column, nq_record.py's rows as last downloaded
}

interface Files {
  data: Uint8Array<ArrayBuffer>;
  feedback: Uint8Array<ArrayBuffer>;
}

export interface Upload extends Files {
  column: string;
  rows: string;
  most: number;
  students: { name?: string; given?: number; isSettled: boolean }[]; // settled: by a grade of the teacher's, such as 7 or EX
}

export interface Filled {
  choices: string[];
  notes: string[];
  problems: string[];
  upload?: Upload;
}

export const hasOldMark = ({ typed, typedAfter = 0, resubmissions = 0 }: Student): boolean =>
  typed !== undefined && typedAfter < resubmissions;

export const asSentence = (text: string): string =>
  text.replace(/^(?=(the|no|none|several) )./, (first) => first.toUpperCase()).replace(/[^?]$/, "$&.");

/** If it is for these options. */
export const resultOf = ({ graded }: Student, options: Options): Result | undefined =>
  graded?.options === spelt(options) ? graded.result : undefined;

export const markOf = (student: Student, options: Options): number | null =>
  student.typed ?? student.given ?? resultOf(student, options)?.mark ?? null;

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
    if (answer.refusal !== undefined) throw new Error(asSentence(answer.refusal));
    return answer;
  } finally {
    python.end();
  }
}

export async function openClass(handed: Handed[], gradebook: Entry | undefined, earlier: Student[]) {
  const kept = handed.filter(({ path }) => !isHidden(path));
  if (kept.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) throw new Error("A class may have 500 MB.");
  const [first = "", ...others] = new Set(kept.map(({ path }) => path.replace(/\/.*/s, "/")));
  const isWhole = others.length === 0 && /(\/|\.zip)$/i.test(first);
  const files = await Promise.all(kept.map(({ path, file }) => entryOf({ path: `/files/${path}`, file })));
  const platform = earlier.find(({ identity }) => identity.platform)?.identity.platform ?? "";
  const { students, tables } = (await errand("open_class", files, `/files/${isWhole ? first : ""}`,
    (await startWasm()).call("litter"), gradebook?.bytes, platform)) as { students: Student[]; tables: Entry[] };
  return {
    title: others.length === 0 ? first.replace(/\/$/, "") : `${first} and others`,
    gradebook: gradebook ?? (tables.length === 1 ? tables[0] : undefined),
    students,
  };
}

const isSameWork = (a: Student, b: Student): boolean => a.identity.obstacle === b.identity.obstacle &&
  a.files.length === b.files.length &&
  a.files.every(({ path, bytes }, at) => path === b.files[at]?.path && indexedDB.cmp(bytes, b.files[at].bytes) === 0);

/** New and changed work waits to be marked. What the teacher gave stays. */
export function merged(earlier: Student[], latest: Student[]): { students: Student[]; notes: string[] } {
  const all = new Map<string, Student>(earlier.map((student) => [student.identity.name, { ...student, isEarlier: true }]));
  const missing = earlier.filter(({ identity }) => !latest.some((student) => student.identity.name === identity.name));
  const notes = latest.flatMap((student) => {
    // One whose name has changed on the platform stays one student, under the first name.
    const renamed = all.has(student.identity.name) ? undefined : missing.find(({ identity }) =>
      identity.id !== "" && identity.platform !== "Blackboard" && identity.platform === student.identity.platform &&
      identity.id === student.identity.id);
    const name = (student.identity.name = (renamed ?? student).identity.name);
    const old = all.get(name);
    const isChanged = old && !isSameWork(old, student);
    all.set(name, { ...old, ...student, isEarlier: false,
      ...(isChanged && { graded: undefined, resubmissions: (old.resubmissions ?? 0) + 1 }) });
    return isChanged ? [`${name} has handed in other work`] : old || earlier.length === 0 ? [] : [`${name} is new`];
  });
  return {
    students: [...all.values()].map((student, index) => ({ ...student, index })),
    notes: notes.length === 0 && earlier.length > 0 ? ["The latest download holds nothing new"] : notes,
  };
}

/** As nq_record.py has them. */
const entriesOf = ({ options }: Course, students: Student[]): string => JSON.stringify(students.map((student) => ({
  isEarlier: student.isEarlier === true,
  entry: {
    student: student.identity, work: String(student.resubmissions ?? 0), result: resultOf(student, options),
    typed: student.typed, comment: student.comment,
  },
})));

export const fillSheet = async (course: Course, students: Student[]): Promise<Files> =>
  (await errand("fill_sheet", [],
    entriesOf(course, students.map((student) => ({ ...student, typed: student.typed ?? student.given }))))) as Files;

export const fillGradebook = async (course: Course, students: Student[]): Promise<Filled> =>
  (await errand("fill_gradebook", [], entriesOf(course, students), course.gradebook?.bytes, course.column,
    course.uploads ?? {})) as Filled;
