//! `errata content check`: what reading a file cannot tell, such as whether a program's tests catch its mistakes.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use material::{Problem, Problems, Source};
use model::markup::formulas;
use sandbox::{Outcome, Sandbox};

use crate::content;

#[tokio::main]
pub async fn run(folder: Option<PathBuf>) -> Result<()> {
    let sources = match &folder {
        None => content::configured()?.sources,
        Some(folder) => {
            let built_in = content::built_in()?;
            let known = built_in.sources.len();
            let added = content::with_folder(built_in, folder)?.sources.split_off(known);
            ensure!(!added.is_empty(), "{} holds no .toml file", folder.display());
            added
        }
    };
    verify(sources.iter(), &super::sandbox()?).await?;
    let mistakes: usize = sources.iter().map(|source| source.mistakes.len()).sum();
    println!("No problems. Files: {}. Mistakes to plant: {mistakes}.", sources.len());
    Ok(())
}

pub async fn verify(sources: impl Iterator<Item = &Source>, sandbox: &Sandbox) -> Result<()> {
    let mut problems = Vec::new();
    for source in sources {
        let found = match &source.tests {
            Some(tests) => program_problems(source, tests, sandbox).await?,
            None => passage_problems(source),
        };
        problems.extend(found.into_iter().map(|(line, message)| Problem { path: source.path.clone(), line, message }));
    }
    ensure!(problems.is_empty(), Problems(problems));
    Ok(())
}

async fn program_problems(source: &Source, tests: &str, sandbox: &Sandbox) -> Result<Vec<(usize, String)>> {
    let why = match sandbox.test(&source.lines.join("\n"), tests).await? {
        Outcome::Passed => None,
        Outcome::Failed(why) | Outcome::NotPython(why) => Some(why),
        Outcome::TooSlow => Some("it takes too long".into()),
        Outcome::TooBig => Some("it needs too much memory".into()),
    };
    if let Some(why) = why {
        return Ok(vec![(source.file_line, format!("the correct program does not pass its tests: {why}"))]);
    }
    let mut problems = Vec::new();
    for mistake in &source.mistakes {
        let message = match sandbox.test(&source.plant(mistake).lines.join("\n"), tests).await? {
            Outcome::Passed => "the tests still pass with this mistake planted; add one that catches it".into(),
            Outcome::NotPython(why) => format!("with this mistake planted the program is not Python: {why}"),
            _ => continue,
        };
        problems.push((mistake.file_line, message));
    }
    Ok(problems)
}

fn passage_problems(source: &Source) -> Vec<(usize, String)> {
    let bad_latex = |markup: &String| {
        formulas(markup).find(|tex| !material::can_typeset(tex)).map(|tex| format!(r"KaTeX cannot read \({tex}\)"))
    };
    if let Some(message) = source.lines.iter().chain([&source.prompt]).find_map(bad_latex) {
        return vec![(source.file_line, message)];
    }
    let problem = |mistake: &material::Mistake| {
        let challenge = source.plant(mistake);
        let key = challenge.key.as_ref()?;
        let planted = &challenge.lines[key.line];
        let unmarkable = !checker::fix::is_markable(&challenge, key);
        let message =
            unmarkable.then(|| "the fix cannot be told from the mistake; capitals and accents do not count".into());
        Some((mistake.file_line, message.or_else(|| [planted, &key.explanation].into_iter().find_map(bad_latex))?))
    };
    source.mistakes.iter().filter_map(problem).collect()
}
