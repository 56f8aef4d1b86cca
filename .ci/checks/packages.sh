#!/usr/bin/env bash
# The crate archive, the wheel and the release archive each give a program that checks docs outside the checkout.
# Installing from a git URL is part of the GitLab job, in services.sh.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/../lib.sh"
need_python_tools
make_scratch
copy_source
build_unoptimised
make_docs "$scratch/docs"
add_conflict "$scratch/docs"

checks_docs() {
    (cd "$scratch" && expect 1 'docs/wrong.md:1:10: error[conflicting-expansion]' "$1" check docs --format short)
}

has_notices() {
    for name in LICENSE-MIT LICENSE-APACHE NOTICE.md data/scowl/COPYRIGHT; do
        expect 0 "$name" "$@"
    done
}

cd "$scratch/source"
cargo package --locked --no-verify --quiet --target-dir "$scratch/packaged"
has_notices tar -tf "$scratch"/packaged/package/glosslint-*.crate
# With the archive's own old times, cargo would take the last build for current.
tar -xmf "$scratch"/packaged/package/glosslint-*.crate -C "$scratch"
cargo install --locked --quiet --path "$scratch"/glosslint-*/ --root "$scratch/from-crate"
checks_docs "$scratch/from-crate/bin/glosslint"

maturin build --quiet --profile dev --out dist
has_notices python3 -m zipfile --list dist/*.whl
python3 -m venv "$scratch/from-wheel"
"$scratch/from-wheel/bin/pip" install -q --no-index dist/*.whl
checks_docs "$scratch/from-wheel/bin/glosslint"

python3 .ci/step.py .github/workflows/release.yml archive >"$scratch/archive.sh"
TARGET=here bash "$scratch/archive.sh"
has_notices tar -tf dist/glosslint-here.tar.gz
tar -xf dist/glosslint-here.tar.gz -C "$scratch"
checks_docs "$scratch/glosslint-here/glosslint"
