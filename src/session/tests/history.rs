//! The history of a person's results.

use super::disk::Disk;
use super::tab::{Tab, import};
use crate::session::app::Action;
use crate::session::history::Direction;
use crate::session::play::{Help, PlayAction, Trend};
use crate::session::setups::Mode;
use crate::session::storage::{Kind, PastGame};

fn play_and_give_up(tab: &mut Tab, pieces: usize) {
    tab.act(PlayAction::Restart);
    tab.drop_pieces(pieces);
    tab.act(PlayAction::GiveUp);
}

/// The pieces of each result, oldest first.
fn history(tab: &Tab, mode: &str) -> Vec<u64> {
    tab.results_in(mode).iter().map(|game| game.figures.pieces).collect()
}

#[test]
fn each_mode_lists_the_games_that_had_no_help_and_only_finished_races_make_a_trend() {
    let mut tab = Tab::open("#/play");
    for mode in [Mode::Marathon, Mode::Sprint, Mode::Practice] {
        tab.act(PlayAction::SetMode(mode));
        for pieces in [2, 0, 1] {
            play_and_give_up(&mut tab, pieces);
        }
    }
    tab.act(PlayAction::SetMode(Mode::Marathon));
    tab.act(PlayAction::Start);
    tab.drop_pieces(3);
    tab.act(PlayAction::AskFor(Help::Hint));
    tab.act(PlayAction::AcceptHelp);
    tab.act(PlayAction::GiveUp);
    tab.reload();
    assert_eq!(["marathon", "sprint", "practice"].map(|mode| history(&tab, mode)), [vec![2, 1], vec![2, 1], vec![]]);
    let trend = |mode: Mode| Trend::of(mode, &tab.results_in(&mode.to_string()).iter().collect::<Vec<_>>());
    assert_eq!(trend(Mode::Marathon).unwrap().series[0].points.len(), 2);
    assert!(trend(Mode::Sprint).is_none());
}

#[test]
fn a_lost_race_takes_no_place_in_the_trend_or_among_its_pars() {
    let tab = Tab::on(&Disk::holding(include_str!("../../../tests/samples/storage-play.json")), "#/play");
    let won = &tab.results_in("dig-10")[0];
    let lost = PastGame { reached_goal: false, ..won.clone() };
    assert_eq!(
        Trend::of(Mode::Dig, &[won, &lost, won]).unwrap().series,
        Trend::of(Mode::Dig, &[won, won]).unwrap().series
    );
}

#[test]
fn two_tabs_fill_one_history_that_shows_the_latest_of_each_mode() {
    let mut one = Tab::open("#/play?mode=sprint");
    play_and_give_up(&mut one, 1);
    one.act(PlayAction::SetMode(Mode::Marathon));
    let mut other = Tab::on(&one.disk(), "#/play");
    play_and_give_up(&mut one, 3);
    for _ in 0..25 {
        play_and_give_up(&mut other, 2);
        play_and_give_up(&mut one, 1);
    }
    other.reload();
    assert_eq!((history(&other, "marathon"), history(&other, "sprint")), ([2, 1].repeat(25), vec![1]));
}

#[test]
fn the_sample_of_play_opens_whole_and_so_does_its_backup_when_imported_twice() {
    let stored = Tab::on(&Disk::holding(include_str!("../../../tests/samples/storage-play.json")), "#/play");
    let mut imported = Tab::open("#/settings");
    for _ in 0..2 {
        imported.act(import(stored.backup()));
    }
    for mut tab in [stored, Tab::on(&imported.disk(), "#/play")] {
        let [race] = &tab.results_in("dig-10")[..] else { panic!("there should be one result") };
        assert_eq!(tab.app.settings().bests.dig(10), Some(race.figures.pieces));
        assert_eq!(tab.replays().len() + 1, tab.items(Kind::Game).len(), "its result and its replay are one item");
        assert!(race.reached_goal);
        assert!(race.par.is_some());
        assert!(race.figures.keys.faults > 0);
        assert!(!tab.app.settings().countdown);
        assert!(tab.notices().is_empty());
        tab.act(Action::OpenItem(tab.resumable_games()[0].id.clone()));
        tab.act(PlayAction::History(Direction::Undo));
        assert_eq!((tab.pieces(), tab.game().can_undo(), tab.game().setup().gravity), (vec![3], false, 2));
    }
}
