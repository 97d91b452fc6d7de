//! One agent's ranking of the moves.

use yew::prelude::*;

use crate::agents::{AgentSpec, Candidate};
use crate::session::app::App;
use crate::session::position::{Opinion, PositionAction, PositionView, describe_move};
use crate::text::grouped;
use crate::ui::agent_editor::{AgentSettings, Group, InsightFacts, Params};
use crate::ui::agent_picker::AgentPicker;
use crate::ui::canvas::BoardCanvas;
use crate::ui::seat::building_banner;
use crate::ui::shell::Session;
use crate::ui::widgets::{Button, Facts, Fold, Look};

/// `index` is the agent's place among them.
pub(super) fn opinion_card(session: &Session, index: usize, id: u32, spec: &AgentSpec) -> Html {
    let app = session.app();
    let editor = app.position();
    let Some(opinion) = editor.opinion(id) else { return Html::default() };
    let onedit = session.attempt(move |edit| PositionAction::EditAgent(id, edit));
    let onfinish = session.sender(PositionAction::ReleaseSlider);
    let explanation = opinion.explanation();
    let longest = longest_term(editor, spec);
    let candidate = |(rank, candidate): (usize, &Candidate)| {
        let onfocus = session.sender(PositionAction::FocusCandidate { agent: id, rank });
        ranked_move(rank, candidate, rank == opinion.focus(), longest, onfocus)
    };
    html! {
        <section
            key={id}
            class="card stack"
            data-testid="opinion"
            data-best={opinion.candidates().first().map(|best| best.scored().to_string()).unwrap_or_default()}
            aria-label={format!("Agent {}: {}", index + 1, spec.title())}
        >
            <div class="card-head agent-head">
                <AgentPicker spec={spec.clone()} onedit={&onedit} />
                if editor.agents().len() > 1 {
                    <Button label="×" help="Remove this agent" look={Look::Sign} removes=true onclick={session.sender(PositionAction::RemoveAgent(id))} />
                }
            </div>
            <div class="board board-cropped" style={format!("--rows:{}", editor.opinion_rows())}>
                <BoardCanvas
                    scene={session.reader(move |app| app.position().opinion_scene(id))}
                    label={format!("The moves of {}", spec.title())}
                />
                { banner(&app, opinion, spec) }
            </div>
            if let Some(explanation) = explanation.filter(|_| opinion.shows_thinking()) {
                <InsightFacts insight={explanation.insight.clone()} design={spec.design} />
            }
            <Params spec={spec.clone()} group={Group::Main} onedit={&onedit} onfinish={&onfinish} />
            if explanation.is_some_and(|explanation| explanation.fallback) {
                <p class="warn">{ "Fallback: its own method has no move here." }</p>
            }
            <ol class="candidates">{ for opinion.candidates().iter().enumerate().map(candidate) }</ol>
            <div class="row">
                <Button
                    label="Play move"
                    help="Make the chosen move on the board."
                    disabled={opinion.candidates().is_empty()}
                    onclick={session.sender(PositionAction::PlayCandidate(id))}
                />
                <Button
                    label="Thinking"
                    help="Draw what the agent sees on its board."
                    pressed={opinion.shows_thinking()}
                    onclick={session.sender(PositionAction::SetThinking(id, !opinion.shows_thinking()))}
                />
            </div>
            <Fold label="More settings" help="More settings, and playing on with this agent.">
                if !app.is_embedded() {
                    <div class="row">
                        <Button
                            label="Let it play on"
                            help="Watch it play on from here, and take over when you like."
                            onclick={session.sender(PositionAction::LetAgentPlayOn(id))}
                        />
                    </div>
                }
                <AgentSettings place={format!("position-{index}")} spec={spec.clone()} {onedit} {onfinish} groups={vec![Group::Minor]} />
            </Fold>
        </section>
    }
}

/// Agents of one kind score in the same units, so their bars share a scale.
fn longest_term(editor: &PositionView, spec: &AgentSpec) -> f64 {
    let alike = editor.agents().filter(|(_, other)| other.is(spec.design)).filter_map(|(id, _)| editor.opinion(id));
    let terms = alike.flat_map(Opinion::candidates).flat_map(|candidate| &candidate.terms);
    terms.map(|(_, value)| value.abs()).fold(f64::MIN_POSITIVE, f64::max)
}

fn banner(app: &App, opinion: &Opinion, spec: &AgentSpec) -> Html {
    let building = app.building().filter(|building| spec.needed_models().contains(&building.table));
    html! {
        if let Some(building) = building.filter(|_| opinion.is_awaited()) {
            { building_banner(building) }
        } else if let Some(error) = opinion.error() {
            <p class="board-banner">{ format!("No answer: {error}.") }</p>
        } else if app.position().position().queue.is_empty() {
            <p class="board-banner">{ "Type a piece to place." }</p>
        } else if opinion.explanation().is_none() && !opinion.is_awaited() {
            <p class="board-banner">{ "The piece has no room to appear." }</p>
        }
    }
}

/// A candidate, and for the one in focus a bar for each term of its score.
fn ranked_move(rank: usize, candidate: &Candidate, is_in_focus: bool, longest: f64, onfocus: Callback<()>) -> Html {
    html! {
        <li>
            <div class="card-head">
                <Button
                    label={format!("{}. {}", rank + 1, describe_move(candidate))}
                    help="Show this move and its terms."
                    look={Look::Quiet}
                    pressed={is_in_focus}
                    onclick={onfocus}
                />
                <b>{ if candidate.not_finite.is_some() { "no score".to_owned() } else { grouped(candidate.score(), 2) } }</b>
            </div>
            if let Some(term) = &candidate.not_finite {
                <p class="warn">{ format!("“{term}” is not a finite number after this move, so it ranks last.") }</p>
            }
            if is_in_focus {
                for (name, value) in &candidate.terms {
                    <div class={classes!("score-term", (*value < 0.0).then_some("score-term-negative"))} style={format!("--share:{:.3}", value.abs() / longest)}>
                        <span>{ name }</span>
                        <i />
                        <span>{ grouped(*value, 2) }</span>
                    </div>
                }
                if !candidate.figures.is_empty() {
                    <Facts class="insight" facts={candidate.figures.iter().map(|(name, value)| (name.clone(), grouped(*value, 2))).collect::<Vec<_>>()} />
                }
                if candidate.depth > 1 {
                    <small>{ format!("Judged after {} pieces.", candidate.depth) }</small>
                }
            }
        </li>
    }
}
