fn main() {
    // A release build embeds these folders, and must notice a new file in either.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=../content");
        println!("cargo::rerun-if-changed=../target/site");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
