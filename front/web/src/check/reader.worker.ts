// Reads the checker's text, off the main thread.
import wasmUrl from "../../../../build/wasm/check.wasm?url";
import type { Options } from "../options";
import { download, serve } from "../remote";
import { Wasm } from "../wasm";
import { Native } from "./native";

async function start() {
  const native = new Native(await Wasm.start(await WebAssembly.compile(await download(wasmUrl))));
  const firstWrong = (from: number) => native.view(from, true) ?? native.view(1, true);
  return {
    survey(text: string | Uint8Array, options: Options) {
      native.setInput(text, options);
      return native.survey();
    },
    /** The board of that ordinal if there is one, else the first wrong one, else the first. */
    view: (ordinal: number | undefined, hasWrong: boolean) =>
      (ordinal === undefined ? null : native.view(ordinal, false)) ?? (hasWrong ? firstWrong(1) : native.view(1, false)),
    firstWrong: (from: number) => firstWrong(from)?.ordinal,
    repeat: (boards: number, from: number) => native.repeat(boards, from),
  };
}

export type Reader = Awaited<ReturnType<typeof start>>;

serve(self, start());
