# shellcheck shell=bash
# What .ci/run and the checks share. Sourcing it moves to the top of the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
top=$PWD
# One target folder for every build, so that the dependencies compile once.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$top/target}
tools=$CARGO_TARGET_DIR/ci

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# need_debian PROGRAM PACKAGE
need_debian() {
    command -v "$1" >/dev/null && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$2"
}

# need_conda PROGRAM, from the conda-forge package of that name
need_conda() {
    PATH=$PATH:$tools/$1/bin
    command -v "$1" >/dev/null && return
    command -v micromamba >/dev/null || fail "install $1, or micromamba, which would fetch it"
    micromamba create -q -y -p "$tools/$1" -c conda-forge "$1"
}

# Puts the programs in .ci/requirements.txt on the PATH.
need_python_tools() {
    if ! cmp -s "$top/.ci/requirements.txt" "$tools/venv/requirements.txt"; then
        need_debian python3 python3
        python3 -c 'import ensurepip' 2>/dev/null || need_debian python3-venv python3-venv
        python3 -m venv "$tools/venv"
        "$tools/venv/bin/pip" install -q --disable-pip-version-check -r "$top/.ci/requirements.txt"
        cp "$top/.ci/requirements.txt" "$tools/venv/"
    fi
    PATH=$tools/venv/bin:$PATH
}

# Chromium, Puppeteer to drive it, and what lint_scripts needs.
need_browser_tools() {
    need_debian chromium chromium
    need_debian node nodejs
    need_debian npm npm
    npm install --silent --no-audit --no-fund --prefix "$tools/node" \
        puppeteer-core@24.43.1 @biomejs/biome@2.6.11 typescript@7.1.2 @types/node@20.19.43
    PATH=$tools/node/node_modules/.bin:$PATH
    export NODE_PATH=$tools/node/node_modules
}

# lint_scripts FILE…: the linter, and the type checker on the types in their comments. It runs on copies, beside the
# packages that they import.
lint_scripts() {
    biome lint --error-on-warnings --skip=performance/useDomNodeTextContent "$@"
    rm -rf "$tools/node/scripts"
    install -D -t "$tools/node/scripts" "$@"
    (cd "$tools/node" && tsc --noEmit --allowJs --checkJs --strict --skipLibCheck --target es2023 --module nodenext \
        --moduleDetection force --types node scripts/*)
}

# Sets $scratch to an empty folder outside the checkout, and cuts git off from the user's settings.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    export GIT_CONFIG_GLOBAL=$scratch/gitconfig
    printf '[user]\nname = test\nemail = test@example.org\n[init]\ndefaultBranch = main\n' >"$GIT_CONFIG_GLOBAL"
}

# Builds the checkout's glosslint and puts a copy first on the PATH.
need_glosslint() {
    cargo build --locked --quiet
    install -D "$CARGO_TARGET_DIR/debug/glosslint" "$scratch/bin/glosslint"
    PATH=$scratch/bin:$PATH
}

# Makes $scratch/source a repository of the files as they are now, committed or not.
copy_source() {
    mkdir "$scratch/source"
    git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$scratch/source"
    (cd "$scratch/source" && git init -q && git add -A && git commit -qm source)
}

# The checks of packaging are about what is shipped, not about its speed, so they reuse the tests' debug build.
build_unoptimised() {
    mkdir -p "$scratch/shims"
    cat >"$scratch/shims/cargo" <<SHIM
#!/usr/bin/env bash
[ "\$1" != install ] || set -- "\$@" --debug
exec "$(command -v cargo)" "\$@"
SHIM
    chmod +x "$scratch/shims/cargo"
    PATH=$scratch/shims:$PATH
    export MATURIN_PEP517_ARGS="--profile dev"
}

# make_docs FOLDER: a glossary and a page that agree.
make_docs() {
    mkdir -p "$1"
    printf '[[term]]\nname = "ZRT"\nlong = "Zone Routing Table"\n\n[[term]]\nname = "FlowDeck"\n' >"$1/glossary.toml"
    echo 'FlowDeck reloads the Zone Routing Table (ZRT) and the Packet Queue Guard (PQG).' >"$1/intro.md"
}

# add_conflict FOLDER: a page that contradicts that glossary.
add_conflict() {
    echo 'Edit the Zone Routing Tree (ZRT).' >"$1/wrong.md"
}

# expect STATUS TEXT COMMAND…: the command exits with that status and prints that text. Sets $output.
expect() {
    local status=0
    output=$("${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $output == *"$2"* ]] || fail "${*:3}: wanted exit $1 and '$2', got exit $status and:"$'\n'"$output"
}
