// Files that are opened, dropped or saved.
import { make } from "./dom";
import type { Handed } from "./tab";

export const MOST_BYTES = 20_000_000;

/** Not File.text(), which cannot read the UTF-16 that PowerShell writes. */
export function readAsText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.onerror = reject;
    reader.readAsText(file);
  });
}

export function handed(files: FileList | null): Handed[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Moodle's folder for a student may start with a dot too. */
export const isHidden = (path: string): boolean => /\/\.(?![^/]*_assignsubmission_)/.test(path);

async function filesBelow(entry: FileSystemEntry): Promise<Handed[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => {
      (entry as FileSystemFileEntry).file(...ends);
    });
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Handed[] = [];
  for (let some; (some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))).length > 0;) {
    for (const child of some) if (!isHidden(`/${child.name}`)) found.push(...await filesBelow(child));
  }
  return found;
}

/** With what is in any folder. It must be called within the drop's event. */
export async function dropped({ items, files }: DataTransfer): Promise<Handed[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some((entry) => entry.isDirectory) ? (await Promise.all(entries.map(filesBelow))).flat() : handed(files);
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
}
