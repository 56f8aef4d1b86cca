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
