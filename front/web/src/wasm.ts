// The one layer over the C code in ../native, from which every verdict, reason and mark comes.

type Call = (...values: number[]) => number;
type Exports = Record<"malloc" | "free" | "_initialize", Call> & { memory: WebAssembly.Memory };

const NO_SUCH_CALL = 52;

export class Wasm {
  private constructor(private readonly exports: Exports) {
    exports._initialize();
  }

  static async start(module: WebAssembly.Module): Promise<Wasm> {
    const clear = (at: number): void => {
      new DataView(wasm.exports.memory.buffer).setUint32(at, 0);
    };
    const system: Record<string, Call> = {
      environ_sizes_get: (count = 0, size = 0) => (clear(count), clear(size), 0),
      proc_exit: () => {
        throw new Error("out of memory");
      },
    };
    const { exports } = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: new Proxy(system, { get: (calls, name: string) => calls[name] ?? (() => NO_SUCH_CALL) }),
    });
    const wasm: Wasm = new Wasm(exports as unknown as Exports);
    return wasm;
  }

  /** Copies it in, with a NUL after it. */
  put(text: string | Uint8Array): number {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const at = this.exports.malloc(bytes.length + 1);
    if (at === 0) throw new Error("out of memory");
    const room = new Uint8Array(this.exports.memory.buffer, at, bytes.length + 1);
    room.set(bytes);
    room[bytes.length] = 0;
    return at;
  }

  /** Texts and bytes are copied in for the time of the call. Returns the text that it gives, if any. */
  call(name: string, ...values: (number | boolean | string | Uint8Array)[]): string {
    const copies: number[] = [];
    const numbers = values.map((value) =>
      typeof value === "number" || typeof value === "boolean" ? Number(value) : (copies[copies.length] = this.put(value)));
    const result = (Reflect.get(this.exports, `page_${name}`) as Call)(...numbers) || this.put("");
    const bytes = new Uint8Array(this.exports.memory.buffer, result);
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, bytes.indexOf(0)));
    for (const at of [result, ...copies]) this.exports.free(at);
    return text;
  }

  json(name: string, ...values: Parameters<Wasm["call"]>[1][]): unknown {
    return JSON.parse(this.call(name, ...values));
  }
}
