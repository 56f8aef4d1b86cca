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
fn commands_packages_values_and_ordinary_words_are_left_alone() {
    let page = "Then docker run starts it. Install the git package. You can go home.\n\n\
                Set it to \"github\". Use sudo apt install nginx here. See the Export-Csv page.";
    assert_eq!(on(page), NOTHING);
}

#[test]
fn what_may_be_an_operator_or_a_value_is_only_possible() {
    assert_eq!(on("Add, Xor, Sum."), ["Xor: name-spelling? -> XOR"]);
    assert_eq!(on("Set the engine to be MYSQL and restart."), ["MYSQL: name-spelling? -> MySQL"]);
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
    docs.write("glossary.toml", "[[term]]\nname = 'berth'\n\n[[term]]\nname = 'slip'\navoid = ['berth']\n");
    docs.run("check").assert_refused(&["glossary.toml:5", "`berth`", "line 2"]);
}

#[test]
fn a_hyphen_that_makes_an_adjective_makes_no_slug() {
    assert_eq!(on("It needs a linux-based host."), ["linux: name-spelling -> Linux"]);
    assert_eq!(on("It needs the linux-headers and linux-based-tools bundles."), NOTHING);
}

#[test]
fn each_word_of_a_longer_name_is_checked() {
    assert_eq!(on("Open it in chrome DevTools today."), ["chrome DevTools: name-spelling => Chrome DevTools"]);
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
fn in_large_docs_an_acronym_in_lower_case_is_sure_only_as_a_noun() {
    let is_sure = |page| {
        in_large_docs_against("URL and the YAML and JSON", 1, page)
            .iter()
            .any(|verdict| verdict.contains("name-spelling "))
    };
    assert_eq!(["It connects to a given url, or any URL.", "It reads two yaml files."].map(is_sure), [true; 2]);
    assert_eq!(["If it is missing, json is assumed.", "Add yaml to the list."].map(is_sure), [false; 2]);
}

#[test]
fn half_of_an_acronym_with_a_slash_is_no_name() {
    assert_eq!(on("It counts the I/Os in each second."), NOTHING);
}

#[test]
fn another_name_with_the_same_letters_is_no_fault() {
    assert_eq!(on("It shows the prompt in the generated ReST."), NOTHING);
}

#[test]
fn large_docs_that_never_have_a_name_may_mean_something_else_by_its_letters() {
    assert_eq!(
        in_large_project("Set `vcenter`. It moves when vcenter changes."),
        ["vcenter: name-spelling? -> vCenter"]
    );
    assert_eq!(in_large_project("It is a sum, where Kpi is the size."), ["Kpi: name-spelling? -> KPI"]);
    assert_eq!(in_large_project("It reads the Norvex Netbox too."), ["Netbox: name-spelling -> NetBox"]);
    assert_eq!(in_large_project("It reads from Netbox too."), ["Netbox: name-spelling => NetBox"]);
}

#[test]
fn the_plural_of_an_acronym_is_no_product() {
    assert!(on("It expands the keys and the IPADs of each.").iter().all(|found| !found.contains("name-spelling")));
}

#[test]
fn a_word_of_the_code_may_name_a_module() {
    assert_eq!(on("Load `netbox`. It is in the netbox kernel module."), ["netbox: name-spelling? -> NetBox"]);
}

#[test]
fn two_everyday_words_are_no_slip_for_a_name() {
    assert_eq!(on("It needs a linespeed of 9600."), NOTHING);
}

#[test]
fn a_lower_case_spelling_that_leads_by_many_uses_is_only_possible() {
    let is_sure = |uses: usize| on(&"Use a truetype font here. ".repeat(uses))[0].contains("name-spelling ");
    assert_eq!([3, 20].map(is_sure), [true, false]);
}

#[test]
fn what_only_looks_like_an_address_or_a_code_span_is_prose() {
    let count = |page| on(page).len();
    assert_eq!(["See [a](Github) here.", "See a](Github) here."].map(count), [0, 1]);
    assert_eq!(["See `a | Github` here.", "| a | b |\n|-|-|\n| `a | Github` |\n"].map(count), [0, 1]);
}

#[test]
fn other_words_that_have_a_names_letters_are_left_alone() {
    let pages = [
        "Oops, the disk does many IOs per second.",
        "# Design vs Code Review",
        "Use wolfSSL, wolfSSL or wolfSSL, but it needs wolfSSH too.",
    ];
    for page in pages {
        assert!(!on(page).iter().any(|verdict| verdict.contains("name-spelling")), "{page}: {:?}", on(page));
    }
}

#[test]
fn in_large_docs_lower_case_may_be_a_program_beside_the_name_or_before_a_noun_for_typed_things() {
    let sure = |page: &str| {
        let found = in_large_project(&format!("{}\n\n{page}", "We like QEMU and GitHub. ".repeat(3)));
        found.iter().filter(|verdict| verdict.contains("name-spelling ")).count()
    };
    assert_eq!(["It starts the qemu server first.", "Run `github`. It has a github repository."].map(sure), [1; 2]);
    assert_eq!(
        [
            "When a QEMU guest stops, it tells the qemu server.",
            "It loads the qemu server module first.",
            "Run `qemu`. It has the qemu server."
        ]
        .map(sure),
        [0; 3]
    );
}

#[test]
fn a_spelling_that_large_docs_mostly_have_is_only_possible() {
    let found = |times| in_large_project(&"Push it to Github today. ".repeat(times)).pop().unwrap();
    assert_eq!([7, 8].map(found), ["Github: name-spelling => GitHub", "Github: name-spelling? -> GitHub"]);
}

#[test]
fn in_large_docs_what_stands_as_an_option_or_a_class_is_only_possible() {
    for page in [
        "Pass it an Html object now.",
        "It obeys **github listen** too.",
        "github listen takes a port.",
        "We like GIF. We met in Gif that year.",
    ] {
        let found = in_large_project(&format!("We like HTML and GitHub.\n\n{page}"));
        assert!(matches!(&found[..], [verdict] if verdict.contains("name-spelling?")), "{page}: {found:?}");
    }
}

#[test]
fn a_holder_a_linked_project_and_a_small_first_letter_keep_their_spelling() {
    assert_eq!(on("Copyright 2016 by Github and others"), ["Github: name-spelling? -> GitHub"]);
    assert_eq!(on("Try [Kubernetas](https://example.org) for it."), ["Kubernetas: name-spelling? -> Kubernetes"]);
    assert!(!on("It has two solvers, jDE and iDE.").iter().any(|verdict| verdict.contains("name-spelling")));
}

#[test]
fn a_name_before_the_subject_it_is_no_verb() {
    assert_eq!(on("When it runs on linux it is quick."), ["linux: name-spelling => Linux"]);
}

#[test]
fn the_words_that_the_docs_put_beside_a_name_show_that_it_is_meant() {
    let (group, day) = ("Join the docker network today.", "It fails on windows, we hear.");
    assert_eq!(
        in_large_docs_against("Docker network", 4, &format!("Run `docker`. {group}")),
        ["docker: name-spelling -> Docker"]
    );
    assert_eq!(in_large_docs_against("copy that runs on Windows", 1, day), ["windows: name-spelling -> Windows"]);
    assert_eq!(in_large_docs_against("copy that Windows runs", 1, day), ["windows: name-spelling? -> Windows"]);
}

#[test]
fn in_large_docs_an_image_may_have_the_name_as_its_text_does() {
    let page = "![The Github status badge](badge.svg)";
    assert_eq!(in_large_project(page), ["Github: name-spelling? -> GitHub"]);
    assert!(on(page)[0].starts_with("Github: name-spelling "));
}

#[test]
fn in_large_docs_a_bare_program_or_an_acronym_with_no_habit_is_only_possible() {
    let is_sure = |usual, times, odd| in_large_docs_against(usual, times, odd)[0].contains("spelling ->");
    assert_eq!([1, 3].map(|times| is_sure("CMake", times, "Pass the flag to cmake and wait.")), [false, true]);
    assert!(is_sure("CMake", 1, "Open the cmake project now."));
    assert_eq!(["JSON", "tide"].map(|usual| is_sure(usual, 1, "Send the json payload now.")), [true, false]);
}

#[test]
fn a_slip_that_recurs_may_be_a_name_of_its_own() {
    let first =
        |times| in_large_docs_against("GraphQL", 20, &"Open the GraphoQL editor now. ".repeat(times))[0].clone();
    assert_eq!([first(1), first(4)], ["GraphoQL: name-spelling -> GraphQL", "GraphoQL: name-spelling? -> GraphQL"]);
}

#[test]
fn a_value_that_is_set_or_a_heading_in_lower_case_may_be_typed() {
    assert_eq!(on("It holds when the tag is set to json by hand."), ["json: name-spelling? -> JSON"]);
    assert_eq!(on("# volume json"), ["json: name-spelling? -> JSON"]);
}

#[test]
fn a_name_takes_the_article_of_its_first_sound() {
    assert_eq!(
        on("It is a Ansible role for an GitHub team, on a Ubuntu host or an Ubuntu host."),
        ["a Ansible: wrong-article -> an Ansible", "an GitHub: wrong-article -> a GitHub"]
    );
}

#[test]
fn an_article_in_a_changelog_is_only_possible() {
    let docs = Docs::new(&[("CHANGELOG.md", "Added a HTTP check.")]);
    assert_eq!(verdicts(&docs), ["a HTTP: wrong-article? -> an HTTP"]);
}

#[test]
fn a_heading_in_lower_case_may_give_a_command() {
    assert_eq!(on("# volume qos"), ["qos: name-spelling? -> QoS"]);
}

#[test]
fn a_word_between_a_program_and_its_action_is_typed() {
    assert_eq!(on("berthctl github list-routes --all"), NOTHING);
    assert_eq!(against("use case", 4, "berthctl usecase create for each ship"), NOTHING);
    assert_eq!(on("berthctl reads github issues."), ["github: name-spelling -> GitHub"]);
}

#[test]
fn in_large_docs_a_surname_may_have_an_acronyms_letters() {
    assert_eq!(in_large_project("Ottilie Cran wrote the port."), ["Cran: name-spelling? -> CRAN"]);
    assert_eq!(in_large_project("The Cran mirror has it."), ["Cran: name-spelling => CRAN"]);
}

#[test]
fn a_link_outside_a_sentence_may_be_a_rule_of_a_grammar() {
    let glossary = "# Glossary\n\n## ZRT\n\nA table.\n\n## Berth\n\nA place.\n\n## Tide\n\nThe sea.\n";
    let on = |page| verdicts(&Docs::new(&[("glossary.md", glossary), ("a.md", page)]));
    assert_eq!(on("Route → `via` [Zrt](#zrt)?"), ["Zrt: term-casing? -> ZRT"]);
    assert_eq!(on("[Zrt Handbook](#zrt)"), ["Zrt: term-casing -> ZRT"]);
    assert_eq!(on("Read the [Zrt](#zrt) again."), ["Zrt: term-casing => ZRT"]);
}
