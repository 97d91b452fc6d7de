//! Rules of thumb with what the table makes of them, and a position to try for the chosen one.

use yew::prelude::*;

use super::millions::ranking;
use crate::agents::pagerank::thumb::{Puzzle, RankedDrop, Rule, RuleVerdict};
use crate::engine::WIDTH;
use crate::session::learn::Input;
use crate::session::learn::surfaces::Thumb;
use crate::session::scene::stack;
use crate::session::wording::count;
use crate::ui::learn::parts::input;
use crate::ui::widgets::{Button, Diagram, piece_icon};

/// Room for an upright I on the tallest column.
const ROWS: u8 = Puzzle::TALLEST + 4;

fn advice(rule: Rule) -> &'static str {
    match rule {
        Rule::NoSecondWell => "Dig no second well",
        Rule::NoSpike => "Build no spike",
        Rule::RoomForO => "Keep a flat place for the O",
        Rule::RoomForSAndZ => "Keep a place for both S and Z",
        Rule::LowMiddle => "Keep the middle low",
    }
}

fn meaning(rule: Rule) -> &'static str {
    match rule {
        Rule::NoSecondWell => "No column lies three or more below both of its neighbours.",
        Rule::NoSpike => "No column stands two or more above both of its neighbours.",
        Rule::RoomForO => "Two columns side by side are level.",
        Rule::RoomForSAndZ => "Each can land somewhere without leaving a hole.",
        Rule::LowMiddle => "None of the middle five columns is more than one above the higher edge.",
    }
}

/// `progress` is that of its table.
pub(in crate::ui::learn) fn draw(figure: &Thumb, send: &Callback<Input>, progress: f64) -> Html {
    let Some(shown) = figure.verdict() else { return ranking(progress) };
    html! {
        <>
            <div class="thumb-rules">
                { for figure.verdicts().iter().map(|verdict| rule_button(verdict, verdict.rule == shown.rule, send)) }
            </div>
            <p>
                { meaning(shown.rule) }
                { format!(" In {} turns that offered the choice, the best move kept this rule {:.0}% of the time.", count(shown.choices as u64), 100.0 * shown.followed) }
            </p>
            if let Some(puzzle) = figure.puzzle() {
                { puzzle_to_try(puzzle, shown.rule, figure.chosen(), send) }
            }
        </>
    }
}

fn rule_button(verdict: &RuleVerdict, is_shown: bool, send: &Callback<Input>) -> Html {
    html! {
        <button
            type="button"
            title="Try a position in which this rule matters."
            style={format!("--share:{:.3}", verdict.cost)}
            aria-pressed={is_shown.to_string()}
            onclick={input(send, Input::ChooseRule(verdict.rule))}
        >
            <b>{ advice(verdict.rule) }</b>
            <small>{ format!("or lose {:.0}%", 100.0 * verdict.cost) }</small>
        </button>
    }
}

fn puzzle_to_try(puzzle: &Puzzle, rule: Rule, chosen: Option<&RankedDrop>, send: &Callback<Input>) -> Html {
    let Some(best) = puzzle.best() else { return Html::default() };
    let pick = |(index, drop): (usize, &RankedDrop)| {
        let rank = chosen.map(|_| format!("rank {:.2}", drop.rank)).unwrap_or_default();
        let breaks_it = chosen.is_some() && !rule.is_kept_by(&drop.after);
        html! {
            <button
                type="button"
                title="Put the piece here."
                aria-label={format!("Column {}, turned {} {rank}", drop.placement.left() + 1, drop.placement.orientation)}
                aria-pressed={(chosen == Some(drop)).to_string()}
                onclick={input(send, Input::Choose(index))}
            >
                { Diagram::ruled(WIDTH, ROWS).with_move(&stack(&puzzle.heights), drop.placement).draw("") }
                <span>{ rank }</span>
                if breaks_it {
                    <span class="stuck">{ "breaks the rule" }</span>
                }
                if chosen.is_some() && drop == best {
                    <em>{ "best" }</em>
                }
            </button>
        }
    };
    html! {
        <div class="figure-readout" data-testid="puzzle">
            <h2 class="row">{ "Where would you put this piece?" }{ piece_icon(best.placement.piece) }</h2>
            <div class="figure-picks thumb-places">{ for puzzle.drops.iter().enumerate().map(pick) }</div>
            <p role="status">{ chosen.map_or("None of these leaves a hole. Tap one.".to_owned(), |chosen| comment(chosen, best, rule)) }</p>
            <Button label="Another position" help="Try the same rule on another surface." onclick={input(send, Input::Another)} />
        </div>
    }
}

fn comment(chosen: &RankedDrop, best: &RankedDrop, rule: Rule) -> String {
    let kept = if rule.is_kept_by(&chosen.after) { "keeps" } else { "breaks" };
    if chosen.rank >= best.rank {
        return format!("That {kept} the rule, and the table would play it too.");
    }
    format!("That {kept} the rule, and ranks {:.0}% below the best move.", 100.0 * (1.0 - chosen.rank / best.rank))
}
