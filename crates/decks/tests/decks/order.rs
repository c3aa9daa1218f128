use decks::keeps_order;

fn with(option: &str) -> bool {
    keeps_order(&["Tin", "Iron", option].map(String::from))
}

#[test]
fn pointers_to_other_options_keep_the_order() {
    let sweeping = ["All of the above.", "NONE OF THE ABOVE", "All the above are true", "None of these"];
    let labelled = ["Both A and B", "(a) & (b)", "Neither A nor B", "A, B and C", "Options 1 and 2", "B only"];
    for option in sweeping.into_iter().chain(labelled) {
        assert!(with(option), "{option}");
    }
}

#[test]
fn ordinary_answers_do_not() {
    for option in ["Above the clouds", "All above 5", "A", "A cat and a dog", "2 and 3", "I and II", "`a and b`", ""] {
        assert!(!with(option), "{option}");
    }
    assert!(!keeps_order(&["A and C", "B and D", "A and D"].map(String::from)));
}
