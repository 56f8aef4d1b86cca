#!/usr/bin/env bash
# The language server in a real editor: headless Neovim, set up by the very lines in docs/editors.md.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/../lib.sh"
# Those lines need Neovim 0.11, and Debian 12 has 0.7.
need_conda nvim
make_scratch
need_glosslint

awk '/^```/ { inside = /lua$/; next } inside' docs/editors.md >"$scratch/init.lua"
make_docs "$scratch/my docs"
add_conflict "$scratch/my docs"
cd "$scratch/my docs"
touch glosslint.toml
printf '%s\n' '𝄞 Open flowdeck.' '' 'Reload the QVB before the QVB fills.' '' 'Drain the WXK before the WXK fills.' >page.md

export XDG_CONFIG_HOME=$scratch/xdg XDG_DATA_HOME=$scratch/xdg XDG_STATE_HOME=$scratch/xdg XDG_CACHE_HOME=$scratch/xdg
expect 0 'every step passed' timeout 300 nvim --headless -n -u "$scratch/init.lua" -l "$top/.ci/checks/neovim.lua"
# What the editor saved satisfies the command line too.
expect 0 '' glosslint check
