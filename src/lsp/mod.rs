//! The language server: a thin shell on [`crate::project`], as the command line is.
//!
//! Notifications only record what changed. The projects are brought up to date when no message waits, or when a request
//! needs them, so a burst of edits costs one check.

mod actions;
mod buffer;
mod client;
mod columns;
mod commands;
mod completion;
mod lookup;
mod publish;
mod server;
mod stamps;
mod tracked;
mod transport;
mod workspace;

use lsp_server::{ErrorCode, Message, Response};

use crate::base::Result;
use server::Server;
use transport::{Event, Inbox};

#[derive(PartialEq, Eq)]
pub enum Ending {
    Orderly,
    /// The editor left without a `shutdown` request.
    Abrupt,
}

/// Serves one editor on standard input and output, until it leaves.
pub fn serve() -> Result<Ending> {
    let inbox = Inbox::of_stdin();
    let mut server: Option<Server> = None;
    loop {
        let event = inbox.waiting().or_else(|| {
            inbox.wait(server.as_mut().and_then(|server| {
                server.settle();
                server.next_poll()
            }))
        });
        match (event, &mut server) {
            (Some(Event::Broken(problem)), _) => return Err(problem),
            (Some(Event::Unreadable), _) => transport::refuse_unreadable(),
            (Some(Event::Left), server) => {
                let is_orderly = server.as_ref().is_some_and(Server::is_shut_down);
                return Ok(if is_orderly { Ending::Orderly } else { Ending::Abrupt });
            }
            (Some(Event::Message(message)), Some(server)) => server.receive(message),
            (Some(Event::Message(Message::Request(request))), None) if request.method == "initialize" => {
                let started = Server::new(&request.params);
                transport::send(Response::new_ok(request.id, started.introduction()));
                server = Some(started);
            }
            (Some(Event::Message(Message::Request(request))), None) => {
                let code = ErrorCode::ServerNotInitialized as i32;
                transport::send(Response::new_err(request.id, code, "`initialize` must come first".to_owned()));
            }
            (None, Some(server)) => server.poll(),
            (_, None) => {}
        }
    }
}
