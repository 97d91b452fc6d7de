//! The site. The page and its workers load the same program, so that what they share is downloaded once.

fn main() {
    if web_sys::window().is_some() { stacklab::run_page() } else { stacklab::run_worker() }
}
