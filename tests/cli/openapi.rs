//! The descriptions of OpenAPI files. `Github` must be found wherever it stands, and `Gitlab` nowhere.

use crate::markups::GLOSSARY;
use crate::support::Docs;

const YAML: &str = r#"openapi: 3.1.0
info:
  title: Boats on Github
  version: "1"
  description: |
    Lists boats on Github.

        Gitlab

    Ask Github, not `Gitlab`.
  x-notes: {description: On Gitlab}
tags:
  - {name: Gitlab, description: 'It''s on Github'}
paths:
  /Gitlab:
    get:
      operationId: Gitlab
      summary: "Café \"boats\"\non Github" # On Gitlab
      description: >- # On Gitlab
        Folded text
        on Github.
      responses:
        default:
          description: Plain text
            on Github
          content:
            application/json:
              example: {description: On Gitlab}
              examples:
                one: {summary: On Github, value: {description: On Gitlab}}
components:
  schemas:
    Boat:
      title: Gitlab
      properties:
        description: {type: string, default: On Gitlab, description: On Github}
        example: {description: On Github, enum: [On Gitlab]}
"#;

const JSON: &str = r#"// Ours.
{"swagger": "2.0", "info": {"description": "Caf\u00e9 \ud83d\ude00.\n\nOn Github, not `Gitlab`."},
 "definitions": {"Gitlab": {"description": "On Github", "example": {"description": "On Gitlab"}}}}"#;

#[test]
fn only_descriptions_are_checked_and_a_fix_changes_no_other_byte() {
    let crlf = YAML.replace('\n', "\r\n");
    for (name, text) in [("api.yaml", YAML), ("api.yml", &crlf), ("api.json", JSON)] {
        let docs = Docs::new(&[GLOSSARY, (name, text)]);
        let found = docs.findings(name);
        assert_eq!(found.len(), text.matches("Github").count(), "{found:?}");
        docs.run(&format!("check {name} --fix"));
        assert_eq!(docs.read(name), text.replace("Github", "GitHub"));
    }
}

#[test]
fn a_fix_that_would_need_quoting_is_not_made() {
    let terms =
        "term = [{ name = \"captain's log\", avoid = ['daybook'] }, { name = 'port, left', avoid = ['larboard'] }]";
    let api =
        "openapi: 3.0.0\ninfo:\n  description: 'Read the daybook now.'\ntags:\n- {description: Turn larboard now}\n";
    let docs = Docs::new(&[("glossary.toml", terms), ("api.yaml", api)]);
    assert_eq!(docs.findings("api.yaml --fix --unsafe-fixes").len(), 2);
    assert_eq!(docs.read("api.yaml"), api);
}

#[test]
fn it_is_read_only_on_request_and_init_proposes_that() {
    let api = "openapi: 3.0.0\ninfo:\n  description: On Github\npaths:\n  /a:\n    $ref: paths/a.yaml#/one\n";
    let docs = Docs::new(&[
        GLOSSARY,
        ("a.md", "Boats."),
        ("openapi.yaml", api),
        ("paths/a.yaml", "one:\n  get:\n    summary: On Github\n    example: {$ref: b.yaml}\n"),
        ("paths/b.yaml", "description: On Gitlab\n"),
    ]);
    let run = docs.run("check");
    assert!(run.code == 0 && run.stdout.contains("not read: 1 API description"), "{run:?}");
    assert!(docs.run("check a.md paths/b.yaml").stderr.contains("b.yaml: skipped"));
    docs.run("init");
    let config = docs.read("glosslint.toml");
    docs.write("glosslint.toml", config.replace("# include = ", "include = "));
    assert_eq!(docs.findings(""), ["openapi.yaml:3:19 term-casing Github", "paths/a.yaml:3:17 term-casing Github"]);
}

#[test]
fn a_comment_suppresses() {
    let api = "openapi: 3.0.0\ninfo:\n  # glosslint-disable-next-line\n  title: On Gitlab\n  description: On Github\n";
    let docs = Docs::new(&[GLOSSARY, ("api.yaml", api)]);
    assert_eq!(docs.findings("api.yaml"), ["api.yaml:5:19 term-casing Github"]);
}

#[test]
fn a_file_that_does_not_parse_is_an_error() {
    let docs = Docs::new(&[("a.yaml", "openapi: 3.0.0\ninfo:\n  title: a: b\n"), ("b.json", &JSON[..60])]);
    docs.run("check a.yaml").assert_refused(&["a.yaml:3: not checked"]);
    docs.run("check b.json").assert_refused(&["b.json:2: not checked: invalid JSON"]);
}
