// The two tabs, and the ways by which text comes to the page.
import { Checker } from "./checker";
import { announce, byId, onClick } from "./dom";

const SAMPLE = `board = [ ["_", "q", "_", "_", "_", "_"]
        , ["_", "_", "_", "q", "_", "_"]
        , ["_", "_", "_", "_", "_", "q"]
        , ["q", "_", "_", "_", "_", "_"]
        , ["_", "_", "_", "_", "q", "_"]
        , ["_", "_", "q", "_", "_", "_"]
        ]
`;

const TABS = ["check", "exercise"] as const;
type Tab = (typeof TABS)[number];

const checker = new Checker();
let exercise: Promise<void> | undefined;

function openInChecker(text: string): void {
  checker.open(text);
  choose("check");
}

async function loadExercise(): Promise<void> {
  try {
    (await import("./exercise")).startExercise(openInChecker);
  } catch {
    announce("outcome", "error", "Cannot load the editor", "Check your connection, and reload the page.");
  }
}

function showTab(chosen: Tab): void {
  for (const tab of TABS) {
    byId(tab).hidden = tab !== chosen;
    byId(`${tab}-tab`).ariaSelected = String(tab === chosen);
    byId(`${tab}-tab`).tabIndex = tab === chosen ? 0 : -1;
  }
  if (chosen === "exercise") exercise ??= loadExercise();
}

/** The address follows, so that a reload comes back to the same tab. */
function choose(tab: Tab): void {
  showTab(tab);
  byId(`${tab}-tab`).focus();
  history.replaceState(null, "", tab === "exercise" ? "#exercise" : location.pathname + location.search);
}

function followLink(): boolean {
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = fields.get("text");
  showTab(fields.has("exercise") ? "exercise" : "check");
  if (text !== null) checker.open(text, fields);
  return text !== null;
}

for (const tab of TABS) {
  onClick(`${tab}-tab`, () => {
    choose(tab);
  });
  byId(`${tab}-tab`).addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") choose(tab === "check" ? "exercise" : "check");
  });
}

const picker = byId("file", HTMLInputElement);
onClick("open", () => {
  picker.click();
});
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  picker.value = "";
  if (file) void checker.openFile(file);
});

addEventListener("dragover", (event) => {
  event.preventDefault();
});
// Before the editors see it: they would put a file's text into the middle of their own.
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  const text = event.dataTransfer?.getData("text/plain");
  const isForEditor = event.target instanceof Element && event.target.closest(".cm-editor") !== null;
  if (isForEditor && (byId("check").hidden || !file)) return;
  event.preventDefault();
  event.stopPropagation();
  if (byId("check").hidden) return;
  if (file) void checker.openFile(file);
  else if (text) checker.open(text);
}, { capture: true });

addEventListener("hashchange", followLink);
if (!followLink()) checker.open(SAMPLE);
