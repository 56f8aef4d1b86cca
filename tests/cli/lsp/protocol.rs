//! The protocol itself: its life cycle, positions, URIs and bad messages.

use serde_json::{Value, json};

use super::editor::Editor;
use super::{GLOSSARY, UNDEFINED};
use crate::support::Docs;

#[test]
fn columns_count_utf16_unless_the_editor_offers_otherwise() {
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", "\u{FEFF}𝄞 é github\n")]);
    for (offered, chosen, start) in [
        (Value::Null, "utf-16", 6),
        (json!(["ebcdic"]), "utf-16", 6),
        (json!(["utf-8", "utf-16"]), "utf-8", 11),
        (json!(["utf-32"]), "utf-32", 5),
    ] {
        let mut editor = Editor::with(&docs, json!({ "general": { "positionEncodings": offered } }));
        assert_eq!(editor.capabilities["positionEncoding"], chosen);
        editor.open("a.md");
        assert_eq!(editor.findings("a.md"), [format!("0:{start}-{} term-casing", start + 6)]);
        assert!(editor.ask_at("textDocument/hover", "a.md", 0, start - 1).is_null());
        assert_eq!(editor.ask_at("textDocument/hover", "a.md", 0, start)["range"]["start"]["character"], start);
    }
}

#[test]
fn a_change_to_a_range_is_applied() {
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", "One.\r\n𝄞 GitHub\r\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    let range = json!({ "start": { "line": 1, "character": 3 }, "end": { "line": 1, "character": 99 } });
    let (document, change) = (json!({ "uri": editor.uri("a.md") }), json!({ "range": range, "text": "to github" }));
    editor.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
    assert_eq!(editor.findings("a.md"), ["1:6-12 term-casing"]);
}

#[test]
fn diagnostics_go_to_the_uri_as_the_editor_spelled_it() {
    let docs = Docs::new(&[("my docs/é#1.md", "The Quick Value Buffer (QVB).")]);
    let mut editor = Editor::new(&docs);
    editor.open_as("my%20docs/%c3%a9%231.md", UNDEFINED);
    assert_eq!(editor.findings("my%20docs/%c3%a9%231.md"), ["0:11-14 undefined-acronym"]);
}

#[test]
fn bad_messages_are_refused_and_the_server_goes_on() {
    let docs = Docs::new(&[("a.md", UNDEFINED)]);
    let mut editor = Editor::spawn(&docs);
    assert_eq!(editor.request("textDocument/hover", json!({})).unwrap_err().code, -32002);
    editor.initialize(Value::Null);
    for (method, params, code) in [
        ("initialize", json!({}), -32600),
        ("textDocument/rename", json!({}), -32601),
        ("textDocument/hover", json!({ "position": -1 }), -32602),
        ("workspace/executeCommand", json!({ "command": "other", "arguments": [] }), -32602),
    ] {
        assert_eq!(editor.request(method, params).unwrap_err().code, code, "{method}");
    }
    editor.notify("textDocument/didOpen", json!(7));
    editor.notify("textDocument/didOpen", json!({ "textDocument": { "uri": "untitled:1", "text": UNDEFINED } }));
    editor.edit("never-opened.md", UNDEFINED);
    assert!(editor.ask_at("textDocument/hover", "never-opened.md", 0, 12).is_null());
    editor.open("a.md");
    assert_eq!((editor.findings("a.md").len(), editor.published.len()), (1, 1));
    assert_eq!(editor.request("shutdown", Value::Null).unwrap(), Value::Null);
    assert_eq!(editor.request("textDocument/hover", json!({})).unwrap_err().code, -32600);
    assert_eq!(editor.exit_code(), 0);
    assert_eq!(Editor::new(&docs).exit_code(), 1);
}

#[test]
fn a_body_that_is_not_json_is_passed_over_but_a_stream_without_headers_is_an_error() {
    let docs = Docs::new(&[]);
    let frame = |body: &str| format!("Content-Length: {}\r\n\r\n{body}", body.len());
    let run = docs.pipe("lsp", &[frame("{oops"), frame(r#"{"id":1,"method":"initialize"}"#)].concat());
    assert!(run.code == 1 && run.stdout.contains("-32700") && run.stdout.contains("hoverProvider"), "{run:?}");
    docs.pipe("lsp", "hello\n").assert_refused(&["not the language server protocol"]);
}

#[test]
fn a_lone_cr_ends_a_line_in_a_buffer_and_in_a_closed_file() {
    let definition = "One.\r\rThe Quick Value Buffer (QVB).\n";
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", "One.\rTo github\r\nQVB\n"), ("b.md", definition)]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert_eq!(editor.findings("a.md"), ["1:3-9 term-casing"]);
    assert_eq!(editor.ask_at("textDocument/definition", "a.md", 2, 1)[0]["range"]["start"]["line"], 2);
    let start = json!({ "line": 1, "character": 0 });
    let change = json!({ "range": { "start": start, "end": start }, "text": "\nTwo.\r" });
    let document = json!({ "uri": editor.uri("a.md") });
    editor.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
    assert_eq!(editor.findings("a.md"), ["2:3-9 term-casing"]);
}

#[test]
fn a_buffer_with_a_stray_byte_or_half_a_pair_is_still_checked() {
    let docs = Docs::new(&[("glossary.toml", GLOSSARY)]);
    let mut editor = Editor::new(&docs);
    let cases: [(&[u8], usize); 4] =
        [(b"\xe9", 1), (br"\ud83d", 1), (br"\udc00\ud83d\ude00", 3), (br"\\ud83d \uD83D", 8)];
    for (number, (odd, width)) in cases.into_iter().enumerate() {
        let name = format!("{number}.md");
        let document = json!({ "uri": editor.uri(&name), "text": "A <> on github" });
        let body = json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }).to_string();
        let (before, after) = body.split_once("<>").unwrap();
        editor.send_bytes(&[before.as_bytes(), odd, after.as_bytes()].concat());
        assert_eq!(editor.findings(&name), [format!("0:{}-{} term-casing", width + 6, width + 12)]);
    }
}

#[test]
fn a_message_over_the_limit_is_refused_with_a_word() {
    let docs = Docs::new(&[]);
    let run = docs.pipe("lsp", "Content-Length: 99999999999999\r\n\r\n{}");
    run.assert_refused(&["over the limit of 128 MiB"]);
    assert!(run.stdout.contains("window/showMessage"), "{run:?}");
    docs.pipe("lsp", &"a".repeat(10_000)).assert_refused(&["over 8192 bytes"]);

    let huge = (128 << 20) + 1;
    let next = r#"{"id":1,"method":"initialize"}"#;
    let input =
        format!("Content-Length: {huge}\r\n\r\n{}Content-Length: {}\r\n\r\n{next}", " ".repeat(huge), next.len());
    assert!(docs.pipe("lsp", &input).stdout.contains("hoverProvider"));
}

#[test]
fn a_message_of_too_many_values_is_refused_and_commas_in_a_text_are_none() {
    let docs = Docs::new(&[]);
    let refuses = |params: Value| {
        let body = json!({ "method": "x", "params": params }).to_string();
        let run = docs.pipe("lsp", &format!("Content-Length: {}\r\n\r\n{body}", body.len()));
        run.stdout.contains("limit of 1000000 JSON values")
    };
    assert!(refuses(json!(vec![0; 1_000_001])));
    assert!(!refuses(json!(["\",".repeat(1_000_001)])));
}

#[test]
fn a_capability_that_is_unknown_costs_no_other_and_the_editors_favourite_counts() {
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", "ZRT\n")]);
    for (formats, chosen) in
        [(json!(["newer", "markdown"]), "markdown"), (json!(["plaintext", "markdown"]), "plaintext")]
    {
        let (general, hover) = (json!({ "positionEncodings": [7, "utf-8"] }), json!({ "contentFormat": formats }));
        let workspace = json!({ "workspaceEdit": { "resourceOperations": ["newer"] } });
        let mut editor = Editor::with(
            &docs,
            json!({ "general": general, "workspace": workspace, "textDocument": { "hover": hover } }),
        );
        editor.open("a.md");
        assert_eq!(editor.capabilities["positionEncoding"], "utf-8");
        assert_eq!(editor.ask_at("textDocument/hover", "a.md", 0, 1)["contents"]["kind"], chosen);
    }
}
