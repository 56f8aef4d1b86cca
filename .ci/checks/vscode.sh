#!/usr/bin/env bash
# The VS Code extension: its types and lint, and then its .vsix in a real editor, code-server.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/../lib.sh"
need_browser_tools
need_conda code-server
make_scratch
need_glosslint

lint_scripts .ci/checks/{vscode,browser}.cjs
(cd editors/vscode && npm ci --silent --ignore-scripts --no-audit --no-fund && npm run --silent check && npm run --silent package >/dev/null)
version=$(glosslint --version)
grep -q "\"version\": \"${version#* }\"" editors/vscode/package.json || fail "the extension's version is not that of $version"

# With no gallery, the editor asks no other host for anything.
export XDG_CONFIG_HOME=$scratch/xdg XDG_DATA_HOME=$scratch/xdg EXTENSIONS_GALLERY='{}'
# The editor keeps this PATH, and does not ask a login shell for another.
export VSCODE_CLI=1
# code-server needs the Node.js that came with it.
editor=$(command -v code-server)
PATH=$(dirname "$editor"):$PATH
expect 0 'successfully installed' code-server --install-extension editors/vscode/glosslint.vsix
SCRATCH=$scratch node --test .ci/checks/vscode.cjs
