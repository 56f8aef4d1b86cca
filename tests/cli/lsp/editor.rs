//! A small language client.

use std::collections::BTreeMap;
use std::io::{BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use lsp_server::{Message, Notification, Request, Response, ResponseError};
use serde_json::{Value, json};

use crate::support::Docs;

/// Only so that a server that hangs fails its test.
const PATIENCE: Duration = Duration::from_secs(120);

/// The capability of an editor that takes code actions with edits of their own.
pub fn takes_literals() -> Value {
    json!({ "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": ["quickfix"] } } } })
}

pub struct Editor<'a> {
    docs: &'a Docs,
    server: Child,
    inbox: Receiver<Message>,
    counter: i32,
    texts: BTreeMap<String, String>,
    /// The latest `publishDiagnostics` of each URI.
    pub published: BTreeMap<String, Value>,
    /// The server's `showMessage` texts.
    pub shown: Vec<String>,
    /// The server's own requests.
    pub asked: Vec<Request>,
    pub capabilities: Value,
}

impl<'a> Editor<'a> {
    /// A server that has been sent nothing.
    pub fn spawn(docs: &'a Docs) -> Self {
        let mut command = docs.glosslint();
        let mut server = command.args(["lsp", "--stdio"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, inbox)) = (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(
            move || while Message::read(&mut output).unwrap().is_some_and(|each| sender.send(each).is_ok()) {},
        );
        let (texts, published, shown, asked, capabilities) = Default::default();
        Self { docs, server, inbox, counter: 0, texts, published, shown, asked, capabilities }
    }

    pub fn new(docs: &'a Docs) -> Self {
        Self::with(docs, json!({ "textDocument": takes_literals() }))
    }

    pub fn with(docs: &'a Docs, capabilities: Value) -> Self {
        let mut editor = Self::spawn(docs);
        editor.initialize(json!({ "rootUri": editor.uri(""), "capabilities": capabilities }));
        editor
    }

    pub fn initialize(&mut self, params: Value) {
        self.capabilities = self.request("initialize", params).unwrap()["capabilities"].take();
        self.notify("initialized", json!({}));
    }

    /// `name` must already be percent-encoded.
    pub fn uri(&self, name: &str) -> String {
        let path = self.docs.path(name).to_str().unwrap().replace('\\', "/");
        format!("file:///{}", path.trim_start_matches('/'))
    }

    fn send(&mut self, message: impl Into<Message>) {
        let input = self.server.stdin.as_mut().unwrap();
        message.into().write(input).and_then(|()| input.flush()).unwrap();
    }

    /// Sends a body that need not be valid.
    pub fn send_bytes(&mut self, body: &[u8]) {
        let header = format!("Content-Length: {}\r\n\r\n", body.len());
        self.server.stdin.as_mut().unwrap().write_all(&[header.as_bytes(), body].concat()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.to_owned(), params));
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        self.counter += 1;
        self.send(Request::new(self.counter.into(), method.to_owned(), params));
        loop {
            if let Some(response) = self.receive() {
                assert_eq!(response.id, self.counter.into());
                return response.response_result;
            }
        }
    }

    /// Takes in one message, and returns it if it is a response.
    pub fn receive(&mut self) -> Option<Response> {
        match self.inbox.recv_timeout(PATIENCE).expect("the server fell silent") {
            Message::Response(response) => return Some(response),
            Message::Request(request) => {
                self.send(Response::new_ok(request.id.clone(), json!({ "applied": true })));
                self.asked.push(request);
            }
            Message::Notification(Notification { method, params }) => match method.as_str() {
                "textDocument/publishDiagnostics" => {
                    self.published.insert(params["uri"].as_str().unwrap().to_owned(), params);
                }
                "window/showMessage" => self.shown.push(params["message"].as_str().unwrap().to_owned()),
                _ => {}
            },
        }
        None
    }

    pub fn open(&mut self, name: &str) {
        self.open_as(name, &self.docs.read(name));
    }

    pub fn open_as(&mut self, name: &str, text: &str) {
        self.texts.insert(name.to_owned(), text.to_owned());
        self.notify(
            "textDocument/didOpen",
            json!({ "textDocument": { "uri": self.uri(name), "version": 0, "text": text } }),
        );
    }

    /// Returns the new version.
    pub fn edit(&mut self, name: &str, text: &str) -> i32 {
        self.counter += 1;
        self.texts.insert(name.to_owned(), text.to_owned());
        let document = json!({ "uri": self.uri(name), "version": self.counter });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
        );
        self.counter
    }

    pub fn close(&mut self, name: &str) {
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(name) } }));
    }

    /// Writes a file, or deletes it, and tells the server as a file watcher does.
    pub fn change_on_disk(&mut self, name: &str, text: Option<&str>) {
        let kind = if text.is_none() { 3 } else { 1 + u8::from(self.docs.path(name).exists()) };
        text.map_or_else(|| std::fs::remove_file(self.docs.path(name)).unwrap(), |text| self.docs.write(name, text));
        self.notify("workspace/didChangeWatchedFiles", json!({ "changes": [{ "uri": self.uri(name), "type": kind }] }));
    }

    /// The diagnostics as they stand. The server publishes all that is due before it answers any request.
    pub fn diagnostics(&mut self, name: &str) -> Vec<Value> {
        self.request("$/nothing", Value::Null).unwrap_err();
        self.published
            .get(&self.uri(name))
            .map_or(Vec::new(), |params| params["diagnostics"].as_array().unwrap().clone())
    }

    /// Each diagnostic as `line:start-end rule`, with the message for one that has no rule.
    pub fn findings(&mut self, name: &str) -> Vec<String> {
        let line = |each: &Value| {
            let (start, end) = (&each["range"]["start"], &each["range"]["end"]);
            let what = each["code"].as_str().or(each["message"].as_str()).unwrap();
            format!("{}:{}-{} {what}", start["line"], start["character"], end["character"])
        };
        self.diagnostics(name).iter().map(line).collect()
    }

    pub fn ask_at(&mut self, method: &str, name: &str, line: usize, character: usize) -> Value {
        let position = json!({ "line": line, "character": character });
        self.request(method, json!({ "textDocument": { "uri": self.uri(name) }, "position": position })).unwrap()
    }

    /// The actions for the page's first diagnostic.
    pub fn actions(&mut self, name: &str) -> Vec<Value> {
        let range = self.diagnostics(name).first().unwrap_or_else(|| panic!("no finding in {name}"))["range"].clone();
        let params =
            json!({ "textDocument": { "uri": self.uri(name) }, "range": range, "context": { "diagnostics": [] } });
        self.request("textDocument/codeAction", params).unwrap().as_array().unwrap().clone()
    }

    /// Carries out the action whose title starts with `title`. Returns the buffer that it edited, if it edited one.
    pub fn choose(&mut self, name: &str, title: &str) -> Option<String> {
        let actions = self.actions(name);
        let action = actions.iter().find(|action| action["title"].as_str().unwrap().starts_with(title));
        let action = action.unwrap_or_else(|| panic!("no `{title}` in {actions:?}"));
        let mut edit = action["edit"].clone();
        if edit.is_null() {
            let command = if action["command"].is_string() { action } else { &action["command"] };
            self.request("workspace/executeCommand", command.clone()).unwrap();
            edit = self.asked.pop_if(|request| request.method == "workspace/applyEdit")?.params["edit"].take();
        }
        let changes = edit["changes"].as_object()?;
        let (name, text) = self.texts.clone().into_iter().find(|(name, _)| changes.contains_key(&self.uri(name)))?;
        let edit = &changes[&self.uri(&name)][0];
        let mut units: Vec<u16> = text.encode_utf16().collect();
        let [start, end] = ["start", "end"].map(|side| {
            let [line, character] =
                ["line", "character"].map(|key| edit["range"][side][key].as_u64().unwrap() as usize);
            text.split_inclusive('\n').take(line).flat_map(str::encode_utf16).count() + character
        });
        units.splice(start..end, edit["newText"].as_str().unwrap().encode_utf16());
        let text = String::from_utf16(&units).unwrap();
        self.edit(&name, &text);
        Some(text)
    }

    pub fn exit_code(mut self) -> i32 {
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code().unwrap()
    }
}

impl Drop for Editor<'_> {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
