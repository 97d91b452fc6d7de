//! The name of the site, and the way to each view.

use strum::VariantArray;
use yew::prelude::*;

use super::share::ShareView;
use crate::session::app::{App, Page};
use crate::ui::shell::{use_actions, use_selector};

#[component]
pub(super) fn Header() -> Html {
    let shown = *use_selector(App::page);
    let session = use_actions();
    // Writing every view's address takes too long to do several times a second.
    use_selector({
        let session = session.clone();
        move |app| (session.edits(), app.address())
    });
    let address = |page: Page| session.app().address_of(page);
    let current = |page| (page == shown).then_some("page");
    html! {
        <header>
            <a class="header-brand" href="#/arena" aria-label="Stacklab">
                <img src="icon.svg" alt="" />
                <span>{ "Stacklab" }</span>
            </a>
            <nav aria-label="Views">
                for &page in Page::VARIANTS.iter().filter(|&&page| page != Page::Settings) {
                    <a href={address(page)} aria-current={current(page)}>{ page.title() }</a>
                }
            </nav>
            if shown.can_be_shared() {
                <ShareView  />
            }
            <a
                class="button header-tool settings-link"
                title="The theme, the sound, your keys and backups."
                href={address(Page::Settings)}
                aria-current={current(Page::Settings)}
            >
                { Page::Settings.title() }
            </a>
        </header>
    }
}
