//! `glossary add`, where the project has a glossary that readers see.

use super::NOTHING;
use crate::support::{Docs, Run};

const MFR: [&str; 5] = ["MFR", "--long", "Mooring Fee Register", "--definition", "What boats owe."];
const HOSTILE: &str = r"- Owed | paid <b>today</b>, *not* `a_b` [x](y) {z} &amp; $1 $2 \n a_ :: ^2^ <<c>>; done::";

fn add(docs: &Docs, arguments: &[&str]) -> Run {
    docs.with(["glossary", "add"].into_iter().chain(arguments.iter().copied()), "")
}

/// Each glossary as it is to be with `MFR`. What stands between `«` and `»` is added.
const LAYOUTS: &[(&str, &str)] = &[
    (
        "glossary.md",
        "# Glossary\n\n| Term | Long form | Meaning |\n|---|---|---|\n| **BQS** | Berth Queue Service | Orders boats. |\n«| **MFR** | Mooring Fee Register | What boats owe. |\n»| **ZRT** | Zone Routing Table | Maps [zones](a.md). |\n\nAsk us.\n",
    ),
    (
        "glossary.md",
        "# Glossary\n\nTerm | Meaning\n--- | ---\nBQS | Berth Queue Service. Orders boats.\nDSL | Dock Signal Lamp. Guides boats.\n«MFR | Mooring Fee Register. What boats owe.\n»",
    ),
    (
        "glossary.md",
        "# Glossary\n\n| Term                       | Meaning             |\n|---|---|\n| Berth Queue Service (BQS)  | Orders the boats.   |\n«| Mooring Fee Register (MFR) | What boats owe.     |\n»| Zone Routing Table (ZRT)   | Maps zones.         |\n",
    ),
    (
        "glossary.md",
        "# Glossary\n\n- **BQS** (Berth Queue Service): Orders boats.\n«- **MFR** (Mooring Fee Register): What boats owe.\n»- **ZRT** (Zone Routing Table): Maps zones.\n",
    ),
    (
        "glossary.md",
        "# Glossary\n\n* ZRT - Zone Routing Table\n\n* BQS - Berth Queue Service\n\n* DSL - Dock Signal Lamp\n«\n* MFR - Mooring Fee Register. What boats owe.\n»\nAsk us.\n",
    ),
    (
        "glossary.md",
        "# Glossary\n\n## BQS {#bqs}\n\nBerth Queue Service. Orders boats.\n\n## DSL {#dsl}\n\nDock Signal Lamp. Guides boats.\n\n```\nlamp on\n```\n«\n## MFR {#mfr}\n\nMooring Fee Register. What boats owe.\n»\n[a]: a.md\n",
    ),
    (
        "glossary.md",
        "# Glossary\n\n## B\n\n### Berth Queue Service (BQS)\n\nOrders boats.\n«\n## M\n\n### Mooring Fee Register (MFR)\n\nWhat boats owe.\n»\n## Z\n\n### Zone Routing Table (ZRT)\n\nMaps zones.\n",
    ),
    (
        "glossary.md",
        "# Glossary\n\n## B\n\n- BQS: Berth Queue Service\n\n## M\n«\n- MFR: Mooring Fee Register. What boats owe.\n»\n## Z\n\n- ZRT: Zone Routing Table\n",
    ),
    (
        "glossary.md",
        "# Glossary\n\n«MFR\n:   Mooring Fee Register: What boats owe.\n\n»PQG\n:   Pier Queue Guard: Stops boats.\n\nZRT\n:   Zone Routing Table: Maps zones.\n",
    ),
    (
        "glossary.md",
        "# Glossary\n\n```{glossary}\nBQS\n  Berth Queue Service\n\nDSL\n  Dock Signal Lamp\n«\nMFR\n  Mooring Fee Register\n\n  What boats owe.\n»```\n",
    ),
    (
        "glossary.md",
        "# Glossary\n\n**BQS**: Berth Queue Service\n\n**DSL**: Dock Signal Lamp\n«\n**MFR**: Mooring Fee Register. What boats owe.\n»\n## See also\n",
    ),
    (
        "includes/abbreviations.md",
        "*[BQS]: Berth Queue Service\n«*[MFR]: Mooring Fee Register. What boats owe.\n»*[ZRT]: Zone Routing Table\n",
    ),
    (
        "glossary.rst",
        "Glossary\n########\n\n.. glossary::\n   :sorted:\n\n   BQS\n      Berth Queue Service: Orders boats.\n\n      * By size.\n«\n   MFR\n      Mooring Fee Register: What boats owe.\n»\n   ZRT\n   zone table\n      Maps zones.\n\nSee the index.\n",
    ),
    (
        "glossary.rst",
        "Glossary\n========\n\n.. _bqs:\n\nBQS\n---\n\nBerth Queue Service\n«\n.. _mfr:\n\nMFR\n---\n\nMooring Fee Register\n\nWhat boats owe.\n»\n.. _zrtx:\n\nZRTX\n----\n\nZone Routing Table Extension\n",
    ),
    (
        "glossary.rst",
        "Glossary\n========\n\n.. list-table::\n   :header-rows: 1\n\n   * - Term\n     - Meaning\n   * - BQS\n     - Berth Queue\n       Service\n«   * - MFR\n     - Mooring Fee Register. What boats owe.\n»   * - ZRT\n     - Zone Routing Table\n",
    ),
    (
        "glossary.rst",
        "Glossary\n========\n\n+------+-----------------------+\n| Term | Meaning               |\n+======+=======================+\n| BQS  | Berth Queue Service   |\n+------+-----------------------+\n«| MFR  | Mooring Fee Register. |\n|      | What boats owe.       |\n+------+-----------------------+\n»| ZRT  | Zone Routing Table    |\n+------+-----------------------+\n",
    ),
    (
        "glossary.rst",
        "Glossary\n========\n\n====  =====================\nTerm  Meaning\n====  =====================\nBQS   Berth Queue Service\nDSL   Dock Signal Lamp\n«MFR   Mooring Fee Register.\n      What boats owe.\n»====  =====================\n",
    ),
    (
        "glossary.rst",
        "Glossary\n========\n\n.. csv-table::\n   :header: Term, Meaning\n\n   \"BQS\", \"Berth Queue Service\"\n«   \"MFR\", \"Mooring Fee Register. What boats owe.\"\n»   \"ZRT\", \"Zone Routing Table\"\n",
    ),
    (
        "glossary.adoc",
        "= Glossary\n\n[[bqs]]BQS:: Berth Queue Service\n«[[mfr]]MFR:: Mooring Fee Register. What boats owe.\n»[[zrt]]ZRT:: Zone Routing Table\n",
    ),
    (
        "glossary.adoc",
        "= Glossary\n\n|===\n|Term |Meaning\n\n|BQS\n|Berth Queue Service\n\n|DSL\n|Dock Signal Lamp\n«\n|MFR\n|Mooring Fee Register. What boats owe.\n»|===\n",
    ),
    (
        "glossary.adoc",
        "= Glossary\n\n== BQS\n\nBerth Queue Service\n«\n== MFR\n\nMooring Fee Register\n\nWhat boats owe.\n»\n== ZRT\n\nZone Routing Table\n",
    ),
    (
        "glossary.csv",
        "Our terms\nTerm;Owner;Long form;Definition\nBQS;Ann;Berth Queue Service;\"Orders\nboats.\"\n«MFR;;Mooring Fee Register;\"What boats owe.\"\n»ZRT;Bo;Zone Routing Table;Maps, zones.\n",
    ),
    (
        "glossary.csv",
        "Term,Long form,Definition\nBQS,Berth Queue Service,\nDSL,Dock Signal Lamp,\n«MFR,Mooring Fee Register,What boats owe.\n»",
    ),
];

fn before_and_after(marked: &str) -> (String, String) {
    let (start, rest) = marked.split_once('«').unwrap();
    ([start, rest.split_once('»').unwrap().1].concat(), marked.replace(['«', '»'], ""))
}

#[test]
fn an_entry_copies_its_neighbours_and_changes_no_other_line() {
    let saved: [fn(&str) -> String; 3] =
        [str::to_owned, |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")), |text| text.trim_end().to_owned()];
    let mut wrong = Vec::new();
    for ((name, marked), save) in LAYOUTS.iter().flat_map(|layout| saved.map(|save| (layout, save))) {
        let (before, after) = before_and_after(marked);
        let docs = Docs::new(&[(name, &save(&before)), ("a.md", "Reload the MFR.\n")]);
        let (first, again) = (add(&docs, &MFR).stderr, add(&docs, &MFR).stderr);
        if docs.read(name) != save(&after) || !again.contains("has that already") || docs.path("glossary.toml").exists()
        {
            wrong.push(format!("{first}{again}{:?}\n{:?}", docs.read(name), save(&after)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn text_stays_text_and_an_entry_is_completed_and_corrected_in_every_layout() {
    let mut wrong = Vec::new();
    for (name, marked) in LAYOUTS.iter().filter(|(name, _)| !name.contains("abbreviations")) {
        let docs = Docs::new(&[(name, &before_and_after(marked).0), ("a.md", "Reload the MFR.\n")]);
        // Markup in a CSV cell is read as markup.
        let description = if name.ends_with(".csv") {
            "=1, \"b\"; c"
        } else if name.ends_with(".adoc") {
            "Owed | paid <b>today</b>."
        } else {
            HOSTILE
        };
        let said = [
            add(&docs, &["MFR", "--long", "Mooring Fee Record"]),
            add(&docs, &["MFR", &format!("--definition={description}")]),
            add(&docs, &["MFR", "--long", "Mooring Fee Register"]),
            add(&docs, &["quay", "--definition", "A wall."]),
        ];
        let terms = docs.rows("terms", &format!("glossary show {name}"));
        let of = |name: &str| terms.iter().filter(|term| term["name"] == name).collect::<Vec<_>>();
        let is_right = matches!(of("MFR")[..], [mfr] if mfr["long"] == "Mooring Fee Register"
            && mfr["definition"].as_str().is_some_and(|text| text.ends_with(description)));
        if !is_right || of("quay").len() != 1 || docs.path("glossary.toml").exists() {
            wrong.push(said.map(|run| run.stderr).concat() + &docs.read(name));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

const LIST: (&str, &str) = ("glossary.md", "# Glossary\n\n- BQS: Berth Queue Service\n- ZRT: Zone Routing Tree\n");

#[test]
fn a_near_miss_is_corrected_and_another_meaning_is_another_sense() {
    let long_forms = |arguments: &[&str]| {
        let docs = Docs::new(&[LIST]);
        add(&docs, &[&["ZRT", "--long"], arguments].concat());
        assert!(!docs.path("glossary.toml").exists());
        docs.read("glossary.md").lines().filter_map(|line| line.strip_prefix("- ZRT: ")).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(long_forms(&["Zone Routing Table"]), "Zone Routing Table");
    assert_eq!(long_forms(&["Zone Routing Table", "--sense"]), "Zone Routing Tree, Zone Routing Table");
    assert_eq!(long_forms(&["Zero Rated Toll"]), "Zone Routing Tree, Zero Rated Toll");
    assert_eq!(long_forms(&["Zero Rated Toll", "--replace"]), "Zero Rated Toll");
}

#[test]
fn a_native_glossary_stays_the_default_but_overrules_no_page() {
    let docs = Docs::new(&[LIST, ("glossary.toml", "[[term]]\nname = 'FlowDeck'\n")]);
    add(&docs, &MFR);
    assert!(docs.read("glossary.toml").contains("MFR") && docs.read("glossary.md") == LIST.1);
    assert!(add(&docs, &["ZRT", "--long", "Zone Routing Table"]).stderr.contains("Corrected `ZRT` in glossary.md"));
    assert_eq!(docs.read("glossary.md"), LIST.1.replace("Tree", "Table"));
    add(&docs, &["ZRT", "--long", "Zero Rated Toll", "--replace"]);
    assert!(!docs.read("glossary.toml").contains("Zone") && !docs.read("glossary.md").contains("Zone"));
}

#[test]
fn what_a_page_cannot_hold_goes_to_a_native_glossary_that_draws_no_later_entry() {
    let docs = Docs::new(&[LIST]);
    add(&docs, &["quay", "--definition", "A wall.", "--avoid", "wharf"]);
    assert_eq!(docs.read("glossary.toml"), "[[term]]\nname = \"quay\"\navoid = [\"wharf\"]\n");
    assert!(
        add(&docs, &["DSL", "--long", "Guiding Light"])
            .stderr
            .contains("glossary.md: `DSL` was not written here: `Guiding Light` would not")
    );
    assert!(docs.read("glossary.toml").contains("Guiding Light"));
    add(&docs, &MFR);
    let page = docs.read("glossary.md");
    assert!(page.contains("- quay: A wall.") && page.contains("- MFR: ") && !page.contains("DSL"), "{page}");
    assert_eq!(docs.findings(""), NOTHING);
}

#[test]
fn of_several_glossaries_a_flag_or_the_config_chooses() {
    let files = [LIST, ("api/glossary.csv", "Term,Long form\nPQG,Pier Queue Guard\n"), ("a.md", "Hello.\n")];
    let docs = Docs::new(&files);
    assert!(add(&docs, &MFR).stderr.contains("use --into FILE") && docs.read("glossary.md") == LIST.1);
    let docs = Docs::new(&files);
    add(&docs, &["DSL", "--long", "Dock Signal Lamp", "--into", "api/glossary.csv"]);
    assert!(docs.read("api/glossary.csv").contains("\nDSL,Dock Signal Lamp\nPQG"));
    add(&docs, &["DSL", "--into", "a.md", "--long", "Dock Signal Lamp"]).assert_refused(&["a.md", "not written here"]);
    add(&docs, &["DSL", "--into", "glosary.md"]).assert_refused(&["did you mean `glossary.md`"]);
    docs.write("glosslint.toml", "add-to = 'glossary.md'\n");
    add(&docs, &MFR);
    assert!(docs.read("glossary.md").contains("MFR") && !docs.path("glossary.toml").exists());
}

#[test]
fn a_pages_own_terms_a_generated_page_and_a_linked_heading_are_left() {
    let pages = [
        "# Tolls\n\n## Terminology\n\n- BQS: Berth Queue Service\n- ZRT: Zone Routing Table\n".to_owned(),
        format!("<!-- Generated by a script. Do not edit. -->\n\n{}", LIST.1),
    ];
    for page in pages {
        let docs = Docs::new(&[("tolls.md", &page)]);
        add(&docs, &MFR);
        assert!(docs.read("tolls.md") == page && docs.read("glossary.toml").contains("MFR"), "{page}");
    }
    let page = "# Glossary\n\n## Berth Queue Service (BQS)\n\nOrders.\n\n## Zone Routing Tree (ZRT)\n\nMaps.\n";
    let docs = Docs::new(&[("glossary.md", page), ("a.md", "See [it](glossary.md#zone-routing-tree-zrt).\n")]);
    assert!(add(&docs, &["ZRT", "--long", "Zone Routing Table"]).stderr.contains("links may lead to"));
    assert_eq!(docs.read("glossary.md"), page);
}

#[test]
fn a_description_is_wrapped_as_its_neighbours_are_and_sphinx_gets_each_term_once() {
    let page =
        ".. glossary::\n\n   ZRT\n      Zone Routing Table: It maps each of the harbour's zones to a\n      berth.\n";
    let docs = Docs::new(&[("glossary.rst", page)]);
    add(
        &docs,
        &["ZRT", "--long", "Zero Rated Toll", "--definition", "What a boat pays when it only shelters from a storm."],
    );
    let added = "\n   ZRT (Zero Rated Toll)\n      Zero Rated Toll: What a boat pays when it only shelters from\n      a storm.\n";
    assert_eq!(docs.read("glossary.rst"), [page, added].concat());
}

#[test]
fn a_long_form_gets_a_first_capital_where_all_others_have_one() {
    for (other, long, written) in [
        ("Zone routing table", "mooring fee register", "Mooring fee register"),
        ("zone routing table", "mooring fee register", "mooring fee register"),
        ("Zone routing table", "mDNS fee register", "mDNS fee register"),
    ] {
        let glossary = |new: &str| format!("# Glossary\n\n- BQS: Berth queue service\n{new}- ZRT: {other}\n");
        let docs = Docs::new(&[("glossary.md", &glossary("")), ("a.md", "Reload the MFR.\n")]);
        for flag in ["--sense", "--replace"] {
            assert_eq!(docs.with(["glossary", "add", "MFR", "--long", long, flag], "").code, 0);
            assert_eq!(docs.read("glossary.md"), glossary(&format!("- MFR: {written}\n")));
        }
    }
}
