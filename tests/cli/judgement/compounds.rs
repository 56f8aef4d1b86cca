//! Compounds that most docs write one way.

use super::*;

#[test]
fn a_noun_of_two_words_has_a_hyphen_only_before_another_noun() {
    let found = |odd| against("pull request to have", 4, odd);
    assert_eq!(found("Then open two pull-requests."), ["pull-requests: inconsistent-spelling -> pull requests"]);
    assert_eq!(found("Open a pull-request for it."), ["pull-request: inconsistent-spelling -> pull request"]);
    for fine in
        ["Fill in the pull-request form.", "Use the pull-request and issue forms.", "Run the open-pull-request."]
    {
        assert_eq!(found(fine), NOTHING, "{fine}");
    }
    assert_eq!(on("Open a pull-request for it."), NOTHING);
}

#[test]
fn both_words_of_a_name_keep_their_capitals() {
    assert_eq!(
        against("Berth Board", 7, "Then the Berthboard is shut."),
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
fn a_hyphen_at_the_end_of_a_line_ends_no_phrase() {
    assert_eq!(against("side effect to have", 4, "It is stateless and side-effect-\nfree."), NOTHING);
}
