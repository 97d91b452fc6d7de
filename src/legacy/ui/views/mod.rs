//! The frame of the page, and one module for each view.

mod arena;
mod arena_seat;
mod handling;
mod lab;
mod lab_results;
mod learning;
mod opinion;
mod play;
mod position;
mod replay;
mod settings;
mod tour;

use yew::prelude::*;

use super::widgets::controls::button;
use super::widgets::{el, element, txt, when};
use super::{browser, shell};
use crate::lab::Player;
use crate::legacy::session::app::{App, Page};

const TITLES: [&str; 6] = ["Arena", "Play", "Lab", "Position", "Replays", "Settings"];

#[component]
pub(super) fn Root() -> Html {
    let render = use_force_update();
    use_effect_with((), move |()| shell::on_render(Callback::from(move |()| render.force_update())));
    use_effect(super::canvas::describe_seats);
    use_effect_with(shell::read(|app| (app.page, app.settings.theme.clone())), |(page, theme)| {
        browser::document().set_title(&format!("{} · Stacklab", TITLES[*page as usize]));
        browser::document().document_element().map(|root| root.set_attribute("data-theme", theme));
    });
    use_effect_with(shell::read(|app| app.page), |_| browser::window().scroll_to_with_x_and_y(0.0, 0.0));
    shell::read(|app| {
        let view =
            [arena::view, play::view, lab::view, position::view, replay::view, settings::view][app.page as usize];
        let name = Page::NAMES[app.page as usize];
        html! { <>{header(app)}<main><div key={name} class={name}>{view(app)}</div></main>{footer()}{notices(app)}</> }
    })
}

fn header(app: &App) -> Html {
    let tab = |page: Page| {
        let attributes = [
            ("href", &*format!("#/{}", Page::NAMES[page as usize])),
            ("aria-current", if page == app.page { "page" } else { "false" }),
        ];
        element("a", "", &attributes, vec![TITLES[page as usize].into()])
    };
    let has_own_table = app.page == Page::Arena
        && app.arena.stage.seats.iter().any(|seat| matches!(seat.player, Player::Agent(_, Some(_))));
    let what =
        if has_own_table { "The link, which uses the built-in learned table in place of yours," } else { "The link" };
    let share = button("Share", "Copy a link that restores this view, with its seed, rules and weights.")
        .copies(what, |app| browser::url(&app.link().to_string()));
    el(
        "header",
        "",
        [
            element(
                "a",
                "brand",
                &[("href", "#/arena")],
                vec![element("img", "", &[("src", "icon.svg"), ("alt", "")], Vec::new()), "Stacklab".into()],
            ),
            element("nav", "", &[("aria-label", "Views")], Page::ALL.map(tab).into()),
            when(!matches!(app.page, Page::Replay | Page::Settings), || share),
        ],
    )
}

fn footer() -> Html {
    txt(
        "footer",
        "",
        "Agents after Eugene Yokota, Ryan Heise, Sam Sarjant and Pierre Dellacherie. Everything runs in your browser; nothing is sent anywhere.",
    )
}

fn notices(app: &App) -> Html {
    let notice = |(index, notice): (usize, &crate::legacy::session::app::Notice)| {
        let dismiss = button("×", "Dismiss")
            .sign()
            .class("quiet")
            .does(move |app| _ = (index < app.notices.len()).then(|| app.notices.remove(index)));
        let (class, role) = if notice.is_problem { ("notice problem", "alert") } else { ("notice", "status") };
        element("div", class, &[("role", role)], vec![txt("p", "", &notice.text), dismiss])
    };
    element("aside", "notices", &[("aria-label", "Notices")], app.notices.iter().enumerate().map(notice).collect())
}

/// A view's heading, with the sentence that explains it.
fn lede(title: &str, text: &str, more: Html) -> Html {
    el("div", "lede", [txt("h1", "", title), txt("p", "", text), more])
}
