//! Keeps obscenity and slurs off the boards, without turning away real names.
//!
//! `rustrict` knows the words and their disguises, but it is made for chat, and finds them inside Kumar, Hoffman and
//! Yamashita. So a match counts only where it is unlikely to be an accident.

use std::ops::RangeInclusive;

use rustrict::{Censor, Type};

use super::{folded, tidy};

/// Stands for each matched character. Tidied text cannot contain it.
const MASK: char = '\0';

/// Real names that match even so, in lower case. Those better known as insults, such as Dick and Fanny, are left out.
const NAMES: &str = include_str!("real_names.txt");
/// From Devanagari to Georgian. `rustrict` takes these letters for Latin look-alikes, and so imagines words.
const MISREAD_SCRIPTS: RangeInclusive<char> = '\u{900}'..='\u{10ff}';
/// What is tacked on to a rude word to make a nickname of it.
const PADDING: &str = "bag big boy eater ed er ers face fat girl head hole i iam ilike ilove ing king licker lol lord \
                       lover man master me mr my off s sucker the u ur x xx xxx y you your z";
/// Matches that are no accident in any word.
const STEMS: &str = "bitch cunt faggot fuck hitler nigga nigger penis pussy retard slut twat wanker whore";
/// Words that `rustrict` lacks, or matches only in part.
const MISSING: &str = "kurwa nonce phuck puta putain scheisse shag slag хуй";

pub fn is_decent(text: &str) -> bool {
    let text = tidy(text);
    let words: Vec<_> = words(&text).filter(|word| !is_innocent(word)).collect();
    // The words are also read together, for phrases and for s p a c e d letters.
    !(words.iter().any(|word| is_rude_word(word)) || has_whole_match(&words.join(" ")))
}

/// Split at spaces, at what usernames have in place of them, and where a capital begins a new word.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '_', '-', '.']).flat_map(|word| {
        let capitals = word.chars().zip(word.char_indices().skip(1));
        let ends = capitals.filter(|(before, (_, c))| before.is_lowercase() && c.is_uppercase()).map(|(_, (at, _))| at);
        ends.chain([word.len()]).scan(0, |start, end| Some(&word[std::mem::replace(start, end)..end]))
    })
}

fn is_innocent(word: &str) -> bool {
    is_listed(NAMES, word.trim_end_matches(char::is_numeric)) || word.chars().all(|c| MISREAD_SCRIPTS.contains(&c))
}

fn is_rude_word(word: &str) -> bool {
    let core: String = folded(word.trim_matches(|c: char| !c.is_alphabetic())).chars().map(as_letter).collect();
    // `rustrict` has the last word on a stem, since it knows about Scunthorpe.
    let has_stem = STEMS.split(' ').any(|stem| core.contains(stem)) && masked(&core).contains(MASK);
    has_stem || is_listed(MISSING, &core) || has_whole_match(word)
}

/// The letter that a digit or symbol inside a word stands for.
fn as_letter(c: char) -> char {
    match c {
        '4' | '@' => 'a',
        '3' => 'e',
        '1' | '!' => 'i',
        '0' => 'o',
        '5' | '$' => 's',
        _ => c,
    }
}

/// Whether some word is nothing but matches and padding.
fn has_whole_match(text: &str) -> bool {
    masked(text)
        .split(|c: char| c != MASK && !c.is_alphabetic())
        .any(|word| word.contains(MASK) && word.split(MASK).all(|rest| rest.is_empty() || is_listed(PADDING, rest)))
}

fn masked(text: &str) -> String {
    let rude = Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL | (Type::MEAN & Type::MODERATE_OR_HIGHER);
    Censor::from_str(text)
        .with_censor_threshold(rude)
        .with_censor_first_character_threshold(Type::ANY)
        .with_censor_replacement(MASK)
        .censor()
}

fn is_listed(list: &str, word: &str) -> bool {
    let word = folded(word);
    list.split_whitespace().any(|listed| listed == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn those_judged(decent: bool, names: &str) -> Vec<&str> {
        names.split(',').filter(|name| is_decent(name) == decent).collect()
    }

    #[test]
    fn real_names_pass() {
        let names = "Cassandra,Dickson,Hancock,Scunthorpe,Shital,Hitesh,Anass,Nazir,Phuc,Phúc,Phương,Zoë,Łukasz,\
                     Δημήτρης,Алёна,София,李明,محمد,प्रिया,თამარ,ศิริญา,O'Brien,Sam S,Ana L,Anna-Lena,Annalise,Anaïs,\
                     Anushka,Harshit,Kshitij,Hardik,Pooja,Kumar,kumar_2012,Hoffman,Fuchs,Philipp,Yamashita,Fukuda,\
                     Cummings,Dickinson,Sexton,Fagan,van Dijk,Ho,Dong,Bich,Adolfo,Ignazio,Pornthip,Brahim,xXSamXx,=1+1";
        assert_eq!(those_judged(false, names), [""; 0]);
    }

    #[test]
    fn obscenity_and_slurs_do_not() {
        let names = "fuck,arsehole,wanker,bollocks,bellend,piss,Big Dick,Fanny,porn,sexy,slag,kurwa,сука,🖕,paki,\
                     retard,faggot,Hitler,nazi,KKK,Tom is gay,kys,Kumar is shit";
        assert_eq!(those_judged(true, names), [""; 0]);
    }

    #[test]
    fn nor_do_their_disguises() {
        let names = "f u c k,f.u.c.k,fu ck,FuCk,fvck,phuck,FUUUCK,f*ck,fück,ｆｕｃｋ,fu\u{200b}ck,sh1t,$hit,a55hole,n1gger,\
                     xxfuckxx,samfucksbob,bigdick,shitlord,SamIsShit,shit99,the_cock,megab1tchqueen,analsex";
        assert_eq!(those_judged(true, names), [""; 0]);
    }
}
