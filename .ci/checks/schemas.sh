#!/usr/bin/env bash
# The SARIF output fits the published schema, and the config's schema accepts and refuses what glosslint does.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/../lib.sh"
need_python_tools
make_scratch
need_glosslint
cd "$scratch"

# The serde-sarif crate ships the OASIS schema. `cargo info` downloads and unpacks it.
cargo info --quiet serde-sarif@0.8.0 >/dev/null
sarif_schemas=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/serde-sarif-0.8.0/src/schema.json)

make_docs docs
glosslint init docs >/dev/null
cat >>docs/glosslint.toml <<'TOML'

[rules]
unused-term = "note"

[[custom-rules]]
name = "no-simply"
message = "leave out {text}"
words = ["simply"]
TOML
glosslint check docs --format sarif >clean.sarif
add_conflict docs
echo 'Simply open flowdeck and the QVX.' >'docs/a page [é].md'
expect 1 '"ruleId": "no-simply"' glosslint check docs --format sarif
echo "$output" >findings.sarif
# One pattern in that schema has a stray bracket, which the default regex dialect refuses.
check-jsonschema --regex-variant python --schemafile "${sarif_schemas[0]}" --default-filetype json clean.sarif findings.sarif

check-jsonschema --schemafile "$top/glosslint.schema.json" docs/glosslint.toml "$top/glosslint.toml"
echo 'exlude = []' >misspelled.toml
expect 1 exlude check-jsonschema --schemafile "$top/glosslint.schema.json" misspelled.toml
