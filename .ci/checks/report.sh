#!/usr/bin/env bash
# The HTML report in headless Chromium and Firefox, and a lint of its script and styles.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/../lib.sh"
need_browser_tools
need_debian firefox-esr firefox-esr
need_debian pdftotext poppler-utils
make_scratch
need_glosslint

biome lint --error-on-warnings --skip=style/noDescendingSpecificity src/output/html/page/report.css
lint_scripts src/output/html/page/report.js .ci/checks/{report,browser}.cjs
for browser in chromium firefox; do
    BROWSER_NAME=$browser SCRATCH=$scratch node --test .ci/checks/report.cjs
done
