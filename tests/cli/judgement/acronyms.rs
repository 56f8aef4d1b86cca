//! What is known of acronyms, and how sure a finding on one is.

use super::*;

const NETWORKING: &str = "It speaks BGP and OSPF. It has MPLS or VRRP. It needs LACP with LLDP. It adds VXLAN to IGMP. \
                          It uses ECMP for EVPN. It drops EIGRP and RSTP.";

#[test]
fn a_name_in_capitals_is_no_finding() {
    assert_eq!(on("Build it with CUDA and LLVM for the IEEE."), NOTHING);
}

#[test]
fn a_known_acronym_is_offered_its_usual_long_form() {
    let found = project(&["The link uses CHAP to log in."]).rows("diagnostics", "check");
    let message = found[0]["message"].as_str().unwrap().to_lowercase();
    assert!(found[0]["severity"] == "warning" && message.contains("handshake authentication protocol"), "{found:?}");
}

#[test]
fn the_acronyms_of_the_projects_own_field_are_notes_unless_strict() {
    let docs = project(&[NETWORKING, "Reload the ZRT."]);
    let warnings = |options: &str| {
        let found = docs.rows("diagnostics", &format!("check {options}"));
        (found.iter().filter(|row| row["severity"] == "warning").count(), found.len())
    };
    let (sure, all) = warnings("");
    assert!(sure == 1 && all > 8, "{sure} of {all}");
    assert_eq!(warnings("--strict"), (all, all));
    docs.write("glosslint.toml", "strict = true");
    assert_eq!(warnings(""), (all, all));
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
fn a_long_form_that_starts_with_the_subject_of_the_docs_is_their_own() {
    let page = "Install the Sail Package Manager (SPM).";
    assert_eq!(on(page), ["Sail Package Manager: nonstandard-expansion -> Swift Package Manager"]);
    assert_eq!(verdicts(&project(&[page, &"We run Sail here. ".repeat(50)])), NOTHING);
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
fn an_acronym_beside_its_own_long_form_is_no_typo() {
    let page = "Fractional frequency reuse (FFR) helps. FFR is new, FFR is fast, FFR is cheap, and FFR is here.\n\n";
    let is_typo =
        |more: &str| on(&format!("{page}{more}")).iter().any(|verdict| verdict.contains("misspelled-acronym"));
    let far = "It is said by all who have ever tried it out that ";
    assert_eq!(
        ["the FRF is good.", "with a frequency reuse factor of one FRF is low."]
            .map(|end| is_typo(&format!("{far}{end}"))),
        [true, false]
    );
}

#[test]
fn the_title_of_a_work_is_worded_as_its_authors_had_it() {
    let found = on("Read *Notes on Transport Level Security (TLS) for Harbours* first.");
    assert_eq!(found, ["Transport Level Security: nonstandard-expansion? -> Transport Layer Security"]);
}

#[test]
fn a_description_or_a_rarer_sense_is_not_held_to_the_standard() {
    for page in ["Use a networked file system (NFS) here.", "Plot the probability distribution function (PDF) now."] {
        assert!(!on(page).iter().any(|verdict| verdict.contains("nonstandard-expansion ")), "{page}");
    }
}

#[test]
fn a_letter_and_a_number_take_the_letters_article() {
    assert_eq!(on("Build it on a x86 host, with a f32 value and a l10n file."), ["a x86: wrong-article -> an x86"]);
}

#[test]
fn a_kind_of_file_or_a_version_is_no_wrong_long_form() {
    let found = on("It reads OpenType files (OTF).\n\nIt has Message Digest version 5 (MD5).");
    assert!(!found.iter().any(|each| each.contains("nonstandard")), "{found:?}");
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
fn a_project_may_steadily_say_as_a_word_what_can_be_one() {
    let articles = |page: &str| on(page).into_iter().filter(|each| each.contains("wrong-article")).collect::<Vec<_>>();
    assert_eq!(articles("Pick a ROI here."), ["a ROI: wrong-article -> an ROI"]);
    assert_eq!(articles(&"Pick a ROI here. ".repeat(5))[0], "a ROI: wrong-article? -> an ROI");
    assert_eq!(articles(&"Send a HTTP call. ".repeat(5))[0], "a HTTP: wrong-article -> an HTTP");
}

#[test]
fn a_standard_that_names_a_product_holds_only_in_docs_that_name_it() {
    let page = "Write it in the Contextual Query Language (CQL).";
    assert_eq!(on(page), NOTHING);
    let expected = ["Contextual Query Language: nonstandard-expansion -> Cassandra Query Language"];
    assert_eq!(on(&format!("Start Cassandra. {page}")), expected);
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
