// Grades one answer after another. The C code here chooses the runs and marks them; Python, elsewhere, runs them.
import wasmUrl from "../../../../build/wasm/grade.wasm?url";
import { type Options, withOffer } from "../options";
import { download, messageOf, type Remote } from "../remote";
import { Wasm } from "../wasm";
import type { Entry, Python, Request } from "./python.worker";
import { begin, NoPython, startWorker, within } from "./sandbox";

/** Python holds the time limit itself. This is for when it cannot, as within sum(). */
const GRACE_MS = 2000;
const LOAD_MS = 30_000;
const LEFTOVERS_MS = 300;
const FOLDER = "/answer/";
const PROGRAM = /\.(py|ipynb|c|cc|cpp|cxx|java)$/i;
const TIMED_OUT = new TextEncoder().encode("\x1etimed-out\t\t\t\x1e\n");

export interface Submission {
  files: Entry[];
  hasFolder: boolean;
}

export interface Example {
  sentence: string;
  explanation: string;
  toPaste: string;
  board: string;
}

/** In a notebook, the line is counted within its code cell. Both are 0 for none. */
export interface Place {
  line: number;
  cell?: number;
}

/** Options under which an answer that needs a look gets that mark. */
export interface Offer {
  options: Options;
  mark: number;
}

/** Later releases must go on reading this, so what they add is optional. */
export interface Result extends Place {
  mark: number | null;
  passed: number;
  cases: number;
  slip?: string;
  fault?: string;
  offer?: Offer | null;
  summary: string;
  text: string;
  file: string;
  setting: string;
  cause: string;
  advice: string;
  details: string;
  common: string;
  rules: { words: string; passed: number; cases: number }[];
  examples: Example[];
}

export interface Run extends Place {
  hasCrashed: boolean;
  isEndless: boolean;
  description: string;
  output: string;
  way: string; // as the harness names it, such as "variable board"
  setting?: string; // how it was given a board, if that is not its own
  input?: string;
}

export class Stopped extends Error {}
export class BadOptions extends Error {}

let module: Promise<WebAssembly.Module> | undefined;

export async function startWasm(): Promise<Wasm> {
  try {
    return await Wasm.start(await (module ??= download(wasmUrl).then((bytes) => WebAssembly.compile(bytes))));
  } catch {
    module = undefined;
    throw new NoPython("The grader could not be loaded. Check your connection, and try again.");
  }
}

function reasonFor(error: unknown): string {
  // The browser's stack can run out before Python's own limit is reached.
  return /call stack|too much recursion/.test(messageOf(error))
    ? "Its calls went deeper than a browser allows. Unless they never end, the command can run it."
    : `It cannot be run in a browser: ${messageOf(error).slice(0, 200)}. The command can run it.`;
}

export class Grader {
  private worker: Remote<Python> | undefined;
  private hasPython = false; // that is ready for this answer's next run
  private submission: Submission = { files: [], hasFolder: false };
  private path = "";
  private isStrict = false; // Run forgives no error, where grading looks only for the answer
  private isStopped = false;
  private onStop = (): void => undefined;

  private constructor(private readonly wasm: Wasm, private readonly options: Options) {}

  static async start(options: Options): Promise<Grader> {
    const grader = new Grader(await startWasm(), options);
    const fault = grader.setExam(options);
    if (fault !== "") throw new BadOptions(`${fault}.`);
    return grader;
  }

  private setExam(options: Options): string {
    return this.wasm.call("set_exam", Object.entries(options).map(([name, value = ""]) => `${name}\0${value}\0`).join(""));
  }

  /** For good. What is under way fails with Stopped. */
  stop(): void {
    this.isStopped = true;
    this.onStop();
    this.endWorker();
  }

  /** With an obstacle, there is nothing to run. An offer's mark is found by grading again with it. */
  async grade(submission: Submission, obstacle = "", onProgress?: (share: number) => void): Promise<Result> {
    const gradeOnce = () => this.sit<never>(submission, false, async () => {
      if (obstacle !== "") this.wasm.call("give_up", obstacle);
      else if (await this.load()) await this.runWanted(true, onProgress);
      return undefined;
    });
    const result = await gradeOnce();
    if (!result.offer) return result;
    try {
      const mark = this.setExam(withOffer(this.options, result.offer.options)) === "" ? (await gradeOnce()).mark : null;
      return { ...result, offer: mark === null ? null : { ...result.offer, mark } };
    } finally {
      this.setExam(this.options);
    }
  }

  /** Runs it as it stands, unless it reads its board, or has none and can take one as in grading. */
  run(submission: Submission): Promise<Run | Result> {
    return this.sit(submission, true, async () => {
      const traits = await this.load();
      if (!traits) return undefined;
      if (traits.hasBoard && !traits.reads) return this.runSample(true);
      let own = traits.reads ? undefined : await this.runSample(true);
      if (own && !own.hasCrashed && own.output !== "") return own;
      await this.runWanted(false);
      const given = await this.runSample(false);
      if (given.input !== undefined) return given;
      own ??= await this.runSample(true);
      const missing = /NameError: name '(\w+)'/.exec(own.description)?.[1] ?? "";
      const isNeverCalled = given.way.startsWith("function") && !own.hasCrashed && own.output === "";
      return !traits.hasBoard && (given.way === `variable ${missing}` || isNeverCalled) ? given : own;
    });
  }

  private async sit<Early>(
    submission: Submission, isStrict: boolean, job: () => Promise<Early | undefined>,
  ): Promise<Early | Result> {
    const texts = submission.files.map(({ path, bytes }) =>
      `${path}\0${PROGRAM.test(path) ? new TextDecoder().decode(bytes).replace(/\0.*/s, "") : ""}\0`);
    this.submission = submission;
    this.isStrict = isStrict;
    this.path = this.wasm.call("begin", texts.join(""), texts.length, submission.hasFolder);
    try {
      const early = await job();
      if (early !== undefined) return early;
    } catch (error) {
      this.endWorker();
      if (this.isStopped) throw new Stopped();
      if (error instanceof NoPython) throw error;
      this.wasm.call("give_up", reasonFor(error));
    }
    return this.wasm.json("result") as Result;
  }

  private endWorker(): void {
    this.worker?.end();
    this.worker = undefined;
  }

  /** Returns the harness's first reply too. */
  private async freshPython(): Promise<[Remote<Python>, Uint8Array]> {
    const python = (this.worker ??= await new Promise<Remote<Python>>((resolve, reject) => {
      this.onStop = reject;
      startWorker().then((worker) => {
        if (this.isStopped) worker.end();
        resolve(worker);
      }, reject);
    }));
    if (this.isStopped) throw new Stopped();
    await begin(python, this.submission.files.map(({ path, bytes }) => ({ path: FOLDER + path, bytes })));
    const loading = python.call("load", FOLDER + this.path, this.wasm.call("variant"), this.isStrict);
    const reply = await within(LOAD_MS, loading);
    this.hasPython = true;
    if (!reply) throw new Error("reading it took too long");
    return [python, reply];
  }

  /** Undefined if there is nothing to run. */
  private async load(): Promise<{ reads: boolean; hasBoard: boolean } | undefined> {
    if (this.path === "") return undefined;
    const [, reply] = await this.freshPython();
    const traits = this.wasm.json("load", reply, reply.length) as { compiles: boolean; reads: boolean };
    const hasBoard = new TextDecoder().decode(reply).startsWith("has-board\n");
    return traits.compiles ? { reads: traits.reads, hasBoard } : undefined;
  }

  /** All are sent at once, so that Python never waits for the page. */
  private async *repliesTo(requests: Request[], keepsErrors: boolean): AsyncGenerator<Uint8Array> {
    const python = this.hasPython && this.worker ? this.worker : (await this.freshPython())[0];
    const calls = requests.map((request) => ({ request, call: python.call("run", request, keepsErrors) }));
    const all = Promise.allSettled(calls.map(({ call }) => call));
    try {
      for (const { request, call } of calls) yield (await within(request.timeoutMs + GRACE_MS, call)) ?? TIMED_OUT;
    } finally {
      if (!(await within(LEFTOVERS_MS, all))) this.endWorker();
    }
  }

  private async runWanted(wantsCases: boolean, onProgress?: (share: number) => void): Promise<void> {
    for (;;) {
      const { share, requests } = this.wasm.json("wanted", wantsCases) as { share: number; requests: Request[] };
      if (requests.length === 0) return;
      if (share > 0) onProgress?.(share);
      for await (const reply of this.repliesTo(requests, false)) {
        const sequel = this.wasm.json("take", reply, reply.length) as { goesOn: boolean; keepsPython: boolean };
        this.hasPython = sequel.keepsPython;
        if (!sequel.goesOn || !sequel.keepsPython) break;
      }
    }
  }

  private async runSample(isAsItStands: boolean): Promise<Run> {
    const { request, isInput, setting } =
      this.wasm.json("sample", isAsItStands) as { request: Request; isInput: boolean; setting: string };
    // Every other way sets or replaces a variable. A script may ask for N, a name or Enter.
    if (isAsItStands) Object.assign(request, { way: "input", input: `${String(parseInt(request.input))}\n`.repeat(2) });
    let reply: Uint8Array = TIMED_OUT;
    for await (reply of this.repliesTo([request], true)) this.hasPython = false;
    const run = { ...this.wasm.json("take_sample", reply, reply.length) as Run, way: request.way };
    return isAsItStands ? run : { ...run, setting: `${setting}.`, input: isInput ? request.input : undefined };
  }
}
