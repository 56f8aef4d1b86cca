//! The time from an edit to its diagnostics, as an editor sees it.
//!
//!     cargo bench --bench lsp              # generated pages
//!     cargo bench --bench lsp -- FOLDER    # any docs tree with Markdown pages, which is not written to

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const GENERATED_PAGES: usize = 780;
/// They are spread evenly from the smallest page to the largest, and all stay open.
const OPEN_PAGES: usize = 10;
const EDITS_A_PAGE: usize = 10;

fn main() -> Result<()> {
    let scratch = tempfile::Builder::new().prefix("pages").tempdir()?;
    let folder = match std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(folder) => std::path::absolute(folder)?,
        None => generate(scratch.path())?,
    };
    let mut pages = Vec::new();
    list_pages(&folder, &mut pages)?;
    pages.sort();
    let last = pages.len().checked_sub(1).ok_or("there is no Markdown page in that folder")?;
    let mut chosen: Vec<&Path> = (0..OPEN_PAGES).map(|nth| &*pages[nth * last / (OPEN_PAGES - 1)].1).collect();
    chosen.dedup();

    let mut command = Command::new(env!("CARGO_BIN_EXE_glosslint"));
    let mut server = command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let output = BufReader::new(server.stdout.take().ok_or("no pipe")?);
    let mut editor = Editor { input: server.stdin.take().ok_or("no pipe")?, output };
    editor
        .send(json!({ "id": 0, "method": "initialize", "params": { "rootUri": uri(&folder), "capabilities": {} } }))?;
    editor.send(json!({ "method": "initialized", "params": {} }))?;

    let (mut opens, mut edits) = (Vec::new(), Vec::new());
    for page in &chosen {
        let document = json!({ "uri": uri(page), "version": 0, "text": fs::read_to_string(page)? });
        opens.push(editor.time("textDocument/didOpen", json!({ "textDocument": document }))?.0);
    }
    let mut answered = 0;
    for page in &chosen {
        let text = fs::read_to_string(page)?;
        for version in 1..=EDITS_A_PAGE {
            // Each edit brings a new finding, which shows that the answer is to this text.
            let acronym = format!("QV{}X", char::from(b'B' + version as u8));
            let change = json!({ "text": format!("{text}\n\nReload the {acronym} before the {acronym} fills.\n") });
            let params =
                json!({ "textDocument": { "uri": uri(page), "version": version }, "contentChanges": [change] });
            let (milliseconds, diagnostics) = editor.time("textDocument/didChange", params)?;
            answered += usize::from(diagnostics.to_string().contains(&acronym));
            edits.push(milliseconds);
        }
    }
    drop(editor);
    server.wait()?;
    if answered == 0 {
        return Err("no edit gave its finding; is the project broken, or `undefined-acronym` off?".into());
    }

    edits.sort_by(f64::total_cmp);
    println!("{} Markdown pages, {} of them open, the largest {} kB", pages.len(), chosen.len(), pages[last].0 / 1000);
    println!("start to first diagnostics: {:.1} ms", opens[0]);
    println!("edit to diagnostics: median {:.1} ms, worst {:.1} ms", edits[edits.len() / 2], edits[edits.len() - 1]);
    println!("{answered} of {} edits gave their finding", edits.len());
    Ok(())
}

struct Editor {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Editor {
    fn send(&mut self, mut message: Value) -> Result<()> {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        Ok(self.input.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?)
    }

    fn receive(&mut self) -> Result<Value> {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            if self.output.read_line(&mut header)? == 0 {
                return Err("the server ended".into());
            }
        }
        let mut body = vec![0; header.trim().trim_start_matches("Content-Length: ").parse()?];
        self.output.read_exact(&mut body)?;
        Ok(serde_json::from_slice(&body)?)
    }

    /// Sends a notification about a document. Returns the milliseconds until its diagnostics came, and those.
    fn time(&mut self, method: &str, params: Value) -> Result<(f64, Value)> {
        let [uri, version] = ["uri", "version"].map(|key| params["textDocument"][key].clone());
        let start = Instant::now();
        self.send(json!({ "method": method, "params": params }))?;
        loop {
            let mut params = self.receive()?["params"].take();
            if params["uri"] == uri && params["version"] == version {
                return Ok((start.elapsed().as_secs_f64() * 1000.0, params["diagnostics"].take()));
            }
        }
    }
}

fn uri(path: &Path) -> String {
    let path = path.to_string_lossy().replace('%', "%25").replace('\\', "/");
    format!("file:///{}", path.trim_start_matches('/'))
}

/// Each Markdown page below `folder`, with its size.
fn list_pages(folder: &Path, pages: &mut Vec<(u64, PathBuf)>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() && !entry.file_name().to_string_lossy().starts_with('.') {
            list_pages(&entry.path(), pages)?;
        } else if entry.path().extension().is_some_and(|extension| extension == "md") {
            pages.push((entry.metadata()?.len(), entry.path()));
        }
    }
    Ok(())
}

/// Pages of about 7 kB that define and use 125 acronyms, and a glossary.
fn generate(folder: &Path) -> Result<PathBuf> {
    let words = [
        ["Zone", "Queue", "Kernel", "Journal", "Volume"],
        ["Routing", "Backup", "Health", "Mirror", "Guard"],
        ["Table", "Worker", "Ledger", "Filter", "Node"],
    ];
    fs::write(folder.join("glossary.toml"), "[[term]]\nname = \"FlowDeck\"\n")?;
    for page in 0..GENERATED_PAGES {
        let section = |nth: usize| {
            let long = [words[0][nth % 5], words[1][nth / 5 % 5], words[2][nth / 25 % 5]];
            let (short, long): (String, _) = (long.iter().map(|word| &word[..1]).collect(), long.join(" "));
            format!(
                "## Step {nth}\n\nFlowDeck starts the {long} ({short}) and waits until it is ready. When the {short} \
                 fills, its oldest entries are written to `store_{nth}` and a [notice](step-{nth}.md) is sent.\n\n"
            )
        };
        fs::write(folder.join(format!("page-{page}.md")), (page..page + 35).map(section).collect::<String>())?;
    }
    Ok(folder.to_owned())
}
