//! Time and output size on pathological inputs, at one size and at four times that. Both should grow about fourfold.
//!
//! `cargo bench --bench growth -- [WORD]` runs the cases whose name has `WORD`. `GLOSSLINT` names another binary.

use std::error::Error;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

/// The size of the larger page. Even one that is all punctuation is within the limits.
const BYTES: usize = 3 << 20;

const GLOSSARY: &str = "[[term]]\nname = \"GitHub\"\n";

const CHECK: &[&str] = &["check", "--glossary", "glossary.toml", "--format", "json"];
const FIX: &[&str] = &["check", "--glossary", "glossary.toml", "--diff"];
const RENAME: &[&str] = &["rename", "storage pool", "archive", "--diff"];

/// Where the links of page number `@` lead in each case of `rename`.
const LINKS: &[(&str, &str)] = &[
    ("that follow", "../@/setup.md#storage-pool-limits"),
    ("from the site's root", "/@/setup#storage-pool-limits"),
    ("to any of the pages", "/setup#storage-pool-limits"),
    ("to no heading", "../0/setup.md#storage-pool-limits-@"),
];

type Files = Vec<(String, String)>;

struct Case {
    name: String,
    /// Makes the files for a size in bytes.
    files: Box<dyn Fn(usize) -> Files>,
    command: &'static [&'static str],
}

/// A page's extension, its start, the unit that fills it, and its end.
const REPEATED: &[(&str, &str, &str, &str)] = &[
    ("md", "", "Push the change to github, and wait until the ZRT is reloaded. ", ""),
    ("txt", "", "Push the change to github, and wait until the ZRT is reloaded. ", ""),
    ("md", "", "<!-- glosslint-disable-next-line --> a ", ""),
    ("md", "", "ZRT (", ""),
    ("md", "", "a zone (ZRT ", ""),
    ("md", "", "A", ""),
    ("md", "", "[a ", ""),
    ("md", "", "[a](", ""),
    ("md", "", "![", ""),
    ("md", "", "*a _b ", ""),
    ("md", "", "<a b=\"", ""),
    ("md", "", "<!-- a\n\n", ""),
    ("md", "", "<pre>", "</pre"),
    ("md", "", "{{ a ", ""),
    ("md", "", "{% comment %}", "{% endcomment "),
    ("md", "", "$a \\( ", ""),
    ("md", "", "_a_ &b [c]\n\n", ""),
    ("md", "", "- _a_\n", "\n> b"),
    ("md", "", "| a ", "|\n|-|\n"),
    ("md", "", "> ", "a"),
    ("md", "", "- ", "a"),
    ("md", "", ":::note\n", ""),
    ("md", "", "```{eval-rst}\n*a *b *c\n```\n", ""),
    ("md", "---\ntitle: ", "{{ a ", "\n---\n}}"),
    ("md", "| Term | Meaning |\n| - | - |\n", "| ZRT | Zonal Routing Table |\n", ""),
    ("mdx", "", "{", ""),
    ("mdx", "{", "\\\"", ""),
    ("mdx", "", "{/* ", "*/"),
    ("mdx", "", "import {\n\n", ""),
    ("html", "", "<ul><li>", "a"),
    ("html", "", "<a b='{{", ""),
    ("html", "<a b=", " ", "c>"),
    ("html", "<table>", "<tr><td>ZRT<td>Zonal Routing Table", ""),
    ("rst", "", "*a `b |c :d:`e ", ""),
    ("rst", "", "- ", "a"),
    ("rst", "", "+------+\n| {{ a |\n", "}}"),
    ("rst", "===  ===\n", "ZRT  Zonal Routing Table\n", ""),
    ("adoc", "", "<<a link:b[ ((( [[ ", ""),
    ("adoc", "", "a:", "["),
    ("adoc", "", "====\n", ""),
    ("adoc", "|===\n", "|ZRT |Zonal Routing Table\n", ""),
];

/// A page's extension, and the line that opens each level of it.
const NESTED: &[(&str, &str)] = &[("md", "- a"), ("md", "!!! note"), ("rst", ".. note::"), ("rst", ".. unknown::")];

fn page(name: String, file: String, text: impl Fn(usize) -> String + 'static) -> Case {
    Case { name, files: Box::new(move |bytes| vec![(file.clone(), text(bytes))]), command: CHECK }
}

/// A word of five capitals that differs for each number.
fn letters(number: usize) -> String {
    (0..5).map(|place| char::from(b'A' + (number / 26_usize.pow(place) % 26) as u8)).collect()
}

/// A line for each 52 bytes, which comes to 100,000 lines at the larger size.
fn numbered(bytes: usize, line: impl Fn(String) -> String) -> String {
    (0..bytes / 52).map(|number| line(letters(number))).collect()
}

fn cases() -> Vec<Case> {
    let repeated = REPEATED.iter().map(|&(extension, start, unit, end)| {
        let text = move |bytes: usize| [start, &unit.repeat(bytes / unit.len()), end].concat();
        page(format!("{extension}: repeated {unit:?}"), format!("page.{extension}"), text)
    });
    let nested = NESTED.iter().map(|&(extension, opener)| {
        let text = move |bytes: usize| (0..bytes.isqrt()).map(|depth| "  ".repeat(depth) + opener + "\n\n").collect();
        page(format!("{extension}: nested {opener:?}"), format!("page.{extension}"), text)
    });
    let lines = |name: &str, file: &str, line: fn(String) -> String| {
        page(name.to_owned(), file.to_owned(), move |bytes| numbered(bytes, line))
    };
    let expansions = |bytes: usize| {
        let text = |number| format!("The Zonal R{} Table (ZRT) is here.\n", letters(number).to_lowercase());
        (0..bytes / 524).map(|number| (format!("page-{number}.md"), text(number))).collect()
    };
    let others = [
        lines("distinct acronyms", "page.md", |word| format!("Reload the {word} first.\n\n")),
        lines("distinct terms", "abbreviations.md", |word| format!("- **{word}**: the {word} of a zone\n")),
        Case { command: FIX, ..lines("diff of every line", "page.md", |word| format!("Use github {word}.\n\n")) },
        Case {
            name: "one acronym expanded differently on each page".into(),
            files: Box::new(expansions),
            command: CHECK,
        },
    ];
    let renames = LINKS.iter().map(|&(name, address)| {
        let file = move |number: usize| {
            let address = address.replace('@', &number.to_string());
            (format!("{number}/setup.md"), format!("## Storage pool limits\n\nSee [this]({address}).\n"))
        };
        let files = Box::new(move |bytes: usize| (0..bytes / 655).map(file).collect());
        Case { name: format!("rename: one heading on each page, and links {name}"), files, command: RENAME }
    });
    let section = |word: String| format!("## Storage pool {word}\n\n[a](#storage-pool-{})\n\n", word.to_lowercase());
    let one_page = Case { command: RENAME, ..lines("rename: one page of linked headings", "page.md", section) };
    repeated.chain(nested).chain(others).chain(renames).chain([one_page]).collect()
}

/// The seconds that the command takes, and the bytes that it prints.
fn measure(case: &Case, bytes: usize) -> Result<(f64, usize), Box<dyn Error>> {
    let folder = tempfile::Builder::new().prefix("growth").tempdir()?;
    for (name, text) in (case.files)(bytes).into_iter().chain([("glossary.toml".into(), GLOSSARY.into())]) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, text)?;
    }
    let mut command = Command::new(env::var_os("GLOSSLINT").unwrap_or(env!("CARGO_BIN_EXE_glosslint").into()));
    command.args(case.command).current_dir(&folder);
    let start = Instant::now();
    let output = command.output()?;
    match output.status.code() {
        Some(0 | 1) => Ok((start.elapsed().as_secs_f64(), output.stdout.len())),
        _ => Err(format!("{}: {}\n{}", case.name, output.status, String::from_utf8_lossy(&output.stderr)).into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let word = env::args().skip(1).find(|argument| !argument.starts_with("--")).unwrap_or_default();
    println!("{:>7} {:>7} {:>10} {:>10}  case", "s at n", "s at 4n", "bytes at n", "at 4n");
    for case in cases().iter().filter(|case| case.name.contains(&word)) {
        let ((time, size), (time_at_4n, size_at_4n)) = (measure(case, BYTES / 4)?, measure(case, BYTES)?);
        println!("{time:7.2} {time_at_4n:7.2} {size:10} {size_at_4n:10}  {}", case.name);
    }
    Ok(())
}
