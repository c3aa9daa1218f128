fn main() {
    let t = std::fs::read(std::env::args().nth(1).expect("path")).expect("file");
    match decks::questions(&String::from_utf8_lossy(&t), model::Subject::Maths, model::AgeBand::Middle) {
        Ok(r) => {
            for q in r.questions {
                println!("{:?} {:?} {} {} {}", q.prompt, q.options, q.answer, q.topic.name, q.difficulty);
            }
            for s in r.skipped {
                println!("SKIP {s}");
            }
        }
        Err(e) => {
            eprintln!("{e}");
            std::process::exit(1)
        }
    }
}
