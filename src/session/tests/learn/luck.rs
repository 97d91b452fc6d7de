use crate::lab::compare::Compare;
use crate::lab::testing::{complete, players};
use crate::lab::{Measure, Setup};
use crate::session::learn::luck::{Deal, Luck};
use crate::session::learn::{Input, Section};
use crate::session::tests::tab::Tab;

#[test]
fn the_averages_and_intervals_are_those_of_a_comparison() {
    let mut tab = Tab::reading(Section::SamePieces);
    assert_eq!(tab.answer(), "It removes some of it");
    let figure: &Luck = tab.figure();
    let mut compare =
        Compare::new(Setup::new(Luck::RULES.parse().unwrap(), 50), &players(&Luck::AGENTS), Measure::Lines);
    complete(&mut compare.grid);
    for (agent, arm) in compare.grid.arms.iter().enumerate() {
        let (moments, summary) = (figure.moments(agent, 50), arm.summary().unwrap());
        assert_eq!((moments.mean, moments.skewed_interval()), (summary.mean, summary.mean_ci95));
    }
    assert_eq!(figure.lead(Deal::Same, 50).student_interval(), compare.grid.pair(1, 0).unwrap().ci95);
    let [low, _] = figure.lead(Deal::Same, Luck::GAMES).student_interval().unwrap();
    assert!(low > 0.0, "the text says that one of them really is stronger");
}

#[test]
fn the_weaker_agent_wins_many_matches_of_five_games() {
    let mut tab = Tab::reading(Section::FiveGames);
    tab.input(Input::Press);
    assert_eq!(tab.answer(), "More than one match in four");
    let figure: &Luck = tab.figure();
    assert!(figure.wins(figure.weaker()) < figure.wins(1 - figure.weaker()));
}

#[test]
fn four_times_the_games_halve_the_interval_and_part_the_two() {
    let mut tab = Tab::reading(Section::Interval);
    tab.input(Input::Slide(Luck::COUNTS.len() - 1));
    assert_eq!(tab.answer(), "It shrinks to about a half");
    let [[_, high], [low, _]] = [0, 1].map(|agent| tab.figure::<Luck>().moments(agent, Luck::GAMES).skewed_interval());
    assert!(high < low);
}
