//! Compiles the lists in `data/` into tables, so that a run loads none of them, and gathers the rule catalogue.

#[path = "src/knowledge/row_index.rs"]
mod row_index;
#[path = "src/language/word_table.rs"]
mod word_table;

use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use serde_json::Value;

/// Each list and the bit that it sets. `src/language/dictionary.rs` gives the bits their names.
const LISTS: [(&str, u64); 9] = [
    ("data/scowl/everyday.txt", 1),
    ("data/scowl/rarer.txt", 1 << 1),
    ("data/scowl/names.txt", 1 << 2),
    ("data/computing-words.txt", 1 << 3),
    ("data/small-words.txt", 1 << 4),
    ("data/function-words.txt", 1 << 5),
    ("data/not-acronyms.txt", 1 << 6),
    ("data/clipped-words.txt", 1 << 7),
    ("data/spoken-both-ways.txt", 1 << 8),
];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("words.bin"), words()?)?;
    for (name, rows) in [("acronyms", acronyms()?), ("names", names()?), ("acronym-use", acronym_use()?)] {
        fs::write(out.join(format!("{name}.bin")), row_index::of(&rows))?;
        fs::write(out.join(format!("{name}.tsv")), rows)?;
    }
    for name in ["doubts", "english", "figures", "glossary-words", "markup-names", "verb-cues"] {
        let path = PathBuf::from(format!("data/{name}.toml"));
        println!("cargo::rerun-if-changed={}", path.display());
        fs::write(out.join(format!("{name}.json")), json(&path, &fs::read_to_string(&path)?)?.to_string())?;
    }
    let rules = files("rules")?.iter().map(|(path, text)| json(path, text)).collect::<Result<Value, _>>()?;
    fs::write(out.join("rules.json"), rules.to_string())?;
    Ok(())
}

/// Every run reads these files, and JSON is several times quicker to read than TOML.
fn json(path: &Path, toml: &str) -> Result<Value, String> {
    toml::from_str(toml).map_err(|error| format!("{}: {error}", path.display()))
}

/// Each file in `folder` with its text, in order of name.
fn files(folder: &str) -> io::Result<Vec<(PathBuf, String)>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    paths.into_iter().map(|path| Ok((path.clone(), fs::read_to_string(path)?))).collect()
}

/// Every field's rows as one sorted text, which is searched where it lies: `SHORT MEANING ARTICLE`.
fn acronyms() -> io::Result<String> {
    let mut rows = Vec::new();
    for (_, text) in files("data/acronyms")? {
        let own = text.lines().filter(|line| !line.starts_with('#'));
        rows.extend(own.map(|row| format!("{row}\n")));
    }
    rows.sort();
    rows.dedup();
    Ok(rows.concat())
}

/// The rows of `data/acronym-use.tsv`, sorted.
fn acronym_use() -> io::Result<String> {
    println!("cargo::rerun-if-changed=data/acronym-use.tsv");
    let text = fs::read_to_string("data/acronym-use.tsv")?;
    let mut rows: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
    rows.sort_unstable();
    Ok(rows.join("\n"))
}

/// A row for each way to write a name, right or wrong: `FIRST SPELLING NAME LOWER ALSO`. `FIRST` is the spelling's
/// first word in lower case, by which a run passes over nearly all of them.
fn names() -> Result<String, Box<dyn Error>> {
    let (mut rows, mut claims) = (String::new(), HashMap::<String, (String, String)>::new());
    for (path, text) in files("data/names")? {
        for (index, row) in text.lines().enumerate().filter(|(_, row)| !row.starts_with('#')) {
            let mut columns = row.split('\t');
            let [name, lower, wrong, also] = [(); 4].map(|()| columns.next().unwrap_or_default());
            let place = format!("{}:{}", path.display(), index + 1);
            if !["fault", "command", "word"].contains(&lower) {
                return Err(format!("{place}: the second column is not fault, command or word").into());
            }
            let mut spellings: Vec<&str> =
                [name].into_iter().chain(wrong.split(", ").filter(|wrong| !wrong.is_empty())).collect();
            // A fine spelling that only parts the letters otherwise may still be miscased, or against a project's habit.
            let letters = |text: &str| text.to_lowercase().replace([' ', '-', '.'], "");
            for fine in also.split(", ").filter(|fine| letters(fine) == letters(name)) {
                if !spellings.iter().any(|other| other.eq_ignore_ascii_case(fine)) {
                    spellings.push(fine);
                }
            }
            for spelling in spellings {
                let key = spelling.to_lowercase();
                if let Some((other, there)) = claims.insert(key.clone(), (name.to_owned(), place.clone())) {
                    return Err(format!("{place} has `{spelling}` for {name}, but {there} has it for {other}").into());
                }
                let first = key.split([' ', '-', '/']).next().unwrap_or_default();
                rows += &format!("{first}\t{spelling}\t{name}\t{lower}\t{also}\n");
            }
        }
    }
    Ok(rows)
}

fn words() -> io::Result<Vec<u8>> {
    let mut table = vec![0_u64; word_table::SLOTS];
    for (path, bit) in LISTS {
        println!("cargo::rerun-if-changed={path}");
        let list = fs::read_to_string(path)?;
        for word in list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
            let hash = word_table::hash(word);
            let slot = word_table::find(hash, |at| table[at]);
            table[slot] |= hash | bit;
        }
    }
    Ok(table.iter().flat_map(|slot| slot.to_le_bytes()).collect())
}
