// Bundled, and not fetched by Pyodide, since some hosts serve .mjs with a type that browsers refuse.
declare module "pyodide/pyodide.asm.mjs" {
  import type { loadPyodide } from "pyodide";
  type Config = NonNullable<Parameters<typeof loadPyodide>[0]>;
  const create: NonNullable<Config["createPyodideModule"]>;
  export default create;
}
