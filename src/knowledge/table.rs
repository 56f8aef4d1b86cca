//! A sorted text of tab-separated rows, searched where it lies.

pub struct Table {
    text: &'static str,
    /// Where each row starts.
    starts: Vec<u32>,
}

impl Table {
    pub fn new(text: &'static str) -> Self {
        let later = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1);
        Self { text, starts: [0].into_iter().chain(later).collect() }
    }

    /// The rest of each row whose first column is `key`.
    pub fn rows(&self, key: &str) -> impl Iterator<Item = &'static str> + Clone {
        let from = |start: u32| &self.text[start as usize..];
        // A tab sorts before every letter, so a row compares as its first column does.
        let first = self.starts.partition_point(|&start| !from(start).is_empty() && from(start) < key);
        let rest = self.starts.get(first).map_or("", |&start| from(start));
        let rest = if rest.starts_with(key) { rest } else { "" };
        rest.lines().map_while(move |row| row.strip_prefix(key)?.strip_prefix('\t'))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_key_is_found_and_no_other() {
        let found = |key| super::Table::new("A\t1\nAB\t2\nAB\t3\nC\t4\n").rows(key).collect::<String>();
        assert_eq!(["A", "AB", "C", "", "B", "ABC", "D"].map(found), ["1", "23", "4", "", "", "", ""]);
    }
}
