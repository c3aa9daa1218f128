//! Reads a class register, however it was pasted.

use model::Refusal;
use model::RefusalKind::Unusable;

use super::{is_email, tidy};

/// The longest name of a pupil, in characters.
pub const NAME_LIMIT: usize = 60;

const LINE_ENDS: [char; 6] = ['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];
/// Word's own bullets arrive as the last two, which are private-use characters.
const BULLETS: &str = "-–—*•◦‣▪■●○·\u{f0a7}\u{f0b7}";
/// A heading has a word that names the column of names, and no words but these and the qualifiers.
const HEADINGS: &str = "name names surname surnames forename forenames firstname lastname fullname \
                        pupil pupils student students learner learners register";
const QUALIFIERS: &str = "first last full given family middle preferred legal s and of e mail email address \
                          no number id upn date birth dob year class form group reg gender list";

/// The pupils' names in order, with duplicates kept, since two pupils can share a name.
pub fn register(pasted: &str) -> Result<Vec<String>, Refusal> {
    let pasted = pasted.replace("\r\n", "\n");
    let mut rows: Vec<_> = (1..).zip(pasted.split(LINE_ENDS)).filter(|(_, row)| !tidy(row).is_empty()).collect();
    if let [(line, row)] = rows[..]
        && let Some(items) = as_list(row)
    {
        rows = items.into_iter().map(|item| (line, item)).collect();
    }
    let names = rows
        .into_iter()
        .map(|(line, row)| (line, name_in(row)))
        .filter(|(_, name)| !name.is_empty())
        .skip_while(|(_, name)| is_heading(name))
        .map(|(line, name)| within_limit(line, name))
        .collect::<Result<Vec<_>, _>>()?;
    if names.is_empty() {
        return Err(Unusable.because("There are no names here. Put one pupil on each line."));
    }
    Ok(names)
}

fn within_limit(line: usize, name: String) -> Result<String, Refusal> {
    if name.chars().count() > NAME_LIMIT {
        let message = format!("The name on line {line} is over {NAME_LIMIT} characters. Put one pupil on each line.");
        return Err(Unusable.because(message));
    }
    Ok(name)
}

/// The items of a lone line, if it is a list. One comma does not make it so, for "Smith, Sam" is one pupil.
fn as_list(row: &str) -> Option<Vec<&str>> {
    [(';', 2), (',', 3)]
        .into_iter()
        .map(|(separator, fewest)| (cells(row, &[separator]), fewest))
        .find_map(|(items, fewest)| (items.len() >= fewest).then_some(items))
}

/// Empty if the row has no name.
fn name_in(row: &str) -> String {
    let columns = row.split('\t').map(|column| {
        let parts = cells(column, &[',', ';']).into_iter().map(cleaned).filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(", ")
    });
    tidy(&columns.collect::<Vec<_>>().join(" "))
}

/// Splits at the separators that are outside double quotes.
fn cells<'a>(row: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut quoted = false;
    row.split(|c| {
        quoted ^= c == '"';
        !quoted && separators.contains(&c)
    })
    .collect()
}

/// What belongs to a name in one cell. Errata stores no email address, so one is dropped wherever it stands.
fn cleaned(cell: &str) -> String {
    let cell = unquoted(without_numbering(&tidy(cell)));
    let words: Vec<_> = without_numbering(&cell).split(' ').filter(|word| !is_email(word)).collect();
    let text = words.join(" ");
    if is_number_or_date(&text) { String::new() } else { text }
}

fn unquoted(cell: &str) -> String {
    let inner = cell.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inner.map_or_else(|| cell.into(), |inner| inner.replace("\"\"", "\""))
}

/// Without a leading bullet, "1.", "(1)" or the like. Digits that run into letters, as in "4th", are not numbering.
fn without_numbering(cell: &str) -> &str {
    let is_punctuation = |c: char| BULLETS.contains(c) || " .:#()[]".contains(c);
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit() || is_punctuation(c));
    let numbering = cell[..cell.len() - rest.len()].trim_end_matches(|c: char| c.is_ascii_digit() || "([".contains(c));
    &cell[numbering.len()..]
}

/// Months are allowed for only beside digits, since April and May are pupils too.
fn is_number_or_date(cell: &str) -> bool {
    const MONTHS: &str = "january february march april may june july august september october november december";
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let has_digits = cell.contains(char::is_numeric);
    // A lone letter goes with a number, as in the form "8B" or a pupil's reference.
    let is_code = |word: &str| word.len() == 1 || ["st", "nd", "rd", "th"].contains(&word);
    words(cell).all(|word| has_digits && (is_month(&word) || is_code(&word)))
}

fn is_heading(name: &str) -> bool {
    let among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    // A school that keeps real names out of Errata may well paste "Pupil 1".
    !name.contains(char::is_numeric)
        && words(name).any(|word| among(HEADINGS, &word))
        && words(name).all(|word| among(HEADINGS, &word) || among(QUALIFIERS, &word))
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(pasted: &str) -> String {
        register(pasted).unwrap().join("|")
    }

    #[test]
    fn each_line_is_a_pupil_in_order() {
        assert_eq!(
            read("\u{feff}Sam  S\r\n\r\n李明\rSam S\n \t\nSmith, Sam\u{2028}May\n"),
            "Sam S|李明|Sam S|Smith, Sam|May"
        );
    }

    #[test]
    fn numbering_and_bullets_are_dropped() {
        assert_eq!(
            read("1. Al\n2)Bo\n(3) Cy\n4 Di\n• Ed\n- Jo-Ann\n\u{f0b7}\tGus\n8.\n---"),
            "Al|Bo|Cy|Di|Ed|Jo-Ann|Gus"
        );
        assert_eq!(read("Pupil 1\nPupil 2\nSam 2"), "Pupil 1|Pupil 2|Sam 2");
    }

    #[test]
    fn a_spreadsheet_keeps_only_its_names() {
        let sheet = "No.\tSurname\tFirst name\tDOB\tE-mail\n1\tO'Brien\tApril\t03/04/2013\ta@school.example\n\
                     2\tLi\tJun\t4th Sept 2013\t\n3\tDay\tS\t12-Mar-13\t8B";
        assert_eq!(read(sheet), "O'Brien April|Li Jun|Day S");
    }

    #[test]
    fn a_csv_loses_its_quotes_and_addresses() {
        let csv = "\"Name\",Email\n\"Smith, Sam\",s@school.example\n7,\"Al \"\"Ace\"\" Wu\",\nDay;Jo\nBo <b@x.example>";
        assert_eq!(read(csv), "Smith, Sam|Al \"Ace\" Wu|Day, Jo|Bo");
    }

    #[test]
    fn a_lone_line_may_be_a_list() {
        let lines = ["Al, Bo, Cy,\n", "Smith, Sam; Day, Jo", "\"Smith, Sam\",Al,Bo", "Smith, Sam"];
        assert_eq!(lines.map(read), ["Al|Bo|Cy", "Smith, Sam|Day, Jo", "Smith, Sam|Al|Bo", "Smith, Sam"]);
    }

    #[test]
    fn a_heading_is_skipped_only_at_the_top() {
        assert_eq!(["Name:\nAl\nPupil", "Reg Last\nAl"].map(read), ["Al|Pupil", "Reg Last|Al"]);
    }

    #[test]
    fn a_refusal_says_what_to_change() {
        let message = |pasted: &str| register(pasted).unwrap_err().message;
        assert_eq!(
            message(&format!("{}\r\n\r\n{}", "é".repeat(60), "é".repeat(61))),
            "The name on line 3 is over 60 characters. Put one pupil on each line."
        );
        assert_eq!(message("Name\ns@school.example"), "There are no names here. Put one pupil on each line.");
    }
}
