// Uses the HTML report as a reader would. report.sh runs this, once for each browser.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after, afterEach, before, test } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");
const { isDeepStrictEqual } = require("node:util");
const { launch } = require("./browser.cjs");

/** Only so that a page that never answers fails its test. */
const PATIENCE = 30_000;
const HOSTILE = `</td></script><script>window.ran = 1</script><img src="x.png" onerror='window.ran = 1'> {{ 7 * 7 }} &amp;`;
const HOSTILE_FILE = `a"><img src=x.png>.txt`;
const ALL_FAULTS = ["RSH", "GRI", "TideBase"];
const ALL_TERMS = ["backlog", "FWL", "gauge", "GRI", "RSH", "TideBase"];
const name = process.env.BROWSER_NAME ?? "chromium";
const folder = fs.mkdtempSync(path.join(process.env.SCRATCH ?? assert.fail("SCRATCH is not set"), `${name}-`));
/** The places link to this address. No test follows such a link. */
const SOURCE = "https://example.org/team/docs";
/** @type {import("puppeteer-core").Browser} */
let browser;
/** What the test has opened. @type {{ close: () => Promise<void> }[]} */
const opened = [];

before(async () => {
  browser = await launch(name);
});
afterEach(async () => {
  for (const each of opened.splice(0)) await each.close();
});
after(() => browser?.close());

/** @type {(docs: string, ...args: string[]) => import("node:child_process").SpawnSyncReturns<string>} */
const glosslint = (docs, ...args) => spawnSync("glosslint", args, { cwd: docs, encoding: "utf8", maxBuffer: 1 << 28 });

/**
 * Opens the report on `docs`. `errors` gathers those, and every request but that for the file itself.
 * @param {string} docs
 */
async function open(docs, { hasScripts = true, isDark = false, width = 1200 } = {}) {
  const file = path.join(folder, "report.html");
  const run = glosslint(docs, "report", "--output", file, "--repository-url", SOURCE);
  assert.equal(run.status, 0, run.stderr);
  const preferences = { "javascript.enabled": hasScripts, "layout.css.prefers-color-scheme.content-override": isDark ? 0 : 1 };
  const own = name === "firefox" && (isDark || !hasScripts) ? await launch(name, preferences) : null;
  const [page, url] = [await (own ?? browser).newPage(), pathToFileURL(file).href];
  opened.push(own ?? page);
  if (name !== "firefox") {
    await page.setJavaScriptEnabled(hasScripts);
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: isDark ? "dark" : "light" }]);
  }
  /** @type {string[]} */
  const errors = [];
  page.on("request", (request) => [url, "data:"].some((start) => request.url().startsWith(start)) || errors.push(request.url()));
  page.on("console", (message) => errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.setViewport({ width, height: 700 });
  await page.goto(url, { timeout: PATIENCE });

  /** Of each element that shows, an attribute or else its text. @type {(selector: string, attribute?: string) => Promise<string[]>} */
  const seen = (selector, attribute = "") =>
    page.evaluate(
      (selector, attribute) =>
        Array.from(document.querySelectorAll(selector))
          .filter((each) => each.checkVisibility())
          .map((each) => (attribute ? (each.getAttribute(attribute) ?? "") : each.textContent.trim())),
      selector,
      attribute,
    );
  /** @param {string} section */
  const names = (section) => () => seen(`${section} [data-name]`, "data-name");
  /** @type {(field: string, text: string) => Promise<void>} */
  const search = async (field, text) => {
    await page.$eval(`input[name=${field}]`, (input) => {
      input.focus();
      input.select();
    });
    await page.keyboard.type(text);
  };
  /** Puppeteer's own `click` waits on a script, which a page may not be allowed to run. @param {string} selector */
  const click = async (selector) => {
    const box = await page.evaluate((selector) => {
      document.querySelector(selector)?.scrollIntoView({ block: "center" });
      return document.querySelector(selector)?.getClientRects()[0].toJSON();
    }, selector);
    assert.ok(box, selector);
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  };
  const paper = async () => spawnSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" }).stdout.replace(/\s+/g, " ");
  const back = () => page.evaluate(() => history.back());
  return { page, errors, seen, search, click, paper, back, faults: names("#faults"), terms: names("#terms") };
}

/** Waits for `read` to give what is `expected`. @type {(read: () => Promise<unknown>, expected: unknown) => Promise<void>} */
async function becomes(read, expected) {
  const start = Date.now();
  while (Date.now() - start < PATIENCE && !isDeepStrictEqual(await read().catch(String), expected)) await sleep(100);
  assert.deepEqual(await read(), expected);
}

/** @type {(docs: string, files: Record<string, string>) => string} */
function write(docs, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(docs, name)), { recursive: true });
    fs.writeFileSync(path.join(docs, name), text);
  }
  return docs;
}

/** @param {Record<string, string>} files */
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

/** A different one for each number, which is no word. @param {number} number */
function acronym(number) {
  const letters = "BCDFGHJKLMNPQRTVWXZ";
  return `Q${[1, 19, 361].map((unit) => letters[Math.floor(number / unit) % 19]).join("")}`;
}

const MANY = Array.from({ length: 30 }, (_, nth) => acronym(1000 + nth * 20));
const SPLIT = "Now restart the Pilot Console at night.\n\n".repeat(4) + "Now restart the pilot console at noon.\n\n".repeat(3);

/** The example, with more faults than a list shows at first and a term that has two spellings. */
const crowdedExample = () => write(example(), { "many.md": MANY.map((each) => `Ask the ${each} today.\n\n`).join(""), "split.md": SPLIT });

test("search and the filters narrow both lists, with no request", async () => {
  const { page, errors, seen, search, click, faults, terms } = await open(example());
  assert.deepEqual([await faults(), await terms()], [ALL_FAULTS, ALL_TERMS]);
  await search("term", "HEIGHT alert");
  assert.deepEqual([await terms(), await seen("#terms [role=status]")], [["FWL"], ["1 of 6 terms: “HEIGHT alert”"]]);
  await click("#terms .clear");
  await page.select("[name=explained]", "undefined");
  assert.deepEqual(await terms(), ["GRI"]);
  await search("fault", "alerts.md");
  assert.deepEqual(await faults(), ["GRI"]);
  assert.match((await seen("#faults .about b"))[0], /^\d of \d places$/);
  await page.select("[name=severity]", "error");
  assert.deepEqual(await seen("#faults .empty"), ["Nothing matches."]);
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
  const tables = entries.map(([name, text, more = ""]) => `[[term]]\nname = "${name}"\ndefinition = "${text}"\n${more}\n`);
  const { search, terms } = await open(project({ "glossary.toml": tables.join(""), "a.md": "Hello.\n" }));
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
    await search("term", query);
    assert.deepEqual(await terms(), expected, query);
  }
});

test("one filter shows the faults of case of every rule, and only that part of a card", async () => {
  const page = "We keep Tidebase on Github.\n\nThen open the Tide Base window.\n\nAsk the XQV.\n";
  const report = await open(project({ "glossary.toml": '[[term]]\nname = "TideBase"\n', "a.md": page }));
  assert.deepEqual([(await report.faults())[0], (await report.seen("[data-name=TideBase] .line")).length], ["TideBase", 2]);
  await report.page.select("[name=kind]", "letter case");
  assert.deepEqual((await report.seen("#faults .title")).sort(), ["Github should be GitHub", "Tidebase should be TideBase"]);
});

test("a term's row leads to its card, wherever that is in the list, and Back returns", async () => {
  const { errors, seen, search, click, back, faults } = await open(crowdedExample());
  const [last, first] = [[...MANY].sort()[29], await faults()];
  assert.ok(!first.includes(last));
  await search("term", last);
  await click("#terms [data-field=fault]");
  assert.deepEqual([await seen(".sites q"), await seen(":focus .name")], [[`Ask the ${last} today.`], [last]]);
  await back();
  await becomes(faults, first);
  assert.deepEqual(errors, []);
});

test("a split spelling has its counts, its sentences and a command for each choice", async () => {
  const { seen, search, click } = await open(crowdedExample());
  await search("spelling", "pilot-console");
  assert.deepEqual(await seen(".spelling"), ["Pilot Console 4", "pilot console 3"]);
  await click("#spellings summary");
  assert.ok((await seen("#spellings q")).includes("Now restart the pilot console at noon."));
  assert.deepEqual(await seen("#spellings pre"), ["Pilot Console", "pilot console"].map((each) => `glosslint glossary add '${each}'`));
});

test("the tiles and charts filter the faults, and Back undoes that", async () => {
  const { errors, seen, click, back, faults } = await open(guardedExample());
  const all = await faults();
  assert.deepEqual(await seen(".tiles b"), ["1", "1", "0", "3", "1"]);
  await click("#count-warning");
  assert.deepEqual(await faults(), ["XQV"]);
  await click("#by-folder [data-filter*='top level']");
  assert.deepEqual(await faults(), ["RSH", "GRI"]);
  await back();
  await becomes(faults, ["XQV"]);
  await back();
  await becomes(faults, all);
  assert.deepEqual(errors, []);
});

test("Back from another page or a section, and a reload, keep the filter and what was open", async () => {
  const { page, seen, search, click, back, faults } = await open(example());
  await search("fault", "rsh");
  await page.select("[name=severity]", "error");
  await click("#faults summary");
  const state = async () => [await faults(), await seen("#faults [role=status]"), (await seen(".sites a")).length];
  const kept = [["RSH"], ["1 of 3 terms, with 1 fault in 1 place: “rsh”, error"], 1];
  const elsewhere = pathToFileURL(path.join(write(folder, { "source.html": "<p>The source.</p>" }), "source.html")).href;
  await page.$eval(".sites a", (link, address) => link.setAttribute("href", address), elsewhere);
  await click(".sites a");
  await becomes(() => seen("p"), ["The source."]);
  await back();
  await becomes(state, kept);
  await click(".settle a[href^='#conflict']");
  await becomes(() => page.evaluate(() => location.hash), "#conflict-1");
  await back();
  await becomes(() => page.evaluate(() => location.hash), "");
  await becomes(state, kept);
  await page.reload();
  await becomes(state, kept);
});

for (const hasScripts of [true, false]) {
  test(`paper has every place and how to settle it, ${hasScripts ? "with" : "without"} scripts`, async () => {
    const { seen, paper, faults } = await open(crowdedExample(), { hasScripts });
    const text = await paper();
    const expected = ["How to settle RSH", "glosslint allow GRI", "troubleshooting.md:10", "glossary add 'pilot console'"];
    for (const part of [...expected, ...MANY.map((each) => `Ask the ${each} today.`)]) assert.ok(text.includes(part), part);
    if (hasScripts) await becomes(async () => [(await faults()).length, await seen("[open]")], [25, []]);
  });
}

test("under a filter, paper has what passes and nothing else", async () => {
  const { page, seen, paper } = await open(write(crowdedExample(), { "b.md": "The Flood Warning Line (FWL) is high.\n" }));
  await page.select("[name=severity]", "error");
  await page.type("[name=fault]", "rsh");
  const text = await paper();
  for (const part of ["install.md:3", "How to settle RSH"]) assert.ok(text.includes(part), part);
  for (const part of ["FWL", "GRI", "Pilot Console", MANY[0]]) assert.ok(!text.includes(part), part);
  await becomes(async () => (await seen("section")).length, 5);
});

test("on a phone the navigation is one row that hides no heading, and nothing scrolls sideways", async () => {
  const { page, click } = await open(write(guardedExample(), { "split.md": SPLIT }), { width: 320 });
  await page.$$eval("details", (folds) => folds.map((fold) => fold.setAttribute("open", "")));
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 320);
  for (const id of ["faults", "fixed", "conflicts", "spellings", "terms"]) {
    const link = `nav a[href='#${id}']`;
    await click(link);
    const box = (/** @type {string} */ selector) => page.$eval(selector, (each) => each.getBoundingClientRect().toJSON());
    const [own, bar, heading] = [await box(link), await box("nav"), await box(`#${id} > h2`)];
    assert.ok(own.right <= 320 && own.height >= 44 && bar.height < 2 * own.height && bar.y === 0, id);
    assert.ok(heading.y >= bar.height && heading.y < 160, id);
  }
});

test("no menu cuts off its value", async () => {
  for (const width of [420, 800, 1200]) {
    const { page } = await open(guardedExample(), { width });
    const cut = await page.$$eval("select", (menus) =>
      menus.flatMap((menu) => {
        const free = document.body.appendChild(/** @type {HTMLElement} */ (menu.cloneNode(true)));
        free.style.position = "absolute";
        return free.offsetWidth > menu.offsetWidth + 1 ? [menu.name] : [];
      }),
    );
    assert.deepEqual(cut, [], `${width}`);
  }
});

test("with 10,000 findings it lays out only the first faults, and still has every place", async () => {
  /** @type {Record<string, string>} */
  const files = { "glossary.toml": '[[term]]\nname = "TideBase"\n' };
  for (let nth = 0; nth < 240; nth++) {
    const lines = Array.from({ length: 25 }, (_, at) => `Ask the ${acronym(nth * 25 + at)} to open Tidebase today.\n\n`);
    files[`part${nth % 20}/${nth}.md`] = lines.join("");
  }
  const docs = project({ ...files, "glosslint.toml": 'glossaries = ["glossary.toml"]\n' });
  const findings = JSON.parse(glosslint(docs, "check", "--format", "json").stdout).diagnostics.length;
  assert.ok(findings >= 10_000);
  const { page, errors, seen, search, click, faults } = await open(docs);
  const count = (/** @type {string} */ selector) => page.evaluate((own) => document.querySelectorAll(own).length, selector);
  assert.match((await seen("#faults [role=status]"))[0], new RegExp(`in ${findings} places`));
  assert.equal((await faults()).length, 25);
  assert.equal(await count("noscript"), 2, "the later items are not parsed yet");
  assert.ok(fs.statSync(path.join(folder, "report.html")).size < 1400 * findings);
  await search("fault", acronym(4321));
  assert.deepEqual(await faults(), [acronym(4321)]);
  await search("term", "tidebase");
  assert.deepEqual(await seen("#terms summary"), ["6000 uses on 240 pages"]);
  await click("#terms summary");
  await becomes(() => count(".places a"), 240);
  assert.match((await seen(".places a", "href"))[239], /\/part\d+\/\d+\.md\?plain=1#L1$/);
  await click("#faults .clear");
  await click("#faults .show-all");
  assert.equal(await count(".sites > li"), findings);
  assert.deepEqual(errors, []);
});

test("the keyboard reaches the search, a fault and its places", async () => {
  const { page, seen, faults } = await open(write(example(), { "b.md": "Ask the XQV.\n" }));
  await page.keyboard.type("/xqv");
  assert.deepEqual(await faults(), ["XQV"]);
  // Past the four filters and Clear.
  for (const key of /** @type {const} */ (["Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter", "Tab"])) await page.keyboard.press(key);
  assert.match((await seen(".sites a:focus", "href"))[0], /^https:\/\/example\.org\/.*\.md\?plain=1#L\d/);
  assert.equal(await page.$eval(":focus", (link) => getComputedStyle(link).outlineStyle), "solid");
});

test("Show all moves the keyboard to the first item that it adds, even one with nothing to press", async () => {
  const unused = MANY.map((each) => `[[term]]\nname = "A${each}"\n`).join("");
  const { page, seen, faults, terms } = await open(write(crowdedExample(), { "glossary.toml": unused }));
  for (const [section, names] of Object.entries({ faults, terms })) {
    await page.focus(`#${section} .show-all`);
    await page.keyboard.press("Enter");
    assert.deepEqual(await seen("[data-name]:focus-within", "data-name"), [(await names())[25]]);
  }
});

test("without scripts all is there, and no dead control", async () => {
  const { seen, click, faults, terms } = await open(example(), { hasScripts: false });
  assert.deepEqual([await faults(), await terms()], [ALL_FAULTS, ALL_TERMS]);
  assert.deepEqual([await seen("h5 mark"), await seen("input, select, button")], [["Sensor", "Sensing"], []]);
  assert.deepEqual(await seen("#conflicts pre"), []);
  await click(".conflict-card > details > summary");
  assert.equal((await seen("#conflicts pre")).length, 1);
});

test("the colours follow the reader's scheme", async () => {
  for (const isDark of [false, true]) {
    const { page } = await open(example(), { isDark });
    const [ground, text] = await page.evaluate(() => {
      const style = getComputedStyle(document.body);
      return [style.backgroundColor, style.color].map((colour) => Number(colour.match(/\d+/)?.[0]));
    });
    assert.ok((isDark ? text - ground : ground - text) > 180);
  }
});

test("text from the docs stays text", async () => {
  const docs = fs.mkdtempSync(path.join(folder, "<img src=x.png>"));
  const text = JSON.stringify(HOSTILE);
  const entries = [`name = ${text}\ndefinition = ${text}\nalso = [${text}]`, `name = "ZCB"\nlong = ${text}`];
  write(docs, {
    "glossary.toml": entries.map((entry) => `[[term]]\n${entry}\n`).join(""),
    [HOSTILE_FILE]: `Reset the Zone Control Bus (ZCB) ${HOSTILE}\n\nAsk the XQV.\n\n${SPLIT.replaceAll("noon", `noon ${HOSTILE}`)}`,
    "more/glossary.csv": `Term,Definition\nZCB,"${HOSTILE.replaceAll('"', '""')}"\n`,
  });
  const { page, errors, seen, click, terms } = await open(docs);
  assert.deepEqual(await terms(), [HOSTILE, "XQV", "ZCB"]);
  assert.equal((await seen("h5"))[0], HOSTILE);
  await click("#spellings summary");
  for (const quotes of ["#conflicts li q", "#spellings q"]) assert.match((await seen(quotes)).join(), /<script>window/);
  await click("[data-name=XQV] summary");
  assert.deepEqual(await seen("[data-name=XQV] .sites a"), [`${HOSTILE_FILE}:3`]);
  await click("#by-folder a");
  assert.equal(await page.$eval("select[name=folder]", (menu) => menu.value), HOSTILE_FILE);
  assert.deepEqual(await page.evaluate(() => ["ran" in window, document.scripts.length, document.images.length]), [false, 1, 0]);
  assert.deepEqual(errors, []);
});
