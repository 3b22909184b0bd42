// What the page asks of each of its tabs.

/** Its path is within the folder that was dropped or chosen, with that folder's name. */
export interface Handed {
  path: string;
  file: File;
}

export interface Tab {
  followLink(fields: URLSearchParams): void;
  /** Whether the link still says what the tab shows. */
  fits(fields: URLSearchParams): boolean;
  takeFiles(files: Handed[]): Promise<void>;
  takeText?(text: string): void;
  undo?(by: 1 | -1): void;
}

export interface Page {
  openInChecker(text: string): void;
  noteChange(): void;
}
