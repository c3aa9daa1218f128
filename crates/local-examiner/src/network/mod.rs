//! The two neural networks.
//!
//! They are built here from candle's tensors because the DeBERTa in `candle-transformers` copies 196 MB of word
//! embeddings into memory and projects its position table afresh for every pair, which costs more than the pair does.

mod deberta;
mod encoder;
mod in_place;
mod meaning;
mod minilm;
mod positions;
mod weights;

use std::path::Path;

pub use deberta::{Deberta, Inference};
pub use meaning::Meaning;
pub use minilm::MiniLm;
use tokenizers::{Tokenizer, TruncationParams};

use crate::Error;

/// Both networks are this wide.
const WIDTH: usize = 384;

/// Bounds the cost of a pass. Up to this distance, too, DeBERTa's positions need no logarithmic buckets.
const MAX_TOKENS: usize = 128;

fn load_tokenizer(path: &Path) -> Result<Tokenizer, Error> {
    let mut tokenizer = Tokenizer::from_file(path).map_err(Error::model)?;
    let truncation = TruncationParams { max_length: MAX_TOKENS, ..TruncationParams::default() };
    tokenizer.with_padding(None).with_truncation(Some(truncation)).map_err(Error::model)?;
    // A "[SEP]" that a learner types is only text.
    tokenizer.set_encode_special_tokens(true);
    Ok(tokenizer)
}
