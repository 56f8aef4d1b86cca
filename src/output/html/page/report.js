// Searches and filters the faults and the terms. Without scripts both lists are whole, and the forms stay hidden.

/** How many items a list shows until it is asked for all. report.html puts the others in `noscript`. */
const FIRST = 25;

/** A text as search sees it: its letters and digits run together, and where its words start and end. */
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

/** What `word` would be in the other number. A wrong guess is no word, and so matches nothing. */
function otherNumbers(word) {
  const forms = [word.replace(/s$/, ""), word.replace(/(?<=[sxzho])es$/, ""), word.replace(/ies$/, "y")];
  return [...forms, word.replace(/y$/, "ies")].filter((form) => form !== word && form.length > 1);
}

/** Whether some word of `text` starts with `word`, or is `word` in the other number. */
function has({ letters, edges }, word) {
  const stands = (form, isWhole) => {
    let at = letters.indexOf(form);
    while (at >= 0 && !(edges.has(at) && (!isWhole || edges.has(at + form.length)))) at = letters.indexOf(form, at + 1);
    return at >= 0;
  };
  return stands(word.letters, false) || word.others.some((form) => stands(form, true));
}

function parseQuery(typed) {
  const word = (text) => {
    const { letters } = searchable(text);
    return { letters, others: otherNumbers(letters) };
  };
  const [whole, words] = [word(typed), typed.split(/[\s-]+/).map(word)];
  // A query of nothing but marks is in no text.
  const isIn = (...texts) =>
    whole.letters !== "" &&
    [[whole], words].some((all) => all.every((each) => texts.some((text) => has(text, each))));
  return { typed, whole, isIn };
}

/** 0 for the very term that was typed, and more the further `item` is from that. */
function distance(item, query) {
  const forms = [query.whole.letters, ...query.whole.others];
  const tests = [
    () => item.element.dataset.name === query.typed,
    () => item.name.letters === query.whole.letters,
    () => forms.includes(item.name.letters) || item.plural.letters === query.whole.letters,
    () => item.name.letters.startsWith(query.whole.letters),
    () => query.isIn(item.name),
    () => query.isIn(item.text),
    () => true,
  ];
  return tests.findIndex((test) => test());
}

const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function itemOf(element) {
  const sites = Array.from(element.querySelectorAll(".sites > li"), (site) => ({ element: site }));
  return { element, sites, count: element.querySelector(".about b") };
}

/** A section's list with its form. A choice in the form is held against an item's `data-` of that name, or its places'. */
class List {
  constructor(section) {
    const parts = [".list", "form", "input", ".shown", ".empty", ".show-all"].map((part) => section.querySelector(part));
    [this.body, this.form, this.search, this.shown, this.empty, this.showAll] = parts;
    this.id = section.id;
    this.items = Array.from(this.body.children, itemOf);
    this.rest = section.querySelector("noscript");
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", () => this.change(false));
    this.showAll.addEventListener("click", () => {
      this.change(true);
      this.body.children[FIRST].querySelector("summary")?.focus();
    });
    section.querySelector(".clear").addEventListener("click", () => {
      this.form.reset();
      this.change(false);
      this.search.focus();
    });
    this.form.hidden = false;
    this.shown.hidden = false;
  }

  /** Parses the items past the first, which would take seconds of a large report's opening. */
  readRest() {
    if (!this.rest) return;
    const template = document.createElement("template");
    template.innerHTML = this.rest.textContent;
    this.items = this.items.concat(Array.from(template.content.querySelector(".rest").children, itemOf));
    this.rest.remove();
    this.rest = null;
  }

  change(isWhole) {
    this.isWhole = isWhole;
    this.show();
    remember("replaceState");
  }

  /** Takes the form's values from an address's query. */
  fill(parameters) {
    for (const field of this.form.elements) {
      field.value = parameters.get(field.name) ?? "";
      if (field.selectedIndex < 0) field.value = "";
    }
  }

  /** The texts are made on the first search, so that the page opens without them. */
  prepare() {
    for (const item of this.items.filter((each) => !each.text)) {
      const { name, plural = "", rule = "" } = item.element.dataset;
      [item.name, item.plural] = [searchable(name), searchable(plural)];
      item.text = searchable(`${name} ${plural} ${item.element.querySelector(".title").textContent} ${rule}`);
      for (const site of item.sites) {
        site.text = searchable(Array.from(site.element.querySelectorAll(".file, b"), (part) => part.textContent).join(" "));
      }
    }
  }

  /** The items that pass, the nearest first. Hides the places that do not. */
  matches() {
    const choices = Array.from(this.form.querySelectorAll("select")).filter((choice) => choice.value);
    const isChosen = ({ element }) => choices.every(({ name, value }) => (element.dataset[name] ?? value) === value);
    const query = this.search.value.trim() && parseQuery(this.search.value.trim());
    if (query) this.prepare();
    const found = this.items.filter((item) => {
      if (!isChosen(item)) return false;
      const isMatch = !query || item.element.dataset.name === query.typed || query.isIn(item.text);
      for (const site of item.sites) site.element.hidden = !(isChosen(site) && (isMatch || query.isIn(item.text, site.text)));
      item.places = item.sites.filter((site) => !site.element.hidden).length;
      item.distance = query ? distance(item, query) : 0;
      return item.sites.length > 0 ? item.places > 0 : isMatch;
    });
    return found.sort((one, other) => one.distance - other.distance);
  }

  show(isWhole = this.isWhole) {
    const chosen = Array.from(this.form.elements).filter((field) => field.value);
    if (isWhole || chosen.length > 0) this.readRest();
    const found = this.matches();
    const page = document.createDocumentFragment();
    for (const { element, count, places, sites } of isWhole ? found : found.slice(0, FIRST)) {
      if (count) count.textContent = `${places < sites.length ? `${places} of ` : ""}${counted(sites.length, "place")}`;
      page.append(element);
    }
    this.body.replaceChildren(page);
    const { noun, items, sites } = this.body.dataset;
    const passing = chosen.length > 0 ? found.length : Number(items);
    const places = chosen.length > 0 ? found.reduce((sum, item) => sum + item.places, 0) : Number(sites);
    this.shown.firstElementChild.textContent = [
      chosen.length > 0 ? `${found.length} of ` : "",
      counted(Number(items), noun),
      places > 0 ? `, in ${counted(places, "place")}` : "",
      chosen.length > 0 ? `: ${chosen.map((field) => field.selectedOptions?.[0].text ?? `“${field.value}”`).join(", ")}` : "",
    ].join("");
    this.shown.lastElementChild.hidden = chosen.length === 0;
    this.empty.hidden = found.length > 0;
    this.showAll.hidden = isWhole || passing <= FIRST;
    this.showAll.textContent = `Show all ${counted(passing, noun)}`;
  }
}

const lists = Array.from(document.querySelectorAll("section:has(.list)"), (section) => new List(section));
// Items leave the document while they are filtered out, so the lists are asked for them.
const folds = () => lists.flatMap((list) => list.items.map(({ element }) => element.querySelector("details") ?? element));

/** Puts the filters in the address and what is open in the history, so that Back and a copied link bring them back. */
function remember(how, hash = location.hash) {
  const address = new URL(location.href);
  address.hash = hash;
  for (const { name, value } of lists.flatMap((list) => Array.from(list.form.elements))) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  const whole = lists.filter((list) => list.isWhole).map((list) => list.id);
  try {
    history[how]({ whole, open: folds().filter((fold) => fold.open).map((fold) => fold.id) }, "", address);
  } catch {
    // A preview pane may give the page no address of its own. The filters work all the same.
  }
}

function recall() {
  for (const list of lists) {
    list.fill(new URLSearchParams(location.search));
    list.isWhole = history.state?.whole.includes(list.id) ?? list.isWhole;
    list.show();
  }
  const open = new Set(history.state?.open);
  for (const fold of folds().filter((each) => open.has(each.id))) fold.open = true;
}

/** Writes out the links that `data-places` stands for. */
function listPlaces(brief) {
  const pages = document.getElementById("pages").content.children;
  for (const [page, line] of brief.dataset.places.split(" ").map((place) => place.split(":"))) {
    const link = pages[page].cloneNode(true);
    link.append(`:${line}`);
    if (link.href) link.href = link.getAttribute("href").replace("{line}", line);
    brief.parentElement.appendChild(document.createElement("li")).append(link);
  }
  brief.remove();
}

document.addEventListener("toggle", ({ target }) => target.querySelectorAll("[data-places]").forEach(listPlaces), true);
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link) return;
  remember("replaceState");
  // Not every browser unfolds what a link leads into.
  if (link.getAttribute("href").startsWith("#")) document.querySelector(link.hash).closest("details")?.setAttribute("open", "");
  const faults = lists.find((list) => list.id === "faults");
  if (link.dataset.filter && faults) {
    event.preventDefault();
    faults.fill(new URLSearchParams(link.dataset.filter));
    faults.isWhole = false;
    faults.show();
    remember("pushState", "#faults");
    document.getElementById("faults").scrollIntoView();
    faults.body.querySelector("summary")?.focus({ preventScroll: true });
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input, select") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const isReached = (list) => list.form.getBoundingClientRect().top < innerHeight / 2;
  (lists.findLast(isReached) ?? lists[0])?.search.focus();
});
addEventListener("popstate", recall);

// Paper has nothing to click, so it gets all that passes the filters, unfolded.
let unfolded = [];
addEventListener("beforeprint", () => {
  for (const list of lists) list.show(true);
  unfolded = Array.from(document.querySelectorAll(".on-paper:not([open])"));
  for (const fold of unfolded) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of unfolded) fold.open = false;
  for (const list of lists) list.show();
});

recall();
