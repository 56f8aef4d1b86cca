//! Markdown's short cuts must read a page as the parser does.

use crate::config::Config;
use crate::prose::{self, Block, Markup, Prose, Style};

pub fn agree(page: &str, markup: Markup) {
    let fields = Config::default().markup.front_matter;
    let [quick, slow] =
        [prose::read(page, markup, &fields), prose::read_without_short_cuts(page, markup == Markup::Mdx, &fields)];
    assert_eq!(outline(&quick), outline(&slow), "in {page:?}");
    assert_eq!((quick.code, quick.comments), (slow.code, slow.comments), "in {page:?}");
}

/// Each block with its words, and the style and the place of each letter and digit.
fn outline(prose: &Prose) -> Vec<String> {
    let character = |at: usize| (prose.style_in(at..at + 1) - Style::DERIVED, prose.source_span(at..at + 1).start);
    let block = |block: &Block| {
        let text = prose.text_of(block);
        let letters = text.char_indices().filter(|(_, c)| c.is_alphanumeric());
        let places: Vec<_> = letters.map(|(at, _)| character(block.range.start + at)).collect();
        format!("{:?} {} {:?} {places:?}", block.kind, block.depth, text.split_whitespace().collect::<Vec<_>>())
    };
    prose.blocks.iter().map(block).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// Each list is parted by `¦`.
    const INLINE: &str = "one¦two ¦Three ¦ four¦five.¦é¦12¦ ¦  ¦ **bold** ¦**¦*¦`¦`code`¦[link](to)¦[¦]¦](x)¦[note]¦(¦)¦_¦\\¦\
                          []¦!¦<b>¦</b>¦<¦{{< tag >}}¦|¦:¦\t¦&nbsp;¦&amp;¦&¦;¦^¦-¦+¦$¦#¦~¦\u{A0}";
    const BLOCKS: &str = "\n¦\n¦\n\n¦\n\n¦\n- ¦\n\n- ¦\n  - ¦\n* ¦\n1. ¦\n2. ¦\n\n   ¦\n    ¦\n  ¦\n## ¦\n> ¦\r\n¦[one]: to¦\
                          \n```\nx\n```\n¦\n---\n¦\n<div>\n¦\n!!! note\n¦\n: ¦\n% ¦\n| a | b |\n|---|:-:|\n¦| c | d |\n";

    fn one_of(list: &'static str) -> impl Strategy<Value = &'static str> {
        select(list.split('¦').collect::<Vec<_>>())
    }

    fn page() -> impl Strategy<Value = String> {
        prop::collection::vec(prop_oneof![3 => one_of(INLINE), 2 => one_of(BLOCKS)], 1..12)
            .prop_map(|parts| parts.concat())
    }

    fn table() -> impl Strategy<Value = String> {
        let cell = || prop::collection::vec(one_of(INLINE), 0..4).prop_map(|parts| parts.concat());
        (cell(), cell(), one_of(BLOCKS)).prop_map(|(head, body, after)| format!("|{head}|\n|-|\n|{body}|\n{after}end"))
    }

    proptest! {
        #![proptest_config(Config { cases: Config::default().cases * 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_short_cuts_read_as_the_parser_does(page in prop_oneof![3 => page(), 1 => table()], is_mdx: bool) {
            agree(&page, if is_mdx { Markup::Mdx } else { Markup::Markdown });
        }
    }
}
