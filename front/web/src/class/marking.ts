// Marks the students who are waiting, several at a time.
import { Grader, type Result, Stopped } from "../grade/grader";
import { hasPython, NoPython } from "../grade/sandbox";
import type { Options } from "../options";
import { isWaiting, type Student } from "./course";

const MOST_LANES = 4;

export class Marking {
  private readonly graders: Grader[] = [];
  private isStopped = false;

  constructor(private readonly options: Options, private readonly record: (student: Student, result: Result) => void) {}

  stop(): void {
    this.isStopped = true;
    for (const grader of this.graders) grader.stop();
  }

  async mark(students: Student[]): Promise<void> {
    const queue = students.filter((student) => isWaiting(student, this.options));
    const suspects: Student[] = [];
    const lanes = Math.min(navigator.hardwareConcurrency || 1, MOST_LANES, queue.length);
    try {
      await Promise.all(Array.from({ length: lanes }, () => this.work(queue, (student) => void suspects.push(student))));
      // If one took Python down for all, each is tried alone.
      await this.work(suspects, async (student, grader, error) => {
        this.record(student, await grader.grade(student, `${error.message} The command can run it.`));
      });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    } finally {
      this.stop();
    }
  }

  private async work(
    queue: Student[], onLoss: (student: Student, grader: Grader, error: Error) => Promise<void> | undefined,
  ): Promise<void> {
    const grader = await Grader.start(this.options);
    this.graders.push(grader);
    for (let student; !this.isStopped && (student = queue.shift());) {
      try {
        this.record(student, await grader.grade(student, student.identity.obstacle));
      } catch (error) {
        if (!(error instanceof NoPython && hasPython())) throw error;
        await onLoss(student, grader, error);
      }
    }
  }
}
