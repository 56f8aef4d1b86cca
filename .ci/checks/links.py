"""Renames or fixes a term in generated pages, and has five real generators say whether each link reaches its heading.

links.py FOLDER [SEED], where FOLDER is a new one for the pages.
"""

import itertools
import json
import random
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import markdown
from docutils.core import publish_parts
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

PAGES = 60
HEADINGS = [
    "Pools",
    "Pool",
    "Add a pool",
    "Pool sizes",
    "Sizing Pools Well",
    "2. Pools",
    "Pools & taps",
    "Node.js pools",
    "The pool's depth",
    "Café pools",
    "Pool-based plans",
    "Pools (deep)",
    "Pools, taps and pools",
    "Basins",
    "Ink stores",
    "Ink store sizes",
    "Taps",
    "Pool 2",
    "What is a pool?",
]
NAMES = ["basin", "ink store", "dépôt", "Node.js", "3D store", "run-off tank", "NPU", "inner pool"]
# A rename that kept every heading would break no link either.
LEAST_FOLLOWED = PAGES


class Generator(NamedTuple):
    extension: str
    heading: Callable[[str], str]
    link: str
    render: Callable[[list[str]], list[str]]


def docutils(pages: list[str]) -> list[str]:
    settings = {"report_level": 5, "doctitle_xform": False}
    return [str(publish_parts(page, writer="html5", settings_overrides=settings)["body"]) for page in pages]


def asciidoctor(attributes: str) -> Generator:
    def render(pages: list[str]) -> list[str]:
        script = "puts JSON.dump(JSON.parse(STDIN.read).map { |page| Asciidoctor.convert(page, attributes: ARGV[0]) })"
        command = ["ruby", "-Ku", "-rasciidoctor", "-rjson", "-e", script, attributes]
        done = subprocess.run(command, input=json.dumps(pages), capture_output=True, text=True, check=True)
        return list(json.loads(done.stdout))

    return Generator("adoc", "== {}".format, "See xref:{}.adoc#{}[this].", render)


def of_markdown(render: Callable[[str], str]) -> Generator:
    return Generator("md", "## {}".format, "See [this]({}.md#{}).", lambda pages: [render(page) for page in pages])


GENERATORS = {
    "markdown-it": of_markdown(MarkdownIt().use(anchors_plugin).render),
    "Python-Markdown": of_markdown(lambda page: markdown.markdown(page, extensions=["toc"])),
    "docutils": Generator("rst", lambda text: f"{text}\n{'=' * len(text)}", "See `this <{}.html#{}>`__.", docutils),
    "Asciidoctor": asciidoctor("sectids"),
    "Antora": asciidoctor("idprefix= idseparator=-"),
}


def anchors(generator: Generator, pages: list[str]) -> list[list[str]]:
    return [re.findall(r'<(?:h2|section) id="([^"]*)"', html) for html in generator.render(pages)]


def trial(folder: Path, generator: Generator, name: str, is_fix: bool, chance: random.Random) -> tuple[int, list[str]]:
    """How many links followed a heading, and those that no longer lead to theirs."""
    folder.mkdir(parents=True)
    titles = [chance.choices(HEADINGS, k=4) for _ in range(PAGES)]
    pages = ["".join(f"{generator.heading(title)}\n\nText.\n\n" for title in each) for each in titles]
    paths = [folder / f"p{number}.{generator.extension}" for number in range(PAGES)]
    for path, text in zip(paths, pages, strict=True):
        path.write_text(text)
    before = anchors(generator, pages)
    targets = [(page, nth) for page in range(PAGES) for nth in chance.sample(range(4), 2)]
    links = folder / f"links.{generator.extension}"
    links.write_text("".join(generator.link.format(f"p{page}", before[page][nth]) + "\n\n" for page, nth in targets))
    command = ["rename", "pool", name]
    if is_fix:
        (folder / "glossary.toml").write_text(f'[[term]]\nname = "{name}"\navoid = ["pool"]\n')
        command = ["check", "--fix", "--unsafe-fixes", "--term", name]
    done = subprocess.run(["glosslint", *command], cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode > 1:
        sys.exit(done.stderr)
    after = anchors(generator, [path.read_text() for path in paths])
    followed, broken = 0, []
    for (page, nth), link in zip(targets, links.read_text().split("\n\n"), strict=False):
        followed += before[page][nth] != after[page][nth]
        if link != generator.link.format(f"p{page}", after[page][nth]):
            broken.append(f"{name}: {link} was #{before[page][nth]}, and should be #{after[page][nth]}: {titles[page]}")
    return followed, broken


def main(folder: Path, seed: str = "1") -> None:
    faults = []
    for (own, generator), is_fix in itertools.product(GENERATORS.items(), [False, True]):
        label = f"{own}, {'fix' if is_fix else 'rename'}"
        chance = random.Random(seed)
        trials = [trial(folder / label / str(nth), generator, name, is_fix, chance) for nth, name in enumerate(NAMES)]
        followed = sum(count for count, _ in trials)
        print(f"{label}: {followed} anchors moved")
        faults += [f"{label}, {link}" for _, broken in trials for link in broken]
        if followed < LEAST_FOLLOWED:
            faults.append(f"{label}: fewer than {LEAST_FOLLOWED} links followed")
    if faults:
        sys.exit(f"{len(faults)} faults:\n" + "\n".join(faults))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
