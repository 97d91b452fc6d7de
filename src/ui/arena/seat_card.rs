//! One seat of the arena: its name, its board, and what lies over the board.

use yew::prelude::*;

use crate::agents::Method;
use crate::engine::{Contest, End};
use crate::session::agent_edit::AgentEdit;
use crate::session::app::App;
use crate::session::arena::{Arena, ArenaAction, Standing};
use crate::session::stage::{Seat, SeatId, Source};
use crate::session::wording::{count, counted, ordinal, with_quotes};
use crate::ui::canvas::BoardCanvas;
use crate::ui::seat::SeatElement;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, Look, Marker, Progress, Term, colour_class};

#[derive(PartialEq, Properties)]
pub(super) struct SeatCardProps {
    pub id: SeatId,
    pub is_in_focus: bool,
    pub onopen: Callback<()>,
    /// Its panel, while that is shown.
    pub children: Html,
}

#[component]
pub(super) fn SeatCard(props: &SeatCardProps) -> Html {
    let session = use_session();
    let app = session.app();
    let (arena, id) = (app.arena().shown(), props.id);
    let standings = arena.round().standings();
    let (Some(seat), Some(standing)) = (arena.stage().seat(id), standings.seat(id)) else { return Html::default() };
    let badge = &standing.badge;
    let is_leader = standings.sole_leader().is_some_and(|leader| leader.badge.id == id);
    let class =
        classes!(colour_class(badge.colour), is_leader.then_some("leads"), props.is_in_focus.then_some("in-focus"),);
    let caption = arena.caption(seat);
    let name = html! {
        <>
            <Marker colour={badge.colour} />
            <b>{ &badge.name }</b>
            <small>{ &caption }</small>
            if standings.seats.len() > 1 && standings.pieces() > 0 {
                <span class="place">{ ordinal(standing.place) }</span>
            }
        </>
    };
    let can_be_tuned = arena.entry(id).is_some();
    let open_by_board = (can_be_tuned && !seat.is_human()).then(|| props.onopen.reform(|_| ()));
    html! {
        <SeatElement {id} label={badge.name.clone()} {class}>
            if can_be_tuned {
                <button
                    type="button"
                    class="seat-name"
                    title={format!("Tune {}: show its sliders and settings.", badge.name)}
                    aria-pressed={props.is_in_focus.to_string()}
                    onclick={props.onopen.reform(|_| ())}
                >
                    { name }
                    <span class="tune">{ "Tune" }</span>
                </button>
            } else {
                <div class="seat-name">{ name }</div>
            }
            <div class="board">
                <div class="canvas" onclick={open_by_board.clone()}>
                    <BoardCanvas
                        scene={session.reader(move |app| app.arena().shown().stage().scene(id))}
                        label={format!("The board of {}", badge.name)}
                    />
                </div>
                if let Some(call) = seat.call().filter(|_| arena.stage().shows_effects(seat)) {
                    <p class="call">{ call }</p>
                }
                { banner(&session, &app, seat, standing) }
            </div>
            <p class="seat-note">
                <span class="nickname">{ &caption }</span>
                { note(arena, seat) }
                if let Some(onclick) = open_by_board {
                    <span class="tune" aria-hidden="true" {onclick}>{ "Tune" }</span>
                }
            </p>
            { props.children.clone() }
        </SeatElement>
    }
}

/// A line about how the seat is doing, or what is special about it.
fn note(arena: &Arena, seat: &Seat) -> Html {
    let next =
        arena.entry(seat.id()).filter(|entry| seat.spec().is_some_and(|spec| !spec.is(entry.agent.spec().design)));
    match (seat.method(), next) {
        (_, Some(next)) => html! { { format!("Next round: {}", arena.badge(next).name) } },
        (Some(Method::Fallback), _) if !seat.is_over() => html! {
            <span class="warn">{ "Recovering by " }{ fallback_term() }</span>
        },
        (Some(Method::Explored), _) => html! { <span class="warn">{ "Exploring: a random move" }</span> },
        _ => html! {
            <>
                if seat.game().rules.dig > 0 {
                    { format!("{} left", counted(seat.game().view().dig.left().into(), "row")) }
                } else {
                    { counted(seat.game().lines(), "line") }
                }
                if seat.player().own_table().is_some() {
                    { " · your table" }
                }
            </>
        },
    }
}

fn fallback_term() -> Html {
    html! { <Term word="fallback" meaning="When an agent's own method has no move, a simpler agent plays for it until it has one again." /> }
}

fn banner(session: &Session, app: &App, seat: &Seat, standing: &Standing) -> Html {
    let arena = app.arena().shown();
    let stage = arena.stage();
    let building = app.building_for(seat.player());
    if let Some(error) = seat.error() {
        return failure(session, seat, &with_quotes(&error.to_string()));
    }
    if let Some(building) = building.filter(|_| !seat.is_human() && !stage.is_over()) {
        let text = building.table.activity();
        return html! { <div class="banner"><p>{ text }</p><Progress label={text} share={building.progress} /></div> };
    }
    if seat.is_over() || stage.is_over() {
        return result(session, standing, stage.contest(), stage.is_over() && stage.seats().len() > 1);
    }
    html! {
        if seat.is_human() && stage.is_paused() {
            <div class="banner">
                <Button
                    label={if seat.game().pieces() == 0 { "Start" } else { "Play on" }}
                    help="Or press Enter."
                    look={Look::Primary}
                    onclick={session.sender(ArenaAction::SetPaused(false))}
                />
                <p class="for-keyboards">{ "Your keys are those of the Play view: at first the arrows, Z, X, C and Space." }</p>
            </div>
        }
    }
}

fn failure(session: &Session, seat: &Seat, cause: &str) -> Html {
    let id = seat.id();
    html! {
        <div class="banner" role="alert">
            <p>{ format!("This agent stopped: {cause}.") }</p>
            if let Some(smaller) = seat.spec().and_then(|spec| spec.with_smaller_table()) {
                <Button
                    label="Use a smaller table"
                    help="It needs far less memory, and plays a little worse."
                    onclick={session.sender(ArenaAction::Edit(id, AgentEdit::Replace(smaller)))}
                />
            }
            <Button label="Try again" help="Ask the agent again." onclick={session.sender(ArenaAction::Retry(id))} />
        </div>
    }
}

/// How a seat's game ended, and where its points came from.
fn result(session: &Session, standing: &Standing, contest: Contest, has_place: bool) -> Html {
    let ending = match standing.end {
        Some(End::OutOfPieces) => "Out of pieces",
        Some(End::Capped) if contest == Contest::Dig => "Stopped",
        Some(End::Capped) => "Finished",
        Some(End::Cleared) => "Cleared",
        Some(_) => "Topped out",
        None => "Still standing",
    };
    let label = |source: Source| match source {
        Source::BackToBack => html! {
            <Term word={source.label()} meaning="Half as much again for a four-line clear or a spin, when the clear before it was one too." />
        },
        Source::Combos => {
            html! { <Term word={source.label()} meaning="A bonus for clearing lines with several pieces in a row." /> }
        }
        Source::Spins => {
            html! { <Term word={source.label()} meaning="Turning a T into a gap that it could not have dropped into." /> }
        }
        _ => source.label().into(),
    };
    let counts = &standing.counts;
    let figure = match contest {
        Contest::Dig if standing.has_cleared() => counted(standing.pieces, "piece"),
        Contest::Dig => format!("{} left", counted(standing.rows_left, "row")),
        Contest::Race => counted(standing.score, "point"),
        Contest::Survival | Contest::Battle => counted(standing.pieces, "piece"),
        Contest::Open => counted(standing.lines, "line"),
    };
    html! {
        <div class="banner result" data-testid="breakdown">
            <strong>{ if has_place { ordinal(standing.place) } else { ending.to_owned() } }</strong>
            <p>{ if has_place { format!("{ending} · ") } else { String::new() } }{ figure }</p>
            if contest == Contest::Race {
                <dl>
                    for (source, points) in counts.points.sources() {
                        <div style={format!("--share:{:.3}", points as f64 / standing.score.max(1) as f64)}>
                            <dt>{ label(source) }</dt>
                            <dd>{ count(points) }</dd>
                        </div>
                    }
                </dl>
            }
            if counts.fallback_moves > 0 {
                <p class="warn">
                    { "Its " }{ fallback_term() }
                    { format!(" made {:.0}% of the moves, for {}.", 100.0 * standing.fallback_share(), counted(counts.fallback_points, "point")) }
                </p>
            }
            if standing.changed_hands {
                <p class="muted">{ "Its player or settings changed during this round." }</p>
            }
            if standing.pieces > 0 && !session.app().is_embedded() {
                <Button
                    label="Review"
                    help="Grade this game's moves, and see the worst beside better ones."
                    onclick={session.sender(ArenaAction::Review(standing.badge.id))}
                />
            }
        </div>
    }
}
