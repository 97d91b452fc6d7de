//! A section's words, and how numbers and links are written among them.

use yew::prelude::*;

use crate::formats::link::Link;
use crate::session::app::App;
use crate::session::learn::Section;

/// Paragraphs, in which a word between asterisks is a term that is being introduced. They state no measured result:
/// the figure does that.
pub(in crate::ui::learn) struct Text {
    pub before: &'static [&'static str],
    /// Shown once the figure is.
    pub after: &'static [&'static str],
}

pub(in crate::ui::learn) fn paragraphs(texts: &[&'static str]) -> Html {
    html! {
        for text in texts {
            <p>
                for (index, part) in text.split('*').enumerate() {
                    if index % 2 == 1 { <b>{ part }</b> } else { { part } }
                }
            </p>
        }
    }
}

/// A link within Learn, which stays embedded if the page is.
pub(in crate::ui::learn) fn address(app: &App, mut link: Link) -> String {
    if app.is_embedded() {
        link.add("embed", 1);
    }
    link.to_string()
}

pub(in crate::ui::learn) fn link_to(app: &App, section: Section) -> String {
    address(app, section.link())
}
