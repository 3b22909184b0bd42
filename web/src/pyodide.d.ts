// Bundled, and not fetched by Pyodide, since some hosts serve .mjs with a type that browsers refuse.
declare module "pyodide/pyodide.asm.mjs" {
  import type { PyodideConfig } from "pyodide/ffi";
  const create: NonNullable<PyodideConfig["createPyodideModule"]>;
  export default create;
}
