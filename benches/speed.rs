//! CPU time and memory of a whole-project check, beside typos, Vale and a bare Markdown parse.
//!
//!     cargo bench --bench speed              # a generated corpus
//!     cargo bench --bench speed -- FOLDER    # any docs tree
//!
//! A peer that is not on PATH is left out.

use std::error::Error;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy)]
struct Cost {
    cpu: f64,
    wall: f64,
    mib: f64,
}

/// The least of `runs` runs for each figure, since noise only ever adds.
fn cost(folder: &Path, program: &str, arguments: &[&OsStr], runs: usize, good_exits: &[i32]) -> Result<Cost> {
    let mut least = Cost { cpu: f64::MAX, wall: f64::MAX, mib: f64::MAX };
    for _ in 0..runs {
        let started = Instant::now();
        let mut command = Command::new(program);
        let used =
            command.args(arguments).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
        least.wall = least.wall.min(started.elapsed().as_secs_f64());
        least.cpu = least.cpu.min((used.rusage.utime + used.rusage.stime).as_secs_f64());
        least.mib = least.mib.min(used.rusage.maxrss as f64 / f64::from(1 << 20));
        if !used.status.code().is_some_and(|code| good_exits.contains(&code)) {
            return Err(format!("{program} ended with {}", used.status).into());
        }
    }
    Ok(least)
}

fn words(text: &str) -> Vec<&OsStr> {
    text.split_whitespace().map(OsStr::new).collect()
}

fn glosslint(folder: &Path, options: &str, runs: usize) -> Result<Cost> {
    let arguments = format!("check . --root . --format short {options}");
    cost(folder, env!("CARGO_BIN_EXE_glosslint"), &words(&arguments), runs, &[0, 1])
}

fn typos(folder: &Path, runs: usize) -> Result<Cost> {
    cost(folder, "typos", &words("--isolated --format brief ."), runs, &[0, 2])
}

/// Vale with one rule, which looks for undefined acronyms.
fn vale(folder: &Path, scratch: &Path) -> Result<Cost> {
    fs::create_dir_all(scratch.join("styles/Terms"))?;
    let rule = "extends: conditional\nmessage: \"%s\"\nfirst: '\\b([A-Z]{3,5})\\b'\nsecond: '\\(([A-Z]{3,5})\\)'\n";
    fs::write(scratch.join("styles/Terms/Acronym.yml"), rule)?;
    let config = scratch.join("vale.ini");
    fs::write(&config, "StylesPath = styles\n[*.md]\nBasedOnStyles = Terms\n")?;
    cost(
        folder,
        "vale",
        &[&[OsStr::new("--config"), config.as_os_str()], &words("--output line .")[..]].concat(),
        1,
        &[0, 1],
    )
}

/// The time for pulldown-cmark to parse the Markdown pages, once they are in memory.
fn bare_parse(files: &[PathBuf]) -> Cost {
    let is_markdown =
        |path: &&PathBuf| path.extension().is_some_and(|extension| extension == "md" || extension == "mdx");
    let pages: Vec<String> =
        files.iter().filter(is_markdown).filter_map(|path| fs::read_to_string(path).ok()).collect();
    let once = |_| {
        let started = Instant::now();
        let parse = |page: &String| {
            pulldown_cmark::Parser::new_ext(page, pulldown_cmark::Options::ENABLE_TABLES).into_offset_iter().count()
        };
        std::hint::black_box(pages.iter().map(parse).sum::<usize>());
        started.elapsed().as_secs_f64()
    };
    let time = (0..5).map(once).fold(f64::MAX, f64::min);
    Cost { cpu: time, wall: time, mib: f64::NAN }
}

/// A fixed sequence of numbers, so that every run has the same corpus.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    /// A few of `words` come often and most seldom, as in real text.
    fn word<'a>(&mut self, words: &[&'a str]) -> &'a str {
        let reach = 1 << (3 + self.below(11));
        words[self.below(reach) * 7919 % words.len()]
    }
}

fn dictionary() -> Vec<&'static str> {
    include_str!("../data/scowl/everyday.txt").lines().filter(|word| word.len() < 10).collect()
}

fn initials(words: &[&str]) -> String {
    words.iter().map(|word| word[..1].to_uppercase()).collect()
}

fn generate_pages(folder: &Path, pages: usize, sections: usize) -> Result<()> {
    let (words, mut dice) = (dictionary(), Dice(1));
    let terms: Vec<[&str; 3]> = (0..200).map(|_| [(); 3].map(|()| words[dice.below(words.len())])).collect();
    fs::create_dir_all(folder)?;
    for page in 0..pages {
        let mut text = format!("---\ntitle: Page {page}\n---\n");
        for _ in 0..sections {
            let term = terms[dice.below(terms.len())];
            let mut run = |count| (0..count).map(|_| dice.word(&words)).collect::<Vec<_>>().join(" ");
            let (short, long) = (initials(&term), term.join(" "));
            text += &format!(
                "\n## The {}\n\nThe {}, and a\n{long} ({short}) of `{}`. Each {short} {}.\n",
                run(2),
                run(25),
                run(1),
                run(30)
            );
            text += &format!(
                "\n- See [{}](https://example.org/{}).\n- **{}** {}.\n\n```yaml\n{}: {}\n```\n",
                run(3),
                run(1),
                run(1),
                run(12),
                run(1),
                run(14)
            );
        }
        fs::write(folder.join(format!("page-{page}.md")), text)?;
    }
    Ok(())
}

fn generate_glossary(path: &Path, terms: usize) -> Result<()> {
    let (words, mut dice) = (dictionary(), Dice(2));
    let entry = |number: usize| {
        let long = [(); 5].map(|()| words[dice.below(words.len())]);
        match number % 2 {
            0 => format!("[[term]]\nname = \"{}\"\nlong = \"{}\"\n", initials(&long), long.join(" ")),
            _ => format!(
                "[[term]]\nname = \"{}{}{}{}\"\n",
                initials(&long[..1]),
                &long[0][1..],
                initials(&long[1..2]),
                &long[1][1..]
            ),
        }
    };
    Ok(fs::write(path, (0..terms).map(entry).collect::<String>())?)
}

fn show(name: &str, cost: &Result<Cost>, base: Cost) {
    match cost {
        Ok(cost) => {
            let memory = if cost.mib.is_nan() { String::new() } else { format!("{:.0} MiB", cost.mib) };
            println!(
                "{name:<34} {:>9.1} ms {:>9.1} ms {memory:>8} {:>7.2}x",
                cost.cpu * 1e3,
                cost.wall * 1e3,
                cost.cpu / base.cpu
            );
        }
        Err(error) => println!("{name:<34} not measured: {error}"),
    }
}

fn main() -> Result<()> {
    let scratch = tempfile::Builder::new().prefix("bench").tempdir()?;
    let folder = match std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        Some(folder) => dunce::canonicalize(folder)?,
        None => generate_pages(&scratch.path().join("pages"), 800, 10).map(|()| scratch.path().join("pages"))?,
    };
    let files: Vec<PathBuf> =
        ignore::Walk::new(&folder).flatten().map(ignore::DirEntry::into_path).filter(|path| path.is_file()).collect();
    let bytes: u64 = files.iter().filter_map(|path| path.metadata().ok()).map(|metadata| metadata.len()).sum();
    println!(
        "{} files, {:.1} MB\n{:<34} {:>12} {:>12} {:>8} {:>8}",
        files.len(),
        bytes as f64 / 1e6,
        "",
        "CPU",
        "wall",
        "memory",
        "CPU vs."
    );

    let ours = glosslint(&folder, "", 10)?;
    show("glosslint", &Ok(ours), ours);
    show("glosslint, one thread", &glosslint(&folder, "--threads 1", 10), ours);
    show("glosslint, two threads", &glosslint(&folder, "--threads 2", 10), ours);
    show("bare pulldown-cmark parse", &Ok(bare_parse(&files)), ours);
    show("typos", &typos(&folder, 3), ours);
    show("Vale", &vale(&folder, scratch.path()), ours);

    let glossary = scratch.path().join("large.toml");
    generate_glossary(&glossary, 50_000)?;
    show(
        "glosslint, 50,000-term glossary",
        &glosslint(&folder, &format!("--glossary {}", glossary.display()), 3),
        ours,
    );

    let tenfold = scratch.path().join("tenfold");
    for (copy, file) in (0..10).flat_map(|copy| files.iter().map(move |file| (copy, file))) {
        let target = tenfold.join(copy.to_string()).join(file.strip_prefix(&folder)?);
        fs::create_dir_all(target.parent().unwrap_or(&tenfold))?;
        fs::write(target, fs::read(file)?)?;
    }
    show("glosslint, ten times the pages", &glosslint(&tenfold, "", 5), ours);
    show("  with one thread", &glosslint(&tenfold, "--threads 1", 5), ours);

    let small = scratch.path().join("small");
    generate_pages(&small, 1, 3)?;
    let ours = glosslint(&small, "", 30)?;
    show("one small page: glosslint", &Ok(ours), ours);
    show(
        "  with both built-in glossaries",
        &glosslint(&small, "--glossary builtin:computing --glossary builtin:ascend", 30),
        ours,
    );
    show("one small page: typos", &typos(&small, 30), ours);
    Ok(())
}
