// Uses the HTML report as a reader would. report.sh runs this.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const HOSTILE = `</td></script><script>window.ran = 1</script><img src="x.png" onerror='window.ran = 1'> {{ 7 * 7 }} &amp;`;
const HOSTILE_FILE = `a"><img src=x.png>.txt`;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "report-"));
let browser;

before(async () => {
  const args = ["--disable-background-networking", "--disable-component-update"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});
after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/** Opens the report on `docs`. `faults` gathers errors and every request but that for the file itself. */
async function open(docs, options = {}) {
  const file = path.join(folder, "report.html");
  const flags = ["--output", file, "--repository-url", "https://example.org/team/docs"];
  execFileSync(process.env.GLOSSLINT, ["report", docs, "--root", docs, ...flags], { stdio: "pipe" });
  const [page, url, faults] = [await browser.newPage({ offline: true, ...options }), pathToFileURL(file).href, []];
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(url);
  return { page, faults, terms: () => page.locator("#rows th:visible").allInnerTexts() };
}

function copyOfExample() {
  const docs = fs.mkdtempSync(path.join(folder, "docs-"));
  fs.cpSync("example", docs, { recursive: true });
  return docs;
}

const ALL_TERMS = ["backlog", "FWL", "gauge", "GRI", "RSH", "TideBase"];

for (const width of [1200, 360]) {
  test(`search and the filter narrow the terms at ${width} pixels, with no request and no sideways scroll`, async () => {
    const { page, faults, terms } = await open(copyOfExample(), { viewport: { width, height: 800 } });
    assert.deepEqual(await terms(), ALL_TERMS);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
    await page.getByLabel("Search").fill("HEIGHT alert");
    assert.deepEqual(await terms(), ["FWL"]);
    assert.equal(await page.getByRole("status").innerText(), "1 of 6 shown");
    await page.getByLabel("Search").fill("");
    await page.getByLabel("Show").selectOption("Never defined");
    assert.deepEqual(await terms(), ["GRI"]);
    assert.deepEqual(faults, []);
  });
}

test("the keyboard reaches the sections, the search and the details", async () => {
  const { page, terms } = await open(copyOfExample());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  // To the link to the conflicts, and from there past the three places of RSH.
  await press("Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "Enter");
  assert.ok(await page.locator("pre", { hasText: 'long = "Remote Sensor Hub"' }).isVisible());
  await press("/", "r", "s", "h");
  assert.deepEqual(await terms(), ["RSH"]);
  await press("Tab", "Tab", "Tab", "Enter", "Tab");
  assert.match(await page.locator(".places a:focus").getAttribute("href"), /^https:\/\/example\.org\/.*\.md\?plain=1#L\d/);
  assert.equal(await page.locator(":focus").evaluate((link) => getComputedStyle(link).outlineStyle), "solid");
});

test("without scripts all is there, and no dead control", async () => {
  const { page, terms } = await open(copyOfExample(), { javaScriptEnabled: false });
  assert.deepEqual(await terms(), ALL_TERMS);
  assert.deepEqual(await page.locator("h4 mark").allInnerTexts(), ["Sensor", "Sensing"]);
  assert.ok(await page.locator("#search").isHidden());
  await page.getByText("How to settle RSH").click();
  assert.ok(await page.locator("pre").isVisible());
});

test("the colours follow the reader's scheme", async () => {
  const { page } = await open(copyOfExample());
  const red = (name) => page.evaluate((key) => Number(getComputedStyle(document.body)[key].match(/\d+/)[0]), name);
  assert.ok((await red("backgroundColor")) - (await red("color")) > 180);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await red("color")) - (await red("backgroundColor")) > 180);
});

test("text from the docs stays text", async () => {
  const docs = fs.mkdtempSync(path.join(folder, "<img src=x.png>"));
  const text = JSON.stringify(HOSTILE);
  const entries = [`name = ${text}\ndefinition = ${text}\nalso = [${text}]`, `name = "ZCB"\nlong = ${text}`];
  fs.writeFileSync(path.join(docs, "glossary.toml"), entries.map((entry) => `[[term]]\n${entry}\n`).join(""));
  fs.writeFileSync(path.join(docs, HOSTILE_FILE), `Reset the Zone Control Bus (ZCB) ${HOSTILE}\n\nAsk the XQV.\n`);
  const { page, faults, terms } = await open(docs);
  assert.deepEqual(await terms(), [HOSTILE, "XQV", "ZCB"]);
  assert.equal(await page.locator("h4").first().innerText(), HOSTILE);
  assert.match(await page.locator("blockquote").innerText(), /<script>window/);
  assert.equal(await page.locator("#undefined a").innerText(), `${HOSTILE_FILE}:3`);
  assert.deepEqual(await page.evaluate(() => [window.ran, document.scripts.length, document.images.length]), [undefined, 1, 0]);
  assert.deepEqual(faults, []);
});
