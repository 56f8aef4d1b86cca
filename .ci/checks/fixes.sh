#!/usr/bin/env bash
# Fixes change nothing but prose, and a rename breaks no link, as judged by parsers that are not ours.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/../lib.sh"
need_python_tools
need_debian asciidoctor asciidoctor
make_scratch
need_glosslint
python3 -B .ci/checks/fixes.py "$scratch/pages" "$@"
python3 -B .ci/checks/links.py "$scratch/links" "$@"
