//! What is known of acronyms, and how sure a finding on one is.

use super::*;

#[test]
fn a_name_in_capitals_is_no_finding() {
    assert_eq!(on("Build it with CUDA and LLVM for the IEEE."), NOTHING);
}

#[test]
fn a_long_form_is_offered_only_if_nearly_every_project_agrees_on_it() {
    let message = |page| project(&[page]).rows("diagnostics", "check")[0]["message"].clone();
    assert_eq!(
        message("It asks the OCSP host."),
        "OCSP is never defined; it usually stands for `Online Certificate Status Protocol`"
    );
    assert_eq!(message("It asks the PBS host."), "PBS is never defined");
}

#[test]
fn an_acronym_that_many_projects_use_is_a_note_unless_its_rule_is_strict() {
    let docs = project(&["Reload the ECMP table and the ZRT, as \"the Github page\" says."]);
    let severities = |config: &str| -> Vec<Value> {
        docs.write("glosslint.toml", config);
        docs.rows("diagnostics", "check").iter().map(|row| row["severity"].clone()).collect()
    };
    assert_eq!(severities(""), ["note", "warning", "note"]);
    assert_eq!(severities("strict = ['undefined-acronym']"), ["warning", "warning", "note"]);
    assert_eq!(severities("strict = true"), ["warning"; 3]);
}

#[test]
fn an_acronym_is_seen_in_a_list_a_link_a_cell_or_brackets_and_after_a_hyphen_or_slash() {
    for page in [
        "It takes JSON, ZQV, XML or YAML.",
        "Read about [ZQV](https://example.org) first.",
        "| Part | Role |\n|-|-|\n| The ZQV | Feeds it |",
        "It boots from the loader (ZQV or GRUB) first.",
        "It is a non-ZQV host.",
        "It takes TCP/ZQV packets.",
    ] {
        assert!(
            matches!(&on(page)[..], [found] if found.starts_with("ZQV: undefined-acronym")),
            "{page}: {:?}",
            on(page)
        );
    }
}

#[test]
fn a_finding_lists_the_other_uses_on_its_page() {
    let found = project(&["Reload the ZRT.\n\nPrint both ZRTs.", "Drop the ZRT."]).rows("diagnostics", "check");
    let repeats: Vec<String> = found.iter().map(|row| row["repeats"].to_string()).collect();
    assert_eq!(repeats, [r#"[{"line":3,"column":12}]"#, "[]"]);
}

#[test]
fn a_long_form_is_compared_in_a_heading_with_a_lost_letter_and_with_its_acronym_in_lower_case() {
    let usual = "The Harbour Cache Exchange (HCX) is up. ".repeat(2);
    for (page, long) in [
        ("## Harbour Cash Exchange (HCX/Tug)", "Harbour Cash Exchange"),
        ("Start the Harbour Cache Engine (HCX) first.", "Harbour Cache Engine"),
        ("Start the Harbour Cash Exchange (hcx) first.", "Harbour Cash Exchange"),
    ] {
        let found = verdicts(&project(&[&usual, page]));
        assert!(found.contains(&format!("{long}: conflicting-expansion")), "{page}: {found:?}");
    }
}

#[test]
fn a_typo_in_a_glossarys_long_form_is_reported_and_never_offered() {
    let glossary = "| Term | Long form |\n|-|-|\n| UHV | Unmmanned Harbour Vehicle |\n| ZRT | Zone Routing Table |\n";
    let docs = Docs::new(&[("glossary.md", glossary), ("a.md", "Two Unmanned Harbour Vehicles left.")]);
    assert_eq!(verdicts(&docs), ["Unmmanned Harbour Vehicle: nonstandard-expansion -> Unmanned Harbour Vehicle"]);
}

#[test]
fn a_short_form_that_is_announced_is_explained_even_if_its_letters_do_not_fit() {
    for page in [
        "Use the Berth Allocation Plan (hereinafter \"BQX\"). The BQX is big.",
        "We call it the Pilot Boarding Area, PQZ for short. The PQZ is near.",
        "WriteOncePod (WQZ) is a mode. The WQZ mode is slow.",
    ] {
        assert_eq!(on(page), NOTHING, "{page}");
        assert_eq!(on(page.split_once(". ").unwrap().1).len(), 1, "{page}");
    }
}

#[test]
fn quotations_and_citations_are_not_the_writers_to_spell_out() {
    assert_eq!(on("It prints \"reload the ZRT now\" twice.\n\n## References\n\n- Holt, On the QVX, 2019"), NOTHING);
}

#[test]
fn a_changelog_is_only_possible() {
    for name in ["CHANGELOG.md", "posts/2020-03-25-release-v1.2.2.md", "v2.1.md"] {
        assert_eq!(verdicts(&Docs::new(&[(name, "Reload the ZRT.")])), ["ZRT: undefined-acronym?"], "{name}");
    }
    assert_eq!(verdicts(&Docs::new(&[("upgrade-to-2.1.md", "Reload the ZRT.")])), ["ZRT: undefined-acronym"]);
}

#[test]
fn definitions_are_read_whole_and_asides_are_none() {
    let page = "Use Zonal Simple Storage Service (ZS3) with Jackson (JSON).\n\n- ZRT/QVX - Zone Routing Table";
    let found = project(&[page]).run("definitions").stdout;
    assert_eq!(found, "0.md:1:5: ZS3 = Zonal Simple Storage Service\n0.md:3:3: ZRT = Zone Routing Table\n");
}

#[test]
fn a_near_miss_of_a_standard_is_reported_and_another_sense_is_not() {
    let expected = ["Transport Level Security: nonstandard-expansion -> Transport Layer Security"];
    assert_eq!(on("Use Transport Level Security (TLS)."), expected);
    let expected = ["Universal Resource Names: nonstandard-expansion -> Uniform Resource Names"];
    assert_eq!(on("We use Universal Resource Names (URN) here."), expected);
    assert_eq!(on("Use the tide level sensor (TLS)."), NOTHING);
}

#[test]
fn an_apostrophe_is_a_fault_only_in_a_plural() {
    assert_eq!(
        on("Both API’s are up. The API's name is short. Each CPU's are cached."),
        ["API’s: acronym-plural -> APIs"]
    );
}

#[test]
fn a_found_glossary_is_weaker_evidence_than_a_named_one() {
    let glossary = "| Acronym | Meaning |\n|-|-|\n| ZRT | zone routing table |\n| QMS | queue management service |\n";
    let docs = Docs::new(&[("glossary.md", glossary), ("a.md", "Set the zero retry timer (ZRT).")]);
    let severity = |options: &str| docs.rows("diagnostics", &format!("check {options}"))[0]["severity"].clone();
    assert_eq!([severity(""), severity("--glossary glossary.md")], ["note", "error"]);
}

#[test]
fn a_native_entry_settles_the_article() {
    let docs =
        Docs::new(&[("a.md", "Start an LXZ or a LXZ."), ("glossary.toml", "[[term]]\nname = 'LXZ'\narticle = 'a'")]);
    assert_eq!(docs.findings("--select wrong-article"), ["a.md:1:7 wrong-article an LXZ"]);
}

#[test]
fn many_faults_are_a_line_each_and_the_rest_are_counted() {
    let letters = || "BCDFGHJKLMNPQ".chars();
    let page: String =
        letters().flat_map(|one| letters().map(move |two| format!("Reload the ZQ{one}{two}.\n\n"))).collect();
    let docs = project(&[&page]);
    let (all, short) = (docs.findings("").len(), docs.run("check").stdout);
    assert!(all > 150 && short.lines().count() < 120, "{short}");
    assert!(short.contains(&format!("warning[undefined-acronym]: {0} faults in {0} places", all - 100)), "{short}");
    assert_eq!(docs.run("check --all").stdout.matches("┌─").count(), all);
}

#[test]
fn two_standard_senses_that_share_a_word_are_no_conflict() {
    let pages = ["Use the Container Device Interface (CDI).", "Install the Containerized Data Importer (CDI)."];
    assert_eq!(verdicts(&project(&pages)), NOTHING);
}

#[test]
fn an_acronym_that_a_glossary_page_lists_in_any_shape_is_not_missing_from_it() {
    let docs = project(&["The zone routing table (ZRT) is small.", "Reload the ZRT.", "Print the ZRT."]);
    let glossary = "# Glossary\n\n| Acronym | Stands for |\n|---|---|\n| QMS | queue management service |\n";
    docs.write("glossary.md", glossary);
    assert_eq!(verdicts(&docs), ["ZRT: missing-from-glossary"]);
    docs.write("glossary.md", format!("{glossary}\nOur supplier explains [the ZRT](https://example.org/z).\n"));
    assert_eq!(verdicts(&docs), NOTHING);
}

#[test]
fn of_two_standard_long_forms_the_nearer_is_offered() {
    let found = on("Rent an Elastic Computer Service (ECS) host.");
    assert!(found.len() == 1 && found[0].ends_with("-> Elastic Compute Service"), "{found:?}");
}

#[test]
fn of_two_spellings_of_one_definition_only_the_rarer_is_a_typo() {
    let found = on(
        "The Zone Pending Buffer (ZPB) is set. Read the ZPB.\n\nSome time after that has been done, it is in ZBP (Zone Pending Buffer).",
    );
    let typos: Vec<_> = found.iter().filter(|each| each.contains("misspelled-acronym")).collect();
    assert_eq!(typos, ["ZBP: misspelled-acronym -> ZPB"]);
}

#[test]
fn a_possessive_may_end_a_bracket() {
    assert_eq!(on("It needs a design (such as the API's) that holds."), NOTHING);
}

#[test]
fn the_usual_wording_is_offered_and_another_acronym_is_no_typo() {
    let found = on("Open an integrated design environment (IDE) now.");
    assert_eq!(found, ["integrated design environment: nonstandard-expansion -> integrated development environment"]);
    assert_eq!(on("It is built on a GUI toolkit (GTK)."), NOTHING);
}

#[test]
fn a_word_of_the_project_in_capitals_is_no_typo() {
    let is_typo = |more: &str| {
        let page = format!(
            "{}\n\n{}\n\nIt has a ZMAP too. {more}",
            "The ZAMP is up. ".repeat(12),
            "All is well here. ".repeat(3)
        );
        on(&page).iter().any(|found| found.contains("misspelled-acronym"))
    };
    assert_eq!(["", "Call `zmap` first."].map(is_typo), [true, false]);
}

#[test]
fn a_prefix_or_one_fields_acronym_makes_no_typo() {
    for page in ["Use SHA256, SHA256 and SHA256, or else SSHA256 for it.", "Each type has a CTOR for this."] {
        assert!(!on(page).iter().any(|verdict| verdict.contains("misspelled-acronym")), "{page}");
    }
}

#[test]
fn the_title_of_a_work_is_worded_as_its_authors_had_it() {
    let found = on("Read *Notes on Transport Level Security (TLS) for Harbours* first.");
    assert_eq!(found, ["Transport Level Security: nonstandard-expansion? -> Transport Layer Security"]);
}

#[test]
fn a_letter_and_a_number_take_the_letters_article() {
    assert_eq!(on("Build it on a x86 host, with a f32 value and a l10n file."), ["a x86: wrong-article -> an x86"]);
}

#[test]
fn an_acronym_with_a_digit_is_held_to_its_standard() {
    let found = on("It is hashed with Message Digest Approach 5 (MD5) first.");
    assert!(found.iter().any(|each| each.contains("nonstandard-expansion")), "{found:?}");
}

#[test]
fn a_product_has_a_possessive_and_no_plural() {
    assert_eq!(on("The output matches MySQL's for most tables."), NOTHING);
}

#[test]
fn a_possessive_may_own_a_symbol_or_follow_both() {
    assert_eq!(on("Escape it with the API's \"\" to be safe."), NOTHING);
    assert_eq!(on("Check both TCP's ports and ours."), NOTHING);
    assert_eq!(on("Both API's will answer."), ["API's: acronym-plural -> APIs"]);
}

#[test]
fn an_acronym_that_the_docs_lack_is_meant_only_if_it_is_a_well_known_name() {
    assert_eq!(on("Each exchange needs a CSTA link."), ["CSTA: undefined-acronym"]);
}
