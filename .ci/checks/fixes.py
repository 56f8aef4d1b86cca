"""Fixes generated pages, and has markdown-it, docutils, Asciidoctor and Python's HTML parser say what changed.

fixes.py FOLDER [SEED], where FOLDER is a new one for the pages. The constructs are in fixes.toml.
"""

import json
import random
import re
import subprocess
import sys
import tomllib
from collections.abc import Callable
from html.parser import HTMLParser
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import yaml
from docutils.core import publish_string
from markdown_it import MarkdownIt
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

CONSTRUCTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
PAGES = 150
# A fixer that does little or nothing would do no harm either.
LEAST_FIXES = {"safe": PAGES * 2, "unsafe": PAGES * 4}

# The elements, of HTML and of docutils' XML, and the classes whose text is no prose.
VERBATIM = {"code", "pre", "kbd", "samp", "script", "style", "textarea", "math", "stemblock"}
VERBATIM |= {"literal", "literal_block", "doctest_block", "math_block", "option_group", "comment", "raw", "label"}
VERBATIM |= {"footnote_reference", "citation_reference", "substitution_reference", "title_reference"}
# docutils repeats a link's text as its `name`.
PROSE_ATTRIBUTES = {("img", "alt"), ("image", "alt"), ("reference", "name")}

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(anchors_plugin, max_level=6)
MARKDOWN.use(footnote_plugin).use(amsmath_plugin).use(dollarmath_plugin)


class Part(NamedTuple):
    is_prose: bool
    text: str


class Outline(HTMLParser):
    """A document as a list of its tags, attributes, comments and texts."""

    def __init__(self, document: str) -> None:
        super().__init__()
        self.parts: list[Part] = []
        self.verbatim: list[str] = []
        self.feed(document)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.parts.append(Part(False, f"<{tag}>"))
        self.parts += [Part((tag, name) in PROSE_ATTRIBUTES, f"{name}={value}") for name, value in attrs]
        if self.verbatim[-1:] == [tag] or VERBATIM & {tag, *(dict(attrs).get("class") or "").split()}:
            self.verbatim.append(tag)

    def handle_endtag(self, tag: str) -> None:
        self.parts.append(Part(False, f"</{tag}>"))
        if self.verbatim[-1:] == [tag]:
            self.verbatim.pop()

    def handle_data(self, data: str) -> None:
        self.parts.append(Part(not self.verbatim, data))

    def handle_comment(self, data: str) -> None:
        self.parts.append(Part(False, data))

    handle_pi = unknown_decl = handle_comment


def front_matter(page: str) -> tuple[list[Part], str]:
    found = re.match(r"---\n(\w+: .*?)\n---\n", page, re.DOTALL)
    if not found:
        return [], page
    fields = yaml.safe_load(found[1]).items()
    return [Part(name in ("title", "description"), f"{name}: {value}") for name, value in fields], page[found.end() :]


def docutils(page: str) -> str:
    settings = {"report_level": 5, "halt_level": 5, "syntax_highlight": "none", "doctitle_xform": False}
    xml: bytes = publish_string(page, writer="xml", settings_overrides=settings)
    # To an HTML parser, a `title` holds no elements.
    return re.sub(r"(</?)title\b", r"\1heading", xml.decode())


def asciidoctor(pages: list[str]) -> list[str]:
    script = "puts JSON.dump(JSON.parse(STDIN.read).map { |page| Asciidoctor.convert(page, attributes: 'showtitle') })"
    command = ["ruby", "-Ku", "-rasciidoctor", "-rjson", "-e", script]
    done = subprocess.run(command, input=json.dumps(pages), capture_output=True, text=True, check=True)
    return list(json.loads(done.stdout))


RENDERERS: dict[str, Callable[[list[str]], list[str]]] = {
    "md": lambda pages: [MARKDOWN.render(page) for page in pages],
    "rst": lambda pages: [docutils(page) for page in pages],
    "adoc": asciidoctor,
    "html": lambda pages: pages,
}


def notebook_outline(page: str) -> list[Part]:
    notebook, parts = json.loads(page), []
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            parts += Outline(MARKDOWN.render("".join(cell.pop("source")))).parts
    return [*parts, Part(False, json.dumps(notebook))]


def outlines(extension: str, pages: list[str]) -> list[list[Part]]:
    if extension == "ipynb":
        return [notebook_outline(page) for page in pages]
    split = [front_matter(page) for page in pages]
    rendered = RENDERERS[extension]([body for _, body in split])
    return [fields + Outline(document).parts for (fields, _), document in zip(split, rendered, strict=True)]


def with_faults(construct: str, chance: random.Random) -> str:
    word, phrase = chance.choice(CONSTRUCTS["words"]), chance.choice(CONSTRUCTS["words"] + CONSTRUCTS["phrases"])
    # Where a table is drawn, `¤` and the spaces after it keep their width.
    construct = re.sub("¤ {12,}", lambda found: word.ljust(len(found[0])), construct)
    return construct.replace("¤", word).replace("§", phrase)


def nested(block: str, container: list[str]) -> str:
    opener, indent, closer = container
    return opener + block.replace("\n", "\n" + indent) + closer


def blocks(extension: str, number: int, chance: random.Random) -> list[str]:
    """Every construct is on some page, among others that chance picks."""
    markup = CONSTRUCTS[extension]
    every = markup["blocks"] + markup["top-level"]
    found = []
    for construct in [every[number % len(every)], *chance.sample(every, 5)]:
        block = with_faults(construct.strip("\n"), chance)
        if construct in markup["blocks"] and chance.random() < 0.4:
            block = nested(block, chance.choice(markup["containers"]))
        found += [block, with_faults(chance.choice(markup["gaps"]), chance)]
    return [with_faults("We moved to § last year.", chance), *found]


def page(extension: str, number: int, chance: random.Random) -> str:
    if extension != "ipynb":
        top = with_faults(chance.choice(CONSTRUCTS["front-matter"]), chance) if number % 4 == 0 else ""
        return top + "\n\n".join(blocks(extension, number, chance)) + "\n"
    cells: list[dict[str, object]] = []
    for block in blocks("md", number, chance):
        source = block.splitlines(keepends=True) if number % 3 else block
        cells.append({"cell_type": "markdown", "metadata": {"tags": ["on Github"]}, "source": source})
        cells.append({"cell_type": "code", "source": source, "outputs": [{"text": source}]})
    return json.dumps({"cells": cells, "nbformat": 4}, indent=chance.choice([1, None]), ensure_ascii=number % 2 == 0)


def harm(before: list[Part], after: list[Part], is_safe: bool) -> str | None:
    for old, new in zip_longest(before, after, fillvalue=Part(False, "nothing")):
        is_allowed = old.is_prose and new.is_prose and (not is_safe or old.text.lower() == new.text.lower())
        if old != new and not is_allowed:
            return f"{old.text!r} became {new.text!r}"
    return None


def fixed(folder: Path, extension: str, pages: list[str], is_safe: bool) -> tuple[list[str], int]:
    """The pages after `check --fix`, and how many fixes it made."""
    folder.mkdir(parents=True)
    (folder / "glossary.toml").write_text(CONSTRUCTS["glossary"])
    paths = [folder / f"{number}.{extension}" for number in range(len(pages))]
    for path, text in zip(paths, pages, strict=True):
        path.write_text(text)
    command = ["glosslint", "check", "--glossary", "glossary.toml", "--fix", *([] if is_safe else ["--unsafe-fixes"])]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    count = re.search(r"Fixed (\d+) finding", done.stdout)
    if done.returncode > 1 or not count:
        sys.exit(f"{extension}: nothing was fixed, exit {done.returncode}\n{done.stderr}")
    return [path.read_text() for path in paths], int(count[1])


def main(folder: Path, seed: str = "1") -> None:
    faults = []
    for extension in [*RENDERERS, "ipynb"]:
        chance = random.Random(seed)
        pages = [page(extension, number, chance) for number in range(PAGES)]
        before = outlines(extension, pages)
        for grade, least in LEAST_FIXES.items():
            after, count = fixed(folder / extension / grade, extension, pages, grade == "safe")
            print(f"{extension}: {count} fixes, {grade}")
            if count < least:
                faults.append(f"{extension}, {grade}: fewer than {least} fixes")
            for number, outline in enumerate(outlines(extension, after)):
                if change := harm(before[number], outline, grade == "safe"):
                    faults.append(f"{number}.{extension}, {grade}: {change}, in\n{pages[number]}")
    if faults:
        sys.exit(f"{len(faults)} faults:\n\n" + "\n\n".join(faults))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
