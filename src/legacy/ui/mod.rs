//! The page: yew components over the session, and the browser's side of everything that the session cannot touch.

mod audio;
mod browser;
mod canvas;
mod input;
mod paint;
mod shell;
mod views;
mod widgets;
mod workers;

/// Starts the app in the element `#app`.
pub fn main() {
    std::panic::set_hook(Box::new(|panic| browser::show_crash(&panic.to_string())));
    shell::start();
    input::listen();
    if let Some(root) = browser::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<views::Root>::with_root(root).render();
    }
}
