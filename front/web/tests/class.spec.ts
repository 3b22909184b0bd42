import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { downloaded, drop, expect, nqcheck, press, python, test } from "./fixtures";
import { CORRECT_ANSWER, nosyAnswers, ROOT, WARY_ANSWER, waysOut } from "./site.js";

test.beforeEach(async ({ page, site }) => {
  await page.goto(`${site.url}#class`);
  await expect(status(page)).toHaveText("No class yet");
});

const status = (page) => page.locator("#class-status-word");
const markOf = (page, name) => page.getByRole("table").getByLabel(`Mark of ${name}`, { exact: true });

for (const [download, gradebook] of [["moodle.zip", "moodle-worksheet.csv"], ["canvas.zip", "canvas-gradebook.csv"],
  ["blackboard.zip", "blackboard-gradebook.csv"], ["classroom"]]) {
  test(`${download} gives the command's files`, async ({ page }, testInfo) => {
    const at = (name) => testInfo.outputPath(name);
    python(`${ROOT}tests/make-downloads`, at(""));
    nqcheck("grade", at(download), "--csv", at("sheet.csv"), "--feedback", at("feedback"));
    if (gradebook) await page.setInputFiles("#class-files", [at(download), at(gradebook)]);
    else await page.setInputFiles("#class-folder", at(download));
    await expect(status(page)).toHaveText("Done");
    await expect(page.locator("#roster tr").first()).toContainText("answer.docx");
    expect(readFileSync(await downloaded(page, "Download a sheet"))).toEqual(readFileSync(at("sheet.csv")));
    python("-m", "zipfile", "-e", await downloaded(page, "Download the feedback"), at("unzipped"));
    execFileSync("diff", ["-r", at("feedback"), at("unzipped")]);
    if (!gradebook) return;
    nqcheck("grade", at(download), "--gradebook", at(gradebook), "--csv", at("upload.csv"));
    expect(readFileSync(await downloaded(page, "Download the gradebook"))).toEqual(readFileSync(at("upload.csv")));
  });
}

test("the example submissions get the command's marks", async ({ page }) => {
  const folder = `${ROOT}tests/submissions/`;
  const names = readdirSync(folder).filter((name) => /\.(py|ipynb)$/.test(name) && !name.startsWith("solver"));
  await page.setInputFiles("#class-files", [...names, "Main.java"].map((name) => folder + name));
  await expect(status(page)).toHaveText("Done", { timeout: 150_000 });
  await expect(page.getByRole("row", { name: "Main.java" })).toContainText("The nqcheck command can.");
  for (const name of names) {
    const { mark } = JSON.parse(nqcheck("grade", "--json", folder + name));
    await expect(markOf(page, name), name).toHaveValue(String(mark ?? ""));
  }
});

test("a submission reaches no server, no storage and no other student", async ({ page, site }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  const nosy = nosyAnswers(site.url);
  await drop(page, "#class", ...nosy.flatMap((code, index) => [[`${index}a.py`, code], [`${index}b.py`, WARY_ANSWER]]));
  await expect(status(page)).toHaveText("Done");
  await page.reload();
  await expect(markOf(page, "3a.py")).toHaveValue("100");
  for (const index of nosy.keys()) await expect(markOf(page, `${index}b.py`)).toHaveValue("100");
  expect([...site.served.keys()].filter((name) => name.includes("leak"))).toEqual([]);
});

test("nor does JavaScript in the sandbox", async ({ page, site }) => {
  const starting = page.waitForEvent("worker", (worker) => worker.url().startsWith("blob:"));
  await drop(page, "#class", ["a.py", CORRECT_ANSWER]);
  expect(await (await starting).evaluate(waysOut(site.url))).toEqual(Array(6).fill("rejected"));
  expect([...site.served.keys()].filter((name) => name.includes("leak"))).toEqual([]);
});

test("a loop, a flood or a crash costs only its own row, and names stay text", async ({ page }) => {
  const spoilers = ["while True: print('<b>' * 99)", "import os; os.abort()", "x = [0] * 10 ** 9",
    "sum(range(10 ** 13))"];
  await drop(page, "#class", ...spoilers.map((code, index) => [`${index}.py`, `${code}\nprint(board == "q")`]),
    ["<img src=x>.py", CORRECT_ANSWER]);
  await expect(status(page)).toHaveText("Done");
  await expect(markOf(page, "<img src=x>.py")).toHaveValue("100");
  for (const index of spoilers.keys()) await expect(markOf(page, `${index}.py`)).toHaveValue(/^0?$/);
  await expect(page.locator("#class img, #class b")).toHaveCount(0);
});

test("Stop, Go on, typed marks, a reload, a row, and forgetting", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await drop(page, "#class", ["a.py", CORRECT_ANSWER.replace("r + c", "r")], ["b.txt", "An essay."],
    ["c.py", 'while board != "q": pass']);
  await expect(markOf(page, "a.py")).toHaveValue("84");
  await markOf(page, "b.txt").fill("55");
  await press(page, "Stop");
  await page.reload();
  await expect(page.locator("#class-status")).toContainText(/Stopped.*2 of 3 students/s);
  await press(page, "a.py");
  await expect(page.locator("#student")).toContainText(/rising diagonal.*An example.*len\(queens\) == n/s);
  await page.locator("#student-mark input").fill("90");
  await press(page, "Open this board in the checker");
  await expect(page.locator("#verdict")).toContainText("rising diagonal");
  await page.goBack();
  await press(page, "Go on");
  await expect(status(page)).toHaveText("Done");
  await expect(page.locator("#faults li")).toHaveText([/1 answer: .*rising diagonal/, "1 answer: It does not end."]);
  expect(readFileSync(await downloaded(page, "Download a sheet"), "utf8")).toMatch(/"a.py",90,.*"b.txt",55,.*"c.py",0,/s);
  await press(page, "Forget the class");
  await page.reload();
  await expect(status(page)).toHaveText("No class yet");
});

test("other words are offered, if many answers use them", async ({ page }) => {
  const wordy = CORRECT_ANSWER.replace('"YES"', '"valid"').replace('"NO"', '"invalid"');
  await drop(page, "#class", ["a.py", wordy], ["b.py", wordy]);
  await press(page, "Grade with --words valid,invalid");
  for (const name of ["a.py", "b.py"]) await expect(markOf(page, name)).toHaveValue("100");
});

test("a typed mark is safe from slips, from other windows and from other options", async ({ page, context, site }) => {
  await drop(page, "#class", ["a.py", `import os\nos.system("cls")\n${CORRECT_ANSWER}`], ["b.txt", "An essay."]);
  await expect(markOf(page, "a.py")).toHaveValue("100");
  const other = await context.newPage();
  await other.goto(`${site.url}#class`);
  await expect(status(other)).toHaveText("Done");
  for (const [typed, kept] of [["7,5", "7.5"], ["8/10", "80"], ["105", "80"], ["x", "80"]]) {
    await markOf(page, "a.py").fill("");
    await page.keyboard.type(typed);
    await page.keyboard.press("Tab");
    for (const window of [page, other]) await expect(markOf(window, "a.py")).toHaveValue(kept);
  }
  await other.goto(`${site.url}#class&max-size=4`);
  await press(other, "Go on");
  await expect(page.getByRole("row", { name: "a.py" })).toContainText("Your mark. nqcheck gave 100.");
  await page.reload();
  await expect(markOf(page, "a.py")).toHaveValue("80");
  await page.click("#check-tab");
  await page.click("#class-tab");
  await press(page, "a.py");
  await page.goBack();
  await press(page, "Remove queens");
  await expect(page.locator("#verdict")).toContainText("holds 0");
});
