//! The signals that a word in capitals is or is not an acronym, and what each weighs.

/// Those of the letters come first, as far as `MixedCase`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Signal {
    /// Two letters are as often a variable, a key or a code.
    TwoLetters,
    /// Most acronyms have three letters, and few have over five.
    ThreeLetters,
    FourLetters,
    FiveLetters,
    SixLetters,
    ManyLetters,
    /// A version or an instance.
    OneDigit,
    /// Several digits, or one of a numbered family.
    PartNumber,
    /// A shouted word, or a keyword.
    EverydayWord,
    RareWordOrName,
    /// The name of a field or a signal.
    LetterAndWord,
    /// A known acronym and a letter, or a letter that stands for any.
    OneOfSeveral,
    MixedCase,
    ShownAsCode,
    LowerCaseShownAsCode,
    PartOfIdentifier,
    /// A name that is shouted now and then.
    MostlyCapitalised,
    MostlyLowerCase,
    /// It is used as a noun.
    TakesArticle,
    TakesPlural,
    NeverInSentence,
    BeforeFieldNoun,
    OnlyInBareCells,
    NearFieldNoun,
    InName,
    /// The neighbours in a list are of one kind.
    ListedBesideCode,
    /// Brackets that spell nothing out may yet tell the reader.
    Introduced,
}

impl Signal {
    /// It goes by the word's letters alone.
    pub fn is_of_letters(self) -> bool {
        self <= Self::MixedCase
    }

    /// With this among its signals, a word is never surely an acronym of a large project.
    pub fn casts_doubt(self) -> bool {
        self.weight_and_example().0 < 0 && !matches!(self, Self::TwoLetters | Self::MixedCase | Self::PartOfIdentifier)
    }

    /// Its weight, and a page that shows it. The tests hold each page to its signal.
    pub const fn weight_and_example(self) -> (i32, &'static str) {
        match self {
            Self::TwoLetters => (-4, "Set ZQ to start."),
            Self::ThreeLetters => (12, "Reload ZQV nightly."),
            Self::FourLetters => (8, "Reload ZQVK nightly."),
            Self::FiveLetters => (3, "Reload ZQVKP nightly."),
            Self::SixLetters => (-12, "Reload ZQVKPW nightly."),
            Self::ManyLetters => (-30, "Reload ZQVKPWJ nightly."),
            Self::OneDigit => (-12, "Reload ZQV2 nightly."),
            Self::PartNumber => (-50, "Reload ZQV128 nightly."),
            Self::EverydayWord => (-45, "Press ENTER to go on."),
            Self::RareWordOrName => (-15, "Ask ALBERT to go on."),
            Self::LetterAndWord => (-9, "Clear ZBITS to go on."),
            Self::OneOfSeveral => (-13, "Clear GPIOB to go on."),
            Self::MixedCase => (-2, "Reload ZoQV nightly."),
            Self::ShownAsCode => (-12, "Run ZQV first. Then `ZQV` ends."),
            Self::LowerCaseShownAsCode => (-7, "Run ZQV first. Then `zqv` ends."),
            Self::PartOfIdentifier => (-3, "Run ZQV first. Then `ZQV_LEN` grows."),
            Self::MostlyCapitalised => (-20, "Ask Zoq, and Zoq, but not ZOQ."),
            Self::MostlyLowerCase => (-12, "Run zqv, and zqv, but not ZQV."),
            Self::TakesArticle => (8, "Reload the ZQV nightly."),
            Self::TakesPlural => (10, "Reload both ZQVs nightly."),
            Self::NeverInSentence => (-6, "# ZQV"),
            Self::BeforeFieldNoun => (-20, "Clear the ZQV bit first."),
            Self::OnlyInBareCells => (-7, "| Mode |\n|---|\n| ZQV |"),
            Self::NearFieldNoun => (-8, "Each register holds ZQV too."),
            Self::InName => (-9, "Buy a Norvex ZQV today."),
            Self::ListedBesideCode => (-7, "Use ZQV or KPW here, as `KPW` does."),
            Self::Introduced => (-25, "Write to the Harbour Office (ZQV)."),
        }
    }
}

/// The signals of `clues` that hold.
pub fn holding<const N: usize>(clues: [(bool, Signal); N]) -> impl Iterator<Item = Signal> {
    clues.into_iter().filter_map(|(holds, signal)| holds.then_some(signal))
}
