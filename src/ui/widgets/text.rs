//! Small pieces that only show something.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct HeadingProps {
    pub title: AttrValue,
    pub children: Html,
}

/// A view's heading, with the sentence that explains it.
#[component]
pub(in crate::ui) fn Heading(props: &HeadingProps) -> Html {
    html! {
        <div class="view-heading">
            <h1>{ &props.title }</h1>
            <p>{ props.children.clone() }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct ProgressProps {
    pub label: AttrValue,
    /// From 0 to 1.
    pub share: f64,
}

#[component]
pub(in crate::ui) fn Progress(props: &ProgressProps) -> Html {
    html! { <progress aria-label={&props.label} value={format!("{:.3}", props.share)} /> }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct FactsProps {
    /// Names and values.
    pub facts: Vec<(String, String)>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(in crate::ui) fn Facts(props: &FactsProps) -> Html {
    html! {
        <dl class={classes!("facts", props.class.clone())}>
            for (name, value) in &props.facts {
                <div><dt>{ name }</dt><dd>{ value }</dd></div>
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct TermProps {
    pub word: AttrValue,
    pub meaning: AttrValue,
}

/// A word of the trade, which explains itself on hover, focus or tap.
#[component]
pub(in crate::ui) fn Term(props: &TermProps) -> Html {
    html! {
        <span class="glossary-term" tabindex="0">
            <dfn>{ &props.word }</dfn>
            <span role="tooltip">{ &props.meaning }</span>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct CodeProps {
    pub text: AttrValue,
}

/// A spec or a command, which wraps only between flags and between settings.
#[component]
pub(in crate::ui) fn Code(props: &CodeProps) -> Html {
    html! {
        <code>
            for part in props.text.split_inclusive([' ', ',']) {
                <span>{ part }</span>
            }
        </code>
    }
}
