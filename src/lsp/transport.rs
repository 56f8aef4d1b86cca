//! Messages on standard input and output.
//!
//! `lsp_server::Connection` is not used: it ends at the first message that it cannot parse, and it reads one message at
//! a time, which hides how many edits are waiting.

use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use lsp_server::{ErrorCode, Message, Notification};
use serde_json::json;

use crate::base::Problem;

pub enum Event {
    Message(Message),
    /// A whole message that is not JSON-RPC. The next one can still be read.
    Unreadable,
    /// The editor sent `exit`, or closed the pipe.
    Left,
    /// There is no telling where the next message begins.
    Broken(Problem),
}

pub struct Inbox(Receiver<Event>);

impl Inbox {
    pub fn of_stdin() -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            loop {
                let event = read();
                let is_last = matches!(event, Event::Left | Event::Broken(_));
                if sender.send(event).is_err() || is_last {
                    return;
                }
            }
        });
        Self(receiver)
    }

    pub fn waiting(&self) -> Option<Event> {
        self.0.try_recv().ok()
    }

    /// The next event, or `None` if the deadline comes first.
    pub fn wait(&self, deadline: Option<Instant>) -> Option<Event> {
        let Some(deadline) = deadline else { return Some(self.0.recv().unwrap_or(Event::Left)) };
        match self.0.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Event::Left),
        }
    }
}

fn read() -> Event {
    match Message::read(&mut io::stdin().lock()) {
        Ok(Some(Message::Notification(notification))) if notification.method == "exit" => Event::Left,
        Ok(Some(message)) => Event::Message(message),
        Ok(None) => Event::Left,
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Event::Left,
        // lsp-server gives bad headers and bad bodies one kind of error.
        Err(error) if error.to_string().starts_with("malformed LSP payload") => Event::Unreadable,
        Err(error) => {
            Event::Broken(Problem::new(format!("standard input is not the language server protocol: {error}")))
        }
    }
}

/// A write fails only when the editor has gone, which the reader finds out too.
pub fn send(message: impl Into<Message>) {
    let _ = message.into().write(&mut io::stdout().lock());
}

pub fn notify<N: lsp_types::notification::Notification>(params: N::Params) {
    send(Notification::new(N::METHOD.to_owned(), params));
}

/// Written by hand, since a `Response` cannot have the null id that JSON-RPC asks for here.
pub fn refuse_unreadable() {
    let error = json!({ "code": ErrorCode::ParseError as i32, "message": "that message is not JSON-RPC" });
    let body = json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
    let mut out = io::stdout().lock();
    let _ = write!(out, "Content-Length: {}\r\n\r\n{body}", body.len()).and_then(|()| out.flush());
}
