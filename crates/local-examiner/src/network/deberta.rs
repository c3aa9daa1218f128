//! Whether one text follows from another.

use std::path::Path;

use candle_core::IndexOp;
use candle_nn::ops::softmax_last_dim;
use serde::{Deserialize, Serialize};
use tokenizers::Tokenizer;

use super::encoder::{Architecture, Encoder, Linear, Norm};
use super::in_place::gelu;
use super::weights::Weights;
use super::{MAX_TOKENS, load_tokenizer};
use crate::{Error, files};

const ARCHITECTURE: Architecture = Architecture {
    prefix: "deberta.encoder.layer",
    projections: ["query_proj", "key_proj", "value_proj"],
    layers: 12,
    heads: 6,
    epsilon: 1e-7,
};

const MIDDLE: usize = ARCHITECTURE.layers / 2;
const SEPARATOR: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inference {
    /// The probability that the premise rules the hypothesis out.
    pub contradiction: f64,
    /// The probability that the premise implies the hypothesis.
    pub entailment: f64,
    /// The middle layer's mean state for each text, when read after the other. The last layers are tuned to strict
    /// logic, and lose some of what tells a loosely right answer from a wrong one.
    pub impression: Vec<f32>,
}

pub struct Deberta {
    tokenizer: Tokenizer,
    weights: Weights,
    input_norm: Norm,
    encoder: Encoder,
    pooler: Linear,
    classifier: Linear,
}

impl Deberta {
    pub fn load(folder: &Path) -> Result<Self, Error> {
        // First, so that the weights reuse the memory that parsing it leaves free.
        let tokenizer = load_tokenizer(&files::DEBERTA_TOKENIZER.path(folder))?;
        let weights = Weights::open(&files::DEBERTA_WEIGHTS.path(folder))?;
        let norm = |name| Norm::load(&weights, name, ARCHITECTURE.epsilon);
        let table = weights.tensor("deberta.encoder.rel_embeddings.weight")?;
        let in_reach = table.narrow(0, table.dim(0)? / 2 - MAX_TOKENS, 2 * MAX_TOKENS)?;
        let positions = norm("deberta.encoder.LayerNorm")?.forward(&in_reach)?;
        Ok(Self {
            tokenizer,
            input_norm: norm("deberta.embeddings.LayerNorm")?,
            encoder: Encoder::load(&weights, &ARCHITECTURE, Some(&positions))?,
            pooler: Linear::load(&weights, "pooler.dense")?,
            classifier: Linear::load(&weights, "classifier")?,
            weights,
        })
    }

    pub fn infer(&self, premise: &str, hypothesis: &str) -> Result<Inference, Error> {
        let encode = |pair: (&str, &str)| self.tokenizer.encode_fast(pair, true).map_err(Error::model);
        let pairs = [encode((premise, hypothesis))?, encode((hypothesis, premise))?];
        let tokens = pairs[0].len();

        // The two orders are equally long, so they share a pass as far as the middle layer.
        let ids = [pairs[0].get_ids(), pairs[1].get_ids()].concat();
        let words = self.weights.rows("deberta.embeddings.word_embeddings.weight", &ids)?;
        let middle = self.encoder.forward(self.input_norm.forward(&words)?, tokens, 0..MIDDLE)?.chunk(2, 0)?;

        let mut impression = Vec::new();
        for (pair, states) in pairs.iter().zip(&middle) {
            let second_text = pair.get_ids().iter().position(|&id| id == SEPARATOR).map_or(0, |at| at + 1);
            impression.extend(states.i(second_text..)?.mean(0)?.to_vec1::<f32>()?);
        }

        let last = self.encoder.forward(middle[0].clone(), tokens, MIDDLE..ARCHITECTURE.layers)?;
        let logits = self.classifier.forward(&gelu(self.pooler.forward(&last.i(..1)?)?)?)?;
        let chances = softmax_last_dim(&logits)?.i(0)?.to_vec1::<f32>()?;
        Ok(Inference { contradiction: chances[0].into(), entailment: chances[1].into(), impression })
    }
}
