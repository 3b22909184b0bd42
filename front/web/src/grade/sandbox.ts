// Gives out the workers of the sandboxed frame. docs/web.md says what that promises.
import { make } from "../dom";
import { download, Remote } from "../remote";
import type { Entry, Python } from "./python.worker";
import workerUrl from "./python.worker?worker&url";
import type { Order, Parts } from "./sandbox.frame";

const START_MS = 30_000;
const LOAD_MS = 120_000;

/** It is no student's fault. */
export class NoPython extends Error {}

let frame: Promise<HTMLIFrameElement> | undefined;
let isReady = false;
let lastId = 0;

export const hasPython = (): boolean => isReady;

/** Undefined if the time is up first. */
export async function within<Result>(ms: number, promise: Promise<Result>): Promise<Result | undefined> {
  let timer: number | undefined;
  const late = new Promise<undefined>((resolve) => (timer = window.setTimeout(resolve, ms)));
  try {
    return await Promise.race([promise, late]);
  } finally {
    clearTimeout(timer);
  }
}

function send(to: HTMLIFrameElement, order: Order): MessagePort {
  const { port1, port2 } = new MessageChannel();
  to.contentWindow?.postMessage(order, "*", [port2]);
  port1.start();
  return port1;
}

function next(target: EventTarget, name: string): Promise<Event> {
  return new Promise((resolve) => {
    target.addEventListener(name, resolve, { once: true });
  });
}

async function downloadParts(): Promise<Parts> {
  const [source, wasm, library] = await Promise.all([
    download(workerUrl), download("./pyodide/pyodide.asm.wasm"), download("./pyodide/python_stdlib.zip")]);
  return { source, wasm, library };
}

async function openFrame(): Promise<HTMLIFrameElement> {
  const element = make("iframe", { sandbox: "allow-scripts", src: "./sandbox.html", title: "Python", hidden: "" });
  try {
    const [parts] = await Promise.all([downloadParts(), next(document.body.appendChild(element), "load")]);
    const answer = await within(LOAD_MS, next(send(element, { parts }), "message"));
    isReady = answer instanceof MessageEvent && answer.data === true;
    if (!isReady) throw new Error("it did not start");
    return element;
  } catch {
    element.remove();
    frame = undefined;
    throw new NoPython("Python could not be loaded. Check your connection, and try again.");
  }
}

/** Its caller ends it. */
export async function startWorker(): Promise<Remote<Python>> {
  const element = await (frame ??= openFrame());
  const id = ++lastId;
  const port = send(element, { start: id });
  return new Remote<Python>(port, () => {
    port.close();
    send(element, { end: id }).close();
  });
}

/** Renews the worker's Python, and gives it those files. */
export async function begin(worker: Remote<Python>, files: Entry[]): Promise<void> {
  const before = frame;
  if (await within(START_MS, worker.call("begin", files))) return;
  // A program has taken the frame down with it.
  worker.end();
  (await before)?.remove();
  if (frame === before) frame = undefined;
  throw new NoPython("Python stopped working, perhaps for want of memory.");
}
