//! Ridge logistic regression, by gradient descent with momentum.

use candle_core::{DType, Device, Result, Tensor};
use local_examiner::parts::{SUMMARIES, Scorer};

use super::data::{Answer, FOLDS};

const PENALTY: f64 = 10.0;
const STEPS: usize = 500;
const STEP_SIZE: f64 = 0.5;
const MOMENTUM: f64 = 0.95;

/// The impression has enough features to learn each question by heart. Shrinking them makes the penalty bite harder.
const IMPRESSION_SCALE: f64 = 0.07;

/// A scorer for each fold, fitted without it, and then one fitted on all. They are the columns of one matrix.
pub fn leaving_out_each_fold(answers: &[Answer], rows: &[Vec<f64>]) -> Result<Vec<Scorer>> {
    let scales: Vec<_> = (0..rows[0].len()).map(|feature| Scale::of(rows, feature)).collect();
    let scaled = |row: &Vec<f64>| {
        let features = row.iter().zip(&scales).map(|(value, scale)| (value - scale.mean) * scale.factor);
        [1.0].into_iter().chain(features).collect()
    };
    let inputs = matrix(rows.iter().map(scaled))?;
    let labels = matrix(answers.iter().map(|answer| vec![answer.is_right().into(); FOLDS + 1]))?;
    let seen = matrix(answers.iter().map(|answer| (0..=FOLDS).map(|fold| (fold != answer.fold).into()).collect()))?;

    let mut weights = Tensor::zeros((scales.len() + 1, FOLDS + 1), DType::F32, &Device::Cpu)?;
    let mut velocity = weights.clone();
    for _ in 0..STEPS {
        let errors = ((candle_nn::ops::sigmoid(&inputs.matmul(&weights)?)? - &labels)? * &seen)?;
        let gradient = (inputs.t()?.matmul(&errors)? + (&weights * PENALTY)?)?;
        velocity = ((velocity * MOMENTUM)? - (gradient * (STEP_SIZE / rows.len() as f64))?)?;
        weights = (weights + &velocity)?;
    }
    Ok(weights.t()?.to_dtype(DType::F64)?.to_vec2()?.iter().map(|fitted| unscaled(fitted, &scales)).collect())
}

fn matrix(rows: impl Iterator<Item = Vec<f64>>) -> Result<Tensor> {
    Tensor::new(rows.collect::<Vec<_>>(), &Device::Cpu)?.to_dtype(DType::F32)
}

struct Scale {
    mean: f64,
    factor: f64,
}

impl Scale {
    fn of(rows: &[Vec<f64>], feature: usize) -> Self {
        let count = rows.len() as f64;
        let mean = rows.iter().map(|row| row[feature]).sum::<f64>() / count;
        let deviation = (rows.iter().map(|row| (row[feature] - mean).powi(2)).sum::<f64>() / count).sqrt();
        Self { mean, factor: if feature < SUMMARIES { 1.0 } else { IMPRESSION_SCALE } / deviation.max(1e-9) }
    }
}

/// Folds the scaling into the coefficients, so that the examiner needs nothing else.
fn unscaled(fitted: &[f64], scales: &[Scale]) -> Scorer {
    let weights: Vec<_> = fitted[1..].iter().zip(scales).map(|(weight, scale)| weight * scale.factor).collect();
    let shift: f64 = weights.iter().zip(scales).map(|(weight, scale)| weight * scale.mean).sum();
    Scorer([fitted[0] - shift].into_iter().chain(weights).collect())
}
