import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Native } from "../src/check/native";
import { Wasm } from "../src/wasm";
import { nqcheck } from "./fixtures";
import { ROOT } from "./site.js";

const load = async () =>
  new Native(await Wasm.start(await WebAssembly.compile(readFileSync(`${ROOT}build/wasm/check.wasm`))));

test("WebAssembly gives the command's results on every example", async () => {
  const native = await load();
  const paths = readdirSync(`${ROOT}tests/boards`).map((name) => `${ROOT}tests/boards/${name}`);
  expect(paths.length).toBeGreaterThan(400);
  for (const [options, flags] of [[{}, []], [{ last: "on" }, ["--last"]], [{ size: "4" }, ["-n", "4"]]]) {
    for (const path of paths) {
      native.setInput(readFileSync(path), options);
      expect(native.report(path)).toBe(nqcheck("--json", ...flags, path));
    }
  }
});

test("no index wraps in 32 bits", async () => {
  const native = await load();
  native.setInput("(0, 1) (5, 705032704)", { partial: "on", size: "1000000000" });
  expect(native.survey().error.message).toContain("limit of 700000000");
  native.setInput("(0, 1) (5, 699999999) (699999999, 7)", { partial: "on", size: "700000000" });
  expect(native.view(1, false).valid).toBe(true);
  native.setInput("[4294967297, 3, 0, 2]", {});
  expect(native.view(1, false).reason).toContain("off the 4 x 4 board");
});
