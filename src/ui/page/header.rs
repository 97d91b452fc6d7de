//! The name of the site, and the way to each view.

use strum::VariantArray;
use yew::prelude::*;

use super::share::ShareButton;
use crate::session::app::Page;
use crate::ui::shell::use_session;

#[component]
pub(super) fn Header() -> Html {
    let session = use_session();
    let app = session.app();
    let current = |page| (page == app.page()).then_some("page");
    html! {
        <header>
            <a class="brand" href="#/arena" aria-label="Stacklab">
                <img src="icon.svg" alt="" />
                <span>{ "Stacklab" }</span>
            </a>
            <nav aria-label="Views">
                for &page in Page::VARIANTS.iter().filter(|&&page| page != Page::Settings) {
                    <a href={app.address_of(page)} aria-current={current(page)}>{ page.title() }</a>
                }
            </nav>
            if app.page().can_be_shared() {
                <ShareButton />
            }
            <a
                class="button tool settings-link"
                title="The theme, the sound, your keys and backups."
                href={app.address_of(Page::Settings)}
                aria-current={current(Page::Settings)}
            >
                { Page::Settings.title() }
            </a>
        </header>
    }
}
