//! The site's page.

fn main() {
    stacklab::run_page();
}
