//! A section's words, and how numbers and links are written among them.

use yew::prelude::*;

use crate::formats::link::Link;
use crate::session::app::App;
use crate::session::learn::Section;
use crate::text::grouped;

/// Paragraphs, in which a word between asterisks is a term that is being introduced. They state no measured result:
/// the figure does that.
pub(in crate::ui::learn) struct Text {
    pub before: &'static [&'static str],
    pub figure: Html,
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

/// With a true minus sign.
pub(in crate::ui::learn) fn decimal(value: impl Into<f64>, decimals: usize) -> String {
    grouped(value.into(), decimals).replace('-', "−")
}

/// With a plus sign too.
pub(in crate::ui::learn) fn signed(value: impl Into<f64>, decimals: usize) -> String {
    let value = value.into();
    format!("{}{}", if value > 0.0 { "+" } else { "" }, decimal(value, decimals))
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
