//! Well-known names.

use super::*;

#[test]
fn a_miscased_name_has_a_safe_fix_and_a_misspelled_one_does_not() {
    let expected = [
        "Github: name-spelling => GitHub",
        "Json: name-spelling => JSON",
        "kubernetes: name-spelling => Kubernetes",
        "NodeJS: name-spelling -> Node.js",
        "Kuberentes: name-spelling -> Kubernetes",
    ];
    assert_eq!(
        on("Push to Github as Json files. It runs on kubernetes with NodeJS. We like Kuberentes a lot."),
        expected
    );
}

#[test]
fn only_an_acronym_at_the_end_of_a_name_takes_a_plural() {
    assert_eq!(on("All ONNX runtimes have apis for this."), ["apis: name-spelling => APIs"]);
}

#[test]
fn a_projects_own_way_is_said_once_and_not_fixed() {
    assert_eq!(verdicts(&project(&["Push it to Github today."; 8])), ["Github: name-spelling?"]);
    assert_eq!(verdicts(&project(&["Push it to Github today."; 7])).len(), 7);
}

#[test]
fn a_glossary_or_the_config_overrules_the_list() {
    for (name, text) in
        [("glossary.toml", "[[term]]\nname = 'Github'"), ("glosslint.toml", "acronyms.drop = ['GitHub']")]
    {
        assert_eq!(verdicts(&Docs::new(&[("a.md", "Push it to Github today."), (name, text)])), NOTHING, "{name}");
    }
}

#[test]
fn a_config_or_glossary_that_contradicts_itself_names_both_places() {
    let docs = project(&["Plain words."]);
    docs.write("glosslint.toml", "[acronyms]\nknown = ['ZRT']\ndrop = ['ZRT']\n");
    docs.run("check").assert_refused(&["glosslint.toml:", "ZRT", "line "]);
    docs.write("glosslint.toml", "");
    docs.write("glossary.toml", "[[term]]\nname = 'berth'\n\n[[term]]\nname = 'typo'\navoid = ['berth']\n");
    docs.run("check").assert_refused(&["glossary.toml:5", "`berth`", "line 2"]);
}

#[test]
fn a_hyphen_that_makes_an_adjective_makes_no_slug() {
    assert_eq!(on("It needs a linux-based host."), ["linux: name-spelling -> Linux"]);
    assert_eq!(on("It needs the linux-headers and linux-based-tools bundles."), NOTHING);
}

#[test]
fn a_fine_spelling_may_still_be_miscased() {
    assert_eq!(on("Ask on StackOverflow or Stackoverflow."), ["Stackoverflow: name-spelling -> Stack Overflow"]);
}

#[test]
fn a_misspelling_in_lower_case_is_no_command() {
    assert_eq!(on("We have promethues monitor it."), ["promethues: name-spelling -> Prometheus"]);
}

#[test]
fn the_plural_of_an_acronym_is_no_product() {
    assert!(on("It expands the keys and the IPADs of each.").iter().all(|found| !found.contains("name-spelling")));
}

#[test]
fn two_everyday_words_are_no_typo_for_a_name() {
    assert_eq!(on("It needs a linespeed of 9600."), NOTHING);
}

#[test]
fn what_only_looks_like_an_address_or_a_code_span_is_prose() {
    let count = |page| on(page).len();
    assert_eq!(["See [a](Github) here.", "See a](Github) here."].map(count), [0, 1]);
    assert_eq!(["See `a | Github` here.", "| a | b |\n|-|-|\n| `a | Github` |\n"].map(count), [0, 1]);
}

#[test]
fn a_name_takes_the_article_of_its_first_sound() {
    assert_eq!(
        on("It is a Ansible role for an GitHub team, on a Ubuntu host or an Ubuntu host."),
        ["a Ansible: wrong-article -> an Ansible", "an GitHub: wrong-article -> a GitHub"]
    );
}
