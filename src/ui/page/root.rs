//! The root of the page, which gives every component the session and the style of boards.

use yew::prelude::*;

use super::header::Header;
use super::notices::Notices;
use crate::session::app::{App, Page};
use crate::session::storage::{Settings, Theme};
use crate::ui::arena::ArenaView;
use crate::ui::browser;
use crate::ui::canvas::Style;
use crate::ui::lab::LabView;
use crate::ui::learn::LearnView;
use crate::ui::mine::MineView;
use crate::ui::play::PlayView;
use crate::ui::position::PositionView;
use crate::ui::replay::ReplayView;
use crate::ui::settings::SettingsView;
use crate::ui::shell::{self, Session, use_selector};

/// Starts the app in the element `#app`.
pub fn main() {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
    if let Some(root) = browser::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<Root>::with_root(root).render();
    }
}

fn show_crash(cause: &str) {
    web_sys::console::error_1(&cause.into());
    if let Some(notice) = browser::document().get_element_by_id("crash") {
        notice.remove_attribute("hidden").ok();
    }
}

#[component]
fn Root() -> Html {
    let session = use_memo((), |()| shell::start());
    html! { <ContextProvider<Session> context={(*session).clone()}><Frame /></ContextProvider<Session>> }
}

#[component]
fn Frame() -> Html {
    let page = *use_selector(App::page);
    let has_opened = *use_selector(App::has_opened);
    let is_waiting_for_storage = *use_selector(App::is_waiting_for_storage);
    let is_embedded = *use_selector(App::is_embedded);
    let notices = *use_selector(|app| app.notices().len());
    let theme = *use_selector(|app| app.settings().theme);
    let style = *use_selector(|app| board_style(app.settings()));
    let full_link = use_selector(|app| app.is_embedded().then(|| app.link_of(app.page())));
    use_effect_with(page, |page| {
        browser::document().set_title(&format!("{} · Stacklab", page.title()));
        browser::scroll_to_top();
    });
    use_effect_with(theme, |theme| {
        if let Some(root) = browser::document().document_element() {
            root.set_attribute("data-theme", &theme.to_string()).ok();
        }
    });
    if !has_opened {
        return html! { <main class="loading-screen"><h1>{ "Stacklab" }</h1><p>{ "Loading…" }</p></main> };
    }
    let view = match page {
        // What is done now is meant for the view that is coming.
        _ if is_waiting_for_storage => Html::default(),
        Page::Arena => html! { <ArenaView /> },
        Page::Play => html! { <PlayView /> },
        Page::Learn => html! { <LearnView /> },
        Page::Lab => html! { <LabView /> },
        Page::Position => html! { <PositionView /> },
        Page::Replay => html! { <ReplayView /> },
        Page::Mine => html! { <MineView /> },
        Page::Settings => html! { <SettingsView /> },
    };
    html! {
        <ContextProvider<Style> context={style}>
            <div class={classes!("page", is_embedded.then_some("embedded"))} style={format!("--notices:{notices}")}>
                if !is_embedded {
                    <Header />
                }
                <main class={page.to_string()}>{ view }</main>
                <footer>
                    if let Some(link) = &*full_link {
                        <a href={link.clone()} target="_blank" rel="noopener">{ "Open in Stacklab" }</a>
                    } else {
                        { "Agents after Eugene Yokota, Ryan Heise, Sam Sarjant and Pierre Dellacherie. " }
                        { "Everything runs in your browser; nothing is sent anywhere." }
                    }
                </footer>
                <Notices />
            </div>
        </ContextProvider<Style>>
    }
}

fn board_style(settings: &Settings) -> Style {
    let is_dark = match settings.theme {
        Theme::Auto => browser::matches_media("(prefers-color-scheme: dark)"),
        Theme::Dark => true,
        Theme::Light => false,
    };
    let has_motion = !browser::matches_media("(prefers-reduced-motion: reduce)");
    Style { is_dark, has_patterns: settings.patterns, has_motion }
}
