//! The command line.

fn main() -> std::process::ExitCode {
    stacklab::run_cli()
}
