//! What a text is about.

use std::path::Path;

use tokenizers::Tokenizer;

use super::encoder::{Architecture, Encoder, Norm};
use super::in_place::add;
use super::load_tokenizer;
use super::meaning::Meaning;
use super::weights::Weights;
use crate::{Error, files};

const ARCHITECTURE: Architecture = Architecture {
    prefix: "encoder.layer",
    projections: ["query", "key", "value"],
    layers: 6,
    heads: 12,
    epsilon: 1e-12,
};

pub struct MiniLm {
    tokenizer: Tokenizer,
    weights: Weights,
    input_norm: Norm,
    encoder: Encoder,
}

impl MiniLm {
    pub fn load(folder: &Path) -> Result<Self, Error> {
        let weights = Weights::open(&files::MINILM_WEIGHTS.path(folder))?;
        Ok(Self {
            tokenizer: load_tokenizer(&files::MINILM_TOKENIZER.path(folder))?,
            input_norm: Norm::load(&weights, "embeddings.LayerNorm", ARCHITECTURE.epsilon)?,
            encoder: Encoder::load(&weights, &ARCHITECTURE, None)?,
            weights,
        })
    }

    pub fn meaning(&self, text: &str) -> Result<Meaning, Error> {
        let encoding = self.tokenizer.encode_fast(text, true).map_err(Error::model)?;
        let ids = encoding.get_ids();
        let places: Vec<u32> = (0..).take(ids.len()).collect();
        let embed = |table, rows| self.weights.rows(&format!("embeddings.{table}_embeddings.weight"), rows);
        let inputs = add(add(embed("word", ids)?, &embed("position", &places)?)?, &embed("token_type", &[0])?)?;
        let states = self.encoder.forward(self.input_norm.forward(&inputs)?, ids.len(), 0..ARCHITECTURE.layers)?;
        Ok(Meaning::new(states.to_vec2()?))
    }

    /// Whether a lower-case word is among the 20,000 or so commonest in English.
    pub fn knows(&self, word: &str) -> bool {
        self.tokenizer.token_to_id(word).is_some()
    }
}
