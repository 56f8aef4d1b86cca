#!/usr/bin/env bash
# The real pre-commit builds the hooks from this source and guards the commits of a scratch repository.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/../lib.sh"
need_python_tools
make_scratch
need_glosslint
copy_source
build_unoptimised
export PRE_COMMIT_HOME=$scratch/pre-commit
pre-commit validate-manifest .pre-commit-hooks.yaml

use_hook() {
    printf 'repos:\n  - repo: %s\n    rev: %s\n    hooks:\n      - id: %s\n' \
        "$scratch/source" "$(git -C "$scratch/source" rev-parse HEAD)" "$1" >.pre-commit-config.yaml
}

commit() {
    git add -A && git commit -m change
}

is_stopped_for() {
    expect 1 "[$1]" commit
    [ "$(grep -cF "[$1]" <<<"$output")" = 1 ] || fail "$1 is reported more than once: $output"
    git reset -q --hard
}

make_docs "$scratch/docs"
cd "$scratch/docs"
git init -q
echo 'An old page leaves the QVX undefined.' >old.md
glosslint init >"$scratch/snippets"
use_hook glosslint
pre-commit install
expect 0 Passed commit

# Enough files that pre-commit would split them into batches.
for number in $(seq 200); do echo 'Restart the PQG.' >"page-$number.md"; done
expect 0 Passed commit
expect 0 Passed pre-commit run --all-files

echo 'Start the Packet Queue Gate (PQG).' >new.md
echo 'More text.' | tee -a page-*.md >/dev/null
is_stopped_for conflicting-expansion
git rm -q intro.md
is_stopped_for undefined-acronym
sed -i 's/Routing Table/Routing Tree/' glossary.toml
is_stopped_for conflicting-expansion
sed -i '/^baseline/d' glosslint.toml
is_stopped_for undefined-acronym

# A change that passes shows its own notes, and no others.
shows_its_notes() {
    echo 'Read the QVX again.' >"$1"
    expect 0 "$1:1" commit
    [[ $output == *'note[undefined-acronym]'* && $output != *old.md:1* ]] || fail "wrong notes: $output"
}
shows_its_notes again.md

# A draft blocks nothing.
echo 'A draft leaves the KDX undefined.' >draft.md
expect 0 Passed git commit --allow-empty -m change
rm draft.md

use_hook glosslint-fix
echo 'Open flowdeck now.' >new.md
expect 1 'files were modified' commit
expect 0 'Open FlowDeck now.' cat new.md
expect 0 Passed commit

# The hook that `init` prints, which runs the glosslint on the PATH.
sed -n '/^repos:/,/^$/p' "$scratch/snippets" >.pre-commit-config.yaml
expect 0 Passed commit
shows_its_notes once-more.md
add_conflict .
is_stopped_for conflicting-expansion
