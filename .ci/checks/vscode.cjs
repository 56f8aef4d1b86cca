// Uses the extension in code-server as a writer would. vscode.sh installs it, and runs this.
const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { launch } = require("./browser.cjs");

/** Only so that an editor that hangs fails its test. */
const PATIENCE = 120_000;
const GLOSSARY = "Glossary\n========\n\n.. glossary::\n\n   FlowDeck\n      The console.\n\n   ZRT\n      Zone Routing Table\n";
const docs = path.join(process.env.SCRATCH ?? assert.fail("SCRATCH is not set"), "my docs");
/** @type {(name: string, text: string) => void} */
const write = (name, text) => fs.writeFileSync(path.join(docs, name), text);
/** @param {string} name */
const read = (name) => fs.readFileSync(path.join(docs, name), "utf8");
/** @param {Record<string, string>} more */
const settings = (more) => write(".vscode/settings.json", JSON.stringify({ "files.autoSave": "afterDelay", ...more }));
/** @type {import("node:child_process").ChildProcessWithoutNullStreams} */
let server;
/** @type {import("puppeteer-core").Browser} */
let browser;
/** @type {import("puppeteer-core").Page} */
let page;

before(async () => {
  fs.mkdirSync(path.join(docs, ".vscode"), { recursive: true });
  write("glosslint.toml", 'glossaries = ["glossary.rst"]\n');
  write("glossary.rst", GLOSSARY);
  write("page.md", "Open Flowdeck.\n\nReload the QVB first.\n\nRead the ZRT and the Quick Value Buffer.\n");
  write("other.adoc", "Edit the Zone Routing Tree (ZRT).\n");
  settings({ "glosslint.path": "no-such-program" });
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  server = spawn("code-server", ["--auth", "none", "--bind-addr", "127.0.0.1:0", ...quiet], { detached: true });
  let said = "";
  while (!/listening on (http\S+)/.test(said)) said += (await once(server.stdout, "data"))[0];
  browser = await launch("chromium");
  page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 700 });
  await page.goto(`${said.match(/listening on (http\S+)/)?.[1]}?folder=${encodeURIComponent(docs)}`, { timeout: PATIENCE });
});
after(async () => {
  await browser?.close();
  if (server?.pid) process.kill(-server.pid);
});

/** @type {(what: string, holds: () => boolean | Promise<boolean>) => Promise<void>} */
async function until(what, holds) {
  for (const start = Date.now(); !(await holds()); await sleep(200)) {
    if (Date.now() - start > PATIENCE) assert.fail(`never saw ${what} in:\n${await text("body")}`);
  }
}

/** @param {string} selector */
const text = (selector) =>
  page.$$eval(selector, (all) => all.map((each) => /** @type {HTMLElement} */ (each).innerText).join("\n").replaceAll("\u00a0", " "));
/** @type {(selector: string, part: string) => Promise<void>} */
const shows = (selector, part) => until(part, async () => (await text(selector)).includes(part));
/** @param {number} count */
const underlines = (count) =>
  until(`${count} underlines`, async () => (await page.$$(".squiggly-warning, .squiggly-error")).length === count);

/**
 * Types in the box that opens files, lines (`:`) and commands (`>`), and takes the first offer.
 * @type {(typed: string, offer: string) => Promise<void>}
 */
async function go(typed, offer) {
  await page.keyboard.press("F1");
  await page.waitForSelector(".quick-input-box input", { visible: true, timeout: PATIENCE });
  await page.keyboard.press("Backspace");
  await page.keyboard.type(typed);
  await shows(".quick-input-list .monaco-list-row.focused", offer);
  await page.keyboard.press("Enter");
  await page.waitForSelector(".quick-input-widget", { hidden: true, timeout: PATIENCE });
}

/** @type {(place: string, title: string) => Promise<void>} */
async function quickFix(place, title) {
  await go(`:${place}`, "line");
  await go(">Quick Fix...", "Quick Fix");
  await shows(".action-widget", title);
  while (!(await text(".action-widget .focused")).includes(title)) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
}

let hasFailed = false;

/**
 * Each step builds on the last, so after a failure the others would only wait in vain.
 * @type {(name: string, act: () => Promise<void>) => void}
 */
function step(name, act) {
  test(name, async (context) => {
    if (hasFailed) return context.skip();
    hasFailed = true;
    await act();
    hasFailed = false;
  });
}

step("a program that is missing is named, and a new setting starts it", async () => {
  await shows(".notifications-toasts", 'the program "no-such-program" was not found');
  settings({});
  await go("page.md", "page.md");
  await underlines(2);
});

step("a fix changes the page", async () => {
  await quickFix("1:8", "Replace with");
  await until("the fix", () => read("page.md").startsWith("Open FlowDeck."));
  await underlines(1);
});

step("an acronym goes into the glossary that readers see", async () => {
  await quickFix("3:13", "to the glossary (glossary.rst)");
  await underlines(0);
  assert.equal(read("glossary.rst"), GLOSSARY.replace("   ZRT", "   QVB\n      Quick Value Buffer\n\n   ZRT"));
});

step("a term is explained and completed", async () => {
  await go(":5:11", "line");
  await go(">Show or Focus Hover", "Hover");
  await shows(".monaco-hover", "Zone Routing Table");
  await go(":6:1", "line");
  await page.keyboard.type("The zone rou");
  await page.keyboard.down("Control");
  await page.keyboard.press("Space");
  await page.keyboard.up("Control");
  await shows(".suggest-widget .focused", "Zone Routing Table (ZRT)");
  await page.keyboard.press("Enter");
  await until("the term", () => read("page.md").endsWith("\nThe Zone Routing Table (ZRT)"));
});

step("a markup that the editor does not know is checked too", async () => {
  await go("other.adoc", "other.adoc");
  await page.waitForSelector(".squiggly-error", { timeout: PATIENCE });
});
