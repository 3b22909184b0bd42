import { readFileSync } from "node:fs";
import { defineConfig, type Plugin, transformWithEsbuild } from "vite";

const PYODIDE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip"];

function licences(): string {
  const lock = JSON.parse(readFileSync("package-lock.json", "utf8")) as {
    packages: Record<string, { dev?: boolean }>;
  };
  const editors = Object.entries(lock.packages)
    .filter(([path, { dev }]) => !dev && /codemirror|lezer|marijn|crelt|style-mod|keyname/.test(path))
    .map(([path]) => `${path.replace("node_modules/", "")}\n\n${readFileSync(`${path}/LICENSE`, "utf8")}`);
  return [
    `nqcheck\n\n${readFileSync("../../LICENSE", "utf8")}`,
    "Pyodide, unchanged, is under the Mozilla Public License 2.0, and holds CPython, which is under the\n" +
      "PSF License. Their source and licences are at https://github.com/pyodide/pyodide\n",
    ...editors,
  ].join("\n----\n\n");
}

/** Its policy allows no address of any host, so its one script is written into it. */
async function sandbox(): Promise<string> {
  const path = "src/grade/sandbox.frame.ts";
  const { code } = await transformWithEsbuild(readFileSync(path, "utf8"), path, { format: "iife" });
  const policy = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
  return `<!doctype html>\n<html lang="en">\n<meta http-equiv="Content-Security-Policy" content="${policy}">\n` +
    `<meta charset="utf-8">\n<title>Python</title>\n<script>${code}</script>\n`;
}

const extraFiles: Plugin = {
  name: "extra-files",
  enforce: "post",
  async generateBundle(_, bundle) {
    // Pyodide asks for its files by their own names, and never for this copy.
    for (const name of Object.keys(bundle)) {
      if (name.startsWith("assets/pyodide.asm-")) Reflect.deleteProperty(bundle, name);
    }
    for (const name of PYODIDE_FILES) {
      this.emitFile({ type: "asset", fileName: `pyodide/${name}`, source: readFileSync(`node_modules/pyodide/${name}`) });
    }
    this.emitFile({ type: "asset", fileName: "sandbox.html", source: await sandbox() });
    this.emitFile({ type: "asset", fileName: "licences.txt", source: licences() });
  },
};

export default defineConfig({
  base: "./",
  logLevel: "warn",
  plugins: [extraFiles],
  // Pyodide names Node's modules, which it imports only when it runs there. It also uses eval().
  worker: { format: "iife", rollupOptions: { external: [/^node:/, "ws"] } },
  build: {
    outDir: "../../build/web",
    emptyOutDir: true,
    target: "es2022",
    chunkSizeWarningLimit: 1500,
    rollupOptions: {
      onwarn: (warning, warn) => {
        if (warning.code !== "EVAL") warn(warning);
      },
    },
  },
});
