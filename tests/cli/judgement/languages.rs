//! Other languages than English.

use super::*;

const GLOSSARY: &str = "[[term]]\nname = '许可名单'\navoid = ['白名单']\n\n[[term]]\nname = 'AI处理器'\n\n\
                        [[term]]\nname = 'ユーザー'\navoid = ['ユーザ']\n\n[[term]]\nname = '白名单制度'\n";

fn with_glossary(page: &str) -> Docs {
    Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", page)])
}

#[test]
fn names_and_avoided_spellings_match_without_spaces() {
    let found = verdicts(&with_glossary("请加入白名单中，再启动ai处理器。ユーザを追加します。"));
    let expected = [
        "白名单: forbidden-term -> 许可名单",
        "ai处理器: term-casing -> AI处理器",
        "ユーザ: forbidden-term -> ユーザー",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_longer_name_or_word_and_code_are_left_alone() {
    assert_eq!(
        verdicts(&with_glossary("白名单制度不变。`白名单`是代码。ユーザーとユーザビリティ。Bonsai处理器。")),
        NOTHING
    );
}

#[test]
fn a_name_that_a_page_has_is_in_use() {
    let found = with_glossary("请加入许可名单中，再启动AI处理器。ユーザーです。").findings("--select unused-term");
    assert_eq!(found, ["glossary.toml:13:9 unused-term 白名单制度"]);
}

#[test]
fn a_translation_in_brackets_defines_an_acronym_and_conflicts_with_nothing() {
    let pages = [
        "我们使用区域路由表（ZRT）。",
        "ZRT（Zone Routing Table，区域选路表）很小。",
        "QMS（队列管理服务）和KPW（码头看守，Key Port Watch）。",
        "これはゾーン経路表（ZKH）です。多种格式（如QVX）。",
    ];
    let docs = project(&pages);
    assert_eq!(verdicts(&docs), ["QVX: undefined-acronym?"]);
    let found = docs.run("definitions").stdout;
    let found: Vec<&str> = found.lines().map(|line| line.split_once(": ").unwrap().1).collect();
    let expected = [
        "ZRT = 区域路由表",
        "ZRT = Zone Routing Table",
        "QMS = 队列管理服务",
        "KPW = Key Port Watch",
        "ZKH = ゾーン経路表",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_word_of_another_language_is_no_typo_and_no_name() {
    let page = "Questo argomenti viene letto dalla finestra corrente, oppure dalla finestra precedente. ".repeat(4);
    let odd = "Ogni argomento viene letto dalla finestra corrente, se il valore corretto viene dato su Github.";
    let sure: Vec<_> =
        verdicts(&project(&[&page, &page, &page, odd])).into_iter().filter(|each| !each.contains('?')).collect();
    assert_eq!(sure, ["Github: name-spelling -> GitHub"]);
}

#[test]
fn a_preposition_of_another_language_is_no_article() {
    assert_eq!(
        on("Schicke deine fertige Arbeit bitte gleich an GitHub oder einfach an DNS, damit jeder sie sieht."),
        NOTHING
    );
}
