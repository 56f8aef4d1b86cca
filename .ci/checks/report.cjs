// Uses the HTML report as a reader would. report.sh runs this.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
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

const glosslint = (docs, ...args) => spawnSync(process.env.GLOSSLINT, args, { cwd: docs, encoding: "utf8", maxBuffer: 1 << 28 });

/** Opens the report on `docs`. `errors` gathers those, and every request but that for the file itself. */
async function open(docs, options = {}) {
  const file = path.join(folder, "report.html");
  const run = glosslint(docs, "report", "--output", file, "--repository-url", "https://example.org/team/docs");
  assert.equal(run.status, 0, run.stderr);
  const [page, url, errors] = [await browser.newPage({ offline: true, ...options }), pathToFileURL(file).href, []];
  page.on("request", (request) => request.url().startsWith(url) || errors.push(request.url()));
  page.on("console", (message) => errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  const names = (section) => () =>
    page.locator(`${section} [data-name]:visible`).evaluateAll((items) => items.map((item) => item.dataset.name));
  const field = (section, name) => page.locator(`${section} [name=${name}]`);
  return { page, errors, field, faults: names("#faults"), terms: names("#terms") };
}

function write(docs, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(docs, name)), { recursive: true });
    fs.writeFileSync(path.join(docs, name), text);
  }
  return docs;
}

const project = (files) => write(fs.mkdtempSync(path.join(folder, "docs-")), files);

function example() {
  const docs = project({});
  fs.cpSync("example", docs, { recursive: true });
  return docs;
}

/** The example under a baseline, since which one fault has been fixed and two have come, in a folder with a long name. */
function guardedExample() {
  const docs = example();
  glosslint(docs, "check", "--write-baseline", "known.jsonl");
  const install = fs.readFileSync(path.join(docs, "install.md"), "utf8").replace("Tidebase", "TideBase");
  return write(docs, {
    "glosslint.toml": 'baseline = "known.jsonl"\n',
    "install.md": install,
    "operations_and_maintenance_of_the_hubs/daily.md": "Ask the XQV.\n\nReset the Remote Sensory Hub (RSH).\n",
  });
}

const ALL_FAULTS = ["RSH", "GRI", "TideBase"];
const ALL_TERMS = ["backlog", "FWL", "gauge", "GRI", "RSH", "TideBase"];

test("search and the filters narrow both lists, with no request", async () => {
  const { page, errors, field, faults, terms } = await open(example());
  assert.deepEqual([await faults(), await terms()], [ALL_FAULTS, ALL_TERMS]);
  await field("#terms", "term").fill("HEIGHT alert");
  assert.deepEqual(await terms(), ["FWL"]);
  assert.equal(await page.locator("#terms").getByRole("status").innerText(), "1 of 6 terms: “HEIGHT alert”");
  await page.locator("#terms").getByText("Clear").click();
  await field("#terms", "standing").selectOption("undefined");
  assert.deepEqual(await terms(), ["GRI"]);
  await field("#faults", "fault").fill("alerts.md");
  assert.deepEqual(await faults(), ["GRI"]);
  assert.equal(await page.locator(".fault .about b").innerText(), "1 of 2 places");
  await field("#faults", "severity").selectOption("error");
  assert.ok(await page.locator("#faults").getByText("Nothing matches.").isVisible());
  assert.deepEqual(errors, []);
});

test("search goes past plurals, hyphens and accents, and puts the exact match first", async () => {
  const entries = [
    ["access policy", "Says which node may read."],
    ["café", "Sells tea."],
    ["edge node", "Stands far out."],
    ["index", "Finds rows.", 'plural = "indices"'],
    ["node", "A machine."],
    ["node pool", "Some machines."],
    ["OS", "Runs programs."],
    ["pre-processing", "Comes first."],
    ["runtime", "Starts mailboxes."],
  ];
  const table = ([name, text, more = ""]) => `[[term]]\nname = "${name}"\ndefinition = "${text}"\n${more}\n`;
  const { field, terms } = await open(project({ "glossary.toml": entries.map(table).join(""), "a.md": "Hello.\n" }));
  for (const [query, expected] of Object.entries({
    node: ["node", "node pool", "edge node", "access policy"],
    Nodes: ["node", "edge node", "node pool", "access policy"],
    "edge-nodes": ["edge node"],
    policies: ["access policy"],
    indices: ["index"],
    preprocessing: ["pre-processing"],
    "pre processing": ["pre-processing"],
    "run-time": ["runtime"],
    cafe: ["café"],
    os: ["OS"],
    "(": [],
  })) {
    await field("#terms", "term").fill(query);
    assert.deepEqual(await terms(), expected, query);
  }
});

test("the tiles and charts filter the faults, and Back undoes that", async () => {
  const { page, errors, faults } = await open(guardedExample());
  const all = await faults();
  assert.deepEqual(await page.locator(".tiles b").allInnerTexts(), ["1", "1", "0", "3", "1"]);
  await page.getByRole("link", { name: "1 new warning" }).click();
  assert.deepEqual(await faults(), ["XQV"]);
  await page.locator("#by-folder").getByText("(top level)").click();
  assert.deepEqual(await faults(), ["RSH", "GRI"]);
  await page.goBack();
  assert.deepEqual(await faults(), ["XQV"]);
  await page.goBack();
  assert.deepEqual(await faults(), all);
  assert.deepEqual(errors, []);
});

test("Back from another page or a section, and a reload, keep the filter and what was open", async () => {
  const { page, field, faults } = await open(example());
  await page.route("https://example.org/**", (route) => route.fulfill({ body: "The source." }));
  await field("#faults", "fault").fill("rsh");
  await field("#faults", "severity").selectOption("error");
  await page.locator(".fault summary").click();
  const assertKept = async () => {
    assert.deepEqual([await faults(), await field("#faults", "fault").inputValue()], [["RSH"], "rsh"]);
    assert.equal(await field("#faults", "severity").inputValue(), "error");
    assert.ok(await page.locator(".sites a").isVisible());
  };
  await page.locator(".sites a").click();
  await page.getByText("The source.").waitFor();
  await page.goBack();
  await assertKept();
  await page.getByText("See them side by side").click();
  await page.goBack();
  await assertKept();
  await page.reload();
  await assertKept();
});

for (const javaScriptEnabled of [true, false]) {
  test(`paper has every place and how to settle it, ${javaScriptEnabled ? "with" : "without"} scripts`, async () => {
    const acronyms = Array.from({ length: 30 }, (_, nth) => acronym(1000 + nth * 20));
    const docs = write(example(), { "many.md": acronyms.map((each) => `Ask the ${each} today.\n\n`).join("") });
    const { page, faults } = await open(docs, { javaScriptEnabled });
    const paper = spawnSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" }).stdout.replace(/\s+/g, " ");
    const expected = ["rewrites the other places", "--fix --term TideBase", "troubleshooting.md:10"];
    for (const text of [...expected, ...acronyms.map((each) => `Ask the ${each} today.`)]) assert.ok(paper.includes(text), text);
    if (javaScriptEnabled) assert.deepEqual([(await faults()).length, await page.locator("[open]").count()], [25, 0]);
  });
}

test("on a phone the navigation is one row that hides no heading, and nothing scrolls sideways", async () => {
  const { page } = await open(guardedExample(), { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true });
  await page.locator("details").evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  for (const link of (await page.locator("nav a").all()).slice(1)) {
    await link.tap();
    const boxes = [link, page.locator("nav"), page.locator(":target > h2")].map((each) => each.boundingBox());
    const [own, bar, heading] = await Promise.all(boxes);
    assert.ok(own.x + own.width <= 320 && own.height >= 44 && bar.height < 2 * own.height && bar.y === 0);
    assert.ok(heading.y >= bar.height && heading.y < 160);
  }
});

/** A different one for each number, which is no word. */
function acronym(number) {
  const letters = "BCDFGHJKLMNPQRTVWXZ";
  return `Q${[1, 19, 361].map((unit) => letters[Math.floor(number / unit) % 19]).join("")}`;
}

test("with 10,000 findings it lays out only the first faults, and still has every place", async () => {
  const files = { "glossary.toml": '[[term]]\nname = "TideBase"\n' };
  for (let nth = 0; nth < 240; nth++) {
    const line = (_, at) => `Ask the ${acronym(nth * 25 + at)} to open Tidebase today.\n\n`;
    files[`part${nth % 20}/${nth}.md`] = Array.from({ length: 25 }, line).join("");
  }
  const docs = project({ ...files, "glosslint.toml": 'glossaries = ["glossary.toml"]\n' });
  const findings = JSON.parse(glosslint(docs, "check", "--format", "json").stdout).diagnostics.length;
  assert.ok(findings >= 10_000);
  const { page, errors, field, faults } = await open(docs);
  assert.match(await page.locator("#faults").getByRole("status").innerText(), new RegExp(`in ${findings} places`));
  assert.equal((await faults()).length, 25);
  assert.equal(await page.locator("noscript").count(), 2, "the later items are not parsed yet");
  assert.ok(fs.statSync(path.join(folder, "report.html")).size < 1200 * findings);
  await field("#faults", "fault").fill(acronym(4321));
  assert.deepEqual(await faults(), [acronym(4321)]);
  await page.locator("#faults").getByText("Clear").click();
  await page.locator("#faults .show-all").click();
  assert.equal(await page.locator(".sites > li").count(), findings);
  await field("#terms", "term").fill("tidebase");
  await page.getByText("6000 uses on 240 pages").click();
  await page.locator(".places a").nth(239).waitFor();
  assert.match(await page.locator(".places a").last().getAttribute("href"), /\/part\d+\/\d+\.md\?plain=1#L1$/);
  assert.deepEqual(errors, []);
});

test("the keyboard reaches the search, a fault and its places", async () => {
  const { page, faults } = await open(example());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("/", "g", "r", "i");
  assert.deepEqual(await faults(), ["GRI"]);
  // Past the three filters and Clear, and then past the link to where the initials stand.
  await press("Tab", "Tab", "Tab", "Tab", "Tab", "Enter", "Tab", "Tab");
  assert.match(await page.locator(".sites a:focus").getAttribute("href"), /^https:\/\/example\.org\/.*\.md\?plain=1#L\d/);
  assert.equal(await page.locator(":focus").evaluate((link) => getComputedStyle(link).outlineStyle), "solid");
});

test("without scripts all is there, and no dead control", async () => {
  const { page, faults, terms } = await open(example(), { javaScriptEnabled: false });
  assert.deepEqual([await faults(), await terms()], [ALL_FAULTS, ALL_TERMS]);
  assert.deepEqual(await page.locator("h5 mark").allInnerTexts(), ["Sensor", "Sensing"]);
  assert.equal(await page.locator("input:visible, select:visible, button:visible").count(), 0);
  await page.getByText("How to settle RSH").click();
  assert.ok(await page.locator("#conflicts pre").first().isVisible());
});

test("the colours follow the reader's scheme", async () => {
  const { page } = await open(example());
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
  write(docs, { "more/glossary.csv": `Term,Definition\nZCB,"${HOSTILE.replaceAll('"', '""')}"\n` });
  const { page, errors, terms } = await open(docs);
  assert.deepEqual(await terms(), [HOSTILE, "XQV", "ZCB"]);
  assert.equal(await page.locator("h5").first().innerText(), HOSTILE);
  assert.match(await page.locator("#conflicts li q").innerText(), /<script>window/);
  assert.equal(await page.locator("[data-name=XQV] .sites a").textContent(), `${HOSTILE_FILE}:3`);
  await page.locator("#by-folder a").first().click();
  assert.equal(await page.locator("[name=folder]").inputValue(), HOSTILE_FILE);
  assert.deepEqual(await page.evaluate(() => [window.ran, document.scripts.length, document.images.length]), [undefined, 1, 0]);
  assert.deepEqual(errors, []);
});
