//! The model files, pinned. The weights in `score` were fitted to exactly these.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub struct Repository {
    pub name: &'static str,
    pub revision: &'static str,
}

#[derive(Clone, Copy)]
pub struct ModelFile {
    pub repository: Repository,
    pub name: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

const DEBERTA: Repository =
    Repository { name: "cross-encoder/nli-deberta-v3-xsmall", revision: "a150876415327c80daeff35ca6f68f5ed8cf5c24" };

const MINILM: Repository =
    Repository { name: "sentence-transformers/all-MiniLM-L6-v2", revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41" };

pub const DEBERTA_TOKENIZER: ModelFile = ModelFile {
    repository: DEBERTA,
    name: "tokenizer.json",
    bytes: 8_656_624,
    sha256: "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
};

pub const DEBERTA_WEIGHTS: ModelFile = ModelFile {
    repository: DEBERTA,
    name: "model.safetensors",
    bytes: 283_353_172,
    sha256: "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
};

pub const MINILM_TOKENIZER: ModelFile = ModelFile {
    repository: MINILM,
    name: "tokenizer.json",
    bytes: 466_247,
    sha256: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
};

pub const MINILM_WEIGHTS: ModelFile = ModelFile {
    repository: MINILM,
    name: "model.safetensors",
    bytes: 90_868_376,
    sha256: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
};

pub const ALL: [ModelFile; 4] = [DEBERTA_TOKENIZER, DEBERTA_WEIGHTS, MINILM_TOKENIZER, MINILM_WEIGHTS];

impl ModelFile {
    pub fn url(&self, hub: &str) -> String {
        let Repository { name, revision } = self.repository;
        format!("{}/{name}/resolve/{revision}/{}", hub.trim_end_matches('/'), self.name)
    }

    /// The revision is in the path, so that one release never loads the files of another.
    pub fn path(&self, folder: &Path) -> PathBuf {
        folder.join(self.repository.name).join(self.repository.revision).join(self.name)
    }

    /// The size is enough to go by, because a file gets its name only once its checksum has passed.
    pub fn is_in(&self, folder: &Path) -> bool {
        self.path(folder).metadata().is_ok_and(|found| found.len() == self.bytes)
    }
}
