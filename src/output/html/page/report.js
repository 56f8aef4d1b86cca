// Searches and filters the faults, the spellings and the terms. Without scripts the lists are whole, and the forms stay hidden.

/** How many items a list shows until it is asked for all. report.html puts the others in `noscript`. */
const FIRST = 25;
const SEVERITIES = ["note", "warning", "error"];

/**
 * @typedef {{ letters: string, edges: Set<number> }} Searchable Letters and digits run together, and where words start and end.
 * @typedef {{ letters: string, others: string[] }} Word A word of a query, and what it is in the other number.
 * @typedef {{ typed: string, whole: Word, isIn: (...texts: Searchable[]) => boolean }} Query
 * @typedef {{ element: HTMLElement, line: HTMLElement, sites: HTMLElement[] }} Fault `line` is its part of the card's summary.
 * @typedef {{ element: HTMLElement, name: string, faults: Fault[] }} Item A card, or a row of the table.
 * @typedef {{ item: Item, distance: number, severity: number, faults: number, places: number }} Match
 */

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
const all = (parent, selector) => Array.from(parent.querySelectorAll(selector));
/** For a part that the templates always make. @type {(parent: ParentNode, selector: string) => HTMLElement} */
const one = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @type {(text: string) => Searchable} */
function searchable(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "");
  const edges = new Set([0]);
  let letters = "";
  for (const word of plain.replace(/(\p{Ll})(?=\p{Lu})/gu, "$1 ").match(/[\p{L}\p{N}+#]+/gu) ?? []) {
    letters += word.toLowerCase();
    edges.add(letters.length);
  }
  return { letters, edges };
}

/** What `word` would be in the other number. A wrong guess is no word, and so matches nothing. @param {string} word */
function otherNumbers(word) {
  const forms = [word.replace(/s$/, ""), word.replace(/(?<=[sxzho])es$/, ""), word.replace(/ies$/, "y")];
  return [...forms, word.replace(/y$/, "ies")].filter((form) => form !== word && form.length > 1);
}

/**
 * Whether some word of the text starts with `word`, or is `word` in the other number.
 * @type {(text: Searchable, word: Word) => boolean}
 */
function has({ letters, edges }, word) {
  /** @type {(form: string, isWhole: boolean) => boolean} */
  const stands = (form, isWhole) => {
    let at = letters.indexOf(form);
    while (at >= 0 && !(edges.has(at) && (!isWhole || edges.has(at + form.length)))) at = letters.indexOf(form, at + 1);
    return at >= 0;
  };
  return stands(word.letters, false) || word.others.some((form) => stands(form, true));
}

/** @type {(typed: string) => Query} */
function parseQuery(typed) {
  /** @param {string} text */
  const word = (text) => {
    const { letters } = searchable(text);
    return { letters, others: otherNumbers(letters) };
  };
  const [whole, words] = [word(typed), typed.split(/[\s-]+/).map(word)];
  /** A query of nothing but marks is in no text. @param {Searchable[]} texts */
  const isIn = (...texts) =>
    whole.letters !== "" &&
    [[whole], words].some((parts) => parts.every((each) => texts.some((text) => has(text, each))));
  return { typed, whole, isIn };
}

/** @type {Map<HTMLElement, Searchable>} */
const texts = new Map();

/**
 * What search sees of some `parts` of an element. It is made on the first search, so that the page opens without it.
 * @type {(element: HTMLElement, parts: string, more?: string) => Searchable}
 */
function textOf(element, parts, more = "") {
  const text = texts.get(element) ?? searchable([more, ...all(element, parts).map((part) => part.textContent)].join(" "));
  texts.set(element, text);
  return text;
}

/**
 * 0 for the very term that was typed, and more the further `item` is from that.
 * @type {(item: Item, query: Query) => number}
 */
function distance(item, query) {
  const [name, plural] = [searchable(item.name), searchable(item.element.dataset.plural ?? "")];
  const { letters, others } = query.whole;
  return [
    item.name === query.typed,
    name.letters === letters,
    others.includes(name.letters) || plural.letters === letters,
    name.letters.startsWith(letters),
    query.isIn(name),
    true,
  ].indexOf(true);
}

/** @type {(number: number, noun: string) => string} */
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(element: HTMLElement) => Item} */
function itemOf(element) {
  const lines = all(element, ".line");
  const faults = all(element, ".fault").map((fault, nth) => ({ element: fault, line: lines[nth], sites: all(fault, ".sites > li") }));
  return { element, name: element.dataset.name ?? "", faults };
}

/** A section's list with its form. A choice in the form is held against the `data-` of that name, wherever there is one. */
class List {
  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.body = one(section, ".list");
    this.form = one(section, "form");
    this.fields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (all(this.form, "input, select"));
    this.search = this.fields[0];
    this.items = all(this.body, ":scope > *").map(itemOf);
    this.isWhole = false;
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", () => this.change(false));
    one(section, ".show-all").addEventListener("click", () => {
      this.change(true);
      focusOn(/** @type {HTMLElement} */ (this.body.children[FIRST]));
    });
    one(section, ".clear").addEventListener("click", () => {
      this.fill(new URLSearchParams());
      this.change(false);
      this.search.focus();
    });
    this.form.hidden = false;
    one(section, ".shown").hidden = false;
  }

  /** Parses the items past the first, which would take seconds of a large report's opening. */
  readRest() {
    const rest = this.section.querySelector("noscript");
    if (!rest) return;
    const template = document.createElement("template");
    template.innerHTML = rest.textContent;
    this.items = this.items.concat(all(template.content, ".rest > *").map(itemOf));
    rest.remove();
  }

  /** @param {boolean} isWhole */
  change(isWhole) {
    this.isWhole = isWhole;
    this.show();
    remember("replaceState");
  }

  /** Takes the form's values from an address's query. @param {URLSearchParams} parameters */
  fill(parameters) {
    for (const field of this.fields) {
      field.value = parameters.get(field.name) ?? "";
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = "";
    }
  }

  chosen() {
    return this.fields.filter((field) => field.value.trim());
  }

  /** The items that pass. Hides their faults and places that do not. @returns {Match[]} */
  matches() {
    const choices = this.chosen().filter((field) => field !== this.search);
    const isChosen = (/** @type {HTMLElement} */ { dataset }) => choices.every(({ name, value }) => (dataset[name] ?? value) === value);
    const typed = this.search.value.trim();
    const query = typed ? parseQuery(typed) : null;
    return this.items.flatMap((item) => {
      const { element, name } = item;
      const match = { item, distance: 0, severity: 0, faults: 0, places: 0 };
      /** @param {() => Searchable[]} own */
      const isFound = (own) => !query || name === typed || query.isIn(...own());
      for (const { element: fault, line, sites } of item.faults) {
        const title = () => textOf(line, ".title", `${name} ${fault.dataset.rule}`);
        const isFaultChosen = isChosen(fault);
        for (const site of sites) site.hidden = !(isFaultChosen && isChosen(site) && isFound(() => [title(), textOf(site, ".file, b")]));
        const places = sites.filter((site) => !site.hidden).length;
        one(line, ".about b").textContent = `${places < sites.length ? `${places} of ` : ""}${counted(sites.length, "place")}`;
        fault.hidden = line.hidden = places === 0;
        if (places === 0) continue;
        match.severity = Math.max(match.severity, SEVERITIES.indexOf(fault.dataset.severity ?? ""));
        match.faults += 1;
        match.places += places;
      }
      const isPlainMatch = () => isChosen(element) && isFound(() => [textOf(element, ".title", `${name} ${element.dataset.plural ?? ""}`)]);
      if (item.faults.length > 0 ? match.faults === 0 : !isPlainMatch()) return [];
      return [{ ...match, distance: query ? distance(item, query) : 0 }];
    });
  }

  show(isWhole = this.isWhole) {
    const chosen = this.chosen();
    const isFiltered = chosen.length > 0;
    if (isWhole || isFiltered) this.readRest();
    const found = this.matches();
    if (isFiltered) found.sort((a, b) => a.distance - b.distance || b.severity - a.severity || b.places - a.places);
    const page = document.createDocumentFragment();
    for (const { item } of isWhole ? found : found.slice(0, FIRST)) page.append(item.element);
    this.body.replaceChildren(page);

    const total = (/** @type {string} */ key) => Number(this.body.dataset[key] ?? 0);
    const sum = (/** @type {"faults" | "places"} */ key) => (isFiltered ? found.reduce((sum, each) => sum + each[key], 0) : total(key));
    const values = chosen.map((field) => (field instanceof HTMLSelectElement ? field.selectedOptions[0].text : `“${field.value}”`));
    one(this.section, "[role=status]").textContent = [
      isFiltered ? `${found.length} of ` : "",
      counted(total("items"), "term"),
      sum("faults") > 0 ? `, with ${counted(sum("faults"), "fault")} in ${counted(sum("places"), "place")}` : "",
      isFiltered ? `: ${values.join(", ")}` : "",
    ].join("");
    one(this.section, ".clear").hidden = !isFiltered;
    one(this.section, ".empty").hidden = found.length > 0;
    const [showAll, passing] = [one(this.section, ".show-all"), isFiltered ? found.length : total("items")];
    showAll.hidden = isWhole || passing <= FIRST;
    showAll.textContent = `Show all ${counted(passing, "term")}`;
  }
}

/** Moves the keyboard to a card, or to a row, which may have nothing to press. @param {HTMLElement} item */
function focusOn(item) {
  if (item.matches("tr")) item.tabIndex = -1;
  (item.matches("tr") ? item : one(item, "summary")).focus({ preventScroll: true });
}

const lists = all(document, "section:has(.list)").map((section) => new List(section));

/** Items leave the document while they are filtered out, so the lists are asked for them. */
function folds() {
  const foldOf = (/** @type {Item} */ { element }) => (element.matches("tr") ? element.querySelector("details") : element);
  return lists.flatMap((list) => list.items.map(foldOf)).filter((fold) => fold instanceof HTMLDetailsElement);
}

/**
 * Puts the filters in the address and what is open in the history, so that Back and a copied link bring them back.
 * @param {"pushState" | "replaceState"} how
 */
function remember(how, hash = location.hash) {
  const address = new URL(location.href);
  address.hash = hash;
  for (const { name, value } of lists.flatMap((list) => list.fields)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  const whole = lists.filter((list) => list.isWhole).map((list) => list.section.id);
  try {
    history[how]({ whole, open: folds().filter((fold) => fold.open).map((fold) => fold.id) }, "", address);
  } catch {
    // A preview pane may give the page no address of its own. The filters work all the same.
  }
}

function recall() {
  for (const list of lists) {
    list.fill(new URLSearchParams(location.search));
    list.isWhole = history.state?.whole.includes(list.section.id) ?? list.isWhole;
    list.show();
  }
  const open = new Set([...(history.state?.open ?? []), location.hash.slice(1)]);
  for (const fold of folds().filter((each) => open.has(each.id))) fold.open = true;
}

/** Writes out the links that `data-more` stands for. @param {HTMLElement} brief */
function listPlaces(brief) {
  const pages = /** @type {HTMLTemplateElement} */ (one(document, "#pages")).content.children;
  for (const [page, line] of (brief.dataset.more ?? "").split(" ").map((place) => place.split(":"))) {
    const link = /** @type {HTMLElement} */ (pages[Number(page)].cloneNode(true));
    link.append(`:${line}`);
    const address = link.getAttribute("href");
    if (address) link.setAttribute("href", address.replace("{line}", line));
    brief.parentElement?.appendChild(document.createElement("li")).append(link);
  }
  brief.remove();
}

/**
 * Filters a list as a link asks, and goes there. A link to one card also opens it.
 * @type {(link: HTMLAnchorElement, filter: URLSearchParams) => boolean}
 */
function follow(link, filter) {
  const list = lists.find(({ fields }) => fields.some(({ name }) => filter.has(name)));
  if (!list) return false;
  list.fill(filter);
  list.isWhole = false;
  list.show();
  const card = list.body.querySelector(link.hash);
  card?.setAttribute("open", "");
  remember("pushState", link.hash);
  list.section.scrollIntoView();
  const first = card ?? list.body.firstElementChild;
  if (first instanceof HTMLElement) focusOn(first);
  return true;
}

document.addEventListener("toggle", ({ target }) => all(/** @type {HTMLElement} */ (target), "[data-more]").forEach(listPlaces), true);
document.addEventListener("click", (event) => {
  const link = /** @type {HTMLElement} */ (event.target).closest("a");
  if (!link) return;
  remember("replaceState");
  const { filter, field, term = "" } = link.dataset;
  if (follow(link, new URLSearchParams(field ? { [field]: term } : filter))) event.preventDefault();
  // Not every browser unfolds what a link leads into.
  else if (link.matches("[href^='#']")) document.querySelector(link.hash)?.closest("details")?.setAttribute("open", "");
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || /** @type {HTMLElement} */ (event.target).matches("input, select") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  (lists.findLast(({ form }) => form.getBoundingClientRect().top < innerHeight / 2) ?? lists[0])?.search.focus();
});
addEventListener("popstate", recall);

/** Under a filter, the sections and conflicts that it says nothing of. */
function unwanted() {
  const filtered = lists.filter((list) => list.chosen().length > 0).map((list) => list.section);
  if (filtered.length === 0) return [];
  const links = filtered.flatMap((section) => all(section, ".fault:not([hidden]) a[href^='#']"));
  const wanted = [...filtered, ...links.map((link) => one(document, link.getAttribute("href") ?? ""))];
  return all(document, "section, #conflicts > *, .conflict-card").filter((part) => !wanted.some((each) => part.contains(each)));
}

// Paper has nothing to click, so what passes the filters is unfolded.
/** @type {HTMLElement[]} */
let unfolded = [];
addEventListener("beforeprint", () => {
  for (const list of lists) list.show(true);
  for (const part of unwanted()) part.classList.add("off-paper");
  unfolded = unfolded.concat(all(document, ".on-paper:not([open], .off-paper *)"));
  for (const fold of unfolded) fold.setAttribute("open", "");
});
addEventListener("afterprint", () => {
  for (const fold of unfolded.splice(0)) fold.removeAttribute("open");
  for (const part of all(document, ".off-paper")) part.classList.remove("off-paper");
  for (const list of lists) list.show();
});

recall();
