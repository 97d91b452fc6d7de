//! The contents page, or the section that the address names.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::contents::Contents;
use super::section::SectionPage;
use crate::ui::browser;
use crate::ui::shell::use_session;

#[component]
pub(in crate::ui) fn LearnView() -> Html {
    let section = use_session().app().learn().section();
    let has_turned_a_page = use_mut_ref(|| false);
    use_effect_with(section, move |_| {
        // Not on arrival, when taking the focus would scroll a page in which this one is embedded.
        if has_turned_a_page.replace(true) {
            if let Ok(Some(heading)) = browser::document().query_selector("main h1") {
                heading.unchecked_into::<HtmlElement>().focus().ok();
            }
            browser::scroll_to_top();
        }
    });
    match section {
        Some(section) => html! { <SectionPage key={section.to_string()} {section} /> },
        None => html! { <Contents /> },
    }
}
