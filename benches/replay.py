"""Replays a generated history on a copy of a docs tree: no harmless edit may fail, and every planted fault must.

    python3 benches/replay.py target/release/glosslint DOCS [--edits 200] [--seed 1]

Each commit is judged twice: as the hook does, under the baseline that `init` wrote at the start and that is never
renewed, and with `--since` and no baseline. The tree needs Markdown or reST pages. Exits 1 on a wrong verdict.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
import tomllib
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

WAYS = {"baseline": ["--tracked"], "since": ["--no-baseline", "--since", "HEAD"]}
EDITS_BETWEEN_FAULTS = 40
# Added before `init`, so that any tree has something for the planted faults to break.
DEFINITION = "The tide gauge unit (TGU) logs the water level."
OLD_FAULT = "Each reading is kept in Postgresql for a year."
SEEDS = {
    "harbour-parts.md": DEFINITION,
    "harbour-care.md": f"Clean the TGU monthly.\n\n{OLD_FAULT}",
    "glossary.toml": '[[term]]\nname = "QuayLink"',
}
# Each fault's sentence, and the rule that must report it.
FAULTS = {
    "new acronym": ("Reload the ZRTQ nightly.", "undefined-acronym"),
    "other long form": ("Mount the tide gauge utility (TGU) on the pier.", "conflicting-expansion"),
    "miscased term": ("Cross Quaylink to reach the office.", "term-casing"),
    "miscased name": ("The charts are stored in MongoDb for now.", "name-spelling"),
    "copied fault": (OLD_FAULT, "name-spelling"),
}
SENTENCES = ["We checked the {} again last week.", "Ask the team about the {} first.", "Nothing here changes the {}."]

Finding = dict[str, Any]


class Tree:
    def __init__(self, binary: Path, folder: Path, seed: int) -> None:
        self.binary, self.folder, self.random, self.names = binary, folder, random.Random(seed), 0
        for name, text in SEEDS.items():
            with (folder / name).open("a") as file:
                file.write(f"\n{text}\n")
        self.git("init", "-q")
        self.glosslint("init")
        self.commit()
        config = tomllib.loads((folder / "glosslint.toml").read_text())
        # To move what the config names would need an edit to the config too.
        self.fixed = [folder / name.strip("/") for name in [*config["exclude"], *config["glossaries"], *SEEDS]]
        self.old = self.check("--no-baseline", "--strict")[1]

    def git(self, *arguments: str) -> None:
        identity = ["-c", "user.name=replay", "-c", "user.email=replay@example.org", "-c", "gc.auto=0"]
        environment = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        subprocess.run(["git", *identity, *arguments], cwd=self.folder, env=environment, check=True)

    def commit(self) -> None:
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "edit")

    def glosslint(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        done = subprocess.run([self.binary, *arguments], cwd=self.folder, capture_output=True, text=True, check=False)
        if done.returncode not in (0, 1):
            sys.exit(f"glosslint {' '.join(arguments)}: {done.stderr}")
        return done

    def check(self, *arguments: str) -> tuple[bool, list[Finding]]:
        """Whether it fails, and what it reports."""
        done = self.glosslint("check", "--format", "json", *arguments)
        return done.returncode == 1, json.loads(done.stdout)["diagnostics"]

    def page(self, *suffixes: str) -> Path:
        """A page with some plain paragraph."""
        paths = sorted(path for suffix in suffixes or (".md", ".rst") for path in self.folder.rglob(f"*{suffix}"))
        for path in self.random.sample(paths, len(paths)):
            is_hidden = any(part.startswith(".") for part in path.relative_to(self.folder).parts)
            is_fixed = any(path.is_relative_to(each) for each in self.fixed) or re.search(
                "(?i)glossar|licen", str(path)
            )
            if not is_hidden and not is_fixed and plain(chunks(path)):
                return path
        sys.exit("the tree has no page with a plain paragraph")

    def new_path(self, like: Path) -> Path:
        """In some folder of pages, and anywhere in its order."""
        self.names += 1
        return self.page().with_name(f"{self.random.choice('0amz')}-page-{self.names}{like.suffix}")

    def write_page(self, terms: list[str]) -> None:
        sentences = [self.random.choice(SENTENCES).format(term) for term in terms]
        write(self.new_path(self.page()), sentences or ["Nothing is new here."])


def chunks(path: Path) -> list[str]:
    return path.read_text(errors="surrogateescape").strip("\n").split("\n\n")


def write(path: Path, parts: list[str]) -> None:
    path.write_text("\n\n".join(parts) + "\n", errors="surrogateescape")


def plain(parts: list[str]) -> list[int]:
    """Which parts are paragraphs with no block markup, outside code, comments and front matter."""
    found, before = [], ""
    for at, part in enumerate(parts):
        is_open = len(re.findall(r"(?m)^\s*(?:```|~~~)", before)) % 2 or before.count("<!--") > before.count("-->")
        is_open = (
            is_open
            or before.startswith("---")
            and "\n---" not in before
            or before.count("<pre") > before.count("</pre")
        )
        is_text = all(re.match(r"[A-Za-z]", line) for line in part.split("\n")) and part.endswith(".")
        if not is_open and is_text and not re.search(r"[<{|]|^import ", part):
            found.append(at)
        before += part + "\n\n"
    return found


def rename_page(tree: Tree) -> None:
    page = tree.page()
    page.rename(page.with_name(tree.new_path(page).name))


def move_and_edit_page(tree: Tree) -> None:
    page = tree.page()
    insert(tree, page.rename(tree.new_path(page)), "This page has moved.")


def split_page(tree: Tree) -> None:
    page = tree.page()
    parts = chunks(page)
    at = tree.random.choice(plain(parts))
    write(tree.new_path(page), parts[at:])
    write(page, parts[:at])


def move_paragraph(tree: Tree) -> None:
    source = tree.page()
    target, parts = tree.page(source.suffix), chunks(source)
    paragraph = parts.pop(tree.random.choice(plain(parts)))
    write(source, parts)
    insert(tree, target, paragraph)


def insert(tree: Tree, page: Path, paragraph: str) -> None:
    parts = chunks(page)
    parts.insert(tree.random.choice(plain(parts) or [len(parts)]), paragraph)
    write(page, parts)


def rewrap_page(tree: Tree) -> None:
    page, width = tree.page(), tree.random.randrange(40, 120)
    parts = chunks(page)
    for at in plain(parts):
        wrapped = textwrap.fill(parts[at], width, break_long_words=False, break_on_hyphens=False)
        # A line that opens with a mark may start a list or a heading.
        parts[at] = re.sub(r"\n(?![A-Za-z])", " ", wrapped)
    write(page, parts)


def extend_paragraph(tree: Tree) -> None:
    page = tree.page()
    parts = chunks(page)
    parts[tree.random.choice(plain(parts))] += " Read this part twice."
    write(page, parts)


def use_old_acronyms(tree: Tree) -> None:
    acronyms = sorted({each["term"] for each in tree.old if each["rule"] == "undefined-acronym"})
    tree.write_page([*tree.random.sample(acronyms, min(3, len(acronyms))), "TGU"])


def tip_a_majority(tree: Tree) -> None:
    """Uses the commonest spelling of a name so often that the others become the odd ones out."""
    words = Counter(
        word
        for _ in range(20)
        for word in re.findall(r"(?<= )[A-Za-z]{4,}(?= )", tree.page().read_text(errors="replace"))
    )
    commonest = {word.lower(): word for word, _ in sorted(words.items(), key=lambda each: each[::-1])}
    reported = {each["text"] for each in tree.old}
    varied = {commonest[word.lower()] for word in words if word != commonest[word.lower()]} - reported
    usual = {each["term"] for each in tree.old if each["rule"].startswith("inconsistent-")} - reported
    names = sorted(usual | {word for word in varied if not word.islower() and not word.isupper()})
    for name in tree.random.sample(names, min(1, len(names))):
        tree.write_page([name] * 30)


EDITS: list[Callable[[Tree], None]] = [
    rename_page,
    move_and_edit_page,
    split_page,
    move_paragraph,
    rewrap_page,
    extend_paragraph,
    use_old_acronyms,
    tip_a_majority,
]


def judge(tree: Tree, name: str, rule: str | None, tally: Counter[str]) -> None:
    """Checks the work tree both ways. `rule` must fail it, or with none it must pass."""
    tree.git("add", "-A")
    for way, arguments in WAYS.items():
        fails, findings = tree.check(*arguments)
        failing = [each for each in findings if each["severity"] != "note"]
        is_right = fails and any(each["rule"] == rule for each in failing) if rule else not fails
        tally[f"{way} {'faults' if rule else 'edits'}"] += 1
        tally[f"{way} noted"] += not rule and bool(findings)
        if not is_right:
            tally[f"{way} {'missed' if rule else 'failed'}"] += 1
            print(f"{name}, {way}: {'missed' if rule else 'failed'}")
            for each in failing[:3]:
                print(f"    {each['file']}:{each['line']}: {each['rule']}: {each['message']}")


def plant_faults(tree: Tree, number: int, tally: Counter[str]) -> None:
    for name, (sentence, rule) in FAULTS.items():
        page = tree.page()
        insert(tree, page, sentence)
        judge(tree, f"{name} in {page.relative_to(tree.folder)} after edit {number}", rule, tally)
        tree.git("reset", "-q", "--hard")
    write(tree.folder / "harbour-parts.md", ["The parts are listed elsewhere."])
    judge(tree, f"deleted definition after edit {number}", "undefined-acronym", tally)
    tree.git("reset", "-q", "--hard")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--edits", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="make the history in this new folder, and leave it there")
    options, tally = parser.parse_args(), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch, "docs")).resolve()
        shutil.copytree(options.tree, folder, ignore=shutil.ignore_patterns(".git", "glosslint*"))
        tree = Tree(options.binary.resolve(), folder, options.seed)
        for number in range(1, options.edits + 1):
            edit = tree.random.choice(EDITS)
            edit(tree)
            judge(tree, f"edit {number}, {edit.__name__}", None, tally)
            tree.commit()
            if number % EDITS_BETWEEN_FAULTS == 0 or number == options.edits:
                plant_faults(tree, number, tally)
    for way in WAYS:
        edits, failed, noted, faults, missed = (
            tally[f"{way} {key}"] for key in ["edits", "failed", "noted", "faults", "missed"]
        )
        print(
            f"{way}: {failed} of {edits} harmless edits failed, {noted} had notes; {faults - missed} of {faults} faults failed"
        )
    return any(count for key, count in tally.items() if key.endswith(("failed", "missed")))


if __name__ == "__main__":
    sys.exit(main())
