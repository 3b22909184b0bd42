// Each state at two widths and in both schemes: axe must be content. Screenshots go to build/web-tests.
import AxeBuilder from "@axe-core/playwright";
import { drop, expect, nqcheck, press, test } from "./fixtures";
import { CORRECT_ANSWER, paste } from "./site.js";

for (const width of [360, 1280]) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`${width} ${colorScheme}`, async ({ page, context, site }, testInfo) => {
      async function look(name, box, text) {
        await expect(page.locator(box)).toContainText(text);
        await page.screenshot({ path: testInfo.outputPath(`${name}.png`), fullPage: true });
        expect((await new AxeBuilder({ page }).analyze()).violations, name).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
      }
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await page.goto(site.url);
      await look("no", "#verdict", "NO");
      await page.click("#clear-text");
      await look("empty", "#verdict", "No board yet");
      await paste(page, "#text", nqcheck("generate", "8", "--to", "grid"));
      await look("yes", "#verdict", "YES");
      await paste(page, "#text", "_ q _ _\n_ _ _ q\nq _ x _\n_ _ q _");
      await page.click("#check summary");
      await look("error", "#verdict", "Line 3");
      await page.click("#check summary");
      await paste(page, "#text", `${nqcheck("generate", "8", "--all", "--to", "columns")}0 4 7 5 2 6 3 1\n`);
      await look("many", "#verdict", "93 of 93");
      await paste(page, "#text", nqcheck("generate", "32", "--to", "columns").replace(" 5 ", " 6 "));
      await look("wide", "#verdict", "N = 32");
      await paste(page, "#text", nqcheck("generate", "100", "--to", "columns").replace(" 5 ", " 6 "));
      await look("overview", "#verdict", "N = 100");

      await page.click("#exercise-tab");
      await look("exercise", "#code", "board = [");
      await paste(page, "#code", CORRECT_ANSWER.replace("r + c for", "r for"));
      let release;
      const held = new Promise((resolve) => (release = resolve));
      await context.route("**/python_stdlib.zip", (route) => held.then(() => route.continue()));
      await page.click("#grade");
      await look("loading", "#exercise-status", "Loading Python");
      release();
      await look("graded", "#exercise-status", "Mark: ");

      await page.click("#class-tab");
      await look("no-class", "#class-status", "No class yet");
      const wordy = CORRECT_ANSWER.replace('"YES"', '"yes"').replace('"NO"', '"no"');
      await drop(page, "#class", ["Student Aa.py", CORRECT_ANSWER], ["Student Bb.py", CORRECT_ANSWER.replace("r + c", "r")],
        ["Student Cc.py", wordy], ["Student Dd.py", wordy], ["Student Ee.py", "if x = 1: pass"],
        ["worksheet.csv", "Identifier,Full name\n"]);
      await expect(page.locator("#gradebook-notes")).toContainText("none of");
      await look("class", "#class-status", "Done");
      await press(page, "Student Bb.py");
      await look("student", "#student", "Mark: 84");
    });
  }
}

test("Tab reaches every control, and is never trapped", async ({ page, site }) => {
  for (const [address, last] of [["", "Copy link"], ["#exercise", "Start over"], ["#class", "Go on"]]) {
    await page.goto("about:blank");
    await page.goto(site.url + address);
    await page.locator(".attacked:visible, #code .cm-content, :text('No class yet')").first().waitFor();
    const stops = [];
    while (stops.length < 30 && stops.at(-1) !== "Licences") {
      for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
      stops.push(await page.evaluate(() => document.activeElement.textContent));
    }
    const buttons = await page.locator("main button:visible").allTextContents();
    expect(stops).toEqual(expect.arrayContaining([...buttons, last, "Licences"]));
  }
});
