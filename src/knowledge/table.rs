//! A text of tab-separated rows, used where it lies in the binary. `build.rs` writes it, and its [`row_index`].

use super::row_index::{self, Entry};

pub struct Table {
    text: &'static str,
    index: &'static [Entry],
}

impl Table {
    pub const fn new(text: &'static str, index: &'static [u8]) -> Self {
        Self { text, index: index.as_chunks().0 }
    }

    /// Each row's first column, and the rest.
    pub fn all(&self) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
        self.index.iter().map(|entry| row_index::row(self.text, entry))
    }

    /// The rest of each row whose first column is `key`. The table must be sorted.
    pub fn rows(&self, key: &str) -> impl Iterator<Item = &'static str> + Clone {
        let wanted = row_index::prefix(key);
        let from = self.index.partition_point(|entry| row_index::prefix_of(entry) < wanted);
        let alike = self.index[from..].iter().take_while(move |entry| row_index::prefix_of(entry) == wanted);
        alike.map(|entry| row_index::row(self.text, entry)).filter_map(move |(own, rest)| (own == key).then_some(rest))
    }
}

/// The first columns of `row`. Those that it lacks are empty.
pub fn columns<const N: usize>(mut row: &str) -> [&str; N] {
    [(); N].map(|()| {
        let (column, rest) = row.split_at(row.bytes().position(|byte| byte == b'\t').unwrap_or(row.len()));
        row = rest.get(1..).unwrap_or_default();
        column
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_and_no_other() {
        let text = "A\t1\nAB\t2\nAB\t3\nC\t4\nLONGNAME1\t5\nLONGNAME2\t6\n";
        let table = Table::new(text, row_index::of(text).leak());
        let keys = ["A", "AB", "C", "LONGNAME2", "", "B", "ABC", "LONGNAME", "M"];
        assert_eq!(keys.map(|key| table.rows(key).collect::<String>()), ["1", "23", "4", "6", "", "", "", "", ""]);
    }
}
