//! How widely public docs use each acronym, from `data/acronym-use.tsv`.

use super::table::{self, Table};

static TABLE: Table = Table::new(
    include_str!(concat!(env!("OUT_DIR"), "/acronym-use.tsv")),
    include_bytes!(concat!(env!("OUT_DIR"), "/acronym-use.bin")),
);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spread {
    /// Under six of the 101 projects use it.
    Few,
    Many,
    /// About a quarter or more.
    Everyone,
}

pub fn spread(short: &str) -> Spread {
    match TABLE.rows(short).next().and_then(|row| table::columns::<1>(row)[0].parse().ok()) {
        Some(25..) => Spread::Everyone,
        Some(6..) => Spread::Many,
        _ => Spread::Few,
    }
}

/// The long form that nearly every project which spells `short` out agrees on.
pub fn agreed_long_form(short: &str) -> Option<&'static str> {
    TABLE.rows(short).map(|row| table::columns::<2>(row)[1]).find(|long| !long.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_undisputed_long_form_is_given() {
        assert_eq!(["JSON", "ECMP", "ZRT"].map(spread), [Spread::Everyone, Spread::Many, Spread::Few]);
        assert_eq!(
            ["OCSP", "CDC", "ZRT"].map(agreed_long_form),
            [Some("Online Certificate Status Protocol"), None, None]
        );
    }
}
