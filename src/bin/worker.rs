//! The site's worker.

fn main() {
    stacklab::run_worker();
}
