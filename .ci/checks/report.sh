#!/usr/bin/env bash
# The HTML report in headless Chromium, and a lint of its script and styles.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/../lib.sh"

need_debian chromium chromium
need_debian node nodejs
need_debian npm npm
need_debian pdftotext poppler-utils
npm install --silent --no-audit --no-fund --prefix "$tools/node" playwright-core@1.66.1 @biomejs/biome@2.6.11
"$tools/node/node_modules/.bin/biome" lint --error-on-warnings --skip=style/noDescendingSpecificity \
    src/output/html/page/report.js src/output/html/page/report.css .ci/checks/report.cjs

cargo build --locked --quiet
GLOSSLINT=$CARGO_TARGET_DIR/debug/glosslint CHROMIUM=$(command -v chromium) NODE_PATH=$tools/node/node_modules \
    node --test .ci/checks/report.cjs
