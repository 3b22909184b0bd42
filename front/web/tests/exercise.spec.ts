import { readFileSync, writeFileSync } from "node:fs";
import { drop, expect, nqcheck, press, test } from "./fixtures";
import { CORRECT_ANSWER, paste, ROOT } from "./site.js";

const CHECK = CORRECT_ANSWER.replace('board = [["q"]]\n', "");

test.beforeEach(async ({ page, site }) => {
  await page.goto(`${site.url}#exercise`);
});

async function outcomeOf(page, button, code) {
  await paste(page, "#code", code);
  await press(page, button);
  await expect(page.locator("#stop")).toBeDisabled();
  return page.locator("#exercise-status").textContent();
}

test("the mark and the feedback are the command's", async ({ page }, testInfo) => {
  const answers = [
    CORRECT_ANSWER,
    `import sys\nassert not hasattr(sys, "seen")\nsys.seen = 1\nopen("left", "x")\n${CORRECT_ANSWER}`,
    CORRECT_ANSWER.replace("[[\"q\"]]", "[input().split() for _ in range(int(input()))]"),
    CORRECT_ANSWER.replace("n = len(board)", "n = len(board) + 1"),
    CORRECT_ANSWER.replace('"YES"', '"yes"'),
    "print('NO')",
    `${CORRECT_ANSWER}\nimport os\nos._exit(0)`,
    "board = [['q']]\nwhile True:\n    print(board[0])",
    "def f():\n    f()\nboard = []\nf()",
    CORRECT_ANSWER.replace("r + c for", "r for"),
  ];
  for (const answer of answers) {
    writeFileSync(testInfo.outputPath("answer.py"), answer);
    const { mark, passed, cases, summary } = JSON.parse(nqcheck("grade", "--json", testInfo.outputPath("answer.py")));
    const outcome = await outcomeOf(page, "Grade", answer);
    expect(outcome).toContain(mark === null ? "Needs a look" : `Mark: ${mark}/100`);
    expect(outcome).toContain(mark === null ? "" : `Right on ${passed} of ${cases}`);
    expect(outcome.replace(/\s+/g, " ")).toContain(mark === 100 ? "" : summary.replace("Needs a look: ", ""));
  }
  await page.getByRole("button", { name: "Open this board in the checker" }).click();
  await expect(page.locator("#verdict")).toContainText("rising diagonal");
});

test("Run shows output as text, and says where it went wrong", async ({ page }) => {
  expect(await outcomeOf(page, "Run", "print('<b>hi</b>')\n1 / 0")).toContain("line 2: ZeroDivisionError");
  await expect(page.locator("#result pre")).toHaveText("<b>hi</b>");
  await expect(page.locator("#code .marked-line")).toHaveText("1 / 0");
  await paste(page, "#code", "pass");
  await expect(page.locator("#outdated")).toBeVisible();
  expect(await outcomeOf(page, "Run", "import sys\nprint('why', file=sys.stderr)")).toContain("It printed: why");
  await expect(page.locator("#outdated")).toBeHidden();
  expect((await outcomeOf(page, "Run", "raise ValueError('x ' * 10 ** 5)")).length).toBeLessThan(2000);
  const deep = "import functools\n@functools.cache\ndef f(x): return f(x + 1)\nf(0)";
  expect(await outcomeOf(page, "Run", deep)).toMatch(/It crashed|deeper than/);
  expect(await outcomeOf(page, "Run", "if 1 = 2: pass")).toContain("line 1: SyntaxError");
  expect(await outcomeOf(page, "Run", "while True: print(1)")).toContain("1 MiB of output");
  expect(await outcomeOf(page, "Grade", CORRECT_ANSWER.replace("len(board)", "len(bord)"))).toContain("NameError");
  await expect(page.locator("#code .marked-line")).toHaveText("n = len(bord)");
});

test("endless loops end, and the page stays usable", async ({ page }) => {
  const stubborn = "for _ in range(9):\n    try:\n        while True: pass\n    except: pass";
  expect(await outcomeOf(page, "Run", stubborn)).toContain("timed out while on line 3");
  expect(await outcomeOf(page, "Run", "sum(range(10 ** 13))")).toContain("timed out.");
  await press(page, "Grade");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Stop");
  await expect(page.locator("#exercise-status")).toContainText("You stopped it");
  expect(await outcomeOf(page, "Run", "print('YES')")).toContain("It printed: YES");
});

test("a reload keeps the code, and runs none of it", async ({ page, site }) => {
  await expect(page.locator("#code")).toContainText("board = [");
  await expect(page.locator("#code")).not.toContainText("for ");
  await paste(page, "#code", "print('mine')");
  await page.reload();
  await expect(page.locator("#code")).toContainText("print('mine')");
  await page.evaluate(() => localStorage.setItem("nqcheck.code", "# saved by a release"));
  await page.reload();
  await expect(page.locator("#code")).toContainText("# saved by a release");
  expect([...site.served.keys()].filter((name) => name.includes("py"))).toEqual([]);
});

test("Python that fails to load can be tried again", async ({ page, context }) => {
  for (const file of ["grade-*.wasm", "pyodide.asm.wasm", "python_stdlib.zip"]) {
    await context.route(`**/${file}`, (route) => route.abort());
    expect(await outcomeOf(page, "Run", "print('YES')")).toContain("could not be loaded");
    await context.unrouteAll();
  }
  expect(await outcomeOf(page, "Run", "print('YES')")).toContain("It printed: YES");
});

test("a dropped file replaces the code, and another tab follows", async ({ page, context, site }) => {
  const other = await context.newPage();
  await other.goto(`${site.url}#exercise`);
  await expect(other.locator("#code")).toContainText("board = [");
  await drop(page, "#code .cm-content", ["answer.py", "print('dropped')"]);
  for (const tab of [page, other]) await expect(tab.locator("#code .cm-content")).toHaveText("print('dropped')");
});

test("what is not code is refused, and replaced code can be got back after a reload", async ({ page }) => {
  await paste(page, "#code", "print('mine')");
  for (const file of [["photo.png", "PNG"], ["essay.docx", "PK"], ["renamed.py", "PK\0\0"], ["broken.ipynb", "{"]]) {
    await drop(page, "#code .cm-content", file);
    await expect(page.locator("#exercise-notice")).toContainText(`${file[0]} is no`);
  }
  await page.setInputFiles("#code-file", { name: "a.py", mimeType: "text/x-python", buffer: Buffer.from("other") });
  await expect(page.locator("#code .cm-content")).toHaveText("other");
  await press(page, "Start over");
  await page.reload();
  await expect(page.locator("#code")).toContainText("board = [");
  await press(page, "Undo");
  await press(page, "Undo");
  await expect(page.locator("#code .cm-content")).toHaveText("print('mine')");
});

test("a notebook is shown as its cells, and gets the command's mark", async ({ page }) => {
  const path = `${ROOT}tests/submissions/next-question-input.ipynb`;
  await page.locator("#code .cm-content").waitFor();
  await page.setInputFiles("#code-file", path);
  await expect(page.locator("#code")).toContainText("# %% cell 1");
  await press(page, "Grade");
  await expect(page.locator("#exercise-status")).toContainText("Mark: 100/100");
  expect(await outcomeOf(page, "Grade", readFileSync(path, "utf8"))).toContain("Mark: 100/100");
});

test("Run calls no answer broken that Grade gives 100", async ({ page }) => {
  const answers = [
    CHECK, `board = [input().split() for _ in range(int(input()))]\n${CHECK}`, `${CORRECT_ANSWER}input()\n`.repeat(3),
    `print("." * 100000)\n${CORRECT_ANSWER}exit(1)`,
  ];
  for (const answer of answers) {
    expect(await outcomeOf(page, "Grade", answer), answer).toContain("Mark: 100/100");
    expect(await outcomeOf(page, "Run", answer), answer).toContain("It ran");
  }
});

test("an option that the feedback names is offered, and a link carries it", async ({ page, context, browser }) => {
  const wordy = CORRECT_ANSWER.replace('"YES"', '"yes"').replace('"NO"', '"no"');
  expect(await outcomeOf(page, "Grade", wordy)).toContain("Needs a look");
  await press(page, "Grade with --words yes,no");
  await expect(page.locator("#exercise-status")).toContainText("Mark: 100/100");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.click("#exercise summary");
  await press(page, "Copy a link for students");
  await expect(page.locator("#exercise-notice")).toContainText("copied");
  const student = await browser.newPage();
  await student.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(student.locator("#exercise summary")).toContainText("--words yes,no");
  await expect(student.locator("#task")).toContainText(/prints yes if the board is correct, and\s+no if/);
  await expect(student.locator("#code")).toContainText("# Print yes if");
  expect(await outcomeOf(student, "Grade", CORRECT_ANSWER)).not.toContain("Mark: 100/100");
  await expect(student.getByRole("button", { name: "Grade with" })).toHaveCount(0);
  for (let times = 0; times < 3; times++) await student.keyboard.press("Control+z");
  await expect(student.locator("#exercise summary")).toContainText("--words yes,no");
  await student.goto(student.url().replace(/&.*/, ""));
  await expect(student.locator("#exercise summary")).not.toContainText("--");
  await student.close();
});

test("a link's symbols, shape, size and solver are in the task and the starting code", async ({ page, site }) => {
  for (const [fields, task, code] of [
    ["to=columns", "the column of each row’s queen", "board = [1, 3, 0, 2]"],
    ["to=spaced", "on standard input, as N, and then", "sys.stdin"],
    ["size=5", "of size 5", '["_", "q", "_", "_", "_"]'],
    ["solver=on", "prints one correct N x N board", "n = int(input())"],
    ["queen=1&empty=0", "A queen is 1, and an empty square is 0.", "[0, 1, 0, 0]"],
  ]) {
    await page.goto(`${site.url}#exercise&${fields}`);
    await expect(page.locator("#task")).toContainText(task);
    await expect(page.locator("#code")).toContainText(code);
  }
  await paste(page, "#code", CHECK.replace('"q"', "1"), "ControlOrMeta+End");
  await press(page, "Grade");
  await expect(page.locator("#exercise-status")).toContainText("Mark: 100/100");
});

test("a crash on the code's own board leads", async ({ page }) => {
  for (const code of [
    `${CORRECT_ANSWER}if n == 1: 1 / 0`, `${CORRECT_ANSWER}if n == 1: print(missing)`, `${CORRECT_ANSWER}import numpy`,
    `bord = [["q"]]\n${CHECK}`, `${CHECK}board = [["q"]]`,
  ]) {
    expect(await outcomeOf(page, "Run", code), code).toContain("It crashed");
  }
});

test("Run says when the board is not the code's own", async ({ page }) => {
  for (const code of [CHECK, `def check(board):\n${CHECK.replace(/^/gm, "    ")}`]) {
    expect(await outcomeOf(page, "Run", code)).toMatch(/It was given a correct board.*It printed: YES/s);
  }
});

test("Run runs every cell of a notebook, and a crash or a syntax error leads", async ({ page }) => {
  const board = 'board = [["q", "q"], ["_", "_"]]';
  for (const [cells, outcome, marked] of [
    [["%matplotlib inline", board, "'hello'", CHECK], "It printed: hello\nNO", []],
    [[board, "board[3]", CHECK], "crashed on line 1 of code cell 2: IndexError", ["board[3]"]],
    [[board, CHECK, "1 / 0"], "crashed on line 1 of code cell 3", ["1 / 0"]],
    [[board, CHECK, "if x = 1: pass"], "line 1 of code cell 3: SyntaxError", ["if x = 1: pass"]],
    [['board = [["q"]', CHECK], "line 1 of code cell 1: SyntaxError", ['board = [["q"]']],
  ]) {
    const code = cells.map((cell, index) => `# %% cell ${index + 1}\n${cell}\n`).join("");
    expect(await outcomeOf(page, "Run", code)).toContain(outcome);
    await expect(page.locator("#code .marked-line")).toHaveText(marked);
  }
});

test("on a phone, results and notices come into view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.locator("#code .cm-content").waitFor();
  await drop(page, "#exercise", ["photo.png", "PNG"]);
  await expect(page.getByText("photo.png is no")).toBeInViewport({ ratio: 1 });
  for (const button of ["Run", "Grade"]) {
    await outcomeOf(page, button, CORRECT_ANSWER);
    await expect(page.locator("#exercise-status")).toBeInViewport({ ratio: 0.95 });
  }
  for (const tab of ["exercise", "class"]) {
    await page.click(`#${tab}-tab`);
    await page.click(`#${tab} summary`);
    await press(page, "Copy a link for students");
    await expect(page.locator(`#${tab}-notice:not(:empty)`)).toBeInViewport({ ratio: 0.95 });
  }
});

test("Stop works while the grader or Python loads", async ({ page, context }) => {
  await page.locator("#code .cm-content").waitFor();
  for (const file of ["grade-*.wasm", "pyodide.asm.wasm"]) {
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    await context.route(`**/${file}`, hold);
    await press(page, "Run");
    const route = await held;
    await press(page, "Stop");
    await expect(page.locator("#exercise-status")).toContainText("You stopped it");
    await route.continue();
  }
  expect(await outcomeOf(page, "Run", "print('YES')")).toContain("It printed: YES");
});

test("a link whose options cannot work is not copied", async ({ page }) => {
  await page.locator("#code .cm-content").waitFor();
  await page.click("#exercise summary");
  await page.locator("#exercise-options [name=words]").fill("yes");
  await press(page, "Copy a link for students");
  await expect(page.locator("#exercise-notice")).toContainText(/No link is copied.*--words/);
});

test("Tab indents, and after Escape it leaves", async ({ page }) => {
  await paste(page, "#code", "pass");
  for (const key of ["Tab", "Escape", "Tab"]) await page.keyboard.press(key);
  expect(await page.locator("#code .cm-content").textContent()).toBe("    pass");
  await expect(page.locator("#run")).toBeFocused();
});
