//! The sentence that says who leads and why, against standings whose figures are known.

use super::tab::{LINEAR, Tab};
use crate::engine::{Contest, End};
use crate::session::arena::{Standing, Standings, headline, reason};
use crate::session::stage::PointSource;
use crate::session::wording::count;

/// A seat's figures: its name, place, pieces and lines, and whether it has topped out.
struct SeatFigures(&'static str, usize, u64, u64, bool);

const OUT: bool = true;
const ALIVE: bool = false;

fn standings(contest: Contest, is_final: bool, rows: &[SeatFigures]) -> Standings {
    let mut standings = Tab::watching("seed=1", &vec![LINEAR; rows.len()]).arena().round().standings();
    for (seat, &SeatFigures(name, place, pieces, lines, is_out)) in standings.seats.iter_mut().zip(rows) {
        name.clone_into(&mut seat.badge.name);
        seat.badge.is_visitor = name == "You";
        let end = is_out.then_some(End::ToppedOut);
        *seat = Standing { place, pieces, lines, score: 100 * lines, attack: lines / 2, end, ..seat.clone() };
    }
    Standings { contest, is_final, ..standings }
}

fn sentence(contest: Contest, is_final: bool, rows: &[SeatFigures]) -> String {
    let standings = standings(contest, is_final, rows);
    format!("{}: {}", headline(&standings), reason(&standings))
}

#[test]
fn a_lead_that_came_from_spins_is_not_put_down_to_one_more_line() {
    let mut tab = Tab::watching("seed=1&speed=max", &["heuristic", "substate"]);
    tab.finish_round();
    let result = tab.arena().round().result().unwrap();
    assert_eq!(result.ranked().iter().map(|standing| standing.lines).collect::<Vec<_>>(), [58, 57]);
    assert!(reason(result).starts_with("T-spins have earned it"), "{}", reason(result));
}

#[test]
fn a_race_is_explained_by_points_and_lines() {
    let race = |rows: &[SeatFigures]| sentence(Contest::Race, false, rows);
    assert_eq!(
        race(&[SeatFigures("A", 1, 0, 0, ALIVE), SeatFigures("B", 1, 0, 0, ALIVE)]),
        "Level so far: every board gets the same pieces in the same order."
    );
    assert_eq!(
        race(&[SeatFigures("A", 2, 30, 9, ALIVE), SeatFigures("You", 1, 30, 11, ALIVE)]),
        "You lead: you have cleared 11 lines, against 9 for A."
    );
    assert_eq!(
        race(&[SeatFigures("A", 1, 40, 9, ALIVE), SeatFigures("B", 2, 25, 1, OUT)]),
        "A leads: B topped out after 25 pieces."
    );
    assert_eq!(
        sentence(
            Contest::Race,
            true,
            &[SeatFigures("A", 1, 9, 1, ALIVE), SeatFigures("B", 1, 9, 1, ALIVE), SeatFigures("C", 1, 9, 1, ALIVE)]
        ),
        "A tie between A, B and C: each has 100 points."
    );
}

#[test]
fn a_lead_from_big_clears_is_explained_by_what_a_line_earns() {
    let mut tab = Tab::watching("pieces=60&speed=max", &["pagerank:range=2,lookahead=1", LINEAR]);
    tab.workers.build_tables = true;
    tab.finish_round();
    let result = tab.arena().round().standings();
    let [own, others] = [0, 1].map(|seat| {
        let seat = &result.seats[seat];
        let for_clears = seat.score - seat.counts.points.from(PointSource::Drops);
        count((for_clears as f64 / seat.lines as f64).round() as u64)
    });
    assert_eq!(headline(&result), "PageRank wins");
    assert_eq!(
        reason(&result),
        format!("a line earns it {own} points, against {others} for Linear, because it clears four at a time.")
    );
}

#[test]
fn a_battle_is_explained_by_garbage_and_by_who_fell() {
    assert_eq!(
        sentence(Contest::Battle, false, &[SeatFigures("A", 1, 50, 18, ALIVE), SeatFigures("B", 2, 50, 2, ALIVE)]),
        "A leads: it has sent 9 rows of garbage, against 1 for B."
    );
    // The runner-up is the last to fall, not the first.
    assert_eq!(
        sentence(
            Contest::Battle,
            true,
            &[SeatFigures("A", 1, 50, 18, ALIVE), SeatFigures("B", 2, 50, 2, OUT), SeatFigures("C", 3, 20, 0, OUT)]
        ),
        "A wins: B topped out after 50 pieces."
    );
}

#[test]
fn survival_is_explained_by_who_fell_and_by_the_stacks() {
    assert_eq!(
        sentence(Contest::Survival, true, &[SeatFigures("A", 1, 50, 9, ALIVE), SeatFigures("B", 2, 50, 9, OUT)]),
        "A wins: B topped out after 50 pieces."
    );
    assert_eq!(
        sentence(Contest::Survival, true, &[SeatFigures("A", 1, 50, 9, OUT), SeatFigures("B", 1, 50, 9, OUT)]),
        "A tie between A and B: the last of them topped out after 50 pieces."
    );
    let mut level =
        standings(Contest::Survival, false, &[SeatFigures("A", 1, 50, 9, ALIVE), SeatFigures("You", 1, 50, 9, ALIVE)]);
    level.seats[0].height = 7;
    level.seats[1].height = 1;
    assert_eq!(reason(&level), "the lowest stack is yours, at 1 row; the highest is A's, at 7.");
}

#[test]
fn open_play_is_explained_by_lines_even_when_the_leader_is_out() {
    assert_eq!(
        sentence(Contest::Open, false, &[SeatFigures("A", 1, 90, 20, OUT), SeatFigures("B", 2, 50, 18, ALIVE)]),
        "A leads: it has cleared 20 lines, against 18 for B."
    );
    assert_eq!(
        sentence(Contest::Open, true, &[SeatFigures("A", 1, 40, 3, OUT), SeatFigures("B", 1, 45, 3, OUT)]),
        "A tie between A and B: each has cleared 3 lines."
    );
}
