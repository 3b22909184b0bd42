import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { drop, expect, nqcheck, press, test } from "./fixtures";
import { paste } from "./site.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.beforeEach(async ({ page, site }) => {
  await page.goto(site.url);
  await expect(word(page)).toHaveText("NO");
});

const word = (page) => page.locator("#verdict-word");
const square = (page, row, column) => page.getByRole("gridcell", { name: `row ${row}, column ${column}:` });
const attacked = (page) => page.getByRole("gridcell", { name: "under attack" });
const open = (page, name, buffer) => page.setInputFiles("#file", { name, mimeType: "text/plain", buffer });

async function copied(page, button) {
  await page.getByRole("button", { name: button }).click();
  await expect(page.locator("#check-notice")).toContainText(button.includes("link") ? "link is copied" : "board is copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the checker is small, and loads no Python", ({ site }) => {
  const bytes = [...site.served.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeLessThanOrEqual(300_000);
  expect([...site.served.keys()].filter((name) => /py|exercise|class|grade/.test(name))).toEqual([]);
});

test("the board follows the text, and shows every attack", async ({ page }) => {
  await paste(page, "#text", "Q Q . .\n. . . .\n. . Q .\n. . . .");
  await expect(page.locator("#verdict")).toContainText("attack each other along a row");
  await expect(page.locator("#verdict")).toContainText("Read as cells");
  await expect(attacked(page)).toHaveCount(3);
  await expect(page.locator("#board line")).toHaveCount(2);
  await paste(page, "#text", "2 4 1 3");
  await expect(word(page)).toHaveText("YES");
  await expect(square(page, 1, 2)).toHaveAccessibleName(/queen$/);
});

test("the text follows the board, by mouse and by keyboard", async ({ page }) => {
  await page.getByLabel("N", { exact: true }).fill("4");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("#verdict")).toContainText("holds 0 and needs 4");
  await square(page, 0, 1).click();
  const moves = "Down End Space Down Home Enter Down Right Right Space".split(" ");
  for (const key of moves) await page.keyboard.press(/Down|Right/.test(key) ? `Arrow${key}` : key);
  await expect(word(page)).toHaveText("YES");
  expect(await copied(page, "Copy as Python")).toBe(nqcheck("generate", "4"));
  await expect(page.locator("#text")).toContainText('board = [ ["_", "q", "_", "_"]');
  for (const [typed, squares] of [["99", 32 * 32], ["1", 1]]) {
    await page.getByLabel("N", { exact: true }).fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("gridcell")).toHaveCount(squares);
  }
  await square(page, 0, 0).click();
  await expect(word(page)).toHaveText("YES");
});

test("an error is marked at its place, and outranks a YES before it", async ({ page }) => {
  await paste(page, "#text", "[1, 3, 0, 2]\n\u{1f600}: [1, 3, x, 2]");
  await expect(word(page)).toHaveText("Cannot read this");
  await expect(page.locator(".fault")).toHaveText("x");
  await page.getByRole("button", { name: "Go to the error" }).click();
  await page.keyboard.press("Delete");
  await page.keyboard.type("0");
  await expect(word(page)).toHaveText("YES for board 1 of 2");
});

test("many boards", async ({ page }) => {
  const lines = nqcheck("generate", "8", "--all", "--to", "columns").split("\n");
  await paste(page, "#text", lines.join("\n"));
  await expect(page.locator("#audit")).toContainText("YES, all 92.");
  await page.getByRole("button", { name: "Previous" }).click();
  await expect(word(page)).toHaveText("YES for board 92 of 92");
  lines[9] = lines[49] = "0 1 2 3 4 5 6 7";
  await paste(page, "#text", lines.join("\n"));
  await expect(word(page)).toHaveText("NO for board 10 of 92");
  for (const shownOrSpoken of ["#many", "#verdict"]) {
    await expect(page.locator(shownOrSpoken)).toContainText(/90 correct, 2 wrong.*NO: .*2 of the 92 missing/s);
  }
  for (const [button, shown] of [["Next wrong board", 50], ["Next", 51], ["Next wrong board", 10]]) {
    await page.getByRole("button", { name: button, exact: true }).click();
    await expect(word(page)).toContainText(`board ${shown} of`);
  }
});

test("files, as they are saved, and their limit", async ({ page }) => {
  await open(page, "<img src=x>.txt", Buffer.from("\ufeff1 3 0 2\r\n", "utf16le"));
  await expect(word(page)).toHaveText("YES");
  await expect(page.locator("#check-notice")).toHaveText("Opened <img src=x>.txt.");
  await expect(page.locator("#text .cm-line").first()).toHaveText("1 3 0 2");
  await open(page, "huge.txt", Buffer.alloc(20_000_001, "1 "));
  await expect(word(page)).toHaveText("Too large");
  await open(page, "large.txt", Buffer.from(nqcheck("generate", "500000", "--to", "columns")));
  await expect(page.locator("#verdict")).toContainText("The 500000 x 500000 board");
  await expect(page.locator("#picture")).toBeVisible();
  await drop(page, "#text .cm-content", ["photo.png", "PNG", "image/png"]);
  await expect(page.locator("#verdict")).toContainText("photo.png is no plain text");
  await drop(page, "#text .cm-content", ["dropped.txt", "0 2 1 3"]);
  await expect(word(page)).toHaveText("NO");
});

test("the picture is saved, and users' text stays text", async ({ page }) => {
  await paste(page, "#text", 'board = [["<img src=x>", "_"], ["_", "_"]]');
  await expect(page.locator("#verdict")).toContainText('"<img src=x>"');
  await expect(page.locator("#verdict img")).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/<svg.*<\/svg>/s);
});

test("a link holds the board", async ({ page, context }) => {
  const other = await context.newPage();
  for (const text of ["Queens & pawns, 100% ♛ #1\nSolution 1: 2 4 1 3", nqcheck("generate", "32")]) {
    await page.bringToFront();
    await paste(page, "#text", text);
    await expect(page.locator("#verdict")).toContainText(text.length < 99 ? "4 x 4" : "32 x 32");
    await other.goto(await copied(page, "Copy link"));
    await expect(other.locator("#verdict-reason")).toHaveText(await page.locator("#verdict-reason").textContent());
  }
});

test("links in the released format go on opening", async ({ page, site }) => {
  await page.goto(`${site.url}#text=%5B1%2C3%2C0%2C2%5D%0A%5B0%2C2%2C-1%2C-1%5D&size=4&base=0&partial=on&board=2`);
  await expect(word(page)).toHaveText("YES for board 2 of 2");
  await page.goto(`${site.url}#text=a+b+b%0Ab+b+b%0Ab+b+b&format=cells&queen=b&empty=a&last=on`);
  await expect(page.locator("#verdict")).toContainText('queen "b", empty "a"');
  await page.goto(`${site.url}#text=%E0%A4%A&size=-7&board=x&base=9`);
  await expect(word(page)).toHaveText("Cannot read this");
});

test("a link keeps an error, and says what it leaves out", async ({ page }) => {
  const long = nqcheck("generate", "8", "--all", "--to", "columns").repeat(2);
  await paste(page, "#text", long);
  await copied(page, "Copy link");
  await expect(page.locator("#check-notice")).toContainText("only board 1.");
  await paste(page, "#text", `${long}0 4 7 5 oops 6 1 3`);
  await expect(page.locator("#check-notice")).toBeEmpty();
  await page.goto(await copied(page, "Copy link"));
  await page.reload();
  await expect(page.locator("#verdict")).toContainText("Line 185");
});

test("the address holds a link's board until it is changed, and Back returns to a tab", async ({ page, site }) => {
  await page.goto(`${site.url}#text=1+3+0+2`);
  await expect(word(page)).toHaveText("YES");
  await page.click("#exercise-tab");
  await page.click("#check-tab");
  await page.goBack();
  await expect(page.locator("#exercise")).toBeVisible();
  await page.goForward();
  await expect(page.locator("#check")).toBeVisible();
  await page.reload();
  await expect(word(page)).toHaveText("YES");
  await square(page, 0, 0).click();
  await expect(word(page)).toHaveText("NO");
  await expect(page).toHaveURL(site.url);
  await page.keyboard.press("Control+z");
  await expect(word(page)).toHaveText("YES");
});

test("a message that names an option says where it is", async ({ page }) => {
  await paste(page, "#text", "Q");
  await expect(page.locator("#verdict")).toContainText("Reading options");
  await page.click("#check summary");
  await page.getByLabel("Size, -n").fill("1");
  await expect(word(page)).toHaveText("YES");
  await page.getByLabel("Size, -n").fill("1.5");
  await expect(word(page)).toHaveText("Cannot read this");
});

test("on a phone, the verdict and the whole board are in view, apart", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await paste(page, "#text", nqcheck("generate", "8", "--to", "columns").replace("5", "6"));
  await expect(page.locator("#verdict")).toContainText("N = 8");
  await page.evaluate(() => scrollTo(0, 0));
  const [board, verdict] = await Promise.all(["#board", "#verdict"].map((part) => page.locator(part).boundingBox()));
  expect(board.y + board.height).toBeLessThanOrEqual(verdict.y);
  await expect(page.locator("#verdict")).toBeInViewport({ ratio: 1 });
});

test("on a phone, a long verdict is whole, and a notice is in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await paste(page, "#text", "My solver says:\n0 1 2 3\n1 3 0 2\n1 3 0 2\n1 3 x 2");
  await expect(page.locator("#verdict")).toContainText("Before the error");
  expect(await page.locator("#verdict").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await square(page, 0, 3).click();
  await expect(page.getByText("Undo brings them back")).toBeInViewport({ ratio: 1 });
});

test("92 correct boards with one repeated and one missing do not look right", async ({ page }) => {
  const lines = nqcheck("generate", "8", "--all", "--to", "columns").split("\n");
  lines[40] = lines[7];
  await paste(page, "#text", lines.join("\n"));
  await expect(page.locator("#verdict-reason")).toContainText("NO: 1 repeated, 1 of the 92 missing.");
  await expect(page.locator("#verdict-reason")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#verdict")).toHaveAttribute("data-tone", "error");
});

const textOf = (page) => page.locator("#text .cm-line").allTextContents();

test("an untouched sample gives way to what is pasted or typed", async ({ page }) => {
  await paste(page, "#text", "1 3 0 2", "ControlOrMeta+End");
  await expect(word(page)).toHaveText("YES");
  expect(await textOf(page)).toEqual(["1 3 0 2"]);
  await press(page, "Undo");
  await page.locator("#text .cm-line").nth(2).click();
  await page.keyboard.type("2 0 3 1");
  expect(await textOf(page)).toEqual(["2 0 3 1"]);
});

test("one character of the sample can be changed", async ({ page }) => {
  await page.locator("#text .cm-line").first().click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "Shift+ArrowLeft", "q"]) await page.keyboard.press(key);
  await expect(page.locator("#verdict")).toContainText("7");
  expect(await textOf(page)).toHaveLength(8);
  for (const key of ["x", "Space", "Enter"]) {
    await press(page, "Undo");
    await page.locator("#text .cm-line").first().click();
    await page.keyboard.press(key);
    await expect(page.locator("#text-title")).toHaveText("Text");
    await expect(page.locator("#text")).toContainText("board = [");
  }
});

test("Undo brings back a large text, after several clicks", async ({ page }) => {
  await open(page, "large.txt", Buffer.from("1 3 0 2\n".repeat(400_000)));
  await expect(word(page)).toContainText("of 400,000");
  await press(page, "Next");
  await expect(word(page)).toContainText("board 2 of");
  for (const column of [0, 1, 2, 3]) await square(page, 2, column).click();
  await page.reload();
  for (let times = 0; times < 4; times++) await press(page, "Undo");
  await expect(word(page)).toContainText("of 400,000");
});

test("a duplicated tab leaves the first one's work alone", async ({ page, context }) => {
  await paste(page, "#text", "1 3 0 2");
  await expect(word(page)).toHaveText("YES");
  // A window that is opened so gets a copy of the session's storage, as a duplicate does.
  const [copy] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void window.open(location.href))]);
  await expect(word(copy)).toHaveText("YES");
  await paste(copy, "#text", "0 1 2 3");
  await expect(word(copy)).toHaveText("NO");
  await page.reload();
  await expect(page.locator("#text")).toContainText("1 3 0 2");
});

test("a wrong grid below a correct board is not passed over, and talk is marked", async ({ page }) => {
  await paste(page, "#text", `${nqcheck("generate", "4")}\nQ Q . .\n. . . .\n. . Q .\n. . . Q\n`);
  await expect(word(page)).toHaveText("NO for board 2 of 2");
  await paste(page, "#text", "My solver says:\n1 3 0 2\nThat is all.");
  await expect(page.locator("#verdict")).toContainText("2 lines of the text are skipped");
  await expect(page.locator(".skipped-line")).toHaveText(["My solver says:", "That is all."]);
});

test("Undo and Redo cover the text, the options and the board in view, also after a reload", async ({ page, site }) => {
  const text = nqcheck("generate", "8", "--all", "--to", "columns");
  await page.goto(`${site.url}#${new URLSearchParams({ text, base: "1" })}`);
  await expect(word(page)).toHaveText("NO for board 1 of 92");
  await expect(page.locator("#check summary")).toContainText("--base 1");
  await expect(page.locator("#verdict")).toContainText("Read with --base 1");
  await press(page, "Next");
  await expect(word(page)).toHaveText("NO for board 2 of 92");
  await square(page, 1, 1).click();
  await expect(page.locator("#check-notice")).toContainText("Undo brings them back");
  await press(page, "Remove queens");
  await page.getByLabel("N", { exact: true }).fill("5");
  await page.keyboard.press("Enter");
  await expect(page.locator("#verdict")).toContainText("holds 0 and needs 5");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.locator("#verdict")).toContainText("holds 0 and needs 8");
  await page.reload();
  await expect(page.locator("#verdict")).toContainText("holds 0 and needs 8");
  await press(page, "Undo");
  await press(page, "Undo");
  await expect(word(page)).toHaveText("NO for board 2 of 92");
  for (let step = 0; step < 3; step++) await press(page, "Redo");
  await expect(page.locator("#verdict")).toContainText("holds 0 and needs 5");
});

test("Back brings no old link over the user's board, and each window keeps its own", async ({ page, context, site }) => {
  await page.goto(`${site.url}#text=1+3+0+2`);
  await expect(word(page)).toHaveText("YES");
  await page.click("#exercise-tab");
  await page.click("#check-tab");
  await paste(page, "#text", "0 1 2 3 4");
  const other = await context.newPage();
  await other.goto(`${site.url}#text=2+0+3+1`);
  await expect(word(other)).toHaveText("YES");
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(site.url);
  await page.reload();
  await expect(page.locator("#verdict")).toContainText("N = 5");
});

test("the audit names the missing boards, and leads to the repeated ones", async ({ page }) => {
  const [first, second, third, last] = nqcheck("generate", "6", "--all", "--to", "columns").split("\n");
  await paste(page, "#text", [first, second, first, third, second].join("\n"));
  await expect(page.locator("#missing li")).toHaveText([last]);
  await expect(page.locator("#verdict-reason")).toContainText("NO: 2 repeated, 1 of the 4 missing.");
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-tone", "yes");
  for (const [board, original] of [[3, 1], [5, 2], [3, 1]]) {
    await press(page, "Next repeated board");
    await expect(word(page)).toHaveText(`YES for board ${board} of 5`);
    await expect(page.locator("#repeat")).toHaveText(`Board ${board} repeats board ${original}.`);
  }
});

test("the saved picture marks what the screen marks", async ({ page }) => {
  await paste(page, "#text", "Q Q . . .\n. . . . Q\n. . Q . .\n. . . . .\n. . . . Q");
  await expect(page.locator("#board line")).toHaveCount(4);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const picture = readFileSync(await download.path(), "utf8");
  expect(picture.match(/<line/g)).toHaveLength(4);
  expect(picture.match(/<path[^>]*#c62828/g)).toHaveLength(await attacked(page).count());
});

test("no button moves under the pointer", async ({ page }) => {
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 2000 });
    await paste(page, "#text", "1 3 0 2\n0 0 0 0\n2 0 3 1\n1 3 0 2");
    await expect(word(page)).toHaveText("NO for board 2 of 4");
    const belowVerdict = width > 360 ? ["#clear-text"] : []; // on a phone, the verdict grows to fit its words
    for (const id of ["#next", "#next-repeat", "#next-wrong", "#clear-board", "#check-undo", ...belowVerdict]) {
      const [before, verdict] = [await page.locator(id).boundingBox(), await page.locator("#verdict").textContent()];
      await page.click(id);
      await expect(page.locator("#verdict")).not.toHaveText(verdict);
      expect(await page.locator(id).boundingBox(), id).toEqual(before);
    }
  }
});
