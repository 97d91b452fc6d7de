//! Passing a view on: as a link, as a snippet for another site, or as a picture.

use yew::prelude::*;

use crate::session::app::Page;
use crate::session::arena::ArenaAction;
use crate::session::notices::NoticeKind;
use crate::ui::arena::save_picture;
use crate::ui::browser;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Dialog, Look};

/// What the view was when Share was pressed, since the arena moves on behind the dialog.
#[derive(Clone)]
struct Shared {
    link: String,
    snippet: Option<String>,
    left_out: Vec<&'static str>,
}

#[component]
pub(super) fn ShareButton() -> Html {
    let session = use_session();
    let shared = use_state(|| None::<Shared>);
    let open = {
        let (session, shared) = (session.clone(), shared.clone());
        move |()| {
            let page = session.app().page();
            if page == Page::Arena {
                session.send(ArenaAction::HoldResult);
            }
            session.pause_game();
            let app = session.app();
            let snippet = page.can_be_embedded().then(|| snippet(page, &browser::url(&app.embedding_link())));
            shared.set(Some(Shared {
                link: browser::url(&app.link_of(page)),
                snippet,
                left_out: app.left_out_of_link(),
            }));
        }
    };
    let save = {
        let session = session.clone();
        move |()| {
            let outcome = save_picture(session.app().arena().shown());
            if outcome.is_err() {
                session.notify(NoticeKind::Refusal, "This browser would not make the picture.".to_owned());
            }
        }
    };
    let close = {
        let shared = shared.clone();
        move |()| shared.set(None)
    };
    html! {
        <>
            <Button label="Share" help="A link to this view, a snippet for your own site, or a picture." class="tool share" onclick={open} />
            if let Some(shared) = &*shared {
                <Dialog title="Share this view" onclose={close}>
                    <CopyBox label="Link" text={shared.link.clone()} />
                    for sentence in &shared.left_out {
                        <p class="warn">{ *sentence }</p>
                    }
                    if let Some(snippet) = &shared.snippet {
                        <CopyBox label="Snippet" text={snippet.clone()} />
                        <p class="muted">{ "The snippet shows this view alone in a blog or a course page. It stores nothing." }</p>
                    }
                    if session.app().page() == Page::Arena {
                        <div class="row">
                            <Button label="Save a picture" help="The standings and the boards, as a PNG file." onclick={save} />
                        </div>
                    }
                </Dialog>
            }
        </>
    }
}

fn snippet(page: Page, url: &str) -> String {
    // In a blog's column, a lesson's words stand above and below its figure.
    let height = if page == Page::Learn { 1340 } else { 640 };
    let url = url.replace('&', "&amp;").replace('"', "&quot;");
    format!(
        r#"<iframe src="{url}" title="Stacklab" width="100%" height="{height}" style="border:0" loading="lazy"></iframe>"#
    )
}

#[derive(PartialEq, Properties)]
struct CopyBoxProps {
    label: AttrValue,
    text: AttrValue,
}

#[component]
fn CopyBox(props: &CopyBoxProps) -> Html {
    let outcome = use_state(|| "");
    let copy = {
        let (outcome, text) = (outcome.clone(), props.text.clone());
        move |()| {
            let (outcome, text) = (outcome.clone(), text.clone());
            wasm_bindgen_futures::spawn_local(async move {
                outcome.set(if browser::copy(&text).await {
                    "Copied."
                } else {
                    "Select the text and copy it yourself."
                });
            });
        }
    };
    html! {
        <>
            <div class="head">
                <b>{ &props.label }</b>
                <small role="status">{ *outcome }</small>
                <Button label={format!("Copy {}", props.label.to_lowercase())} help="Put it on the clipboard." look={Look::Primary} onclick={copy} />
            </div>
            <textarea readonly=true rows="3" aria-label={&props.label} value={&props.text} />
        </>
    }
}
