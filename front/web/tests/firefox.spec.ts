// The main job of each tab in Firefox, over WebDriver BiDi.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { CORRECT_ANSWER, firefoxPath, nosyAnswers, nqcheck, ROOT, serveSite, WARY_ANSWER } from "./site.js";

test("in Firefox", async () => {
  const at = (name) => test.info().outputPath(name);
  const site = await serveSite();
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": at("saved") };
  const browser = await launch({ browser: "firefox", executablePath: firefoxPath(), extraPrefsFirefox });
  const page = await browser.newPage();
  const shows = (part, text) => expect.poll(() => page.$eval(part, (found) => found.textContent)).toContain(text);
  const marks = () => page.$$eval("#roster input", (fields) => fields.map((field) => field.value));
  const open = async (picker, ...names) => (await page.$(picker)).uploadFile(...names.map(at));
  try {
    await page.goto(site.url);
    await shows("#verdict-word", "NO");
    await page.type("#text .cm-content", "1 3 0 2");
    await shows("#verdict-word", "YES");
    await page.click("[role=gridcell]");
    await shows("#verdict-word", "NO");
    await page.reload();
    await shows("#verdict-reason", "along a row");
    await page.click("#check-undo");
    await shows("#verdict-word", "YES");

    const answers = { "faulty.py": CORRECT_ANSWER.replace("r + c", "r"), "loop.py": "while True: pass",
      "calling.py": nosyAnswers(site.url)[0], "nosy.py": nosyAnswers(site.url)[3], "wary.py": WARY_ANSWER };
    for (const [name, code] of Object.entries(answers)) writeFileSync(at(name), code);
    await page.click("#exercise-tab");
    await shows("#code", "board = [");
    for (const [name, button, outcome] of [["faulty.py", "#grade", "Mark: 84/100"], ["loop.py", "#run", "on line 1"]]) {
      await open("#code-file", name);
      await shows("#exercise-notice", name);
      await page.click(button);
      await shows("#exercise-status", outcome);
    }

    await page.click("#class-tab");
    await shows("#class-status", "No class yet");
    await open("#class-files", "calling.py", "faulty.py", "nosy.py", "wary.py");
    await expect.poll(marks).toEqual(["", "84", "100", "100"]);
    expect([...site.served.keys()].filter((name) => name.includes("leak"))).toEqual([]);
    execFileSync("/usr/bin/python3", [`${ROOT}tests/make-downloads`, at("")]);
    nqcheck("grade", at("moodle.zip"), "--gradebook", at("moodle-worksheet.csv"), "--csv", at("upload.csv"));
    await open("#class-files", "moodle.zip", "moodle-worksheet.csv");
    await (await page.waitForSelector("#which-class[open] [value=another]")).click();
    await shows("#class-status", "7 of 7 students");
    await page.click("#save-gradebook");
    const saved = at("saved/marked-moodle-worksheet.csv");
    await expect.poll(() => existsSync(saved) && readFileSync(saved, "utf8")).toBe(readFileSync(at("upload.csv"), "utf8"));
  } finally {
    await browser.close();
    site.close();
  }
});
