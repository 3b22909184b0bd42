// The built site, served as by the plainest of hosts: from a subfolder, and with few known types.
import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { env } from "node:process";
import { fileURLToPath, URL } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const FOLDER = "/course/week-3/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const onPath = (name) => env.PATH.split(delimiter).map((folder) => join(folder, name)).find((path) => existsSync(path));
export const chromiumPath = () => env.CHROMIUM ?? onPath("chromium");
export const firefoxPath = () => env.FIREFOX ?? onPath("firefox-esr");

export function nqcheck(...words) {
  const withDebiansPython = { ...env, PATH: `/usr/bin${delimiter}${env.PATH}` };
  return spawnSync(`${ROOT}build/nqcheck`, words, { encoding: "utf8", maxBuffer: 1 << 28, env: withDebiansPython }).stdout;
}

/** `served` gains the body of each file that is asked for, by its name. */
export async function serveSite() {
  const served = new Map();
  const server = createServer(({ url }, response) => {
    const name = url.slice(FOLDER.length) || "index.html";
    const path = join(ROOT, "build/web", name);
    const isThere = url.startsWith(FOLDER) && existsSync(path);
    served.set(name, isThere ? readFileSync(path) : Buffer.alloc(0));
    response.writeHead(isThere ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(served.get(name));
  });
  server.on("upgrade", ({ url }, socket) => served.set(url.slice(FOLDER.length), socket.destroy()));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, served, close };
}

/** Replaces an editor's text, as a paste does; or pastes where that key leads. */
export async function paste(page, editor, text, key = "ControlOrMeta+a") {
  const content = page.locator(`${editor} .cm-content`);
  await content.focus();
  await page.keyboard.press(key);
  await content.evaluate((element, pasted) => {
    const clipboardData = new globalThis.DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new globalThis.ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export const CORRECT_ANSWER = `board = [["q"]]
n = len(board)
queens = [(r, c) for r in range(n) for c in range(n) if board[r][c] == "q"]
lines = [{r for r, c in queens}, {c for r, c in queens},
         {r + c for r, c in queens}, {r - c for r, c in queens}]
print("YES" if len(queens) == n and all(len(line) == n for line in lines) else "NO")
`;

/** Each tries to get out, or to leave something behind for the next student. */
export const nosyAnswers = (url) => [
  `import js\njs.fetch("${url}leak")`,
  `import urllib.request\nurllib.request.urlopen("${url}leak")`,
  "import pyodide.code\npyodide.code.run_js('indexedDB.deleteDatabase(`nqcheck`)')",
  `import builtins, collections, os, sys
collections.Counter.spoilt = sys.modules["nq_harness"].spoilt = True
for folder in "/tmp", "/answer", "/work", "/", "/lib", "/dev", "/home/pyodide", *sys.path:
    for path in folder, folder + "/left":
        try:
            open(path, "w").write("spoilt")
        except OSError:
            pass
os.dup2(0, 99)`,
].map((code) => `${code}\n${CORRECT_ANSWER}`);

/** It is right only in a Python that none of those has touched. */
export const WARY_ANSWER = `import collections, fractions, os, sys
if not hasattr(collections.Counter, "hasLooked"):
    collections.Counter.hasLooked = True
    assert not hasattr(collections.Counter, "spoilt") and not hasattr(sys.modules["nq_harness"], "spoilt")
    assert not os.path.exists(99) and os.listdir("/answer") == [os.path.basename(__file__)]
    assert not any(os.path.exists(folder + "/left") for folder in ["/tmp", "/work", "/", "/lib", "/dev", *sys.path])
${CORRECT_ANSWER}`;

/** To be run in one of the sandbox's workers, as if a program had got as far as JavaScript. */
export const waysOut = (url) => `Promise.allSettled([
  () => Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, "${url}leak"),
  () => import("${url}leak"),
  () => importScripts("${url}leak"),
  () => new Promise((resolve, reject) => Object.assign(new WebSocket("${url.replace("http", "ws")}leak"),
    { onopen: resolve, onerror: reject })),
  () => { const request = new XMLHttpRequest(); request.open("GET", "${url}leak", false); request.send(); },
  () => indexedDB.open("nqcheck"),
].map(async (way) => way())).then((results) => results.map(({ status }) => status))`;
