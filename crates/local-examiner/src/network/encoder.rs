//! The transformer layers that both networks are made of. States are `[sequences × tokens, WIDTH]`.

use std::ops::Range;

use candle_core::{Result, Tensor};
use candle_nn::ops::{layer_norm, softmax_last_dim};

use super::WIDTH;
use super::in_place::{add, gelu};
use super::positions::{Distances, Positions};
use super::weights::Weights;

pub struct Architecture {
    /// What the names of the layers' tensors start with.
    pub prefix: &'static str,
    /// The names of the query, key and value projections.
    pub projections: [&'static str; 3],
    pub layers: usize,
    pub heads: usize,
    pub epsilon: f32,
}

pub struct Encoder {
    layers: Vec<Layer>,
}

impl Encoder {
    /// With a table of relative positions, attention is DeBERTa's. Without one it is BERT's.
    pub fn load(weights: &Weights, architecture: &Architecture, positions: Option<&Tensor>) -> Result<Self> {
        let layers = (0..architecture.layers).map(|index| Layer::load(weights, architecture, index, positions));
        Ok(Self { layers: layers.collect::<Result<_>>()? })
    }

    /// Runs some of the layers. Every sequence is `tokens` long, so nothing is padded or masked.
    pub fn forward(&self, states: Tensor, tokens: usize, layers: Range<usize>) -> Result<Tensor> {
        let distances = Distances::new(tokens)?;
        self.layers[layers].iter().try_fold(states, |states, layer| layer.forward(&states, &distances))
    }
}

struct Layer {
    heads: usize,
    query: Linear,
    key: Linear,
    value: Linear,
    positions: Option<Positions>,
    merge: Linear,
    attention_norm: Norm,
    widen: Linear,
    narrow: Linear,
    output_norm: Norm,
}

impl Layer {
    fn load(weights: &Weights, architecture: &Architecture, index: usize, table: Option<&Tensor>) -> Result<Self> {
        let &Architecture { prefix, projections, heads, epsilon, .. } = architecture;
        let linear = |name: &str| Linear::load(weights, &format!("{prefix}.{index}.{name}"));
        let norm = |name: &str| Norm::load(weights, &format!("{prefix}.{index}.{name}"), epsilon);
        let [query, key, value] = projections.map(|name| linear(&format!("attention.self.{name}")));

        // Scores are divided by the root of the number of products summed in each. Scaling the queries does it once.
        let terms = if table.is_some() { 3 } else { 1 };
        let (query, key) = (query?.scaled(((terms * WIDTH / heads) as f64).sqrt().recip())?, key?);
        let project =
            |table| Positions::new(by_head(&query.forward(table)?, heads)?, by_head(&key.forward(table)?, heads)?);
        Ok(Self {
            heads,
            positions: table.map(project).transpose()?,
            query,
            key,
            value: value?,
            merge: linear("attention.output.dense")?,
            attention_norm: norm("attention.output.LayerNorm")?,
            widen: linear("intermediate.dense")?,
            narrow: linear("output.dense")?,
            output_norm: norm("output.LayerNorm")?,
        })
    }

    fn forward(&self, states: &Tensor, distances: &Distances) -> Result<Tensor> {
        let attended = self.merge.forward(&self.attend(states, distances)?)?;
        let states = self.attention_norm.forward(&add(attended, states)?)?;
        let fed = self.narrow.forward(&gelu(self.widen.forward(&states)?)?)?;
        self.output_norm.forward(&add(fed, &states)?)
    }

    fn attend(&self, states: &Tensor, distances: &Distances) -> Result<Tensor> {
        let project = |linear: &Linear| by_head(&linear.forward(states)?, self.heads);
        let by_sequence = |heads: &Tensor| heads.reshape(((), distances.tokens, WIDTH / self.heads));
        let (queries, keys, values) = (project(&self.query)?, project(&self.key)?, project(&self.value)?);

        let mut scores = by_sequence(&queries)?.matmul(&by_sequence(&keys)?.t()?)?;
        if let Some(positions) = &self.positions {
            scores = add(scores, &positions.scores(&queries, &keys, distances)?)?;
        }
        let mixed = softmax_last_dim(&scores)?.matmul(&by_sequence(&values)?)?;
        mixed.reshape(values.shape())?.transpose(0, 1)?.reshape(states.shape())
    }
}

/// From `[rows, WIDTH]` to `[heads, rows, WIDTH / heads]`.
fn by_head(states: &Tensor, heads: usize) -> Result<Tensor> {
    states.reshape(((), heads, WIDTH / heads))?.transpose(0, 1)?.contiguous()
}

pub struct Linear {
    /// `[inputs, outputs]`, which multiplies faster than the file's order.
    weight: Tensor,
    bias: Tensor,
}

impl Linear {
    pub fn load(weights: &Weights, name: &str) -> Result<Self> {
        let weight = weights.tensor(&format!("{name}.weight"))?.t()?.contiguous()?;
        Ok(Self { weight, bias: weights.tensor(&format!("{name}.bias"))? })
    }

    fn scaled(self, factor: f64) -> Result<Self> {
        Ok(Self { weight: self.weight.affine(factor, 0.0)?, bias: self.bias.affine(factor, 0.0)? })
    }

    pub fn forward(&self, states: &Tensor) -> Result<Tensor> {
        add(states.matmul(&self.weight)?, &self.bias)
    }
}

pub struct Norm {
    weight: Tensor,
    bias: Tensor,
    epsilon: f32,
}

impl Norm {
    pub fn load(weights: &Weights, name: &str, epsilon: f32) -> Result<Self> {
        let part = |part| weights.tensor(&format!("{name}.{part}"));
        Ok(Self { weight: part("weight")?, bias: part("bias")?, epsilon })
    }

    pub fn forward(&self, states: &Tensor) -> Result<Tensor> {
        layer_norm(states, &self.weight, &self.bias, self.epsilon)
    }
}
