//! The two typefaces. Both are under the SIL Open Font License, which is in `fonts/OFL.txt`.

use std::sync::LazyLock;

use harfrust::ShaperData;
use skrifa::{FontRef, MetadataProvider};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Noto Serif SemiBold, for headings and figures.
    Serif,
    /// Inter, for all else. It is the one with maths symbols.
    Sans,
}

/// A face, parsed once for each library that reads it.
pub struct Font {
    pub tables: FontRef<'static>,
    pub shaping: ShaperData,
    pub pdf: krilla::text::Font,
}

static SERIF: LazyLock<Font> = LazyLock::new(|| embedded(include_bytes!("../../fonts/NotoSerif-SemiBold.ttf")));
static SANS: LazyLock<Font> = LazyLock::new(|| embedded(include_bytes!("../../fonts/Inter-Regular.ttf")));

fn embedded(file: &'static [u8]) -> Font {
    let parsed = FontRef::new(file).ok().zip(krilla::text::Font::new(file.into(), 0));
    let (tables, pdf) = parsed.expect("the embedded fonts are valid TrueType");
    Font { shaping: ShaperData::new(&tables), tables, pdf }
}

impl Face {
    pub fn font(self) -> &'static Font {
        match self {
            Self::Serif => &SERIF,
            Self::Sans => &SANS,
        }
    }

    pub fn covers(self, text: &str) -> bool {
        let characters = self.font().tables.charmap();
        text.chars().all(|c| c.is_whitespace() || characters.map(c).is_some())
    }
}
