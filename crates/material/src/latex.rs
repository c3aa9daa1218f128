//! Whether a formula can be shown.

use std::sync::LazyLock;

use katex::{KatexContext, Settings, StrictSetting};

/// KaTeX recurses into each group, so far deeper nesting than a school needs would overflow the stack.
const DEPTH_LIMIT: usize = 12;

/// Whether KaTeX can read `tex`.
pub fn can_typeset(tex: &str) -> bool {
    static CONTEXT: LazyLock<KatexContext> = LazyLock::new(KatexContext::default);
    let settings = Settings::builder().strict(StrictSetting::Bool(false)).build();
    depth(tex) <= DEPTH_LIMIT && katex::render_to_string(&CONTEXT, tex, &settings).is_ok()
}

fn depth(tex: &str) -> usize {
    let depths = tex.char_indices().scan(0_usize, |depth, (at, _)| {
        let is_any = |marks: [&str; 2]| usize::from(marks.iter().any(|mark| tex[at..].starts_with(mark)));
        *depth = (*depth + is_any(["{", r"\left"])).saturating_sub(is_any(["}", r"\right"]));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_sound_latex_is_set() {
        let nested = |depth| format!("{}x{}", r"\sqrt{".repeat(depth), "}".repeat(depth));
        assert!(can_typeset(r"\frac{1}{2} \times \text{£}5") && can_typeset(&nested(DEPTH_LIMIT)));
        for tex in [r"\frac{1}{", r"\nonsense", r"\def\a{\a}\a", &nested(500)] {
            assert!(!can_typeset(tex), "{tex}");
        }
    }
}
