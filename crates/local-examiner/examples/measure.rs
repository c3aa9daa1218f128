//! Fits the scorer to human-labelled short answers, and measures the examiner on questions that it was not fitted on.
//!
//! `measure MODELS DATA [COEFFICIENTS]` reads the models from one folder and `*.jsonl` from another. With a third path
//! it writes the coefficients there, fitted on every question.

mod measuring;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, bail};
use local_examiner::LocalExaminer;
use local_examiner::parts::{Read, Scorer, features, mark};
use measuring::cache::CachedReader;
use measuring::data::{self, Answer, FOLDS};
use measuring::{fit, report, tricks};

/// One reply in this many is timed.
const TIMED_EVERY: usize = 20;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [models, folder, output @ ..] = arguments.as_slice() else {
        bail!("usage: measure MODELS DATA [COEFFICIENTS]")
    };
    let answers = data::load(folder)?;
    time(models, &answers)?;
    // One thread, as in the server.
    rayon::ThreadPoolBuilder::new().num_threads(1).build()?.install(|| validate(models, &answers, output.first()))
}

/// Runs before anything large is loaded, so that the peak memory is the examiner's.
fn time(models: &Path, answers: &[Answer]) -> Result<()> {
    let examiner = LocalExaminer::new(models.to_owned());
    let mut times = Vec::new();
    for answer in answers.iter().step_by(TIMED_EVERY) {
        let start = Instant::now();
        futures::executor::block_on(examiner.examine(&answer.rubric(), &answer.reply))?;
        times.push(start.elapsed());
    }
    report::cost(times);
    Ok(())
}

fn validate(models: &Path, answers: &[Answer], output: Option<&PathBuf>) -> Result<()> {
    let mut reader = CachedReader::open(models)?;
    let mut rows = Vec::new();
    for answer in answers {
        rows.push(features(answer.case(), &reader.read(answer.case())?));
    }
    let scorers = fit::leaving_out_each_fold(answers, &rows)?;
    if let Some(path) = output {
        write(path, &scorers[FOLDS])?;
    }

    let mut examine = |answer: &Answer, reply: &str| -> Result<_> {
        Ok(mark(&mut reader, &scorers[answer.fold], &answer.rubric(), reply)?.points.remove(0))
    };
    let mut marked = Vec::new();
    for answer in answers {
        marked.push((answer, examine(answer, &answer.reply)?));
    }
    for corpus in marked.chunk_by(|a, b| a.0.corpus == b.0.corpus) {
        report::agreement(&corpus[0].0.corpus, corpus);
    }
    report::agreement("all", &marked);

    for (name, trick) in tricks::ALL {
        let questions = answers.chunk_by(|a, b| a.question_id == b.question_id).map(|answers| &answers[0]);
        let verdicts = questions.map(|answer| examine(answer, &trick(answer))).collect::<Result<Vec<_>>>()?;
        report::passes(name, &verdicts);
    }
    Ok(())
}

fn write(path: &Path, scorer: &Scorer) -> Result<()> {
    let line = |weights: &[f64]| weights.iter().map(|weight| format!("{weight:11.6}")).collect::<String>() + "\n";
    Ok(std::fs::write(path, scorer.0.chunks(10).map(line).collect::<String>())?)
}
