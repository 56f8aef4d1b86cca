//! What each message does, once the editor has introduced itself.

use std::time::{Duration, Instant};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::{
    ApplyWorkspaceEditParams, CodeActionOrCommand, CodeActionParams, CompletionList, DidChangeTextDocumentParams,
    DidChangeWatchedFilesParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams, ExecuteCommandParams, Hover,
    HoverContents, Location, MarkupContent, MarkupKind, MessageType, TextDocumentPositionParams, Url, WorkspaceEdit,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::client::{self, Client};
use super::publish::Published;
use super::workspace::{Workspace, path_of};
use super::{actions, commands, completion, lookup, transport};
use crate::base::{Problem, guarded};
use crate::findings::Decision;

/// How often the disk is looked at.
const POLL: Duration = Duration::from_secs(1);
/// Even an editor that watches files does not watch a glossary outside its workspace.
const POLL_WHEN_WATCHED: Duration = Duration::from_secs(10);
/// A huge tree is looked at less often: the wait is at least this many times what the last look took.
const REST: u32 = 50;
/// Of the server's first request. Each later one asks for an edit.
const WATCH_ID: i32 = 0;

pub struct Server {
    client: Client,
    workspace: Workspace,
    published: Published,
    next_poll: Instant,
    is_shut_down: bool,
    edits_sent: i32,
}

type Answer = Result<Value, (ErrorCode, String)>;

fn parse<T: DeserializeOwned>(params: Value) -> Result<T, (ErrorCode, String)> {
    serde_json::from_value(params).map_err(|error| (ErrorCode::InvalidParams, format!("bad parameters: {error}")))
}

/// The protocol asks a document for some fields that the server can do without.
fn with_default(mut params: Value, field: &str, default: Value) -> Value {
    if let Some(document) = params.get_mut("textDocument").and_then(Value::as_object_mut) {
        document
            .entry(field)
            .and_modify(|value| {
                if value.is_null() {
                    *value = default.clone()
                }
            })
            .or_insert(default);
    }
    params
}

fn folder_uris(folders: &Value) -> impl Iterator<Item = Url> {
    folders.as_array().into_iter().flatten().filter_map(|folder| folder["uri"].as_str()?.parse().ok())
}

/// A bug that is met on one message costs only that message.
fn answered(work: impl FnOnce() -> Answer) -> Answer {
    guarded(work).map_err(|cause| (ErrorCode::InternalError, cause))?
}

impl Server {
    /// From the parameters of `initialize`.
    pub fn new(params: &Value) -> Self {
        let mut workspace = Workspace::default();
        let root = json!([{ "uri": params["rootUri"] }]);
        let folders = Some(&params["workspaceFolders"]).filter(|folders| folders.get(0).is_some()).unwrap_or(&root);
        folder_uris(folders).for_each(|uri| workspace.add_folder(&uri));
        let (client, next_poll) = (Client::new(&params["capabilities"]), Instant::now() + POLL);
        Self { client, workspace, published: Published::default(), next_poll, is_shut_down: false, edits_sent: 0 }
    }

    /// The answer to `initialize`.
    pub fn introduction(&self) -> Value {
        // The protocol allows the kinds to be named only to an editor that takes literals.
        let actions =
            if self.client.takes_literals { json!({ "codeActionKinds": [actions::KIND] }) } else { json!(true) };
        json!({
            "serverInfo": { "name": "glosslint", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "positionEncoding": self.client.unit.kind(),
                // Whole texts: a page is parsed whole anyway, and the two copies cannot drift apart.
                "textDocumentSync": { "openClose": true, "change": 1, "save": true },
                "hoverProvider": true,
                "definitionProvider": true,
                "completionProvider": {},
                "codeActionProvider": actions,
                "executeCommandProvider": { "commands": commands::ALL },
                "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
            },
        })
    }

    pub fn is_shut_down(&self) -> bool {
        self.is_shut_down
    }

    /// Checks what changed, and publishes the result. Says whether anything had.
    pub fn settle(&mut self) -> bool {
        let settled = guarded(|| {
            let has_changed = !self.is_shut_down && self.workspace.update();
            if has_changed {
                self.published.update(&self.workspace, self.client.unit);
            }
            has_changed
        });
        settled.inspect_err(|cause| client::show(MessageType::ERROR, cause)).unwrap_or(true)
    }

    pub fn next_poll(&self) -> Option<Instant> {
        (!self.is_shut_down && !self.workspace.buffers.is_empty()).then_some(self.next_poll)
    }

    pub fn poll(&mut self) {
        let start = Instant::now();
        self.workspace.scan();
        let has_changed = self.settle();
        let least = if self.client.watches_files { POLL_WHEN_WATCHED } else { POLL };
        self.next_poll = Instant::now() + if has_changed { least } else { least.max(start.elapsed() * REST) };
    }

    pub fn receive(&mut self, message: Message) {
        match message {
            Message::Request(Request { id, method, params }) => {
                self.settle();
                transport::send(match answered(|| self.answer(&method, params)) {
                    Ok(result) => Response::new_ok(id, result),
                    Err((code, message)) => Response::new_err(id, code as i32, message),
                });
            }
            Message::Notification(Notification { method, params }) => {
                if let Err((_, cause)) = answered(|| self.note(&method, params)) {
                    client::log(MessageType::ERROR, format!("{method}: {cause}"));
                }
            }
            Message::Response(response) if response.id == WATCH_ID.into() => {
                self.client.watches_files &= response.response_result.is_ok();
            }
            Message::Response(response) => {
                if response.response_result.map_or(true, |result| result["applied"] == false) {
                    client::show(MessageType::WARNING, "the editor did not make the edit; choose the action again");
                }
            }
        }
    }

    fn note(&mut self, method: &str, params: Value) -> Answer {
        let workspace = &mut self.workspace;
        match method {
            "initialized" if self.client.watches_files => watch_files(),
            "textDocument/didOpen" => {
                let params = with_default(with_default(params, "languageId", json!("")), "version", json!(0));
                let DidOpenTextDocumentParams { text_document: document } = parse(params)?;
                workspace.open(document);
            }
            "textDocument/didChange" => {
                let params = with_default(params, "version", json!(0));
                let DidChangeTextDocumentParams { text_document: document, content_changes: changes } = parse(params)?;
                workspace.edit(&document.uri, document.version, changes, self.client.unit);
            }
            "textDocument/didSave" => workspace.scan(),
            "textDocument/didClose" => workspace.close(&parse::<DidCloseTextDocumentParams>(params)?.text_document.uri),
            "workspace/didChangeWatchedFiles" => {
                let DidChangeWatchedFilesParams { changes } = parse(params)?;
                changes.iter().filter_map(|file| path_of(&file.uri)).for_each(|path| workspace.touch(path));
            }
            "workspace/didChangeWorkspaceFolders" => {
                folder_uris(&params["event"]["removed"]).for_each(|uri| workspace.remove_folder(&uri));
                folder_uris(&params["event"]["added"]).for_each(|uri| workspace.add_folder(&uri));
            }
            _ => {}
        }
        Ok(Value::Null)
    }

    fn answer(&mut self, method: &str, params: Value) -> Answer {
        match method {
            _ if self.is_shut_down => Err((ErrorCode::InvalidRequest, "the server has been shut down".to_owned())),
            "initialize" => Err((ErrorCode::InvalidRequest, "the server is already initialized".to_owned())),
            "shutdown" => {
                self.is_shut_down = true;
                Ok(Value::Null)
            }
            "textDocument/hover" => Ok(json!(self.hover(&parse(params)?))),
            "textDocument/definition" => Ok(json!(self.definition(&parse(params)?))),
            "textDocument/completion" => Ok(json!(self.completion(&parse(params)?))),
            "textDocument/codeAction" => Ok(json!(self.actions(&parse(params)?).unwrap_or_default())),
            "workspace/executeCommand" => {
                let ExecuteCommandParams { command, arguments, .. } = parse(params)?;
                self.execute(&command, arguments.into())
            }
            _ => Err((ErrorCode::MethodNotFound, format!("`{method}` is not supported"))),
        }
    }

    fn hover(&self, params: &TextDocumentPositionParams) -> Option<Hover> {
        let (path, Client { unit, hover_format, .. }) = (path_of(&params.text_document.uri)?, &self.client);
        let (buffer, index) = (self.workspace.buffers.get(&path)?, self.workspace.home(&path)?.current(&path)?.index());
        let (span, meanings) = lookup::meanings(&index, &path, buffer.offset(params.position, *unit))?;
        let value = lookup::describe(&index, &meanings, *hover_format == MarkupKind::Markdown);
        let contents = MarkupContent { kind: hover_format.clone(), value };
        Some(Hover { contents: HoverContents::Markup(contents), range: Some(buffer.range(span, *unit)) })
    }

    fn definition(&self, params: &TextDocumentPositionParams) -> Option<Vec<Location>> {
        let (path, unit) = (path_of(&params.text_document.uri)?, self.client.unit);
        let (buffer, project) = (self.workspace.buffers.get(&path)?, self.workspace.home(&path)?.current(&path)?);
        let (_, meanings) = lookup::meanings(&project.index(), &path, buffer.offset(params.position, unit))?;
        let (places, _) = project.places(meanings.iter().map(|meaning| (meaning.document, meaning.span.clone())));
        let places = meanings.iter().filter_map(|meaning| places.get(meaning.document, &meaning.span));
        Some(places.filter_map(|place| self.workspace.location(place, unit)).collect())
    }

    fn completion(&self, params: &TextDocumentPositionParams) -> Option<CompletionList> {
        let path = path_of(&params.text_document.uri)?;
        let (buffer, project) = (self.workspace.buffers.get(&path)?, self.workspace.home(&path)?.current(&path)?);
        completion::at(&project.corpus, &path, buffer, params.position, self.client.unit)
    }

    fn actions(&self, params: &CodeActionParams) -> Option<Vec<CodeActionOrCommand>> {
        let is_wanted = params.context.only.as_ref().is_none_or(|kinds| kinds.contains(&actions::KIND));
        let path = path_of(&params.text_document.uri).filter(|_| is_wanted)?;
        actions::at(&self.workspace, &self.client, &path, params.range)
    }

    fn execute(&mut self, command: &str, arguments: Value) -> Answer {
        let recorded = match command {
            commands::ADD => parse(arguments).map(|(page, entry)| self.record(&page, Decision::Add(entry)))?,
            commands::ALLOW => parse(arguments).map(|(page, word)| self.record(&page, Decision::Allow(word)))?,
            commands::EDIT => parse(arguments).map(|(edit,)| Ok(vec![edit]))?,
            _ => return Err((ErrorCode::InvalidParams, format!("there is no command `{command}`"))),
        };
        for edit in recorded.map_err(|problem| (ErrorCode::RequestFailed, client::worded(&problem)))? {
            self.edits_sent += 1;
            let (id, params) = (WATCH_ID + self.edits_sent, ApplyWorkspaceEditParams { label: None, edit });
            transport::send(Request::new(id.into(), "workspace/applyEdit".to_owned(), params));
        }
        self.settle();
        Ok(Value::Null)
    }

    fn record(&mut self, page: &Url, decision: Decision) -> Result<Vec<WorkspaceEdit>, Problem> {
        commands::record(&mut self.workspace, &self.client, &path_of(page).unwrap_or_default(), decision)
    }
}

/// It asks for every file, since a config can make any file a page.
fn watch_files() {
    let options = json!({ "watchers": [{ "globPattern": "**/*" }] });
    let registration =
        json!({ "id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": options });
    let params = json!({ "registrations": [registration] });
    transport::send(Request::new(WATCH_ID.into(), "client/registerCapability".to_owned(), params));
}
