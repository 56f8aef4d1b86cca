//! What `--fix` may and may not do, whichever rule asks.

use super::*;

fn fixed(terms: &[&str], page: &str) -> String {
    let docs = project(&[page]);
    docs.write("glossary.toml", terms.iter().map(|name| format!("[[term]]\nname = '{name}'\n")).collect::<String>());
    docs.run("check --fix");
    docs.read("0.md")
}

#[test]
fn a_plain_sentence_is_fixed() {
    assert_eq!(fixed(&["FlowDeck"], "It runs on flowdeck and Github."), "It runs on FlowDeck and GitHub.");
}

#[test]
fn what_is_quoted_or_typed_stays() {
    for page in [
        "Type 'show flowdeck now' at the prompt.",
        "$ start flowdeck now",
        "Then sudo apt install flowdeck on the host.",
        "Install the flowdeck package first.",
        "Pass mode=flowdeck to it.",
        "Call flowdeck(x) once.",
    ] {
        assert_eq!(fixed(&["FlowDeck"], page), page);
    }
}

#[test]
fn only_letter_case_changes() {
    let page = "We bought it from zentrix. Qorvo makes it, as does Zentrix and Qorvo.";
    assert_eq!(fixed(&["Zentrix & Qorvo"], page), page);
}

#[test]
fn a_person_is_no_acronym() {
    assert_eq!(fixed(&["SAM"], "Ask Sam Holt about it."), "Ask Sam Holt about it.");
}

#[test]
fn a_possible_finding_is_not_fixed_even_under_strict() {
    let docs = Docs::new(&[("CHANGELOG.md", "Moved to Github today.")]);
    assert_eq!(docs.run("check --fix --strict").code, 1);
    assert_eq!(docs.read("CHANGELOG.md"), "Moved to Github today.");
}

#[test]
fn a_found_glossary_is_not_followed_against_the_majority() {
    let page = "Start the FlowDeck now. Stop the FlowDeck later. The FlowDeck is up.";
    let glossary = "| Term | Definition |\n|-|-|\n| FlowDECK | Runs jobs. |\n| berth | A place. |\n";
    let docs = Docs::new(&[("a.md", page), ("glossary.md", glossary)]);
    assert!(!docs.findings("").is_empty());
    docs.run("check --fix");
    assert_eq!(docs.read("a.md"), page);
}

#[test]
fn a_label_on_a_screen_is_never_fixed_unread() {
    assert_eq!(on("Click **Start Tensorboard** now."), ["Tensorboard: name-spelling? -> TensorBoard"]);
    assert_eq!(on("It adds a **Github** tab."), ["Github: name-spelling? -> GitHub"]);
    assert_eq!(on("It then says **Open Github**."), ["Github: name-spelling -> GitHub"]);
    assert_eq!(on("**Never put a key on Github, even once.**"), ["Github: name-spelling => GitHub"]);
    let docs = project(&["Click **Open Flowdeck** now."]);
    docs.write("glossary.toml", "[[term]]\nname = \"FlowDeck\"\n");
    assert_eq!(verdicts(&docs), ["Flowdeck: term-casing -> FlowDeck"]);
}

#[test]
fn a_sentence_may_open_with_the_name_of_a_field() {
    assert_eq!(on("sslv3 enables the old protocol when true."), ["sslv3: name-spelling -> SSLv3"]);
}

#[test]
fn a_word_after_what_may_be_a_program_is_not_fixed_unread() {
    assert_eq!(on("Then try zentctl github export today."), ["github: name-spelling -> GitHub"]);
    assert_eq!(on("Then try the github export today."), ["github: name-spelling => GitHub"]);
}

#[test]
fn a_word_broken_over_the_lines_of_a_cell_is_one_word() {
    let table = |end: &str| format!("+-----------+---+\n| Use Git\\  | a |\n| {end} now   | b |\n+-----------+---+\n");
    let docs = Docs::new(&[("page.rst", &table("hub"))]);
    docs.run("check --fix --unsafe-fixes");
    assert_eq!(docs.read("page.rst"), table("hub"));
    assert_eq!(docs.rows("diagnostics", "check")[0]["message"], "`Github` should be `GitHub`");
}

#[test]
fn a_word_that_is_code_elsewhere_or_among_values_is_not_fixed_unread() {
    assert_eq!(on("Set `github`. We add the github shortcut today."), ["github: name-spelling -> GitHub"]);
    assert_eq!(on("We keep it on github or zentrepo today."), ["github: name-spelling -> GitHub"]);
    assert_eq!(on("We keep it on github or at home."), ["github: name-spelling => GitHub"]);
}

#[test]
fn a_spelling_beside_the_right_one_may_be_meant() {
    assert_eq!(on("These options are for gitlab (GitLab Cloud)."), ["gitlab: name-spelling? -> GitLab"]);
    assert_eq!(on("Write JavaScript, not Javascript."), ["Javascript: name-spelling? -> JavaScript"]);
    assert_eq!(on("Use JavaScript where Javascript is asked for."), ["Javascript: name-spelling => JavaScript"]);
}

#[test]
fn large_docs_that_often_have_a_name_in_lower_case_are_not_fixed_unread() {
    let is_safe = |times, odd| in_large_docs_against("GitHub", times, odd) == ["github: name-spelling => GitHub"];
    assert_eq!([1, 3].map(|times| is_safe(times, "We keep it on github for now.")), [false, true]);
    assert!(!is_safe(3, "The folder has its name, such as local or github, and no more."));
}

#[test]
fn added_capitals_may_be_another_product_unless_the_docs_have_the_name() {
    let old = "It cannot be tested under MacOS at all.";
    assert_eq!(in_large_project(old), ["MacOS: name-spelling -> macOS"]);
    assert_eq!(in_large_docs_against("macOS", 1, old), ["MacOS: name-spelling => macOS"]);
    assert_eq!(on("Build it with the WebPACK tools."), ["WebPACK: name-spelling -> webpack"]);
}

#[test]
fn an_acronym_in_lower_case_before_a_noun_may_name_a_module() {
    assert_eq!(on("It takes the json encoder."), ["json: name-spelling -> JSON"]);
    assert_eq!(on("It takes the json of each page."), ["json: name-spelling => JSON"]);
}

#[test]
fn capitals_outside_a_sentence_may_be_a_constant() {
    assert_eq!(on("case GITLAB:"), ["GITLAB: name-spelling -> GitLab"]);
    assert_eq!(on("We moved from GITLAB last year."), ["GITLAB: name-spelling => GitLab"]);
}

#[test]
fn what_follows_a_flag_or_a_command_is_not_fixed_unread() {
    for page in ["Then give it --host Github as well.", "See \\image Github for that."] {
        assert_eq!(on(page), ["Github: name-spelling -> GitHub"]);
    }
    assert_eq!(on("- Github is one host."), ["Github: name-spelling => GitHub"]);
}

#[test]
fn beside_its_right_spelling_a_word_is_fixed_unread_only_for_a_glossary() {
    let docs = project(&["These are for gitlab in the GitLab cloud."]);
    assert_eq!(verdicts(&docs), ["gitlab: name-spelling -> GitLab"]);
    docs.write("glossary.toml", "[[term]]\nname = \"GitLab\"\n");
    assert_eq!(verdicts(&docs), ["gitlab: term-casing => GitLab"]);
    assert_eq!(on("It is not Gitlab at all."), ["Gitlab: name-spelling -> GitLab"]);
}

#[test]
fn what_may_be_a_value_a_label_or_an_old_name_is_not_fixed_unread() {
    assert_eq!(
        on("| Mode | Use |\n|-|-|\n| Numpy | Push it to Github today. |"),
        ["Numpy: name-spelling -> NumPy", "Github: name-spelling => GitHub"]
    );
    for page in ["- Norvex Github", "It ran on MacOS 9 at first.", "Make the Ssid type first."] {
        assert!(matches!(&in_large_project(page)[..], [verdict] if verdict.contains("name-spelling -> ")), "{page}");
    }
    assert_eq!(
        in_large_project("# Github\n\nIt runs on MacOS today."),
        ["Github: name-spelling => GitHub", "MacOS: name-spelling -> macOS"]
    );
}

#[test]
fn an_endpoint_or_a_variable_is_not_fixed_unread() {
    for page in ["# GET github", "Then set the variable FFMPEG to it."] {
        assert_eq!(fixed(&[], page), page);
    }
}

#[test]
fn in_large_docs_a_short_acronym_in_the_shape_of_a_word_is_not_fixed_unread() {
    let (usual, filler) = ("We like the API. ".repeat(3), "The tide comes in and goes out.\n\n".repeat(3000));
    let docs = project(&[&usual, &usual, &usual, &filler, "We like one Api for this."]);
    assert_eq!(verdicts(&docs), ["Api: name-spelling -> API"]);
}

#[test]
fn a_verb_is_not_fixed_unread() {
    for page in ["You have to just unmoor a boat.", "You have to google it first."] {
        assert_eq!(fixed(&["UNMOOR", "Google"], page), page);
    }
    assert_eq!(fixed(&["FlowDeck"], "It gives flowdeck a queue."), "It gives FlowDeck a queue.");
}

#[test]
fn a_key_a_constant_or_a_menu_item_is_not_fixed_unread() {
    for page in ["Use one of them, so json or else data.", "# Ascii", "Turn the ReSt pages into a site."] {
        assert_eq!(fixed(&[], page), page);
    }
    assert_eq!(fixed(&[], "Send the url of the page."), "Send the URL of the page.");
    assert_eq!(in_large_project("We like GitHub. Build it with GITHUB tools."), ["GITHUB: name-spelling -> GitHub"]);
}

#[test]
fn in_large_docs_an_acronym_in_lower_case_may_name_a_part() {
    assert_eq!(
        in_large_docs_against("CPU driver", 4, "It limits the cpu driver to one thread."),
        ["cpu: name-spelling -> CPU"]
    );
}

#[test]
fn an_acronym_before_a_hyphen_may_start_a_command() {
    assert_eq!(on("Run it in an Ansi-term buffer."), ["Ansi: name-spelling -> ANSI"]);
    assert_eq!(on("Run it in an Ansi-compliant buffer."), ["Ansi: name-spelling => ANSI"]);
}

#[test]
fn a_paragraph_may_open_with_the_name_of_a_class() {
    assert_eq!(on("Uuid represents one such number."), ["Uuid: name-spelling -> UUID"]);
}

#[test]
fn a_spelling_that_the_page_also_has_in_code_is_not_fixed_unread() {
    let with = |other: &str| on(&format!("Join the site to MySql first.\n\n{other}\n"));
    for code in ["```\nclass: io.stores.MySql\n```", "Call `newMySqlStore()`.", "It is in stores/MySql.yaml now."] {
        assert_eq!(with(code), ["MySql: name-spelling -> MySQL"], "{code}");
    }
    for other in ["Call `MySqlite()` or `mysql`.", "See <https://example.org/MySql>."] {
        assert_eq!(with(other), ["MySql: name-spelling => MySQL"], "{other}");
    }
}

#[test]
fn a_name_before_a_subscript_is_a_variable() {
    assert_eq!(on("It reads the Github[i] value."), ["Github: name-spelling -> GitHub"]);
}

#[test]
fn a_block_quote_may_be_someone_elses_words() {
    for quote in ["> I found it on Github today.", "<blockquote><p>I found it on Github today.</p></blockquote>"] {
        let found = on(&format!("{quote}\n\nWe keep it on Github too."));
        assert_eq!(found, ["Github: name-spelling -> GitHub", "Github: name-spelling => GitHub"]);
    }
}

#[test]
fn capitals_that_show_where_a_name_comes_from_stay() {
    assert_eq!(on("It is the mooring library in PYthon, or MoorPy."), ["PYthon: name-spelling? -> Python"]);
    assert_eq!(on("It is the mooring library in PYthon for GitHub."), ["PYthon: name-spelling => Python"]);
}
