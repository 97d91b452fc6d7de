//! The search, and the items that it finds.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::row::ItemRow;
use crate::session::context::MAX_GAME_RECORDS;
use crate::session::mine::{GROUPS, MineAction};
use crate::session::wording::counted;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Heading, Menu, MenuOption, Switch, UndoBar};

#[component]
pub(in crate::ui) fn MineView() -> Html {
    let session = use_session();
    let app = session.app();
    let mine = app.mine();
    let found = mine.found(app.storage());
    let is_filtered = !mine.query().is_empty() || mine.group().is_some() || mine.shows_starred();
    let groups = std::iter::once(MenuOption::new("all", "Everything"))
        .chain(GROUPS.map(|group| MenuOption::new(group, format!("{group}s"))));
    let onsearch = session
        .callback(|event: InputEvent| MineAction::Search(event.target_unchecked_into::<HtmlInputElement>().value()));
    html! {
        <div class="stack narrow-view">
            <Heading title="Mine">
                { "All that you make is kept here, in this browser. " }
                <a href="#/settings">{ "Export or import a backup" }</a>
            </Heading>
            <section class="card stack" aria-label="Your items">
                <div class="row">
                    <input type="search" class="mine-search" aria-label="Search" placeholder="Search" value={mine.query().to_owned()} oninput={onsearch} />
                    <Menu
                        label="Kind"
                        help="Show only items of one kind."
                        options={groups.collect::<Vec<_>>()}
                        chosen={GROUPS.iter().position(|&group| Some(group) == mine.group()).map_or(0, |index| index + 1)}
                        onchoose={session.callback(|index: usize| MineAction::ShowGroup(index.checked_sub(1).map(|index| GROUPS[index])))}
                    />
                    <Switch label="Starred" help="Show only items with a star." checked={mine.shows_starred()} onchange={session.callback(MineAction::ShowStarred)} />
                </div>
                <p class="muted" role="status" data-testid="item-count">
                    if found.is_empty() && !is_filtered {
                        { "Nothing yet. Move a slider in the arena, play a game or run an experiment, and it appears here." }
                    } else {
                        { counted(found.len() as u64, "item") }
                    }
                </p>
                <ul class="item-list">
                    for &item in found.iter().take(mine.length()) {
                        <ItemRow key={item.id.clone()} item={item.clone()} />
                    }
                </ul>
                if found.len() > mine.length() {
                    <Button label="Show more" help="List older items too." onclick={session.sender(MineAction::ShowMore)} />
                }
            </section>
            <p class="muted">
                { format!("Nothing goes unless you delete it, apart from finished games beyond the newest {MAX_GAME_RECORDS}. ") }
                { "A personal best stays, and so does a game that you star or rename." }
            </p>
            <UndoBar steps={mine.next_steps()} onstep={session.callback(MineAction::History)} />
        </div>
    }
}
