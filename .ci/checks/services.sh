#!/usr/bin/env bash
# The GitHub Action, the workflows and the GitLab job: linted, and their shell steps run as a runner would run them.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/../lib.sh"
need_python_tools
need_debian shellcheck shellcheck
need_conda actionlint
make_scratch
copy_source
build_unoptimised
cd "$scratch/source"

# As a local action, so that actionlint checks the workflow's inputs against action.yml.
sed 's|OWNER/glosslint@main|./|' src/cli/init/github.yml >.github/workflows/pasted.yml
actionlint
check-jsonschema --builtin-schema vendor.github-actions action.yml
check-jsonschema --builtin-schema vendor.gitlab-ci src/cli/init/gitlab.yml

for id in prebuilt source install check; do python3 .ci/step.py action.yml "$id" >"$scratch/$id.sh"; done
python3 .ci/step.py src/cli/init/gitlab.yml glosslint |
    sed "s|https://example.org/OWNER/glosslint|file://$scratch/source|" >"$scratch/gitlab.sh"
shellcheck "$scratch"/*.sh

export RUNNER_TEMP=$scratch/runner GITHUB_OUTPUT=$scratch/output GITHUB_STEP_SUMMARY=$scratch/summary
bash "$scratch/source.sh"
grep -qxE 'hash=[0-9a-f]{40}' "$GITHUB_OUTPUT"
bash "$scratch/install.sh"

# A copy of the action in a subfolder of a Rust project gives the same key, and is no member of that workspace.
mkdir -p "$scratch/host/tools/lint"
git archive HEAD | tar -x -C "$scratch/host/tools/lint"
(cd "$scratch/host" && git init -q && echo '[workspace]' >Cargo.toml)
(cd "$scratch/host/tools/lint" && bash -eo pipefail "$scratch/source.sh" && cargo metadata --no-deps --format-version 1 >/dev/null)
[ "$(uniq -c "$GITHUB_OUTPUT" | awk '{print $1}')" = 2 ] || fail "the keys differ: $(cat "$GITHUB_OUTPUT")"

make_docs "$scratch/site/my docs"
cd "$scratch/site"
echo 'An old page leaves the QVX undefined.' >"my docs/old.md"
git init -q
git add -A
git commit -qm docs

action() {
    DOCS="my docs" SINCE=$1 ARGS=$2 bash "$scratch/check.sh"
}
expect 1 '::warning file=my docs/old.md' action '' ''
expect 0 '::warning file=my docs/old.md' action '' '--fail-on error'
expect 0 'no findings' action main ''
expect 2 'git knows no revision' action nowhere ''
add_conflict "my docs"
expect 1 '::error file=my docs/wrong.md' action main ''
expect 0 'my docs/wrong.md:1' cat "$GITHUB_STEP_SUMMARY"

expect 1 'error[conflicting-expansion]' bash "$scratch/gitlab.sh"
expect 0 '"path": "my docs/wrong.md"' cat gl-code-quality-report.json
rm "my docs/wrong.md" "my docs/old.md"
expect 0 'no findings' bash "$scratch/gitlab.sh"
