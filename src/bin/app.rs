//! The page.

fn main() {
    stacklab::run_page();
}
