// Boots Pyodide with no network, from a snapshot if there is one, and cuts it off from JavaScript.
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Disk, type FileSystem } from "./disk";
import type { Start } from "./sandbox.frame";

/** All that WebAssembly can call once it is locked: its own files, memory, clocks and chance. */
const HARMLESS = new RegExp(
  "^(fd_\\w+|environ_\\w+|clock_\\w+|random_get|emscripten_(get_now|date_now|resize_heap|get_heap_max)|_try_fcntl64" +
  "|_(tzset|localtime|gmtime|mktime|timegm)_js|_Py_CheckEmscriptenSignals_Helper|_PyEM_TrampolineCall_JS|__syscall_(" +
  "openat|[fl]?stat64|newfstatat|faccessat|readlinkat|getdents64|getcwd|chdir|mkdirat|rmdir|unlinkat|renameat" +
  "|dup3?|fcntl64|ioctl|ftruncate64|getuid32_js))$");

const NO_SUCH_CALL = 52;

type Import = (...values: unknown[]) => unknown;

interface Inside {
  FS: FileSystem;
  _module: {
    HEAPU8: Uint8Array;
    _PyRun_SimpleString(at: number): number;
    _free(at: number): void;
    stackRestore(at: number): void;
    stackSave(): number;
    stringToNewUTF8(text: string): number;
  };
  makeMemorySnapshot(): Uint8Array;
}

export async function boot({ module, library, snapshot }: Start) {
  let cleanMemory: Uint8Array | undefined; // once it is locked
  // Pyodide knows no other way to get these than by the network.
  globalThis.fetch = () => Promise.resolve(new Response(library));
  WebAssembly.instantiateStreaming = async (_, imports = {}) => {
    // It takes some by their address, which is looked up among these too.
    const calls = imports.env as Record<string, Import | undefined>;
    for (const { name } of WebAssembly.Module.imports(module)) {
      const call = calls[name];
      if (call === undefined || HARMLESS.test(name)) continue;
      calls[name] = Object.assign((...values: unknown[]) => {
        if (!cleanMemory) return call(...values);
        // So os.system("cls") does nothing, and a socket raises OSError.
        if (/^__syscall_|^_emscripten_system$/.test(name)) return -NO_SUCH_CALL;
        throw new Error("it needs more than the page allows, such as JavaScript or ctypes");
      }, call);
    }
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const python = await loadPyodide({
    indexURL: "file:///", lockFileContents: { info, packages: {} } as never, createPyodideModule,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  const inside = python as unknown as Inside;
  const stack = inside._module.stackSave();
  let isMidway = false;
  const disk = new Disk(inside.FS);
  return {
    python,
    disk,
    takeSnapshot: () => inside.makeMemorySnapshot(),

    /** Locks it, so that it can change nothing but its memory and its files; and puts those back as they were. */
    renew(): void {
      if (!cleanMemory) disk.protect();
      cleanMemory ??= inside._module.HEAPU8.slice();
      inside._module.HEAPU8.fill(0, cleanMemory.length).set(cleanMemory);
      inside._module.stackRestore(stack);
      isMidway = false;
      disk.reset();
    },

    /** Unlike Pyodide's own calls, this one needs no JavaScript. */
    run(code: string): void {
      if (isMidway) throw new Error("it was stopped midway");
      const at = inside._module.stringToNewUTF8(code);
      isMidway = true;
      inside._module._PyRun_SimpleString(at);
      isMidway = false;
      inside._module._free(at);
    },
  };
}

export type Pyodide = Awaited<ReturnType<typeof boot>>;
