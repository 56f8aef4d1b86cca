//! Messages on standard input and output.
//!
//! `lsp_server::Connection` is not used: it ends at the first message that it cannot parse, allocates whatever length
//! a header asks for, and reads one message at a time, which hides how many edits are waiting.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use lsp_server::{ErrorCode, Message, Notification};
use lsp_types::notification::ShowMessage;
use lsp_types::{MessageType, ShowMessageParams};
use regex::{Captures, Regex};
use serde_json::json;

use crate::base::Problem;
use crate::base::limits::{MAX_HEADER_BYTES, MAX_MESSAGE_BYTES};

/// The most JSON values in one message. Parsed, each takes a hundred times the room of `0,`.
const MAX_VALUES: usize = 1_000_000;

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
    match body(&mut io::stdin().lock()).map(|body| body.and_then(|body| parse(&body))) {
        Ok(Some(Message::Notification(notification))) if notification.method == "exit" => Event::Left,
        Ok(Some(message)) => Event::Message(message),
        Ok(None) => Event::Unreadable,
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Event::Left,
        Err(error) => {
            Event::Broken(Problem::new(format!("standard input is not the language server protocol: {error}")))
        }
    }
}

/// The next message's bytes, or `None` if it is over the limit and has been passed over.
fn body(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let length = content_length(input)?;
    let (mut rest, mut body) = (input.take(length), Vec::new());
    if length > MAX_MESSAGE_BYTES {
        let message = format!("a message of {length} bytes is over the limit of {} MiB", MAX_MESSAGE_BYTES >> 20);
        // Said first, since a length that is wrong may never be reached.
        show_error(&message);
        return if io::copy(&mut rest, &mut io::sink())? == length { Ok(None) } else { Err(io::Error::other(message)) };
    }
    body.reserve_exact(length as usize);
    if rest.read_to_end(&mut body)? as u64 != length {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    if values(&body) > MAX_VALUES {
        show_error(&format!("a message has more than the limit of {MAX_VALUES} JSON values"));
        return Ok(None);
    }
    Ok(Some(body))
}

/// About how many values a JSON text has: each but the first follows a comma or a bracket outside a string.
fn values(json: &[u8]) -> usize {
    let (mut bytes, mut count, mut is_in_string) = (json.iter(), 0, false);
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_string = !is_in_string,
            b',' | b'[' | b'{' if !is_in_string => count += 1,
            _ => {}
        }
    }
    count
}

fn show_error(message: &str) {
    notify::<ShowMessage>(ShowMessageParams { typ: MessageType::ERROR, message: format!("glosslint: {message}") });
}

fn content_length(input: &mut impl BufRead) -> io::Result<u64> {
    let (mut headers, mut length) = (input.take(MAX_HEADER_BYTES), None);
    loop {
        let mut line = String::new();
        headers.read_line(&mut line)?;
        match line.strip_suffix("\r\n").map(|line| (line, line.split_once(':'))) {
            _ if line.is_empty() && headers.limit() > 0 => return Err(ErrorKind::UnexpectedEof.into()),
            Some(("", _)) => return length.ok_or_else(|| io::Error::other("no valid Content-Length")),
            Some((_, Some((name, value)))) if name.eq_ignore_ascii_case("Content-Length") => {
                length = value.trim().parse().ok();
            }
            Some((_, Some(_))) => {}
            _ => return Err(io::Error::other(format!("a header is malformed, or over {MAX_HEADER_BYTES} bytes"))),
        }
    }
}

/// Some editors send a buffer's stray bytes and half surrogate pairs as they are. Each becomes one unit that is no
/// letter, so the buffer is still checked and its columns stay right.
fn parse(body: &[u8]) -> Option<Message> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)\\(?:ud[89ab]..\\ud[c-f]..|(?<half>ud[89a-f]..)|.)").expect("the pattern is valid")
    });
    serde_json::from_slice(body).ok().or_else(|| {
        let mut text = String::new();
        for chunk in body.utf8_chunks() {
            text.extend([chunk.valid(), &"\u{7f}".repeat(chunk.invalid().len())]);
        }
        let whole = |found: &Captures| if found.name("half").is_some() { r"\ufffd" } else { &found[0] }.to_owned();
        serde_json::from_str(&ESCAPE.replace_all(&text, whole)).ok()
    })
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
