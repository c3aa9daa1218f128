//! Highlighting words in prose: by tap, by the browser's own text selection, and by keyboard.

use leptos::ev::{self, KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use model::WordSpan;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Node, Range};

use super::draft::Draft;

/// The line and word that an element is in.
fn word_at(element: &Element) -> Option<(usize, usize)> {
    let number = |name: &str| element.closest(&format!("[{name}]")).ok()??.get_attribute(name)?.parse().ok();
    number("data-line").zip(number("data-word"))
}

fn selected_range() -> Option<Range> {
    window().get_selection().ok()?.filter(|selection| !selection.is_collapsed())?.get_range_at(0).ok()
}

pub fn tap(draft: Draft, event: &MouseEvent) {
    // The click that ends a drag is not a tap.
    if let (None, Some((line, word))) = (selected_range(), word_at(&event_target(event))) {
        let current = draft.words.get_untracked().filter(|_| draft.line.get_untracked() == Some(line));
        draft.mark(line, WordSpan::tapped(current, word));
    }
}

/// Left and right move through the words, with Shift to stretch. Up and down are left to the radio buttons.
pub fn key(draft: Draft, line: usize, word_count: usize, event: &KeyboardEvent) {
    let end = word_count.saturating_sub(1);
    let words = match (event.key().as_str(), event.shift_key(), draft.words.get_untracked()) {
        _ if event.alt_key() || event.meta_key() => return,
        ("ArrowRight", _, None) => WordSpan::between(0, 0),
        ("ArrowLeft", _, None) => WordSpan::between(end, end),
        ("ArrowRight", stretch, Some(WordSpan { first, last })) => {
            let next = end.min(last + 1);
            WordSpan::between(if stretch { first } else { next }, next)
        }
        ("ArrowLeft", stretch, Some(WordSpan { first, last })) => {
            let next = first.saturating_sub(1);
            WordSpan::between(next, if stretch { last } else { next })
        }
        _ => return,
    };
    event.prevent_default();
    draft.mark(line, Some(words));
}

/// Snaps the browser's selection to whole words, within the sentence where it starts.
pub fn follow_selection(draft: Draft) {
    Effect::new(move || {
        let listener = Closure::<dyn Fn()>::new(move || _ = snap(draft));
        let name = ev::EventDescriptor::name(&ev::selectionchange);
        let _ = document().add_event_listener_with_callback(&name, listener.as_ref().unchecked_ref());
        let listener = StoredValue::new_local(listener);
        on_cleanup(move || {
            listener.with_value(|listener| {
                document().remove_event_listener_with_callback(&name, listener.as_ref().unchecked_ref()).ok()
            });
        });
    });
}

fn snap(draft: Draft) -> Option<()> {
    let range = selected_range()?;
    let all = draft.form.get_untracked()?.query_selector_all("[data-line] [data-word]").ok()?;
    let touched = (0..all.length()).filter_map(|index| all.item(index)).filter(|word| holds_part_of(&range, word));
    let mut places = touched.filter_map(|word| word_at(word.dyn_ref()?));
    let (line, first) = places.next()?;
    let last = places.take_while(|(other, _)| *other == line).last().map_or(first, |(_, word)| word);
    draft.mark(line, Some(WordSpan::between(first, last)));
    Some(())
}

/// A selection that only touches a word's edge does not hold it.
fn holds_part_of(range: &Range, word: &Node) -> bool {
    let edge_is_in = |edge: Result<Node, _>| edge.ok().filter(|node| word.contains(Some(node)));
    let length = |node: Node| node.text_content().unwrap_or_default().encode_utf16().count() as u32;
    let starts_after = edge_is_in(range.start_container()).is_some_and(|node| range.start_offset() == Ok(length(node)));
    let ends_before = edge_is_in(range.end_container()).is_some() && range.end_offset() == Ok(0);
    range.intersects_node(word) == Ok(true) && !starts_after && !ends_before
}
