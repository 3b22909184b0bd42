import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.js";

export { expect };

/** Each test also fails if the page throws or asks any other host. */
export const test = base.extend({
  site: [async ({ context }, use) => {
    const site = await serveSite();
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("requestfinished", (request) => {
      const isOwn = request.url().startsWith(site.url) || /^(data|blob):/.test(request.url());
      if (!isOwn || request.method() !== "GET") faults.push(request.url());
    });
    await use(site);
    site.close();
    expect(faults).toEqual([]);
  }, { auto: true }],
});

export { nqcheck } from "./site.js";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const python = (...words) => execFileSync("/usr/bin/python3", words, { encoding: "utf8" });

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return download.path();
}

/** Each file is a name and its text. */
export async function drop(page, target, ...files) {
  const dataTransfer = await page.evaluateHandle((named) => {
    const dragged = new DataTransfer();
    for (const [name, text, type] of named) dragged.items.add(new File([text], name, { type }));
    return dragged;
  }, files);
  await page.dispatchEvent(target, "drop", { dataTransfer });
}
