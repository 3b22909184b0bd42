// The script of sandbox.html: a frame with no origin and no network, whose workers inherit that.
// It starts and ends them, and never listens to one that runs a student's code.

export interface Parts {
  source: ArrayBuffer;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

/** Without a snapshot, the worker boots Python and posts one. */
export interface Start {
  module: WebAssembly.Module;
  library: ArrayBuffer;
  snapshot?: Uint8Array;
}

/** Each comes with a port. The first is answered there; the others are handed to the worker. */
export type Order = { parts: Parts } | { start: number } | { end: number };

const workers = new Map<number, Worker>();
let source: Blob;
let start: Start;

function startWorker(ports: readonly MessagePort[] = []): Worker {
  // An address of its own, since a worker could revoke a shared one.
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage(start, [...ports]);
  return worker;
}

async function prepare(parts: Parts): Promise<void> {
  source = new Blob([parts.source], { type: "text/javascript" });
  start = { module: await WebAssembly.compile(parts.wasm), library: parts.library };
  const first = startWorker();
  start.snapshot = await new Promise((resolve, reject) => {
    first.onmessage = ({ data }: MessageEvent<Uint8Array>) => {
      resolve(data);
    };
    first.onerror = reject;
  });
  first.terminate();
}

// Framed in any other way, it would run a stranger's script in the page's origin.
if (origin === "null") {
  onmessage = ({ data, ports, source: sender }: MessageEvent<Order>) => {
    if (sender !== parent) return;
    if ("parts" in data) {
      prepare(data.parts).then(() => ports[0]?.postMessage(true), () => ports[0]?.postMessage(false));
    } else if ("start" in data) {
      workers.set(data.start, startWorker(ports));
    } else {
      workers.get(data.end)?.terminate();
      workers.delete(data.end);
    }
  };
}
