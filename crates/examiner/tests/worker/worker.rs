//! Stands in for `errata` as the sandbox's worker, so that these tests need not build the server.

fn main() -> std::io::Result<()> {
    sandbox::worker::main()
}
