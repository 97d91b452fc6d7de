//! One seat of the arena: its name, its board, and what lies over the board.

use yew::prelude::*;

use crate::agents::{AgentSpec, Method};
use crate::engine::{Contest, End};
use crate::session::agent_edit::AgentEdit;
use crate::session::app::App;
use crate::session::arena::{Arena, ArenaAction, GUEST, Standing, Standings};
use crate::session::stage::{PointSource, Seat, SeatId};
use crate::session::wording::{count, counted, ordinal, with_quotes};
use crate::session::workers::Building;
use crate::ui::canvas::BoardCanvas;
use crate::ui::seat::{SeatElement, building_banner};
use crate::ui::shell::{Session, use_actions};
use crate::ui::touch::{GESTURES, TouchSurface};
use crate::ui::widgets::{Button, Look, Marker, Term, colour_class};

/// All that a card shows, apart from its board.
#[derive(Clone, PartialEq)]
pub(super) struct SeatSummary {
    standing: Standing,
    caption: String,
    has_place: bool,
    is_leader: bool,
    pub is_in_focus: bool,
    can_be_tuned: bool,
    call: Option<String>,
    note: Html,
    banner: Option<Banner>,
}

#[derive(Clone, PartialEq)]
enum Banner {
    Failure { cause: String, smaller: Option<AgentSpec> },
    Building(Building),
    Result { contest: Contest, has_place: bool },
    WaitsForPerson,
}

impl SeatSummary {
    /// The visitor's own seat comes first.
    pub fn of_all(app: &App) -> Vec<Self> {
        let arena = app.arena().shown();
        let standings = arena.round().standings();
        let ids = arena.has_guest().then_some(GUEST).into_iter().chain(arena.entries().iter().map(|entry| entry.id));
        ids.filter_map(|id| Self::of(app, &standings, id)).collect()
    }

    pub fn id(&self) -> SeatId {
        self.standing.badge.id
    }

    fn of(app: &App, standings: &Standings, id: SeatId) -> Option<Self> {
        let arena = app.arena().shown();
        let seat = arena.stage().seat(id)?;
        Some(Self {
            standing: standings.seat(id)?.clone(),
            caption: arena.caption(seat),
            has_place: standings.seats.len() > 1 && standings.pieces() > 0,
            is_leader: standings.sole_leader().is_some_and(|leader| leader.badge.id == id),
            is_in_focus: id == arena.focus(),
            can_be_tuned: arena.entry(id).is_some(),
            call: seat.call().filter(|_| arena.stage().shows_effects(seat)),
            note: note(arena, seat),
            banner: Banner::over(seat, app),
        })
    }
}

impl Banner {
    fn over(seat: &Seat, app: &App) -> Option<Self> {
        let stage = app.arena().shown().stage();
        if let Some(error) = seat.error() {
            let smaller = seat.spec().and_then(AgentSpec::with_smaller_table);
            Some(Self::Failure { cause: with_quotes(&error.to_string()), smaller })
        } else if let Some(building) = app.building_for(seat.player()).filter(|_| !seat.is_human() && !stage.is_over())
        {
            Some(Self::Building(building.clone()))
        } else if seat.is_over() || stage.is_over() {
            Some(Self::Result { contest: stage.contest(), has_place: stage.is_over() && stage.seats().len() > 1 })
        } else {
            (seat.is_human() && stage.is_paused()).then_some(Self::WaitsForPerson)
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SeatCardProps {
    pub summary: SeatSummary,
    pub onopen: Callback<SeatId>,
    /// Its panel, while that is shown.
    pub children: Html,
}

#[component]
pub(super) fn SeatCard(SeatCardProps { summary, onopen, children }: &SeatCardProps) -> Html {
    let session = use_actions();
    let (standing, badge) = (&summary.standing, &summary.standing.badge);
    let id = badge.id;
    let class = classes!(
        "card",
        colour_class(badge.colour),
        summary.is_leader.then_some("seat-leading"),
        summary.is_in_focus.then_some("seat-in-focus")
    );
    let name = html! {
        <>
            <Marker colour={badge.colour} />
            <b>{ &badge.name }</b>
            <small>{ &summary.caption }</small>
            if summary.has_place {
                <span class="place-badge">{ ordinal(standing.place) }</span>
            }
        </>
    };
    let canvas = html! {
        <BoardCanvas
            scene={session.reader(move |app| app.arena().shown().stage().scene(id))}
            label={format!("The board of {}", badge.name)}
        />
    };
    let open = onopen.reform(move |_: MouseEvent| id);
    let open_by_board = (summary.can_be_tuned && !standing.is_human).then(|| open.clone());
    html! {
        <SeatElement {id} label={badge.name.clone()} {class}>
            if summary.can_be_tuned {
                <button
                    type="button"
                    class="seat-name"
                    title={format!("Tune {}: show its sliders and settings.", badge.name)}
                    aria-pressed={summary.is_in_focus.to_string()}
                    onclick={open}
                >
                    { name }
                    <span class="seat-tune">{ "Tune" }</span>
                </button>
            } else {
                <div class="seat-name">{ name }</div>
            }
            <div class="board">
                if standing.is_human {
                    <TouchSurface seat={id}>{ canvas }</TouchSurface>
                } else {
                    <div class="seat-canvas" onclick={open_by_board.clone()}>{ canvas }</div>
                }
                if let Some(call) = &summary.call {
                    <p class="board-call">{ call }</p>
                }
                { summary.banner.as_ref().map(|shown| banner(&session, shown, standing)) }
            </div>
            <p class="seat-note">
                <span class="seat-nickname">{ &summary.caption }</span>
                { summary.note.clone() }
                if let Some(onclick) = open_by_board {
                    <span class="seat-tune" aria-hidden="true" {onclick}>{ "Tune" }</span>
                }
            </p>
            { children.clone() }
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
                if seat.player().own_model().is_some() {
                    { " · your table" }
                }
            </>
        },
    }
}

fn fallback_term() -> Html {
    html! { <Term word="fallback" meaning="When an agent's own method has no move, a simpler agent plays for it until it has one again." /> }
}

fn banner(session: &Session, banner: &Banner, standing: &Standing) -> Html {
    let id = standing.badge.id;
    match banner {
        Banner::Failure { cause, smaller } => html! {
            <div class="board-banner" role="alert">
                <p>{ format!("This agent stopped: {cause}.") }</p>
                if let Some(smaller) = smaller {
                    <Button
                        label="Use a smaller table"
                        help="It needs far less memory, and plays a little worse."
                        onclick={session.sender(ArenaAction::Edit(id, AgentEdit::Replace(smaller.clone())))}
                    />
                }
                <Button label="Try again" help="Ask the agent again." onclick={session.sender(ArenaAction::Retry(id))} />
            </div>
        },
        Banner::Building(building) => building_banner(building),
        Banner::Result { contest, has_place } => result(session, standing, *contest, *has_place),
        Banner::WaitsForPerson => html! {
            <div class="board-banner">
                <Button
                    label={if standing.pieces == 0 { "Start" } else { "Play on" }}
                    help="Or press Enter."
                    look={Look::Primary}
                    onclick={session.sender(ArenaAction::SetPaused(false))}
                />
                <p class="for-keyboards">{ "Your keys are those of the Play view: at first the arrows, Z, X, C and Space." }</p>
                <p class="for-touch">{ GESTURES }</p>
            </div>
        },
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
    let label = |source: PointSource| match source {
        PointSource::BackToBack => html! {
            <Term word={source.label()} meaning="Half as much again for a four-line clear or a spin, when the clear before it was one too." />
        },
        PointSource::Combos => {
            html! { <Term word={source.label()} meaning="A bonus for clearing lines with several pieces in a row." /> }
        }
        PointSource::Spins => {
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
        <div class="board-banner seat-result" data-testid="breakdown">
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
            if standing.badge.id == GUEST && !has_place {
                <Button
                    label="Play again"
                    help="Begin the next round now. Or press Enter."
                    look={Look::Primary}
                    onclick={session.sender(ArenaAction::NextRound)}
                />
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
