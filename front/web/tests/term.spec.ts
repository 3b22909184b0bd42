// A class that is marked more than once.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { downloaded, drop, expect, press, python, test } from "./fixtures";
import { CORRECT_ANSWER, ROOT } from "./site.js";

const status = (page) => page.locator("#class-status-word");
const rowOf = (page, name) => page.locator("#roster tr", { has: page.locator("th", { hasText: name }) });

/** Ee has mended a fault, Ff has sent another file, Dd is missing, Cc is renamed, and Hh is late, with a slow program. */
const LATER_DOWNLOAD = `
import re, sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as old, zipfile.ZipFile(sys.argv[2], "w") as new:
    right = next(old.read(name) for name in old.namelist() if name.endswith("queens.py"))
    def as_hh(text):
        return re.sub("(310|520|880)1", r"\\g<1>8", text).replace("Aa", "Hh").replace("aa", "hh")
    for name in old.namelist():
        data = old.read(name)
        if "aa" in name.lower():
            new.writestr(as_hh(name), b"import time; time.sleep(0.01)\\n" + data if name.endswith(".py")
                         else as_hh(data.decode()))
        if "dd" not in name.lower():
            new.writestr(re.sub("(Cc|ccstudent)_", r"\\1x_", name),
                         right if b"(r, c) for r, c" in data else data + b" " * name.endswith("docx"))`;

/** As the platform takes an upload; and then the teacher gives Bb 7 there. */
const UPLOAD = `
import csv, sys
(head, *rows), (titles, *lines) = (list(csv.reader(open(path, encoding="utf-8-sig"))) for path in sys.argv[1:3])
points = next(at for at, title in enumerate(head) if title == "Grade" or "4711" in title)
for row in rows:
    for line in (line for line in lines if line[0] == row[0]):
        for title, cell in zip(titles, line):
            row[head.index(title)] = cell
    row[points] = "7.00" if "Bb" in row[0] + row[1] else row[points]
csv.writer(open(sys.argv[3], "w", encoding="utf-8")).writerows([head, *rows])`;

async function uploadOf(page) {
  const lines = readFileSync(await downloaded(page, "Download the gradebook"), "utf8").split(/\r?\n/);
  const named = lines.flatMap((line) => /\b([A-H][a-hé])[,"]/.exec(line)?.slice(1).map((name) => [name, line]) ?? []);
  const gradeIn = (line) => /[,"](\d+\.\d\d|)"?(,"?10.00"?,"?Yes|$)/.exec(line)[1];
  const grades = named.map(([name, line]) => [name, gradeIn(line)]);
  return { lines: Object.fromEntries(named), grades: Object.fromEntries(grades) };
}

test.beforeEach(async ({ page, site }, testInfo) => {
  python(`${ROOT}tests/make-downloads`, testInfo.outputPath(""));
  await page.goto(`${site.url}#class`);
  await expect(status(page)).toHaveText("No class yet");
});

for (const [download, gradebook] of [["moodle.zip", "moodle-worksheet.csv"], ["canvas.zip", "canvas-gradebook.csv"],
  ["blackboard.zip", "blackboard-gradebook.csv"]]) {
  test(`a term with ${download}`, async ({ page }, testInfo) => {
    const at = (name) => testInfo.outputPath(name);
    await page.setInputFiles("#class-files", [at(download), at(gradebook)]);
    await expect(status(page)).toHaveText("Done");
    await rowOf(page, "Ff").getByRole("textbox").fill("85%");
    await expect(rowOf(page, "Ff")).toContainText("8.5 of 10");
    await rowOf(page, "Cc").getByRole("button").click();
    await page.locator("#student-mark input").fill("9.5/10");
    await page.fill("#student-comment", "Name your variables.");
    await expect(page.locator("#student-status-word")).toHaveText("Mark: 95/100");
    await press(page, "Back to the table");
    python("-c", UPLOAD, at(gradebook), await downloaded(page, "Download the gradebook"), at("later.csv"));
    python("-c", LATER_DOWNLOAD, at(download), at("later.zip"));

    await page.setInputFiles("#class-files", [at("later.zip"), at("later.csv")]);
    await press(page, "More of this class");
    await expect(page.locator("#class-notes li")).toHaveText([/ee.* other work/i, /ff.* other work/i, /hh.* is new/i]);
    await page.reload();
    await expect(status(page)).toHaveText("Stopped");
    await press(page, "Go on");
    await expect(status(page)).toHaveText("Done");
    await expect(rowOf(page, "Ff")).toContainText("Other work has been handed in since");
    await expect(rowOf(page, "Bb")).toContainText(/7 of 10.*Your grade in the gradebook stays/s);
    await page.screenshot({ path: at("term.png"), fullPage: true });

    const { grades, lines } = await uploadOf(page);
    expect({ Bb: "7.00", ...grades }).toEqual({
      Aa: "10.00", Bb: "7.00", Cc: "9.50", Dd: "10.00", Ee: "10.00", Ff: "8.50", Gé: "10.00", Hh: "10.00" });
    if (download === "moodle.zip") {
      expect(lines.Ee.match(/Mark \d+/g)).toEqual(["Mark 100"]);
      expect(lines.Cc.match(/Name your variables|Mark \d/g)).toEqual(["Name your variables"]);
    }
    python("-m", "zipfile", "-e", await downloaded(page, "Download the feedback"), at("feedback"));
    const feedback = readFileSync(at(`feedback/${readdirSync(at("feedback")).find((name) => /cc/i.test(name))}`), "utf8");
    expect(feedback.match(/Mark: \d+|Name your variables/g)).toEqual(["Mark: 95", "Name your variables"]);

    expect(readFileSync(await downloaded(page, "Download a sheet"), "utf8")).toMatch(/bb[^"]*",70,/i);
    await page.reload();
    await rowOf(page, "Bb").getByRole("button").click();
    await expect(page.locator("#student-mark input")).toHaveValue("70");
    await page.locator("#student-mark input").fill("60");
    await press(page, "Back to the table");
    expect((await uploadOf(page)).grades.Bb).toBe("6.00");
    await page.waitForTimeout(5000); // for a later try, which must not take the note away
    await expect(page.locator("#gradebook-notes")).toContainText("7.00 in the gradebook, which your typed 6.00 replaces");

    // Until that is uploaded, the 7 is still the teacher's. Once it is, the 7 does not come back.
    await rowOf(page, "Bb").getByRole("textbox").fill("");
    await expect(rowOf(page, "Bb")).toContainText("7 of 10");
    writeFileSync(at("last.csv"), readFileSync(at("later.csv"), "utf8").replace("7.00", "6.00").replace("9.50", "EX"));
    await rowOf(page, "Cc").getByRole("textbox").fill("");
    await page.setInputFiles("#class-files", at("last.csv"));
    await expect(rowOf(page, "Cc")).toContainText("Your grade in the gradebook stays");
    await expect(rowOf(page, "Cc")).not.toContainText("of 10");
    await expect(rowOf(page, "Bb")).toContainText("10 of 10");
  });
}

test("a student who is not in the gradebook gets the typed mark and comment as typed", async ({ page }, testInfo) => {
  await page.setInputFiles("#class-files", testInfo.outputPath("canvas-gradebook.csv"));
  await drop(page, "#class", ["guest.py", CORRECT_ANSWER]);
  await expect(status(page)).toHaveText("Done");
  await rowOf(page, "guest").getByRole("button").click();
  await page.locator("#student-mark input").fill("55");
  await page.fill("#student-comment", "- too long\n- a < b");
  await press(page, "Back to the table");
  python("-m", "zipfile", "-e", await downloaded(page, "Download the feedback"), testInfo.outputPath("feedback"));
  expect(readFileSync(testInfo.outputPath("feedback/guest.py.txt"), "utf8"))
    .toContain("Mark: 55/100, from your teacher\nYour teacher says: - too long\n- a < b\n");
});

test("Stop works while Python loads", async ({ page, context }) => {
  const held = new Promise((resolve) => void context.route("**/pyodide.asm.wasm", resolve, { times: 1 }));
  await drop(page, "#class", ["stopped.py", CORRECT_ANSWER]);
  const route = await held;
  await page.click("#class-stop");
  await expect(status(page)).toHaveText("No class yet");
  await route.continue();
  await drop(page, "#class", ["later.py", CORRECT_ANSWER]);
  await expect(status(page)).toHaveText("Done");
  await expect(page.locator("#roster th")).toHaveText(["later.py"]);
});

test("another class has no gradebook, and Cancel changes nothing", async ({ page }, testInfo) => {
  await page.setInputFiles("#class-files", ["canvas.zip", "canvas-gradebook.csv"].map((name) => testInfo.outputPath(name)));
  await expect(page.locator("#column")).toHaveValue("Queens (4711)");
  await drop(page, "#class", ["a.py", CORRECT_ANSWER]);
  await page.screenshot({ path: testInfo.outputPath("which.png") });
  await press(page, "Cancel");
  await expect(page.locator("#roster tr")).toHaveCount(7);
  await drop(page, "#class", ["a.py", CORRECT_ANSWER.replace('"YES"', '"valid"').replace('"NO"', '"invalid"')]);
  await press(page, "Another class");
  await press(page, "Give 100, as with --words valid,invalid");
  await page.reload();
  await expect(page.locator("#roster input")).toHaveValue("100");
  await expect(page.locator("#gradebook")).toBeHidden();
});

test("the column is picked from a list, and a folder may hold the zip with its gradebook", async ({ page }, testInfo) => {
  const at = (name) => testInfo.outputPath(name);
  python("-c", `import os, shutil, sys
os.chdir(sys.argv[1]); os.mkdir("both"); shutil.copy("canvas.zip", "both")
head, possible, *rows = open("canvas-gradebook.csv").read().splitlines()
print(head + ",Essay (12)", possible + ",20.00", *(row + "," for row in rows), sep="\\n",
      file=open("both/grades.csv", "w"))`, at(""));
  await page.setInputFiles("#class-folder", at("both"));
  await expect(page.locator("#gradebook-notes")).toContainText("could be ours");
  await page.selectOption("#column", "Essay (12)");
  await expect(rowOf(page, "Aa, Student")).toContainText("20 of 20");
  await page.reload();
  await expect(page.locator("#gradebook-notes")).toContainText("Hh, Student");
});

test("a table that is no gradebook has no list of columns", async ({ page }, testInfo) => {
  await page.setInputFiles("#class-files", testInfo.outputPath("canvas.zip"));
  await expect(status(page)).toHaveText("Done");
  const buffer = Buffer.from("name,age\nann,19\n");
  await page.setInputFiles("#class-gradebook", { name: "ages.csv", mimeType: "text/csv", buffer });
  await expect(page.locator("#gradebook-notes")).toContainText("is none of");
  await expect(page.locator("#column")).toBeHidden();
});

test("a class that was stored in format 3 opens whole, and takes more", async ({ page }, testInfo) => {
  await page.evaluate((text) => new Promise((resolve) => {
    const records = JSON.parse(text, (name, value) =>
      (name === "bytes" ? Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)) : value));
    indexedDB.open("nqcheck").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("records", "readwrite");
      for (const [key, record] of records) transaction.objectStore("records").put(record, key);
      transaction.oncomplete = resolve;
    };
  }), readFileSync(new URL("stored-class-3.json", import.meta.url), "utf8"));
  await page.reload();
  await expect(status(page)).toHaveText("Done");
  await rowOf(page, "Ee, Student").getByRole("button").click();
  await expect(page.locator("#student")).toContainText(/diagonal.*def solved/s);
  await press(page, "Back to the table");
  await page.setInputFiles("#class-files", testInfo.outputPath("canvas.zip"));
  await press(page, "More of this class");
  await expect(page.locator("#class-notes")).toHaveText("The latest download holds nothing new.");
  expect((await uploadOf(page)).grades).toMatchObject({ Aa: "9.25", Bb: "10.00", Ff: "5.50", Gé: "10.00" });
});
