//! The signals that a word in capitals is or is not an acronym, and what each weighs.

/// From this score on, the uses leave no doubt that the word is an acronym.
pub const SURE: i32 = 10;

#[derive(strum::IntoStaticStr, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum Signal {
    /// Some field has it as an acronym. That takes the place of what its letters say.
    ListedAcronym,
    /// Some field has it as a name.
    ListedName,
    /// Two letters are as often a variable, a key or a code.
    TwoLetters,
    /// Most acronyms have three letters, and few have over five.
    ThreeLetters,
    FourLetters,
    FiveLetters,
    ManyLetters,
    /// A version or an instance.
    OneDigit,
    PartNumber,
    /// A shouted word, or a keyword.
    EverydayWord,
    /// The same, of a listed acronym.
    AlsoAWord,
    RareWordOrName,
    /// A known acronym and a letter, or a letter that stands for any.
    OneOfSeveral,
    ShownAsCode,
    LowerCaseShownAsCode,
    PartOfIdentifier,
    /// A name that is shouted now and then.
    MostlyCapitalised,
    MostlyLowerCase,
    /// It is used as a noun.
    TakesArticle,
    TakesPlural,
    OftenInSentences,
    NeverInSentence,
    MostlyInNames,
    OnlyInBareCells,
    BeforeFieldNoun,
    NearFieldNoun,
    /// Brackets that spell nothing out may yet tell the reader.
    Introduced,
}

impl Signal {
    pub fn weight(self) -> i32 {
        self.weight_and_example().0
    }

    /// Its weight, and a page that shows it. The tests hold each page to its signal.
    pub const fn weight_and_example(self) -> (i32, &'static str) {
        match self {
            Self::ListedAcronym => (12, "Reload ECMP nightly."),
            Self::ListedName => (-5, "Reload CFP nightly."),
            Self::TwoLetters => (-4, "Set ZQ to start."),
            Self::ThreeLetters => (12, "Reload ZQV nightly."),
            Self::FourLetters => (8, "Reload ZQVK nightly."),
            Self::FiveLetters => (3, "Reload ZQVKP nightly."),
            Self::ManyLetters => (-15, "Reload ZQVKPW nightly."),
            Self::OneDigit => (-12, "Reload ZQV2 nightly."),
            Self::PartNumber => (-50, "Reload ZQV128 nightly."),
            Self::EverydayWord => (-45, "Press ENTER to go on."),
            Self::RareWordOrName => (-15, "Ask ALBERT to go on."),
            Self::OneOfSeveral => (-13, "Clear GPIOB to go on."),
            Self::ShownAsCode => (-12, "Run ZQV first. Then `ZQV` ends."),
            Self::LowerCaseShownAsCode => (-7, "Run ZQV first. Then `zqv` ends."),
            Self::PartOfIdentifier => (-3, "Run ZQV first. Then `ZQV_LEN` grows."),
            Self::MostlyCapitalised => (-20, "Ask Zoq, and Zoq, but not ZOQ."),
            Self::MostlyLowerCase => (-12, "Run zqv, and zqv, but not ZQV."),
            Self::TakesArticle => (8, "Reload the ZQV nightly."),
            Self::TakesPlural => (10, "Reload both ZQVs nightly."),
            Self::OftenInSentences => (4, "Load ZQV now, test ZQV here and drop ZQV later."),
            Self::AlsoAWord => (-5, "Reload ELF nightly."),
            Self::NeverInSentence => (-6, "# ZQV"),
            Self::BeforeFieldNoun => (-20, "Clear the ZQV bit first."),
            Self::OnlyInBareCells => (-7, "| Mode |\n|---|\n| ZQV |"),
            Self::NearFieldNoun => (-8, "Each register holds ZQV too."),
            Self::MostlyInNames => (-9, "Buy a Norvex ZQV today."),
            Self::Introduced => (-25, "Write to the Harbour Office (ZQV)."),
        }
    }
}

/// The signals of `clues` that hold.
pub fn holding<const N: usize>(clues: [(bool, Signal); N]) -> impl Iterator<Item = Signal> {
    clues.into_iter().filter_map(|(holds, signal)| holds.then_some(signal))
}
