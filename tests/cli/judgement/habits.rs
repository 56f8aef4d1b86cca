//! A project's own usage.

use super::*;

#[test]
fn ten_to_one_is_sure_and_three_to_one_is_possible() {
    let odd = "Ask the Flowdeck team.";
    assert_eq!(against("FlowDeck", 4, odd), ["Flowdeck: inconsistent-casing => FlowDeck"]);
    assert_eq!(against("FlowDeck", 1, odd), ["Flowdeck: inconsistent-casing?"]);
    assert_eq!(against("FlowDeck", 1, &odd.repeat(3)), NOTHING);
}

#[test]
fn first_letters_spaces_and_slips() {
    assert_eq!(against("Zentrix", 4, "It runs on zentrix today."), ["zentrix: inconsistent-casing -> Zentrix"]);
    assert_eq!(against("FlowDeck", 4, "It runs on Flow Deck today."), ["Flow Deck: inconsistent-spelling -> FlowDeck"]);
    assert_eq!(against("FlowDeck", 4, "It runs on FlowDeek today."), ["FlowDeek: inconsistent-spelling -> FlowDeck"]);
    assert_eq!(against("dataset", 4, "Split both data sets."), ["data sets: inconsistent-spelling -> datasets"]);
}

#[test]
fn plurals_count_towards_the_majority() {
    assert_eq!(against("logbooks", 4, "Sign the log book."), ["log book: inconsistent-spelling -> logbook"]);
}

#[test]
fn a_type_is_no_misspelling_of_the_plain_words() {
    assert_eq!(
        against("berth class", 9, "It lists BerthClass objects, and each berthclass, and a berthclass.").len(),
        2
    );
    assert_eq!(against("BerthClass", 4, "Each berth class is free."), NOTHING);
}

#[test]
fn a_name_in_the_text_of_a_link_may_follow_its_address() {
    assert_eq!(against("Zentrix", 4, "See the [zentrix issue list](https://example.org/zentrix)."), NOTHING);
}

#[test]
fn a_slip_that_was_copied_everywhere_is_not_offered_as_the_fix() {
    assert_eq!(against("Geneator", 4, "Run the Geneartor now. The generator is quick."), NOTHING);
}

#[test]
fn a_name_keeps_its_small_initial_where_the_project_does() {
    let habit = "etcd keeps the log. ".repeat(4);
    assert_eq!(verdicts(&project(&[&habit, &habit, &habit, "Etcd is quick."])), ["Etcd: name-spelling => etcd"]);
    assert_eq!(against("etcd", 4, "Etcd is quick."), NOTHING);
}

#[test]
fn a_command_is_no_fault_beside_a_settled_name() {
    assert_eq!(against("Docker", 4, "Then use docker pull to get it."), NOTHING);
    assert_eq!(against("Docker", 4, "Then let docker keep it."), ["docker: name-spelling -> Docker"]);
}

#[test]
fn two_words_with_a_sense_of_their_own_are_no_split_compound() {
    assert_eq!(against("runtime", 4, "Keep the run time of the handler short."), NOTHING);
}

#[test]
fn a_word_of_the_code_may_be_meant_as_that() {
    assert_eq!(against("IRQ", 4, "It returns an irq object to us. Call `irq` first."), ["irq: name-spelling? -> IRQ"]);
    assert_eq!(against("SSH", 4, "Test that you can still ssh into the host."), ["ssh: name-spelling? -> SSH"]);
}

#[test]
fn a_changed_letter_that_is_also_written_in_lower_case_may_be_a_name() {
    assert_eq!(against("Unicode", 4, "Look for the Unicore build."), ["Unicore: name-spelling -> Unicode"]);
    assert_eq!(against("Unicode", 4, "Look for the Unicore build, or pass `unicore`."), NOTHING);
}

#[test]
fn a_name_before_another_word_is_no_split_of_the_type_that_joins_them() {
    let page =
        format!("{}{}Make a `ZentrixNFS`.", "The ZentrixNFS is ready. ".repeat(4), "Zentrix is quick. ".repeat(9));
    let found = verdicts(&project(&[&page, &page, &page, "Read what the Zentrix NFS docs say."]));
    assert_eq!(found, ["Zentrix NFS: inconsistent-spelling?"]);
}

#[test]
fn a_changelog_sets_no_habit() {
    let docs = project(&["It runs on zentrix today, and on FlowDeek too."]);
    let entry = "We thank Zentrix for the FlowDeck fix. ".repeat(4);
    (1..=3).for_each(|number| docs.write(format!("whatsnew-{number}.md").as_str(), &entry));
    assert_eq!(verdicts(&docs), NOTHING);
}

#[test]
fn a_changelog_breaks_no_habit() {
    for (usual, odd, found) in [
        ("FlowDeck", "Flowdeck", "Flowdeck: inconsistent-casing => FlowDeck"),
        ("FlowDeck", "Flow Deck", "Flow Deck: inconsistent-spelling -> FlowDeck"),
    ] {
        let (page, slip) = (format!("We keep the {usual} here. ").repeat(4), format!("Ask the {odd} team. "));
        let docs = project(&[&page, &page, &page, &slip]);
        docs.write("CHANGELOG.md", slip.repeat(2));
        assert_eq!(verdicts(&docs)[0], found);
    }
}

#[test]
fn another_form_of_a_word_and_a_person_are_no_sure_slips() {
    assert_eq!(against("codenamed", 4, "We changed the codename today."), NOTHING);
    assert_eq!(against("idempotency", 4, "We test its idempotence today."), NOTHING);
    let found = against("Zentrix", 10, &"It is named after Zentrex today. ".repeat(3));
    assert_eq!(found[0], "Zentrex: inconsistent-spelling? -> Zentrix");
    assert_eq!(against("Michael", 4, "We thank Michal Holt."), ["Michal: inconsistent-spelling? -> Michael"]);
}

#[test]
fn an_acronym_gives_no_capital_to_the_joined_word() {
    let page = "We keep the ramdisk here. ".repeat(4);
    let found = verdicts(&project(&[&page, &page, &page, "Boot the RAM disk, which needs ram."]));
    assert!(found.contains(&"RAM disk: inconsistent-spelling -> ramdisk".to_owned()), "{found:?}");
}

#[test]
fn a_method_makes_no_compound_of_a_verb() {
    let page = "We keep the setup here. ".repeat(4);
    assert_eq!(verdicts(&project(&[&page, &page, &page, "It was set up by SetUp, as the setup is."])), NOTHING);
}

#[test]
fn a_prefix_and_a_latin_plural_are_left_alone() {
    assert_eq!(against("Pre", 4, "Add a pre existing host."), NOTHING);
    assert_eq!(against("Zentora", 4, "Both Zentorae are up."), NOTHING);
}

#[test]
fn a_generated_page_sets_no_habit_and_is_not_fixed() {
    let generated = |text: &str| format!("<!-- Note: this file is autogenerated. -->\n\n{text}");
    assert_eq!(on(&generated("Push it to Github now.")), ["Github: name-spelling? -> GitHub"]);
    let page = generated(&"We keep the dataset here. ".repeat(4));
    assert_eq!(verdicts(&project(&[&page, &page, &page, "Split the data set."])), NOTHING);
}

#[test]
fn a_verb_is_not_the_name_that_has_its_letters() {
    let page = "We send it with Encrypt to you. ".repeat(4);
    let with = |odd| verdicts(&project(&[&page, &page, &page, odd]));
    assert_eq!(with("It is used to encrypt the page."), NOTHING);
    assert_eq!(with("It is built with encrypt."), ["encrypt: inconsistent-casing -> Encrypt"]);
}

#[test]
fn a_capital_in_a_longer_name_sets_no_habit() {
    assert_eq!(against("Zentora Driver", 4, "Give it a static zentora address."), NOTHING);
}

#[test]
fn the_projects_own_acronym_in_lower_case_may_be_a_key() {
    let found = against("ZQV", 4, "Give it a static zqv address.");
    assert!(found.contains(&"zqv: inconsistent-casing -> ZQV".to_owned()), "{found:?}");
}

#[test]
fn a_service_that_is_named_for_an_activity_leaves_the_activity_alone() {
    assert_eq!(against("Messaging", 4, "It is an efficient messaging engine."), NOTHING);
}

#[test]
fn a_changelog_is_known_by_its_name_its_folder_or_its_headings() {
    let is_note = |name: &str, page: &str| verdicts(&Docs::new(&[(name, page)]))[0].contains('?');
    let entry = "Moved to Github today.\n\n";
    for name in [
        "2024-05-01.md",
        "meeting-notes-2024-05.md",
        "History.md",
        "AUTHORS.md",
        "notes/release_21_02.md",
        "rel_notes/known.md",
        "prev_whats_new/stats.md",
        "next-api-changes/a.md",
    ] {
        assert!(is_note(name, entry), "{name}");
    }
    assert!(is_note(
        "past.md",
        &["1.2.0", "1.1.0 (2024-05-01)", "1.0.0"].map(|v| format!("## {v}\n\n{entry}")).concat()
    ));
    assert!(!is_note("past.md", &["1.1 Aim", "1.2 Scope", "1.3 Use"].map(|v| format!("## {v}\n\n{entry}")).concat()));
    let sections =
        ["Added", "Fixed", "Changed", "Removed", "Docs", "Known issues"].map(|name| format!("### {name}\n\n")).concat();
    assert!(is_note("past.md", &["3.0", "2.0", "1.0"].map(|v| format!("## New in {v}\n\n{sections}{entry}")).concat()));
    assert!(is_note("notes-9.18.md", entry) && is_note("version0.13.md", entry));
    for name in [
        "history-guide.md",
        "making-changes.md",
        "design-2.1.md",
        "upgrading-to-version-2.1.md",
        "2024-05-01-mooring.md",
    ] {
        assert!(!is_note(name, entry), "{name}");
    }
}

#[test]
fn a_heading_in_lower_case_may_be_a_command() {
    assert_eq!(against("Zentrix", 4, "## set zentrix mode"), ["zentrix: inconsistent-casing?"]);
    assert_eq!(against("Zentrix", 4, "## Setting the zentrix mode"), ["zentrix: inconsistent-casing -> Zentrix"]);
}

#[test]
fn the_words_of_a_longer_name_keep_their_spelling() {
    assert_eq!(against("timestamp", 4, "It reads the Time Stamp Counter."), NOTHING);
    assert_eq!(against("timestamp", 4, "It reads the time stamp.").len(), 1);
}

#[test]
fn another_dialect_and_two_words_run_together_are_no_slips() {
    assert_eq!(against("zentrixized", 4, "The hosts are zentrixised now."), NOTHING);
    assert_eq!(against("zgroups", 4, "Each zgroup has an fs, which zgroupfs shows."), NOTHING);
}

#[test]
fn a_short_plural_counts_with_its_singular_in_every_run() {
    let page = "We keep the ZentrixID and its id. ".repeat(4);
    let docs = project(&[&page, &page, &page, "Sort the BerthIDs, the berth ids and the Zentrix IDs on zentrix."]);
    for _ in 0..8 {
        assert!(
            verdicts(&docs).contains(&"Zentrix IDs: inconsistent-spelling -> ZentrixIDs".to_owned()),
            "{:?}",
            verdicts(&docs)
        );
    }
}

#[test]
fn a_plural_makes_no_compound_of_a_verb() {
    let page = "We keep the plugins here, the ins and outs. ".repeat(4);
    assert_eq!(verdicts(&project(&[&page, &page, &page, "Now plug in the SignIn box, and sign it."])), NOTHING);
}

#[test]
fn an_acronym_in_lower_case_that_is_also_code_may_be_its_program() {
    let found = against("ZQV", 4, "Run `zqv`.\n\nEach page is read first with zqv.");
    assert!(found.contains(&"zqv: inconsistent-casing?".to_owned()), "{found:?}");
}

#[test]
fn a_field_sets_no_sure_habit_for_its_words() {
    assert_eq!(against("berthName", 4, "Then give the berthname here."), ["berthname: inconsistent-casing?"]);
}

#[test]
fn a_hyphen_is_offered_where_the_project_has_one() {
    let page = "Keep the top-level page at the top level. ".repeat(4);
    let found = verdicts(&project(&[&page, &page, &page, "A toplevel page is at the toplevel."]));
    assert_eq!(found, ["toplevel: inconsistent-spelling -> top-level", "toplevel: inconsistent-spelling -> top level"]);
}

#[test]
fn a_loose_compound_is_left_alone_in_any_form() {
    assert_eq!(against("runtime", 9, "The run-time cost and the run times differ."), NOTHING);
}

#[test]
fn a_verb_is_no_slip_for_its_doer() {
    assert_eq!(against("zentrixizer", 4, "It has to zentrixize them."), NOTHING);
}

#[test]
fn a_name_of_its_own_is_no_sure_slip() {
    assert_eq!(against("ZentrixMP", 4, "It is kept by zentrixml. ZentrixML is big, and ZentrixML is old."), NOTHING);
    assert_eq!(against("Michael", 4, "We thank Michal, and others."), ["Michal: inconsistent-spelling? -> Michael"]);
}

#[test]
fn a_heading_may_be_all_in_capitals() {
    let is_casing = |odd| against("Zentrixen", 4, odd).iter().any(|found| found.contains("inconsistent-casing"));
    assert_eq!(["# ZENTRIXEN VON BERTHEN", "# About ZENTRIXEN"].map(is_casing), [false, true]);
}

#[test]
fn two_words_that_are_also_plain_english_are_only_possible() {
    assert_eq!(against("filename", 4, "It has this file name."), ["file name: inconsistent-spelling?"]);
    assert_eq!(against("toplevel", 4, "It stands at top level."), ["top level: inconsistent-spelling?"]);
    assert_eq!(
        against("filename", 9, "It has this file name, and a file-name."),
        ["file name: inconsistent-spelling?"]
    );
}

#[test]
fn in_large_docs_a_product_in_lower_case_needs_its_sentence() {
    let with = |odd| in_large_docs_against("Zentrix", 20, odd);
    assert_eq!(with("Then restart the zentrix daemon."), ["zentrix: inconsistent-casing?"]);
    assert_eq!(with("It fails when zentrix is busy."), ["zentrix: inconsistent-casing -> Zentrix"]);
}

#[test]
fn a_class_and_a_verb_are_not_their_compounds() {
    assert_eq!(against("inline asm", 4, "It makes an InlineAsm for you."), NOTHING);
    assert_eq!(against("Zubstream", 4, "It makes a ZBStream for you."), NOTHING);
    assert_eq!(against("toolset", 4, "The tool sets the number."), NOTHING);
}

#[test]
fn a_slip_with_the_names_own_capital_or_in_a_long_name_is_sure() {
    let lower = "It runs on Zentrrix with the rest. ".to_owned() + &"Type the zentrix to the left. ".repeat(5);
    assert!(against("Zentrix", 6, &lower).contains(&"Zentrrix: inconsistent-spelling -> Zentrix".to_owned()));
    assert_eq!(
        against("ZentrixQuayPlan", 1, "Read the ZentirxQuayPlan now."),
        ["ZentirxQuayPlan: inconsistent-spelling -> ZentrixQuayPlan"]
    );
}

#[test]
fn a_verb_with_a_hyphen_is_no_compound() {
    let found = |odd: &str| {
        against("plugins", 8, &format!("It has no plug-ins, and is linked to LinkedIn in time. {odd}")).len()
    };
    assert_eq!(["You can plug-in your own.", "Load the plug-in now."].map(found), [1, 2]);
}

#[test]
fn in_large_docs_a_bare_name_in_lower_case_may_be_the_program() {
    let is_sure = |odd| in_large_docs_against("Zentrix", 20, odd).iter().any(|each| each.contains("casing "));
    assert_eq!(["Pass it to zentrix for now.", "Run `zentrix`. Ask the zentrix team."].map(is_sure), [true; 2]);
    assert_eq!(
        ["Run `zentrix`. Pass it to zentrix for now.", "When Zentrix stops, pass it to zentrix for now."].map(is_sure),
        [false; 2]
    );
}

#[test]
fn a_value_a_title_or_a_cell_keeps_its_own_case() {
    for odd in ["It must follow KIND = Flowdeck there.", "See *Running the Flowdeck on Many Hosts* for more."] {
        assert_eq!(against("FlowDeck", 4, odd).last().unwrap(), "Flowdeck: inconsistent-casing? -> FlowDeck", "{odd}");
    }
    assert_eq!(
        against("FlowDeck", 4, "*Never run the Flowdeck agent on many hosts.*"),
        ["Flowdeck: inconsistent-casing => FlowDeck"]
    );
    assert_eq!(
        in_large_docs_against("FlowDeck", 4, "| Kind | Use |\n|-|-|\n| Flowdeck | all |"),
        ["Flowdeck: inconsistent-casing?"]
    );
}

#[test]
fn plain_words_beside_a_term_of_the_project_are_only_possible() {
    assert_eq!(against("Berthquery", 4, "Send one berth query now."), ["berth query: inconsistent-spelling?"]);
    assert_eq!(
        in_large_docs_against("dataset", 7, "Send one data set now."),
        ["data set: inconsistent-spelling -> dataset"]
    );
    assert_eq!(against("FlowDeckQueue", 4, "# FlowDeck Queue"), ["FlowDeck Queue: inconsistent-spelling?"]);
    assert_eq!(against("newline", 4, "Start a new line."), NOTHING);
}

#[test]
fn in_large_docs_a_page_that_keeps_to_its_spelling_may_have_a_term_of_its_own() {
    let found = |times| in_large_docs_against("tag file", 12, &"Read the tagfile now. ".repeat(times));
    assert_eq!(found(2), ["tagfile: inconsistent-spelling -> tag file"; 2]);
    assert_eq!(found(3), ["tagfile: inconsistent-spelling?"]);
}

#[test]
fn a_sentence_that_has_both_words_may_mean_two_things() {
    assert_eq!(
        against("zentrix", 4, "Run zentrrix or zentrix for this."),
        ["zentrrix: inconsistent-spelling? -> zentrix"]
    );
}

#[test]
fn a_prefix_makes_no_slip_and_a_miscased_name_no_habit() {
    assert_eq!(on("It runs the prescript before the job."), NOTHING);
    assert!(!against("MacOS", 4, "It runs on MAC OS now.").iter().any(|verdict| verdict.ends_with("> MacOS")));
}

#[test]
fn those_who_do_a_thing_are_no_slip_for_it() {
    assert_eq!(against("zentrotypes", 4, "Ask the zentrotypers for it."), NOTHING);
}

#[test]
fn a_placeholder_or_a_programs_message_is_only_possible() {
    for syntax in ["Pass `-f <tagfile>` to it.", "Each line has {tagfile} in it."] {
        assert_eq!(
            against("tag file", 4, &format!("{syntax} Read the tagfile now.")),
            ["tagfile: inconsistent-spelling?"]
        );
    }
    assert_eq!(
        against("dataset", 4, "*Only one data set is allowed*\n: Drop the other."),
        ["data set: inconsistent-spelling? -> dataset"]
    );
}

#[test]
fn in_large_docs_a_package_or_a_rare_word_is_only_possible() {
    let cases = [
        ("Zentrix", "It is in the ZENTRIX package."),
        ("Zentrix", "Then install zentrix and go on."),
        ("Capstan", "It is built with capstan and more."),
    ];
    for (usual, odd) in cases {
        let found = in_large_docs_against(&format!("work with {usual} in"), 20, odd);
        assert!(matches!(&found[..], [verdict] if verdict.contains("casing?")), "{odd}: {found:?}");
    }
}

#[test]
fn a_sibling_function_and_a_cited_paper_are_no_faults() {
    assert_eq!(against("ZtxSetQuayFlags", 4, "Then call ZtxGetQuayFlags for it."), NOTHING);
    for authors in ["Holt, S. and Ames, T.", "Holt SR, Ames T."] {
        let found = against("database", 4, &format!("{authors} 2002. Tides in data bases of the north."));
        assert!(found.contains(&"data bases: inconsistent-spelling? -> databases".to_owned()), "{found:?}");
    }
}

#[test]
fn in_large_docs_one_case_throughout_needs_the_same_noun_or_a_long_lead() {
    let sure = |usual, times, odd| {
        in_large_docs_against(usual, times, odd).iter().filter(|each| each.contains("casing ")).count()
    };
    assert_eq!([4, 20].map(|times| sure("Zentrix", times, "It fails when zentrix is busy.")), [0, 1]);
    assert_eq!([4, 20].map(|times| sure("ZENTRIX", times, "It fails when Zentrix is busy.")), [0, 1]);
    let nouns = ["Restart the zentrix instances now.", "Restart the zentrix daemon now."];
    assert_eq!(nouns.map(|odd| sure("ZenTrix instance", 4, odd)), [1, 0]);
    assert_eq!(sure("Zentrix checkout", 4, "Then zentrix checkout gets it."), 0);
    assert_eq!(sure("ZQVs", 4, "Count the zqvs on it."), 1);
}

#[test]
fn in_large_docs_a_page_that_keeps_to_lower_case_may_mean_the_program() {
    let found = |times| in_large_docs_against("Zentrix instance", 20, &"Stop the zentrix instance now. ".repeat(times));
    assert_eq!(found(2), ["zentrix: inconsistent-casing -> Zentrix"; 2]);
    assert_eq!(found(3), ["zentrix: inconsistent-casing?"]);
}

#[test]
fn in_large_docs_a_few_uses_settle_no_compound() {
    let is_sure = |usual, times, odd| in_large_docs_against(usual, times, odd)[0].contains("spelling ->");
    assert_eq!([4, 7].map(|times| is_sure("dataset", times, "Send one data set now.")), [false, true]);
    assert_eq!([7, 14].map(|times| is_sure("FlowDeck", times, "It runs on Flow Deck now.")), [false, true]);
}

#[test]
fn a_sibling_field_a_slug_and_an_author_are_no_sure_slips() {
    assert_eq!(
        against("berthSizeInKb", 1, "Then set berthSizeInGb for it."),
        ["berthSizeInGb: inconsistent-spelling? -> berthSizeInKb"]
    );
    assert_eq!(against("BerthMenu2", 4, "The next page is berth-menu2 now."), NOTHING);
    assert_eq!(against("Zouwer", 4, "It is by J. Zouwwer, of old."), ["Zouwwer: inconsistent-spelling? -> Zouwer"]);
}

#[test]
fn a_standards_number_a_sibling_field_and_the_plural_of_a_class_are_no_sure_faults() {
    let spelling = |usual, odd| {
        against(usual, 4, odd).into_iter().filter(|each| each.contains("inconsistent")).collect::<Vec<_>>()
    };
    assert_eq!(spelling("RFC3986", "It follows RFC 3986 here."), NOTHING);
    assert_eq!(
        spelling("zqvcBerthId", "Then set zqvBerthId for it."),
        ["zqvBerthId: inconsistent-spelling? -> zqvcBerthId"]
    );
    assert_eq!(spelling("ZQVTools", "A ZqvTool is one ZqvTool of many ZqvTools here."), NOTHING);
}

#[test]
fn small_docs_may_also_have_a_repository_or_a_program_of_the_name() {
    for odd in ["Go to the root of the zentrix repository first.", "Run `zentrix`. It is set with the zentrix wizard."]
    {
        assert_eq!(against("Zentrix", 4, odd), ["zentrix: inconsistent-casing?"], "{odd}");
    }
}

#[test]
fn a_noun_with_no_plural_is_counted_once() {
    let is_sure = |times| {
        let odd = format!("{}\n\nThen load the zentrix firmware now.", "We load the Zentrix firmware. ".repeat(times));
        in_large_docs_against("Zentrix", 4, &odd) == ["zentrix: inconsistent-casing -> Zentrix"]
    };
    assert_eq!([2, 3].map(is_sure), [false, true]);
}
