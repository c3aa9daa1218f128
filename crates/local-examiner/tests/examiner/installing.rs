use std::fs::File;
use std::os::unix::fs::symlink;
use std::path::Path;

use futures::executor::block_on;
use local_examiner::{Error, LocalExaminer};
use material::Task;
use tempfile::TempDir;

use crate::{MODELS, rubric};

fn try_marking(examiner: &LocalExaminer) -> Result<(), Error> {
    block_on(examiner.examine(&rubric(Task::Answer, "Why?", &["It rained."]), "it was raining")).map(drop)
}

#[test]
fn can_be_shared_and_spawned() {
    fn is_send(_: impl Send) {}
    let examiner = LocalExaminer::new("unused".into());
    is_send(examiner.examine(&rubric(Task::Answer, "", &[]), ""));
    is_send(local_examiner::pull(Path::new("unused"), |_, _| ()));
}

#[test]
fn notices_models_that_arrive_later() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("models");
    let examiner = LocalExaminer::new(folder.clone());
    assert!(!examiner.is_installed());
    assert!(matches!(try_marking(&examiner), Err(Error::NotInstalled)));

    symlink(MODELS.canonicalize().unwrap(), folder).unwrap();
    assert!(examiner.is_installed());
    try_marking(&examiner).unwrap();
}

#[test]
fn damaged_files_are_an_error() {
    let folder = TempDir::new().unwrap();
    for entry in walkdir::WalkDir::new(&*MODELS) {
        let entry = entry.unwrap();
        let copy = folder.path().join(entry.path().strip_prefix(&*MODELS).unwrap());
        if entry.path().is_dir() {
            std::fs::create_dir_all(copy).unwrap();
        } else {
            File::create(copy).unwrap().set_len(entry.path().metadata().unwrap().len()).unwrap();
        }
    }
    assert!(matches!(try_marking(&LocalExaminer::new(folder.path().to_owned())), Err(Error::Model(_))));
}
