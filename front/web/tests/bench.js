// For `make bench`: what the checker downloads, and how long an answer and the class in that folder take.
import { deepEqual } from "node:assert";
import { log } from "node:console";
import { performance } from "node:perf_hooks";
import { argv } from "node:process";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumPath, CORRECT_ANSWER, nqcheck, paste, serveSite } from "./site.js";

const site = await serveSite();
const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage();
await page.goto(site.url);
await page.locator("#verdict-word", { hasText: "NO" }).waitFor();
const bytes = [...site.served.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
log(`  the checker: ${(bytes / 1000).toFixed(0)} KB gzipped`);

await page.click("#exercise-tab");
await paste(page, "#code", CORRECT_ANSWER);
async function secondsFor(button, word) {
  const start = performance.now();
  await page.click(button);
  await page.waitForFunction((wanted) =>
    globalThis.document.getElementById("exercise-status-word").textContent === wanted, word);
  return (performance.now() - start) / 1000;
}
log(`  loading Python: ${(await secondsFor("#run", "It ran")).toFixed(2)} s`);
const seconds = [];
for (let round = 0; round < 9; round++) seconds.push(await secondsFor("#grade", "Mark: 100/100"));
log(`  grading: first ${seconds[0].toFixed(2)} s, median ${seconds.sort((a, b) => a - b)[4].toFixed(2)} s`);

const median = (times) => times.sort((a, b) => a - b)[1] / 1000;
const [inPage, byCommand] = [[], []];
for (let round = 0; round < 3; round++) {
  const fresh = await browser.newPage();
  await fresh.goto(`${site.url}#class`);
  await fresh.getByText("No class yet").waitFor();
  const start = performance.now();
  await fresh.setInputFiles("#class-folder", argv[2]);
  await fresh.locator("#class-status-word", { hasText: "Done" }).waitFor({ timeout: 600_000 });
  inPage.push(performance.now() - start);
  const marks = await fresh.locator("#roster input").evaluateAll((fields) => fields.map((field) => field.value));
  await fresh.close();
  const next = performance.now();
  const lines = nqcheck("grade", argv[2]);
  byCommand.push(performance.now() - next);
  deepEqual(marks, lines.match(/^ *\d+/gm).map((mark) => mark.trim()));
}
log(`  the class, with loading Python: ${median(inPage).toFixed(1)} s; the command: ${median(byCommand).toFixed(1)} s; ` +
  `${(median(inPage) / median(byCommand)).toFixed(2)} times`);
await browser.close();
site.close();
