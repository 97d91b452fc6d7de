//! The choices beside a person's game.

use strum::VariantArray;
use yew::prelude::*;

use super::agent::AgentControls;
use super::history::HistoryCard;
use super::keys::{HandlingControls, KeyList};
use super::practice::PracticeCard;
use crate::engine::Rules;
use crate::session::play::{PlayAction, describe_paused};
use crate::session::replay::ReplayView;
use crate::session::settings::SettingsAction;
use crate::session::setups::Mode;
use crate::session::storage::{Bests, GameShelf, PausedGame};
use crate::session::wording::{clock, counted};
use crate::ui::browser;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, Field, Fold, Switch};

#[component]
pub(super) fn Sidebar() -> Html {
    let session = use_session();
    let app = session.app();
    let setup = app.play().game().setup();
    let mode_card = |&mode: &Mode| {
        let best = best_in(mode, setup.rows, app.storage().bests());
        html! {
            <button
                type="button"
                class="choice-card"
                title={mode.goal()}
                aria-label={mode.title()}
                aria-description={best.clone()}
                aria-pressed={(mode == setup.mode).to_string()}
                onclick={session.callback(move |_| PlayAction::SetMode(mode))}
            >
                <b>{ mode.title() }</b>
                <small>{ best }</small>
            </button>
        }
    };
    html! {
        <>
            <div class="choice-cards">{ for Mode::VARIANTS.iter().map(mode_card) }</div>
            if setup.mode == Mode::Dig {
                { dig_lengths(&session, setup.rows) }
            }
            if setup.mode == Mode::Practice {
                <PracticeCard />
            }
            if setup.mode == Mode::Versus {
                <section class="card stack">
                    <h2>{ "Opponent" }</h2>
                    <AgentControls />
                </section>
            }
            <HistoryCard />
            <EarlierGames />
            <section class="card stack">
                <div class="head">
                    <h2>{ "Controls" }</h2>
                    <Switch
                        label="Mute"
                        help="Switch the sound off."
                        checked={app.settings().muted}
                        onchange={session.callback(SettingsAction::SetMuted)}
                    />
                </div>
                <KeyList />
                <Fold label="Handling" help="Key repeat, soft drop, the half turn and the seed.">
                    <HandlingControls />
                    <Field
                        label="Seed"
                        help="Leave it empty for new pieces every game."
                        value={setup.seed.map(|seed| seed.to_string()).unwrap_or_default()}
                        oncommit={session.attempt(PlayAction::SetSeed)}
                    />
                </Fold>
                if !matches!(setup.mode, Mode::Versus | Mode::Practice) {
                    <Fold label="Stand-in" help="The agent that plays on when you hand over."><AgentControls /></Fold>
                }
            </section>
        </>
    }
}

fn dig_lengths(session: &Session, chosen: u16) -> Html {
    html! {
        <section class="card stack" aria-label="Dig race">
            <div class="tabs">
                for rows in Rules::DIG_RACES {
                    <Button
                        label={format!("{rows} rows")}
                        help="The grey rows to clear. Each length has its own best."
                        pressed={rows == chosen}
                        onclick={session.sender(PlayAction::SetRows(rows))}
                    />
                }
            </div>
            <p class="muted">{ "Time does not count. Par is what the planner, our strongest agent, needs with the same pieces." }</p>
        </section>
    }
}

fn best_in(mode: Mode, rows: u16, bests: Bests) -> String {
    let best = match mode {
        Mode::Marathon => bests.marathon_score.map(|score| counted(score, "point")),
        Mode::Sprint => bests.sprint_milliseconds.map(|time| clock(time as f64 / 1e3, 2)),
        Mode::Attack => bests.attack_score.map(|score| counted(score, "point")),
        Mode::Dig => bests.dig(rows).map(|pieces| counted(pieces, "piece")),
        Mode::Versus => return "Against an agent".to_owned(),
        Mode::Practice => return "With undo and hints".to_owned(),
    };
    best.map_or("No best yet".to_owned(), |best| format!("Best: {best}"))
}

/// The unfinished games, and the one that was finished last.
#[component]
fn EarlierGames() -> Html {
    let session = use_session();
    let app = session.app();
    let unfinished = app.play().other_games(app.storage());
    let finished = app.storage().recent_games(GameShelf::Played).latest_first().into_iter().next();
    if unfinished.is_empty() && finished.is_none() {
        return Html::default();
    }
    html! {
        <section class="card stack" data-testid="earlier-games">
            <h2>{ "Your earlier games" }</h2>
            <ul class="list">
                for (name, game) in unfinished {
                    { unfinished_row(&session, name, game) }
                }
                if let Some((name, game)) = finished {
                    <li>
                        <div><b>{ &game.title }</b><small>{ &game.summary }</small></div>
                        <a class="button" href={ReplayView::link_to(name).to_string()}>{ "Watch" }</a>
                    </li>
                }
            </ul>
        </section>
    }
}

fn unfinished_row(session: &Session, name: &str, game: &PausedGame) -> Html {
    let (mode, figures) = describe_paused(game);
    html! {
        <li key={name}>
            <div>
                <b>{ format!("{mode}, unfinished") }</b>
                <small>{ format!("{figures} · {}", browser::date_in_words(game.date)) }</small>
            </div>
            <Button
                label="Take up"
                help="Put this game on the board, paused. The present one is kept."
                removes=true
                onclick={session.sender(PlayAction::Resume(name.to_owned()))}
            />
        </li>
    }
}
