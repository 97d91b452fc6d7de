//! The one way to share: a dialog with a link, and a snippet for another site where the view has one.

use yew::prelude::*;

use super::browser;
use super::widgets::{Button, Choice, Dialog, Look, MenuOption};
use crate::formats::link::Link;

#[derive(Clone, PartialEq)]
pub(super) struct SharedLink {
    /// What it leads to.
    pub title: String,
    pub address: String,
    /// What it cannot bring back, a sentence each.
    pub left_out: Vec<&'static str>,
    pub snippet: Option<String>,
    /// What to do with it, where that is not plain.
    pub advice: Option<String>,
}

impl SharedLink {
    pub fn new(title: impl Into<String>, link: &Link) -> Self {
        let address = link.to_string();
        let left_out = Link::parse(&address).err().map(|_| "It is too long to open. Shorten the formula.");
        Self { title: title.into(), address, left_out: left_out.into_iter().collect(), snippet: None, advice: None }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ShareButtonProps {
    pub label: AttrValue,
    pub help: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// Asked when the button is pressed, since the arena moves on behind the dialog.
    pub links: Callback<(), Vec<SharedLink>>,
    /// More ways to share the first link's view.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(super) fn ShareButton(props: &ShareButtonProps) -> Html {
    let links = use_state(Vec::new);
    let chosen = use_state(|| 0);
    let (set_links, set_chosen) = (links.setter(), chosen.setter());
    let open = {
        let (ask, set_links, set_chosen) = (props.links.clone(), set_links.clone(), set_chosen.clone());
        move |()| {
            set_links.set(ask.emit(()));
            set_chosen.set(0);
        }
    };
    html! {
        <>
            <Button label={&props.label} help={&props.help} class={props.class.clone()} onclick={open} />
            if let Some(link) = links.get(*chosen) {
                <Dialog title="Share" onclose={move |()| set_links.set(Vec::new())}>
                    if links.len() > 1 {
                        <Choice
                            label="What"
                            help="A link to one agent carries its name, and serves in a class's roster."
                            options={MenuOption::list(links.iter().map(|link| &link.title))}
                            chosen={*chosen}
                            onchoose={move |index| set_chosen.set(index)}
                        />
                    }
                    { boxes(link) }
                    if *chosen == 0 {
                        { props.children.clone() }
                    }
                </Dialog>
            }
        </>
    }
}

fn boxes(link: &SharedLink) -> Html {
    html! {
        <>
            <CopyBox label="Link" text={browser::url(&link.address)} />
            if let Some(advice) = &link.advice {
                <p class="muted">{ advice }</p>
            }
            for sentence in &link.left_out {
                <p class="warn">{ *sentence }</p>
            }
            if let Some(snippet) = &link.snippet {
                <CopyBox label="Snippet" text={snippet.clone()} />
                <p class="muted">{ "The snippet shows this view alone in a blog or a course page. It stores nothing." }</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CopyBoxProps {
    label: AttrValue,
    text: AttrValue,
}

#[component]
fn CopyBox(props: &CopyBoxProps) -> Html {
    // The text that was last asked for, and whether it reached the clipboard.
    let attempt = use_state(|| None::<(AttrValue, bool)>);
    let copy = {
        let (attempt, text) = (attempt.clone(), props.text.clone());
        move |()| {
            let (attempt, text) = (attempt.clone(), text.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let is_copied = browser::copy(&text).await;
                attempt.set(Some((text, is_copied)));
            });
        }
    };
    let outcome = match attempt.as_ref().filter(|(text, _)| *text == props.text) {
        Some((_, true)) => "Copied.",
        Some((_, false)) => "Select the text and copy it yourself.",
        None => "",
    };
    html! {
        <>
            <div class="card-head">
                <b>{ &props.label }</b>
                <small role="status">{ outcome }</small>
                <Button label={format!("Copy {}", props.label.to_lowercase())} help="Put it on the clipboard." look={Look::Primary} onclick={copy} />
            </div>
            <textarea readonly=true rows="3" aria-label={&props.label} value={&props.text} />
        </>
    }
}
