//! A sorted text of tab-separated rows, searched where it lies.

/// The rest of each row whose first column is `key`.
pub fn rows(table: &'static str, key: &str) -> impl Iterator<Item = &'static str> + Clone {
    let (bytes, mut low, mut high) = (table.as_bytes(), 0, table.len());
    while low < high {
        let middle = low.midpoint(high);
        let start = memchr::memrchr(b'\n', &bytes[low..middle]).map_or(low, |at| low + at + 1);
        let column = &bytes[start..start + memchr::memchr(b'\t', &bytes[start..]).unwrap_or(0)];
        if column < key.as_bytes() {
            low = memchr::memchr(b'\n', &bytes[start..]).map_or(high, |at| start + at + 1);
        } else {
            high = start;
        }
    }
    table[low..].lines().map_while(move |row| row.strip_prefix(key)?.strip_prefix('\t'))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_key_is_found_and_no_other() {
        let found = |key| super::rows("A\t1\nAB\t2\nAB\t3\nC\t4\n", key).collect::<String>();
        assert_eq!(["A", "AB", "C", "", "B", "ABC", "D"].map(found), ["1", "23", "4", "", "", "", ""]);
    }
}
