//! Which doubt holds where: the examples in `data/doubts.toml`, and the cases in `tests/fixtures/rulings.txt`.

use serde_json::Value;

use crate::rules::assert_current;
use crate::support::Docs;

fn table() -> Vec<toml::Value> {
    let table: toml::Table = include_str!("../../../data/doubts.toml").parse().unwrap();
    table["doubt"].as_array().unwrap().clone()
}

/// What each rule decides on the word between `«` and `»`, in the form that `rulings.txt` describes.
fn ruling(docs: &Docs, page: &str) -> String {
    let (before, rest) = page.split_once('«').unwrap();
    let (line, column) = (before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1);
    docs.write("a.md", page.replace(['«', '»'], ""));
    let is_here = |row: &&Value| row["file"] == "a.md" && row["line"] == line && row["column"] == column;
    let why = docs.with(["why", rest.split_once('»').unwrap().0, "--format", "json"], "");
    let why: Value = serde_json::from_str(&why.stdout).unwrap();
    let shown = docs.rows("diagnostics", "check");
    let describe = |finding: &Value| {
        let [outcome, rule] = ["outcome", "rule"].map(|key| finding[key].as_str().unwrap());
        let fix = shown.iter().filter(is_here).find(|row| row["rule"] == rule).map_or(&Value::Null, |row| &row["fix"]);
        let arrow = if fix["safe"] == true { "=>" } else { "->" };
        let fix = fix["replacement"].as_str().map(|text| format!(" {arrow} {text}")).unwrap_or_default();
        let doubts: Vec<&str> = finding["doubts"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect();
        let doubts = if doubts.is_empty() { String::new() } else { format!(" [{}]", doubts.join(", ")) };
        format!("{outcome} {rule}{fix}{doubts}")
    };
    let here = why["uses"].as_array().unwrap().iter().filter(is_here);
    here.flat_map(|each| each["findings"].as_array().unwrap()).map(describe).collect::<Vec<_>>().join("; ")
}

#[test]
fn each_doubt_holds_in_its_example_with_its_effect() {
    let is_wrong = |row: &toml::Value| {
        let [id, effect, example] = ["id", "effect", "example"].map(|key| row[key].as_str().unwrap());
        let found = ruling(&Docs::new(&[]), example);
        let outcome = match effect {
            "drop" => "dropped",
            "unsafe-fix" => "warning",
            _ => "note",
        };
        let has_doubt = found.split(['[', ']', ',', ' ']).any(|word| word == id);
        (!has_doubt || !found.starts_with(outcome) || found.contains("=>")).then(|| format!("{id}: {found}"))
    };
    assert_eq!(table().iter().filter_map(is_wrong).collect::<Vec<_>>(), super::NOTHING);
}

#[test]
fn each_case_gets_its_ruling() {
    let lines = include_str!("../../fixtures/rulings.txt").lines();
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
    let is_wrong = |&[case, expected]: &[&str; 2]| {
        let (docs, mut page) = (Docs::new(&[]), case);
        while let Some((setting, rest)) = page.split_once(" | ") {
            match (setting.strip_prefix("term "), setting.split_once('*')) {
                (Some(name), _) => docs.write("glossary.toml", format!("[[term]]\nname = '{name}'\n")),
                (_, Some((word, times))) => {
                    let text = format!("We keep the {word} here. ").repeat(times.parse().unwrap());
                    ["b.md", "c.md", "d.md"].iter().for_each(|name| docs.write(name, &text));
                }
                _ => break,
            }
            page = rest;
        }
        let found = ruling(&docs, &page.replace("\\n", "\n"));
        (found != expected.trim()).then(|| format!("{case}\n    {found}"))
    };
    let wrong: Vec<String> = lines.as_chunks().0.iter().filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_doubt_reference_is_what_explain_prints() {
    let mut page = "# Doubts\n\n<!-- Made from data/doubts.toml. To refresh it: UPDATE_DOCS=1 cargo test reference -->\n\n\
        A rule proposes a finding, and glosslint then looks for reasons not to trust it. The strongest wins. A doubt may drop\n\
        the finding, report it once for all its places, make it *possible*, or make its fix unsafe. A possible finding is a\n\
        note, and fails nothing unless you pass `--strict`. `glosslint why WORD` shows the doubts at each use of a word.\n\n\
        | Doubt | Effect | Holds when |\n|---|---|---|\n"
        .to_owned();
    let (docs, mut sections) = (Docs::new(&[]), String::new());
    for row in table() {
        let [id, effect, summary] = ["id", "effect", "summary"].map(|key| row[key].as_str().unwrap());
        page += &format!("| [`{id}`](#{id}) | {} | {summary} |\n", effect.replace('-', " "));
        sections += &format!("\n{}", docs.run(&format!("explain {id}")).stdout);
    }
    assert_current("docs/doubts.md", &(page + &sections));
}
