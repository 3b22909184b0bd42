// A notebook as text that can be read and edited: its code cells, each below a line "# %% cell 3".
import type { Place } from "./grader";

const HEADING = /^# %% cell \d+\n?/m;

interface Notebook {
  cells: { cell_type: string; source: string | string[] }[];
  metadata?: { kernelspec?: { language?: string } };
}

/** Undefined unless it is a notebook of Python. */
export function textOfNotebook(json: string): string | undefined {
  try {
    const { cells, metadata } = JSON.parse(json) as Notebook;
    if (!/^python/i.test(metadata?.kernelspec?.language ?? "python")) return undefined;
    return cells.filter((cell) => cell.cell_type === "code")
      .map(({ source }, index) => `# %% cell ${String(index + 1)}\n${[source].flat().join("")}\n`).join("") || undefined;
  } catch {
    return undefined;
  }
}

/** The file that the editor's text stands for. */
export function fileOf(text: string): { path: string; content: string } {
  const [before = "", ...sources] = (textOfNotebook(text) ?? text).split(HEADING);
  if (sources.length === 0) return { path: "answer.py", content: text };
  const cells = sources.map((source, index) => ({ cell_type: "code", source: (index === 0 ? before : "") + source }));
  return { path: "answer.ipynb", content: JSON.stringify({ cells }) };
}

/** The line of the text that the place is on, or 0. */
export function lineOf({ line, cell = 0 }: Place, text: string): number {
  const headings = text.split("\n").flatMap((content, index) => (HEADING.test(content) ? [index + 1] : []));
  return line && line + (headings[cell - 1] ?? 0);
}
