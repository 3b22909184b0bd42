// Tells a student's code from whatever else may be dropped on the editor.
import { MOST_BYTES, readAsText } from "../files";
import { textOfNotebook } from "../grade/notebook";
import type { Handed } from "../tab";

const LONGEST_CODE = 1_000_000;

/** Fails with a sentence that says why not. */
export async function readCode(files: Handed[]): Promise<string> {
  const file = files.length === 1 ? files[0]?.file : undefined;
  if (!file) throw new Error("Open one file. An answer in several can be dropped, in a folder, on “Mark a class”.");
  const refusal = (why: string) => new Error(`${file.name} ${why}.`);
  if (/\.(c|cc|cpp|java)$/i.test(file.name)) throw refusal("is no Python; the nqcheck command grades C, C++ and Java");
  if (!/\.(pyw?|ipynb|txt)$|^[^.]+$/i.test(file.name)) throw refusal("is no Python file or notebook");
  if (file.size > MOST_BYTES) throw refusal("is too large");
  const text = await readAsText(file).catch(() => {
    throw refusal("could not be read");
  });
  const code = textOfNotebook(text) ?? (/\.ipynb$/i.test(file.name) ? undefined : text);
  if (code === undefined) throw refusal("is no notebook with Python in it");
  if (code.includes("\0") || code.startsWith("%PDF") || code.startsWith("{\\rtf")) throw refusal("is no plain text");
  if (code.length > LONGEST_CODE) throw refusal("is too large");
  if (code.trim() === "") throw refusal("is empty");
  return code;
}
