//! A provider's key, and keeping it out of what is logged or shown.

use std::fmt;

use reqwest::header::HeaderValue;

/// A provider may echo only part of a key. This many characters in a row count as an echo.
const FRAGMENT: usize = 8;
/// A shorter key is a placeholder for a local server, such as "ollama", and may be an ordinary word.
const SHORTEST_SECRET: usize = 12;

pub(crate) struct ApiKey {
    text: String,
    header: HeaderValue,
}

impl ApiKey {
    pub fn new(text: &str) -> Option<Self> {
        let mut header = HeaderValue::from_str(text).ok()?;
        header.set_sensitive(true);
        let is_plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
        is_plain.then(|| Self { text: text.to_owned(), header })
    }

    pub(super) fn token(&self) -> &str {
        &self.text
    }

    pub(super) fn header(&self) -> HeaderValue {
        self.header.clone()
    }

    pub(super) fn is_leaked_by(&self, answer: &str) -> bool {
        self.text.len() >= SHORTEST_SECRET && answer.contains(&self.text)
    }

    pub(super) fn is_echoed_by(&self, word: &str) -> bool {
        let length = FRAGMENT.min(self.text.len());
        (0..=self.text.len() - length).any(|start| word.contains(&self.text[start..start + length]))
    }
}

impl fmt::Debug for ApiKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ApiKey(hidden)")
    }
}
