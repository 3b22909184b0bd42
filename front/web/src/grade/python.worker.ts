// Runs one student after another, with Python renewed for each. Nothing that it replies is trusted.
import type { PyProxy } from "pyodide/ffi";
import { serve } from "../remote";
import { boot, type Pyodide } from "./pyodide";
import type { Start } from "./sandbox.frame";

const MODULES = import.meta.glob<string>(["../../../../grader/**/*.py", "!**/nq_{serve,locate,course}.py", "./*.py"],
  { query: "?raw", import: "default", eager: true });
const HARNESS = "/harness";
const SIGINT = 2;
const POLLS_FOR_A_LOOK = 200; // at the clock, which is slow to read
const FLOODED = new TextEncoder().encode("\x1eflooded\t\t\t\x1e\n");

export interface Entry {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Request {
  way: string;
  input: string;
  timeoutMs: number;
  cap: number;
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** Returns a way to call nq_page.py within limits, and to get what it prints. */
function watch(pyodide: Pyodide) {
  let output: Uint8Array[] = [];
  let room = Infinity;
  let deadline = Infinity;
  let polls = 0;
  pyodide.python.setStdout({
    write(bytes: Uint8Array) {
      if (room > 0) output.push(bytes.slice());
      room -= bytes.length;
      return bytes.length;
    },
  });
  // Python polls this for a signal. A real shared buffer would need headers that static hosts lack.
  pyodide.python.setInterruptBuffer(Object.defineProperty({}, 0, {
    get: () => (++polls % POLLS_FOR_A_LOOK === 0 && (room <= 0 || performance.now() > deadline) ? SIGINT : 0),
    set: () => undefined,
  }) as Uint8Array);

  return (name: string, values: (string | number)[], { cap = Infinity, timeoutMs = Infinity } = {}): Uint8Array => {
    [output, room, deadline] = [[], cap, performance.now() + timeoutMs];
    try {
      pyodide.run(`nq_page.${name}(*${JSON.stringify(values)})`);
    } catch (error) {
      if (room > 0 && performance.now() < deadline) throw error;
    }
    return joined(room > 0 ? output : [FLOODED]);
  };
}

function callsFor(pyodide: Pyodide) {
  const ask = watch(pyodide);
  return {
    begin(files: Entry[]) {
      pyodide.renew();
      pyodide.disk.write(files);
      return true;
    },
    /** The replies of these two are as running/harness.h has them. */
    load: (path: string, variant: string, isStrict: boolean) => ask("load", [path, variant, Number(isStrict)]),
    run: (request: Request, keepsErrors: boolean) => ask("run", [request.way, request.input, Number(keepsErrors)], request),

    /** Calls a function of nq_page.py that runs no student's code, in a worker that has run none. */
    errand(name: string, files: Entry[], values: unknown[]): unknown {
      const { python, disk } = pyodide;
      disk.write(files);
      const page = python.pyimport("nq_page") as { errand: (name: string, values: unknown) => PyProxy };
      return page.errand(name, python.toPy(values)).toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
    },
  };
}

export type Python = ReturnType<typeof callsFor>;

async function makeSnapshot(start: Start): Promise<void> {
  const pyodide = await boot(start);
  pyodide.disk.write(Object.entries(MODULES).map(([path, bytes]) =>
    ({ path: path.replace(/.*\//, `${HARNESS}/`), bytes })));
  pyodide.python.runPython(`import sys; sys.path.append("${HARNESS}"); import nq_page; nq_page.prepare()`);
  postMessage(pyodide.takeSnapshot());
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Start>) => {
  if (port) serve(port, boot(data).then(callsFor));
  else makeSnapshot(data).catch(reportError);
  port?.start();
}, { once: true });
