//! The parts that views are made of.

pub(super) mod agent;
pub(super) mod chart;
pub(super) mod controls;
pub(super) mod exhibits;
pub(super) mod fields;
pub(super) mod forecast;
pub(super) mod results;
pub(super) mod rules;
pub(super) mod seat;

use yew::prelude::*;
use yew::virtual_dom::VTag;

/// An element with a class and children. Plain markup goes through here, which costs far less code than `html!`.
pub(super) fn el(tag: &'static str, class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    element(tag, class, &[], children.into_iter().collect())
}

/// An element with a class and text.
pub(super) fn txt(tag: &'static str, class: &'static str, text: impl AsRef<str>) -> Html {
    element(tag, class, &[], vec![text.as_ref().into()])
}

pub(super) fn element(
    tag: &'static str,
    class: &'static str,
    attributes: &[(&'static str, &str)],
    children: Vec<Html>,
) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    attributes.iter().for_each(|&(name, value)| element.add_attribute(name, value.to_owned()));
    element.add_children(children);
    element.into()
}

/// The markup if the condition holds. Otherwise a placeholder, so that its siblings keep their identity.
pub(super) fn when(condition: bool, markup: impl FnOnce() -> Html) -> Html {
    if condition { markup() } else { Html::default() }
}

/// A progress bar from 0 to 1.
pub(super) fn progress(label: &str, share: f64) -> Html {
    element("progress", "", &[("aria-label", label), ("value", &format!("{share:.3}"))], Vec::new())
}

/// Names and values.
pub(super) fn facts<'a>(class: &'static str, facts: impl IntoIterator<Item = (&'a str, String)>) -> Html {
    el("dl", class, facts.into_iter().map(|(name, value)| el("div", "", [txt("dt", "", name), txt("dd", "", value)])))
}
