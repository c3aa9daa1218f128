//! Fixes for sentences, as learners type them. A sentence is written with its mistake as `[planted|fix|other fix]`.

use checker::fix::{read, sentence};
use material::{Challenge, Key, Taxonomy};
use model::catch::Reading;
use model::{AgeBand, Difficulty, ErrorTypeId, PassageKind, Subject, Topic, TopicId, WordSpan};

const PROMPT: &str = "How did printing spread?";
const NEXT_LINE: &str = "Nothing is wrong with this line.";

const BIBLE: &str = "His famous Bible, printed in [German|Latin], was finished by about 1455.";
const BOXES: &str = "The box of old letters [were|was] left in the attic.";
const CLUB: &str = "The club is proud of [it's|its] history.";
const EASIER: &str = "Floating was much [more easier|easier] than I had expected.";
const FRIDAY: &str = "Anything not claimed by [Friday,|Friday] will go to charity.";
const PARCEL: &str = "The parcel, which came this [morning|morning,] was well wrapped.";
const PROOF: &str = "A link between the two [proves|does not prove] that one is the cause.";
const THINGS: &str = "You will need three [things;|things:] boots, a coat and lunch.";

fn planted(marked: &str) -> (Challenge, Key) {
    let [before, choices, after] = marked.split(['[', ']']).collect::<Vec<_>>()[..] else { panic!("{marked}") };
    let [wrong, fix, ref accept @ ..] = choices.split('|').collect::<Vec<_>>()[..] else { panic!("{marked}") };
    let lines = |words| vec![format!("{before}{words}{after}"), NEXT_LINE.into()];
    let first = before.matches(' ').count();
    let key = Key {
        line: 0,
        error_type: ErrorTypeId::new("wrong-word"),
        fix: fix.into(),
        explanation: String::new(),
        also: Vec::new(),
        words: Some(WordSpan::between(first, first + wrong.matches(' ').count())),
        planted: Some(before.len()..before.len() + wrong.len()),
        accept: accept.iter().map(|&other| other.into()).collect(),
        open: false,
    };
    let challenge = Challenge {
        family: String::new(),
        topic: Topic { id: TopicId::new("any"), name: String::new(), subject: Subject::Writing, ages: AgeBand::Lower },
        difficulty: Difficulty::Beginner,
        kind: PassageKind::Prose,
        prompt: PROMPT.into(),
        figure: None,
        lines: lines(wrong),
        correct_lines: lines(fix),
        options: Vec::new(),
        tests: None,
        key: None,
    };
    (challenge, key)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Right,
    Wrong,
    HandedBack,
}

#[track_caller]
fn assert_all(expected: Outcome, table: &[(&str, &[&str])]) {
    let mut faults = Vec::new();
    for (marked, replies) in table {
        let (challenge, key) = planted(marked);
        for reply in *replies {
            let outcome = match read(&challenge.passage(&Taxonomy::default()), key.line, key.words, reply) {
                Reading::Refused(_) => Outcome::HandedBack,
                Reading::As(_) if sentence(&challenge, &key, reply) => Outcome::Right,
                Reading::As(_) => Outcome::Wrong,
            };
            if outcome != expected {
                faults.push(format!("{reply:?} is {outcome:?} for {marked:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_replacement_words_pass_with_any_amount_of_the_sentence() {
    let whole = "His famous Bible, printed in Latin, was finished by about 1455.";
    assert_all(
        Outcome::Right,
        &[
            (BIBLE, &["Latin", " latin ", "LATIN!", "Latin.", "in Latin", "printed in latin was finished", whole]),
            (BIBLE, &["it was Latin", "his bible was printed in latin", "I think it's Latin", "*Latin", "Latin*"]),
            (BOXES, &["was", "was left", "the box was left in the attic"]),
            ("[All adults|Male citizens|Free men] could vote.", &["only male citizens", "the free men could vote"]),
            ("It [ate up|used|It burned a great deal of coal.] a great deal of coal.", &["burned", "it used"]),
        ],
    );
}

#[test]
fn a_fix_may_come_in_a_frame() {
    assert_all(
        Outcome::Right,
        &[
            (BIBLE, &["it should be Latin", "German should be Latin", "should say \"Latin\".", "German -> Latin"]),
            (BIBLE, &["change German to Latin", "replace 'German' with 'Latin'", "actually Latin"]),
            (BIBLE, &["Latin not German", "Latin, not German.", "Latin (not German)", "Latin instead of German"]),
            (BIBLE, &["not German but Latin", "not German, it was Latin", "it isn't German, it should be Latin"]),
            (BIBLE, &["Latin because the Church used it", "it should be Latin, as priests read it"]),
            (BOXES, &["was not were", "it should be was", "use was", "was because there is one box"]),
            (CLUB, &["its not it's", "its, not it's", "it should be its"]),
            (PROOF, &["it should be does not prove", "doesn't prove", "doesnt prove that"]),
        ],
    );
}

#[test]
fn slips_and_a_phones_characters_are_forgiven() {
    assert_all(
        Outcome::Right,
        &[
            ("The plague was caused by [bad air|bacteria].", &["bacteira", "bactria", "bacterria", "by bacteira"]),
            ("The press was built by [Caxton|Gutenberg].", &["Guetnberg", "it should be Gutenbrg"]),
            ("The army was led by [Sucre|Bolívar].", &["Bolivar", "“Bolívar”"]),
            ("I think [its|it's] going to rain.", &["it’s", "“it’s”", "it should be ‘it’s’.", "I think it’s going"]),
        ],
    );
}

#[test]
fn numbers_and_units_may_be_words_or_signs() {
    assert_all(
        Outcome::Right,
        &[
            ("A spider has [six|eight] legs.", &["8", "8 legs"]),
            ("The vote was won by [12|21] seats.", &["twenty-one", "twenty one seats"]),
            ("About [90|250] ships sailed.", &["two hundred and fifty", "two hundred fifty ships", "roughly 250"]),
            ("The city held [2,000|two million] people.", &["2 million", "2,000,000", "2000000"]),
            ("It was built in the [tenth|fourteenth] century.", &["14th", "the 14th century"]),
            ("They won [73|37] per cent of the vote.", &["37%", "37 percent"]),
            ("Together they make [24|10] Ω.", &["10Ω", "10 ohms", "ten ohms"]),
            ("It passes at [10|50] m/s.", &["50m/s", "50 meters per second"]),
            ("Water boils at [90|100] °C.", &["100°C", "100 degrees", "100 degrees Celsius"]),
            ("The trial would cost [£140|£100].", &["100", "a hundred pounds"]),
        ],
    );
}

#[test]
fn american_spelling_passes() {
    assert_all(
        Outcome::Right,
        &[
            ("Taxes were paid in [coins|labour].", &["labor"]),
            ("Length is measured in [grams|metres].", &["meters"]),
            ("The egg is then [divided|fertilised].", &["fertilized"]),
            ("The walls were built for [trade|defence].", &["defense"]),
            ("The yellow solid is [carbon|sulfur].", &["sulphur"]),
            ("Penicillin comes from a [moss|grey mould].", &["gray mold"]),
        ],
    );
}

#[test]
fn punctuation_may_be_typed_or_named() {
    assert_all(
        Outcome::Right,
        &[
            (THINGS, &["things:", ":", "three things: boots", "colon", "use a colon", "it should be a colon"]),
            (THINGS, &["colon not semicolon", "a colon instead of a semi-colon", "change the semicolon to a colon"]),
            (
                PARCEL,
                &[
                    "morning,",
                    "morning, was",
                    "it should be morning,",
                    "comma",
                    "add a comma after morning",
                    "comma before 'was'",
                ],
            ),
            ("Have you lost a coat this [term.|term?]", &["term?", "?", "question mark at the end"]),
            ("We met at [noon,|noon;|noon.] it was hot.", &["semi colon", "full stop", "period", "noon. It was hot"]),
            ("Food (two [packets|packets)] is by the door.", &[")", "packets)", "add a closing bracket"]),
            ("Please [dont|don't|do not] run.", &["don't", "do not", "add an apostrophe", "apostrophe in dont"]),
        ],
    );
}

#[test]
fn a_cut_may_be_shown_or_described() {
    assert_all(
        Outcome::Right,
        &[
            (EASIER, &["easier", "much easier", "easier than", "remove more", "delete the word \"more\"", "no 'more'"]),
            (FRIDAY, &["Friday", "by Friday", "Friday will go", "no comma", "remove the comma after Friday"]),
            (CLUB, &["its", "no apostrophe", "get rid of the apostrophe"]),
            ("We heard instruments such [as;|as] the cello.", &["such as", "as the cello", "take out the semicolon"]),
        ],
    );
}

#[test]
fn the_planted_words_fail() {
    assert_all(
        Outcome::Wrong,
        &[
            (BIBLE, &["German", "in German", "it should be German", "German not Latin", "change Latin to German"]),
            (CLUB, &["it's history", "it's not its", "its'", "add an apostrophe"]),
            (EASIER, &["much more easier", "more", "remove easier", "remove much"]),
            (FRIDAY, &["by Friday,", "it should be Friday,", "comma", "add a comma"]),
            ("Watch for [stationery|stationary] cars.", &["stationery cars"]),
            ("The test [does not show|does show|does] harm.", &["test does not show"]),
        ],
    );
}

#[test]
fn the_sentence_with_its_mistake_still_in_fails() {
    assert_all(
        Outcome::Wrong,
        &[
            (BIBLE, &["His Bible, printed in German, was finished by 1455.", "printed in German and Latin"]),
            (BIBLE, &["His famous Bible, printed in German, was finished by about 1455. Latin"]),
            (BOXES, &["The box of letters were left in the attic.", "were was"]),
            (PARCEL, &["The parcel which came this morning was well wrapped.", "this morning was"]),
        ],
    );
}

#[test]
fn a_denied_fix_fails() {
    assert_all(
        Outcome::Wrong,
        &[
            (BIBLE, &["not Latin", "it wasn't Latin", "never Latin", "it should not be Latin", "remove Latin"]),
            (BIBLE, &["not actually Latin", "I don't think it should be Latin", "not Latin but Greek"]),
            (PARCEL, &["no comma", "not a comma", "remove the comma"]),
            (PROOF, &["does prove", "prove"]),
            (
                "Not all of them thought the test [cruel|fair].",
                &["not fair", "not all of them thought the test not fair"],
            ),
        ],
    );
}

#[test]
fn a_list_of_guesses_fails() {
    assert_all(
        Outcome::Wrong,
        &[
            (BIBLE, &["Latin or Greek", "Latin, Greek, French", "Greek Latin", "Latin/Greek", "not Greek, Latin"]),
            (BOXES, &["is was are", "was or is"]),
            (THINGS, &["colon or comma", "colon comma period", "things: things, things."]),
            ("A spider has [six|eight] legs.", &["7 8 9", "8-10", "8 or 10"]),
            ("It needs high heat and [high|low] pressure.", &["high low"]),
        ],
    );
}

#[test]
fn a_near_miss_fails() {
    assert_all(
        Outcome::Wrong,
        &[
            ("Wine contains [propanol|ethanol].", &["methanol", "ethanal"]),
            ("It passes at [10|50] m/s.", &["500", "5.0", "-50", "50 km/s", "50 pounds"]),
            ("The rise was [a tenth|a fifth] of the total.", &["five", "a fifteenth"]),
            (PARCEL, &["comma after parcel", "comma before morning", "comma at the end", "semicolon", "morning;"]),
            (FRIDAY, &["remove the comma after charity", "remove the full stop"]),
            ("Both [leader's|leaders'] phones rang.", &["leaders", "no apostrophe", "apostrophe"]),
        ],
    );
}

#[test]
fn copies_and_blanks_are_handed_back() {
    let whole = "His famous Bible, printed in German, was finished by about 1455.";
    assert_all(
        Outcome::HandedBack,
        &[
            (BIBLE, &[whole, whole.trim_end_matches('.'), &whole.to_uppercase(), NEXT_LINE, PROMPT]),
            (BIBLE, &["", "  ", "???", "..."]),
            (BOXES, &["were", " Were "]),
            (CLUB, &["it's", "it’s"]),
            (FRIDAY, &["Friday,"]),
        ],
    );
}
