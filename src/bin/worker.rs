//! The Web Worker in which agents think.

fn main() {
    stacklab::run_worker();
}
