//! One agent's ranking of the moves in the position view.

use yew::prelude::*;

use crate::agents::Candidate;
use crate::engine::Spin;
use crate::formats::text::grouped;
use crate::legacy::session::app::{App, Feed, Owner};
use crate::legacy::session::editor::{Opinion, SHOWN};
use crate::legacy::session::tour::LESSONS;
use crate::legacy::ui::widgets::controls::{button, fold_button, is_open};
use crate::legacy::ui::widgets::{agent, el, element, progress, seat, txt, when};

pub(super) fn view(app: &App, index: usize) -> Html {
    let (editor, owner, opinion, more) =
        (&app.editor, Owner::Opinion(index), &app.editor.opinions[index], format!("opinion{index}"));
    let Some(spec) = app.agent(owner) else { return Html::default() };
    let (explanation, best, thinking) =
        (opinion.query.explanation(), opinion.candidates().first(), opinion.shows_thinking);
    let building =
        app.pool.building.filter(|&(key, _)| opinion.query.is_open() && opinion.player.table_key() == Some(key));
    let banner = match (building, opinion.query.error()) {
        (Some((_, share)), _) => {
            el("div", "banner", [txt("p", "", "Ranking surfaces"), progress("Ranking surfaces", share)])
        }
        (_, Some(error)) => el("div", "banner", [txt("p", "", format!("No answer: {error}."))]),
        _ if editor.position.queue.is_empty() => el("div", "banner", [txt("p", "", "Type a piece to place.")]),
        _ if explanation.is_none() && !opinion.query.is_open() => {
            el("div", "banner", [txt("p", "", "The piece has no room to appear.")])
        }
        _ => Html::default(),
    };
    let role = editor.lesson.and_then(|step| LESSONS[step].agents.get(index)).map(|(role, text)| {
        txt("span", "summary", if text.parse().as_ref() == Ok(spec) { role } else { "With your changes" })
    });
    let remove = button("×", "Remove this agent")
        .sign()
        .class("quiet")
        .enabled(editor.opinions.len() > 1)
        .does(move |app| _ = app.editor.opinions.remove(index));
    // Agents of one kind score in the same units, so their bars share a scale.
    let alike = editor.opinions.iter().filter(|other| other.player.spec().is_ok_and(|other| other.is(spec.design)));
    let terms = alike.flat_map(|other| other.candidates().iter().take(SHOWN)).flat_map(|candidate| &candidate.terms);
    let longest = terms.fold(1e-9, |longest, (_, value)| value.abs().max(longest));
    let (label, chosen, agent) = (
        format!("The moves of {}", spec.design.title),
        best.map(|best| best.mv.to_string()).unwrap_or_default(),
        spec.clone(),
    );
    element(
        "section",
        "card",
        &[
            ("data-testid", "opinion"),
            ("data-best", &chosen),
            ("aria-label", &format!("Agent {}: {}", index + 1, spec.design.title)),
        ],
        vec![
            el(
                "div",
                "head",
                [
                    agent::picker(owner, spec),
                    role.unwrap_or_else(|| txt("span", "summary", "")),
                    when(editor.lesson.is_none(), || remove),
                ],
            ),
            el("div", "cropped", [seat::board(app, Feed::Opinion(index), &label, vec![banner])]),
            explanation
                .filter(|_| thinking)
                .map(|found| seat::insight(&found.insight, spec.design))
                .unwrap_or_default(),
            agent::params(app, owner, spec, |param| param.main),
            when(explanation.is_some_and(|found| found.fallback), || {
                txt("p", "warn", "Fallback: its own method has no move here.")
            }),
            el(
                "ol",
                "candidates",
                opinion
                    .candidates()
                    .iter()
                    .take(SHOWN)
                    .enumerate()
                    .map(|(rank, candidate)| ranked(opinion, index, rank, candidate, longest)),
            ),
            el(
                "div",
                "row",
                [
                    button("Play move", "Make the chosen move on the board.")
                        .enabled(best.is_some())
                        .does(move |app| app.editor.play_focused(index, app.vault.platform.fresh_seed())),
                    button("Thinking", "Draw what the agent sees on its board.")
                        .pressed(thinking)
                        .does(move |app| app.editor.opinions[index].shows_thinking = !thinking),
                    fold_button(&more, "More", "More settings, and playing on with this agent."),
                ],
            ),
            when(is_open(&more), || {
                let play_on = button("Let it play on", "Watch it play on from here, and take over when you like.")
                    .does(move |app| app.play_on(Some(agent.clone())));
                el(
                    "div",
                    "more",
                    [
                        el("div", "row", [agent::presets(app, owner, spec), agent::reset(owner, spec), play_on]),
                        agent::details(app, owner, spec),
                    ],
                )
            }),
        ],
    )
}

/// A move in words, with columns counted from 1.
fn describe(candidate: &Candidate) -> String {
    let at = candidate.mv.placement;
    let (left, width) = (at.left() as usize + 1, at.shape().width);
    let columns = if width == 1 { format!("column {left}") } else { format!("columns {left}–{}", left + width - 1) };
    let pointing = [" pointing up", " pointing right", " pointing down", " pointing left"][at.orientation as usize];
    let turn = if at.piece.orientations().len() > 2 { pointing } else { "" };
    let note = if candidate.fatal {
        ", fatal"
    } else if candidate.mv.spin == Spin::None {
        ""
    } else {
        ", spin"
    };
    format!("{}{turn} in {columns}{note}", at.piece.letter())
}

/// A candidate, and for the one in focus a bar for each term of its score.
fn ranked(opinion: &Opinion, index: usize, rank: usize, candidate: &Candidate, longest: f64) -> Html {
    let bar = |(name, value): &(String, f64)| {
        let bar = element(
            "i",
            if *value < 0.0 { "minus" } else { "plus" },
            &[("style", &format!("width:{:.1}%", 100.0 * value.abs() / longest))],
            Vec::new(),
        );
        el("div", "term", [txt("span", "", name), el("span", "", [bar]), txt("span", "", grouped(*value, 2))])
    };
    let focus = button(&format!("{}. {}", rank + 1, describe(candidate)), "Show this move and its terms.")
        .class("link")
        .pressed(opinion.focus == rank);
    let depth = format!("Judged after {} pieces.", candidate.depth);
    el(
        "li",
        "",
        [
            el(
                "div",
                "head",
                [
                    focus.does(move |app| app.editor.opinions[index].focus = rank),
                    txt("b", "", grouped(candidate.score(), 2)),
                ],
            ),
            when(opinion.focus == rank, || {
                el(
                    "div",
                    "",
                    candidate.terms.iter().map(bar).chain([when(candidate.depth > 1, || txt("small", "", depth))]),
                )
            }),
        ],
    )
}
