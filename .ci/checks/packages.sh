#!/usr/bin/env bash
# The crate archive, the wheel and the release archive each give a program that checks docs outside the checkout.
# So do the hook's pip and the action where there is a release, with no compiler.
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

# A release, as files, for the hook and the action. Any call of cargo fails from here on.
tag=v$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
git clone -q --bare . "$scratch/hub/glosslint"
git -C "$scratch/hub/glosslint" tag -am release "$tag"
assets=$scratch/hub/glosslint/releases/download/$tag
mkdir -p "$assets"
cp dist/*.whl "$assets"
(cd "$assets" && sha256sum -- *.whl >SHA256SUMS)
printf '#!/bin/sh\nexit 1\n' >"$scratch/shims/cargo"

git clone -q "$scratch/hub/glosslint" "$scratch/clone"
python3 -m venv "$scratch/from-release"
"$scratch/from-release/bin/pip" install -q "$scratch/clone"
checks_docs "$scratch/from-release/bin/glosslint"

# Under `git commit -a`, and in a linked work tree, a hook is told of the user's own index and repository.
(cd "$scratch/docs" && git init -q && git add -A)
for variable in "GIT_INDEX_FILE=$scratch/docs/.git/index" "GIT_DIR=$scratch/docs/.git"; do
    env "$variable" "$scratch/from-release/bin/pip" install -q --force-reinstall "$scratch/clone"
done

python3 .ci/step.py action.yml prebuilt >"$scratch/prebuilt.sh"
# action REVISION: prints why it would build, or else the step's output.
action() {
    rm -rf "$scratch/runner" "$scratch/output"
    REPOSITORY=file://$scratch/hub/glosslint REVISION=$1 RUNNER_TEMP=$scratch/runner GITHUB_OUTPUT=$scratch/output \
        bash "$scratch/prebuilt.sh"
    cat "$scratch/output"
}
for revision in "$tag" "$(git rev-parse HEAD)" main; do
    expect 0 found=true action "$revision"
    checks_docs "$scratch/runner/glosslint/bin/glosslint"
done
git commit -q --allow-empty -m later
git push -q "$scratch/hub/glosslint" main
expect 1 'this is not the release' action main
echo damaged | tee -a "$assets"/*.whl >/dev/null
expect 1 'does not match its checksum' action "$tag"
rm -r "$assets"
expect 1 'will be built from source' action "$tag"
