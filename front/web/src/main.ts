// The three tabs, and the ways by which links, files and text come to them.
import { Checker } from "./check/checker";
import { announce, byId, onClick } from "./dom";
import { dropped, handed } from "./files";
import { addressFields, addressWith } from "./links";
import type { Page, Tab } from "./tab";

const NAMES = ["check", "exercise", "class"] as const;
type Name = (typeof NAMES)[number];

const page: Page = {
  openInChecker(text) {
    choose("check");
    void checker.then((tab) => {
      tab.open(text, {});
    });
  },
  noteChange: () => void tidyAddress(),
};

const checker = Checker.start(page);
const tabs: Partial<Record<Name, Promise<Tab>>> = { check: checker };
let shown: Name = "check";

function tabOf(name: Name): Promise<Tab> {
  return (tabs[name] ??= (name === "exercise" ? import("./exercise/exercise") : import("./class/class")).then(
    ({ start }) => start(page),
    () => {
      announce(`${name}-status`, "error", "Cannot load this tab", "Check your connection, and reload the page.");
      return new Promise<Tab>(() => undefined);
    }));
}

function show(chosen: Name): void {
  shown = chosen;
  for (const name of NAMES) {
    byId(name).hidden = name !== chosen;
    byId(`${name}-tab`).ariaSelected = String(name === chosen);
    byId(`${name}-tab`).tabIndex = name === chosen ? 0 : -1;
  }
  void tabOf(chosen);
}

const plainAddress = (name: Name): string => addressWith(name === "check" ? {} : { [name]: "" });
const isFollowed = (): boolean => history.state === "followed";
const ownerOf = (fields: URLSearchParams): Name => (fields.has("text") ? "check" : shown);

function choose(name: Name): void {
  if (name !== shown) history.pushState("followed", "", plainAddress(name));
  show(name);
  byId(`${name}-tab`).focus();
}

/** The address holds a link only while it is true. */
async function tidyAddress(): Promise<void> {
  const tab = await tabOf(ownerOf(addressFields()));
  if (isFollowed() && !tab.fits(addressFields())) history.replaceState("followed", "", plainAddress(shown));
}

/** A link is followed once: Back and a reload must not put it over later work. */
async function followAddress(): Promise<void> {
  const fields = addressFields();
  show(NAMES.find((name) => fields.has(name)) ?? "check");
  const isNew = !isFollowed();
  const tab = await tabOf(ownerOf(fields));
  history.replaceState("followed", "");
  if (isNew) tab.followLink(fields);
  await tidyAddress();
}

NAMES.forEach((name, index) => {
  onClick(`${name}-tab`, () => {
    choose(name);
  });
  byId(`${name}-tab`).addEventListener("keydown", ({ key }) => {
    const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % NAMES.length, Home: 0, End: -1 }[key];
    if (to !== undefined) choose(NAMES.at(to) ?? name);
  });
});

for (const picker of document.querySelectorAll<HTMLInputElement>("input[type=file]")) {
  onClick(`${picker.id}-button`, () => {
    picker.click();
  });
  picker.addEventListener("change", () => {
    const files = handed(picker.files);
    picker.value = "";
    if (files.length > 0) void tabOf(shown).then((tab) => tab.takeFiles(files));
  });
}

/** Before the editors see it: they would put a file's text into the middle of their own. */
function receive(event: Event, data: DataTransfer | null): void {
  const isForField = event.target instanceof Element && event.target.closest(".cm-editor, input, textarea") !== null;
  const text = data?.getData("text/plain") ?? "";
  // A spreadsheet's cells come with a picture of them.
  const hasFiles = (data?.files.length ?? 0) > 0 && (event.type === "drop" || text === "");
  if (!data || (isForField && !hasFiles)) return;
  event.preventDefault();
  event.stopPropagation();
  if (hasFiles) void Promise.all([tabOf(shown), dropped(data)]).then(([tab, files]) => tab.takeFiles(files));
  else if (text !== "") void tabOf(shown).then((tab) => tab.takeText?.(text));
}

function undo(event: Event, by: 1 | -1 | undefined): void {
  if (by === undefined || shown === "class") return;
  event.preventDefault();
  void tabOf(shown).then((tab) => tab.undo?.(by));
}

addEventListener("dragover", (event) => {
  event.preventDefault();
});
addEventListener("drop", (event) => {
  receive(event, event.dataTransfer);
}, { capture: true });
addEventListener("paste", (event) => {
  receive(event, event.clipboardData);
}, { capture: true });
addEventListener("keydown", (event) => {
  const by = ({ z: event.shiftKey ? 1 : -1, y: 1 } as const)[event.key.toLowerCase()];
  if ((event.ctrlKey || event.metaKey) && !event.altKey) undo(event, by);
});
addEventListener("beforeinput", (event) => {
  undo(event, ({ historyUndo: -1, historyRedo: 1 } as const)[event.inputType]);
});
addEventListener("popstate", () => void followAddress());
void followAddress();
