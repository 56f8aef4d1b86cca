//! Small pages with one right answer, each of a kind that trips other linters. They were written for this project, and
//! are model-labelled.

use serde_json::Value;

use crate::support::Docs;

fn glossary(case: &Value) -> String {
    let terms = case["terms"].as_array().into_iter().flatten().map(|name| format!("[[term]]\nname = {name}\n"));
    let acronyms = case["acronyms"].as_object().into_iter().flatten();
    terms.chain(acronyms.map(|(name, long)| format!("[[term]]\nname = {name:?}\nlong = {long}\n"))).collect()
}

#[test]
fn each_case_gives_its_findings_and_its_fix() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../fixtures/cases.json")).unwrap();
    assert!(cases.len() > 100);
    for case in cases {
        let docs = Docs::new(&[]);
        case["files"].as_object().unwrap().iter().for_each(|(name, text)| docs.write(name, text.as_str().unwrap()));
        let mut options = "--select undefined-acronym,conflicting-expansion,term-casing".to_owned();
        if !glossary(&case).is_empty() {
            docs.write("names.toml", glossary(&case));
            options += " --glossary names.toml";
        }
        let line = |row: &Value| {
            let [file, rule, text] = ["file", "rule", "text"].map(|key| row[key].as_str().unwrap());
            format!("{file}:{}:{} {rule} {text}", row["line"], row["column"])
        };
        let (mut found, mut expected) =
            (docs.findings(&options), case["expect"].as_array().unwrap().iter().map(line).collect::<Vec<_>>());
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{}", case["name"]);
        if let Some(fixed) = case["fixed"].as_object() {
            docs.run(&format!("check --fix {options}"));
            fixed.iter().for_each(|(name, text)| assert_eq!(docs.read(name), *text, "{}", case["name"]));
        }
    }
}
