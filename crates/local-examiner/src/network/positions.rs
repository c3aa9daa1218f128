//! DeBERTa's disentangled attention, which scores each pair of tokens by their distance as well as their content.

use candle_core::{Device, Result, Tensor};

use super::in_place::add;

/// One layer's projections of the table of distances, as `[heads, width of a head, distances]`. The middle one is zero.
pub struct Positions {
    queries: Tensor,
    keys: Tensor,
}

impl Positions {
    pub fn new(queries: Tensor, keys: Tensor) -> Result<Self> {
        Ok(Self { queries: queries.t()?.contiguous()?, keys: keys.t()?.contiguous()? })
    }

    /// What distance adds to the score of every query against every key.
    pub fn scores(&self, queries: &Tensor, keys: &Tensor, distances: &Distances) -> Result<Tensor> {
        let (tokens, span) = (distances.tokens, 2 * distances.tokens - 1);
        let against = |content: &Tensor, table: &Tensor, picks: &Tensor| {
            let in_reach = table.narrow(2, table.dim(2)? / 2 + 1 - tokens, span)?;
            content.matmul(&in_reach)?.reshape(((), tokens * span))?.index_select(picks, 1)
        };
        add(against(queries, &self.keys, &distances.by_query)?, &against(keys, &self.queries, &distances.by_key)?)
    }
}

/// Where each pair of a query and a key finds its score in a table of every token against every distance.
pub struct Distances {
    pub tokens: usize,
    by_query: Tensor,
    by_key: Tensor,
}

impl Distances {
    pub fn new(tokens: usize) -> Result<Self> {
        let picks = |row: fn(usize, usize) -> usize| {
            let pairs = (0..tokens).flat_map(|query| (0..tokens).map(move |key| (query, key)));
            let cells = pairs.map(|(query, key)| row(query, key) * (2 * tokens - 1) + tokens - 1 + query - key);
            Tensor::from_iter(cells.map(|cell| cell as u32), &Device::Cpu)
        };
        Ok(Self { tokens, by_query: picks(|query, _| query)?, by_key: picks(|_, key| key)? })
    }
}
