//! Compounds that most docs write one way.

use super::*;

#[test]
fn a_class_a_link_or_a_word_of_the_code_is_no_sure_fault() {
    assert_eq!(against("hash table", 4, "It is like a Hashtable in Java."), NOTHING);
    assert_eq!(against("read-only", 4, "It has the [readonly](https://example.org) mark."), NOTHING);
    assert_eq!(
        against("log level", 4, "Pass `loglevel`. Read the loglevel again."),
        ["loglevel: inconsistent-spelling?"]
    );
}

#[test]
fn a_noun_of_two_words_has_a_hyphen_only_before_another_noun() {
    let found = |odd| against("pull request to have", 4, odd);
    assert_eq!(found("Then open two pull-requests."), ["pull-requests: inconsistent-spelling -> pull requests"]);
    assert_eq!(found("Open a pull-request for it."), ["pull-request: inconsistent-spelling -> pull request"]);
    for fine in [
        "Fill in the pull-request form.",
        "Use the pull-request and issue forms.",
        "Give it a *pull-request*.",
        "Run the open-pull-request.",
    ] {
        assert_eq!(found(fine), NOTHING, "{fine}");
    }
    assert_eq!(on("Open a pull-request for it."), NOTHING);
}

#[test]
fn both_words_of_a_name_keep_their_capitals() {
    assert_eq!(
        against("Berth Board", 4, "Then the Berthboard is shut."),
        ["Berthboard: inconsistent-spelling -> Berth Board"]
    );
}

#[test]
fn an_adjective_after_a_noun_asks_for_no_hyphen() {
    let page = "Use the command line to see the command-line options. ".repeat(2);
    let found = |odd| verdicts(&project(&[&page, &page, &page, odd]));
    assert_eq!(found("Write a commandline suitable for it."), ["commandline: inconsistent-spelling -> command line"]);
    assert_eq!(found("Get a commandline prompt for it."), ["commandline: inconsistent-spelling -> command-line"]);
}

#[test]
fn two_words_that_may_say_something_else_are_left_alone() {
    assert_eq!(against("prefix", 4, "Compare it with the pre-fix build."), NOTHING);
    assert_eq!(against("keyword", 4, "Look at the key words again."), NOTHING);
}

#[test]
fn a_word_of_the_dictionary_may_be_a_setting_too() {
    assert_eq!(against("log file", 4, "Pass `logfile`. Read the logfile again."), ["logfile: inconsistent-spelling?"]);
}

#[test]
fn a_name_that_is_run_together_and_stands_alone_may_be_a_class() {
    assert_eq!(against("CPU Market", 4, "# CPUMarket"), NOTHING);
    assert_eq!(
        against("CPU Market", 4, "Join the CPUMarket today."),
        ["CPUMarket: inconsistent-spelling -> CPU Market"]
    );
}

#[test]
fn only_a_sentence_shows_that_two_words_are_a_name() {
    let page = "# Data Type\n\n- Data Type\n- Data Type\n- Data Type\n\nPick a data type here.";
    let found = verdicts(&project(&[page, page, page, "Look at the datatype again."]));
    assert_eq!(found, ["datatype: inconsistent-spelling -> data type"]);
    assert_eq!(against("Berth Board", 4, "Look in the berthboard source tree."), NOTHING);
    assert_eq!(against("Logbook", 4, "Install the Log Book now."), ["Log Book: inconsistent-spelling -> Logbook"]);
    assert_eq!(against("logbook", 4, "Install the Log Book extension."), NOTHING);
}

#[test]
fn a_hyphen_at_the_end_of_a_line_ends_no_phrase() {
    assert_eq!(against("side effect to have", 4, "It is stateless and side-effect-\nfree."), NOTHING);
}
