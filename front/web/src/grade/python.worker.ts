// One Python, for one student or one errand. Nothing that it replies is trusted.
import { loadPyodide } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { info } from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { serve } from "../remote";
import type { Start } from "./sandbox.frame";

const MODULES = import.meta.glob<string>(["../../../../common/teach/*.py", "./*.py"],
  { query: "?raw", import: "default", eager: true });
const HARNESS = "/harness";
const SIGINT = 2;
const POLLS_FOR_A_LOOK = 200; // at the clock, which is slow to read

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

type Page = Record<"load" | "run" | "errand", (...values: unknown[]) => PyProxy>;

function valueOf(proxy: PyProxy): unknown {
  const value: unknown = proxy.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  proxy.destroy();
  return value;
}

async function boot({ module, library, snapshot }: Start) {
  // Pyodide knows no other way to get these than by the network.
  globalThis.fetch = () => Promise.resolve(new Response(library));
  WebAssembly.instantiateStreaming = async (_, imports) =>
    ({ module, instance: await WebAssembly.instantiate(module, imports) });
  const python = await loadPyodide({
    indexURL: "file:///", lockFileContents: { info, packages: {} } as never, createPyodideModule,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  const system = python.FS as { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array | string): void };
  const write = (path: string, data: Uint8Array | string): void => {
    system.mkdirTree(path.replace(/[^/]*$/, ""));
    system.writeFile(path, data);
  };
  if (!snapshot) {
    for (const [path, text] of Object.entries(MODULES)) write(path.replace(/.*\//, `${HARNESS}/`), text);
    python.runPython(`import sys; sys.path.append("${HARNESS}"); import nq_page; nq_page.prepare()`);
  }
  return { python, write };
}

async function startCalls(start: Start) {
  const { python, write } = await boot(start);
  const page = python.pyimport("nq_page") as Page;
  let output: Uint8Array[] = [];
  let room = Infinity;
  let deadline = Infinity;
  let polls = 0;
  let lastTrailer: Uint8Array | undefined;

  python.setStdout({
    write(bytes: Uint8Array) {
      if (room > 0) output.push(bytes.slice());
      room -= bytes.length;
      return bytes.length;
    },
  });
  // Python polls this for a signal. A real shared buffer would need headers that static hosts lack.
  python.setInterruptBuffer(Object.defineProperty({}, 0, {
    get() {
      if (++polls % POLLS_FOR_A_LOOK !== 0 || (room > 0 && performance.now() < deadline)) return 0;
      return SIGINT;
    },
    set: () => undefined,
  }) as Uint8Array);

  function reply(trailer: Uint8Array): Uint8Array {
    const parts = room > 0 ? [...output, trailer] : [...output, new TextEncoder().encode("\x1eflooded\t\t\t\x1e\n")];
    const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    [output, room, deadline] = [[], Infinity, Infinity];
    return whole;
  }

  return {
    ready: () => true,
    write(files: Entry[]) {
      for (const { path, bytes } of files) write(path, bytes);
    },
    /** The replies of these two are as teach/harness.h has them. */
    load: (path: string, variant: string) => valueOf(page.load(path, variant, (trailer: PyProxy) => {
      lastTrailer = trailer.toJs() as Uint8Array;
    })) as Uint8Array,
    run({ way, input, timeoutMs, cap }: Request, keepsErrors: boolean) {
      [room, deadline] = [cap, performance.now() + timeoutMs];
      try {
        return reply(valueOf(page.run(way, input, keepsErrors)) as Uint8Array);
      } catch (error) {
        if (lastTrailer) return reply(lastTrailer);
        throw error;
      }
    },
    /** Calls a function of nq_page.py that runs no student's code. */
    errand: (name: string, ...values: unknown[]) => valueOf(page.errand(name, python.toPy(values))),
  };
}

export type Python = Awaited<ReturnType<typeof startCalls>>;

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Start>) => {
  if (port) {
    serve(port, startCalls(data));
    port.start();
  } else {
    boot(data).then(({ python }) => {
      postMessage((python as unknown as { makeMemorySnapshot(): Uint8Array }).makeMemorySnapshot());
    }).catch(reportError);
  }
}, { once: true });
