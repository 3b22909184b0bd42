// Python's files, which are all in memory.
import type { Entry } from "./python.worker";

/** Emscripten's, as far as it is used. */
export interface FileSystem {
  ignorePermissions: boolean;
  streams: (object | null)[];
  chdir(path: string): void;
  chmod(path: string, mode: number): void;
  close(stream: object): void;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  lstat(path: string): { mode: number };
  mkdirTree(path: string): void;
  open(path: string, flags: string): void;
  readdir(path: string): string[];
  rmdir(path: string): void;
  unlink(path: string): void;
  writeFile(path: string, data: Uint8Array | string): void;
}

const WRITABLE = ["/answer", "/work", "/tmp"];

export class Disk {
  constructor(private readonly system: FileSystem) {}

  write(files: { path: string; bytes: Entry["bytes"] | string }[]): void {
    for (const { path, bytes } of files) {
      this.system.mkdirTree(path.replace(/[^/]*$/, ""));
      this.system.writeFile(path, bytes);
    }
  }

  /** Leaves only a few folders that can be changed. */
  protect(): void {
    const { system } = this;
    for (const folder of WRITABLE) system.mkdirTree(folder);
    this.walk("", (path, mode) => {
      if (!WRITABLE.includes(path) && (system.isDir(mode) || system.isFile(mode))) system.chmod(path, 0o555);
    });
    system.chmod("/", 0o555);
  }

  /** Empties those, and leaves only the standard streams open. */
  reset(): void {
    const { system } = this;
    system.ignorePermissions = true;
    system.chdir("/work");
    for (const stream of system.streams) if (stream) system.close(stream);
    for (const [name, flags] of [["in", "r"], ["out", "w"], ["err", "w"]] as const) system.open(`/dev/std${name}`, flags);
    for (const folder of WRITABLE) {
      this.walk(folder, (path, mode) => {
        system[system.isDir(mode) ? "rmdir" : "unlink"](path);
      });
    }
    system.ignorePermissions = false;
  }

  /** A folder comes after what is in it. */
  private walk(folder: string, visit: (path: string, mode: number) => void): void {
    for (const name of this.system.readdir(folder || "/")) {
      const path = `${folder}/${name}`;
      if (name === "." || name === ".." || path === "/proc") continue;
      const { mode } = this.system.lstat(path);
      if (this.system.isDir(mode)) this.walk(path, visit);
      visit(path, mode);
    }
  }
}
