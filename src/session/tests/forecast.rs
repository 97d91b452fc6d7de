//! What follows a slider's move: the verdict, the curve along the slider, and the old setting's line on the chart.

use strum::VariantArray;

use super::tab::{FIRST, HEURISTIC, LEARNER, LINEAR, SECOND, Tab, switch_to};
use crate::engine::Contest;
use crate::lab::forecast::Verdict;
use crate::lab::testing::spec;
use crate::session::app::Event;
use crate::session::arena::{ArenaAction, SliderForecast};
use crate::session::history::Direction;
use crate::session::learn::Chapter;
use crate::session::stage::Statistic;

/// Short races under rules that are quick to play.
const RACE: &str = "rules=research&pieces=20&speed=0.25";

fn forecast(tab: &Tab) -> &SliderForecast {
    tab.arena().forecast().expect("there should be a forecast")
}

fn await_verdict(tab: &mut Tab) -> Verdict {
    tab.until(|tab| forecast(tab).games().reading().verdict != Verdict::Running);
    forecast(tab).games().reading().verdict
}

#[test]
fn a_drag_is_judged_against_where_it_began_and_the_verdict_says_so() {
    let mut tab = Tab::watching(RACE, &[HEURISTIC]);
    tab.drag(FIRST, "h", 5.0);
    tab.wait(0.1);
    tab.set(FIRST, "h", 0.0);
    assert_eq!(forecast(&tab).baseline(), &spec(HEURISTIC).into());
    assert_eq!(await_verdict(&mut tab), Verdict::Worse);
    let sentence = forecast(&tab).games().reading().sentence(&forecast(&tab).baseline_name());
    assert!(sentence.contains("fewer points a race than Height 11 (between"), "{sentence}");

    tab.set(FIRST, "h", 1.0);
    assert_eq!(forecast(&tab).baseline_name(), "Height 0");
    tab.act(ArenaAction::History(Direction::Undo));
    tab.act(ArenaAction::History(Direction::Undo));
    assert_eq!((tab.specs(), tab.arena().next_steps().undo), (vec![spec(HEURISTIC)], None), "a drag is one step");
}

#[test]
fn a_pinned_baseline_holds_for_every_change_until_it_is_unpinned() {
    let mut tab = Tab::watching(RACE, &[HEURISTIC]);
    tab.set(FIRST, "h", 5.0);
    tab.act(ArenaAction::SetPinned(true));
    tab.set(FIRST, "v", 2.0);
    assert_eq!(forecast(&tab).baseline_name(), "Height 11, Cover-up 0");
    tab.act(ArenaAction::History(Direction::Undo));
    assert_eq!(forecast(&tab).baseline_name(), "Height 11");
    assert_eq!(forecast(&tab).current().spec().unwrap(), &tab.specs()[0]);
    tab.act(ArenaAction::SetPinned(false));
    tab.set(FIRST, "h", 7.0);
    assert_eq!(forecast(&tab).baseline_name(), "Height 5");
}

#[test]
fn no_games_are_played_for_a_setting_that_differs_only_in_whether_it_learns() {
    let mut tab = Tab::watching(RACE, &[LEARNER]);
    tab.set(FIRST, "cull", 4.0);
    tab.act(ArenaAction::SetPinned(true));
    tab.set(FIRST, "learn", 1.0);
    tab.set(FIRST, "cull", 0.0);
    assert!(forecast(&tab).has_nothing_to_judge());
    tab.wait(5.0);
    assert_eq!(forecast(&tab).games().reading().samples, 0);
}

#[test]
fn the_measure_follows_the_contest() {
    let mut tab = Tab::watching(RACE, &[HEURISTIC, LINEAR]);
    tab.set(FIRST, "h", 0.0);
    tab.until(|tab| forecast(tab).games().reading().samples > 0);
    let measures = ["wins, score", "wins, pieces", "wins, attack", "wins, pieces", "lifetime"];
    for (&contest, measures) in Contest::VARIANTS.iter().zip(measures) {
        tab.act(ArenaAction::SetContest(contest));
        let readings = std::iter::once(forecast(&tab).games().reading()).chain(forecast(&tab).games().second_reading());
        assert_eq!(readings.map(|reading| reading.quantity.to_string()).collect::<Vec<_>>().join(", "), measures);
        assert_eq!(forecast(&tab).games().reading().samples > 0, contest == Contest::Race);
        assert_eq!(forecast(&tab).baseline_name(), "Height 11");
    }
}

#[test]
fn a_battles_forecast_starts_again_with_another_opponent_and_ends_with_its_own_agent() {
    let mut tab = Tab::watching(&format!("contest=battle&{RACE}"), &[HEURISTIC, LINEAR]);
    tab.set(FIRST, "h", 0.0);
    tab.until(|tab| forecast(tab).games().reading().samples > 0);
    tab.act(ArenaAction::Edit(SECOND, switch_to("substate")));
    assert_eq!((forecast(&tab).seat(), forecast(&tab).games().reading().samples), (FIRST, 0));
    tab.act(ArenaAction::Edit(FIRST, switch_to("substate")));
    assert!(tab.arena().forecast().is_none());
}

#[test]
fn a_forecast_shows_its_progress_and_never_an_old_settings_result() {
    let mut tab = Tab::watching(RACE, &[HEURISTIC]);
    tab.drag(FIRST, "h", 0.0);
    tab.until(|tab| forecast(tab).games().reading().samples > 1);
    let reading = forecast(&tab).games().reading();
    assert_eq!(reading.verdict, Verdict::Running);
    assert!(reading.progress > 0.0);
    assert!(reading.sentence("it").contains("fewer points a race than it, which may be luck"));
    assert!(!tab.workers.debts.is_empty(), "games of the old setting are still out");

    // So small a change alters no move, so any difference would come from the old setting.
    tab.drag(FIRST, "h", 11.0001);
    assert_eq!(forecast(&tab).games().reading().samples, 0);
    tab.until(|tab| {
        let reading = forecast(tab).games().reading();
        assert!(reading.samples == 0 || reading.sentence("it") == "So far no difference from it.");
        reading.samples > 5
    });
}

#[test]
fn a_forecast_goes_on_after_the_tab_was_hidden() {
    let mut tab = Tab::watching(RACE, &[HEURISTIC]);
    tab.set(FIRST, "h", 0.0);
    tab.frame(0.01);
    tab.handle(Event::Hidden(true));
    tab.wait(0.1);
    assert!(tab.workers.debts.is_empty(), "it rests meanwhile");
    tab.handle(Event::Hidden(false));
    assert_eq!(await_verdict(&mut tab), Verdict::Worse);
}

#[test]
fn the_best_value_of_the_curve_is_taken_with_a_click_confirmed_and_undone() {
    let mut tab = Tab::watching(RACE, &[HEURISTIC]);
    tab.set(FIRST, "h", 0.0);
    tab.until(|tab| forecast(tab).best().is_some());
    let points = forecast(&tab).curve().unwrap().1.points();
    let (param, best) = forecast(&tab).best().unwrap();

    tab.act(ArenaAction::TakeBest);
    assert_eq!(tab.specs()[0].values()[param], best);
    assert_eq!((forecast(&tab).baseline_name().as_str(), forecast(&tab).games().reading().samples), ("Height 0", 0));
    assert_eq!(forecast(&tab).curve().unwrap().1.points(), points, "the curve stays");
    assert_eq!(await_verdict(&mut tab), Verdict::Better);
    tab.act(ArenaAction::History(Direction::Undo));
    assert_eq!(tab.specs()[0].values()[param], 0.0);
}

#[test]
fn the_curve_belongs_to_the_slider_in_use() {
    let mut tab = Tab::watching(RACE, &[HEURISTIC]);
    tab.set(FIRST, "h", 0.0);
    tab.until(|tab| !forecast(tab).curve().unwrap().1.points().is_empty());
    tab.set(FIRST, "v", 3.0);
    let (param, curve) = forecast(&tab).curve().unwrap();
    assert_eq!((param, curve.points()), (tab.specs()[0].index_of("v").unwrap(), Vec::new()));
}

#[test]
fn the_old_settings_line_begins_where_the_games_part_and_is_its_real_game() {
    // The second seat keeps the old setting, and so plays what the line must show.
    let mut tab = Tab::watching("rules=research&pieces=40&speed=10", &[HEURISTIC, HEURISTIC]);
    tab.until(|tab| tab.pieces()[0] == 5);
    tab.set(FIRST, "v", 20.0);
    let parted_at = |tab: &Tab| tab.moves(FIRST).iter().zip(tab.moves(SECOND)).position(|(own, old)| *own != old);
    let line = |tab: &Tab| forecast(tab).baseline_snapshots(tab.arena().stage());
    while tab.arena().round().result().is_none() {
        tab.tick(0.05);
        for _ in 0..6 {
            tab.deliver();
            let are_level = tab.pieces()[0] == tab.pieces()[1];
            assert!(parted_at(&tab).is_some() || !are_level || line(&tab).is_empty());
        }
    }
    tab.wait(0.05);
    let parted_at = parted_at(&tab).unwrap();
    let old_game = tab.arena().stage().seats()[1].samples();
    assert!(parted_at >= 5);
    assert_eq!(line(&tab), old_game[parted_at..]);
    assert!(line(&tab).last().unwrap().read(Statistic::Lines) > 0);
}

#[test]
fn each_chapters_task_shows_what_it_was_set_to_show() {
    let tasks = [
        (Chapter::Moves, vec![("greed", 60.0, Verdict::Worse), ("v", 25.0, Verdict::Better)]),
        (Chapter::Surfaces, vec![("rank", 0.0, Verdict::Worse)]),
        (Chapter::Rewards, vec![("holes", 0.0, Verdict::Worse)]),
        (Chapter::Luck, vec![("v", 0.0, Verdict::Worse)]),
    ];
    for (chapter, steps) in tasks {
        let mut tab = Tab::open(&chapter.arena_link().to_string());
        tab.act(ArenaAction::SetPaused(true));
        for (key, value, verdict) in steps {
            tab.set(FIRST, key, value);
            assert_eq!(await_verdict(&mut tab), verdict, "{chapter:?}: {key}");
        }
    }
}
