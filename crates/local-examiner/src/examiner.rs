use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use material::Rubric;
use model::examination::Examination;

use crate::marking::mark;
use crate::reader::Reader;
use crate::score::Scorer;
use crate::worker::Worker;
use crate::{Error, files};

/// Room for two classes to answer at once, which is a few seconds of work.
const QUEUE: usize = 64;

pub struct LocalExaminer {
    folder: PathBuf,
    worker: OnceLock<Worker<Option<Models>>>,
}

struct Models {
    reader: Reader,
    scorer: Scorer,
}

impl LocalExaminer {
    /// Loads nothing and starts no thread.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, worker: OnceLock::new() }
    }

    /// Looks at the folder each time, so it notices a pull made while running.
    pub fn is_installed(&self) -> bool {
        is_installed(&self.folder)
    }

    /// Marks on the examiner's own low-priority thread, which loads the models on first use. Any executor will do.
    /// A full queue is [`Error::Busy`].
    pub async fn examine(&self, rubric: &Rubric, reply: &str) -> Result<Examination, Error> {
        let (folder, rubric, reply) = (self.folder.clone(), rubric.clone(), reply.to_owned());
        let job = move |loaded: &mut Option<Models>| {
            let Models { reader, scorer } = match loaded {
                Some(models) => models,
                None => loaded.insert(Models::load(&folder)?),
            };
            mark(reader, scorer, &rubric, &reply)
        };
        self.worker()?.run(job)?.await?
    }

    fn worker(&self) -> Result<&Worker<Option<Models>>, Error> {
        if let Some(worker) = self.worker.get() {
            return Ok(worker);
        }
        // If two callers race, the loser's is dropped before it has loaded anything.
        let started = Worker::start(QUEUE)?;
        Ok(self.worker.get_or_init(|| started))
    }
}

impl Models {
    fn load(folder: &Path) -> Result<Self, Error> {
        if !is_installed(folder) {
            return Err(Error::NotInstalled);
        }
        Ok(Self { reader: Reader::load(folder)?, scorer: Scorer::fitted() })
    }
}

fn is_installed(folder: &Path) -> bool {
    files::ALL.iter().all(|file| file.is_in(folder))
}
