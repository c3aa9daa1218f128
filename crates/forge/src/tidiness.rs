//! How untidy a line's result looks. An untidy number must say nothing about whether there is a mistake.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tidiness {
    Whole,
    /// A fraction, or a decimal of one or two places.
    Short,
    /// Rounded, or a longer decimal.
    Long,
}

impl Tidiness {
    pub fn of_line(line: &str) -> Self {
        let result = line.rfind(['=', '<', '>']).or_else(|| line.rfind(r"\(")).map_or("", |at| &line[at..]);
        let places = result.split('.').skip(1).map(|after| after.bytes().take_while(u8::is_ascii_digit).count()).max();
        match places {
            _ if line.contains(r"\approx") => Self::Long,
            Some(3..) => Self::Long,
            Some(1..) => Self::Short,
            _ if result.contains(r"\frac") => Self::Short,
            _ => Self::Whole,
        }
    }

    /// The untidiest line, and the last line.
    pub fn of_passage(lines: &[String]) -> (Option<Self>, Option<Self>) {
        let each = || lines.iter().map(|line| Self::of_line(line));
        (each().max(), each().next_back())
    }
}
