//! Keeps readings beside the models, so that only the first run takes minutes. Delete the file if a network changes.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use local_examiner::Error;
use local_examiner::parts::{Case, Read, Reader, Reading};

pub struct CachedReader {
    reader: Reader,
    known: HashMap<[String; 3], Reading>,
    path: PathBuf,
    file: File,
}

impl CachedReader {
    pub fn open(models: &Path) -> anyhow::Result<Self> {
        let path = models.join("readings.jsonl");
        let file = File::options().create(true).read(true).append(true).open(&path)?;
        // An interrupted run may have left half a line.
        let lines = BufReader::new(&file).lines().map_while(Result::ok);
        let known = lines.filter_map(|line| serde_json::from_str(&line).ok()).collect();
        Ok(Self { reader: Reader::load(models)?, known, path, file })
    }
}

impl Read for CachedReader {
    fn read(&mut self, case: Case) -> Result<Reading, Error> {
        let key = [case.question, case.point, case.reply].map(str::to_owned);
        if let Some(reading) = self.known.get(&key) {
            return Ok(reading.clone());
        }
        let reading = self.reader.read(case)?;
        let line = serde_json::to_string(&(&key, &reading)).map_err(std::io::Error::from);
        line.and_then(|line| writeln!(self.file, "{line}"))
            .map_err(|source| Error::File { path: self.path.clone(), source })?;
        self.known.insert(key, reading.clone());
        Ok(reading)
    }

    fn similarity(&mut self, first: &str, second: &str) -> Result<f64, Error> {
        self.reader.similarity(first, second)
    }

    fn knows(&self, word: &str) -> bool {
        self.reader.knows(word)
    }
}
