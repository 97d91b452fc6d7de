//! The replay view and the recent games.

use super::tab::{FIRST, LINEAR, Tab};
use crate::engine::{ColouredGame, Record, Rules, Start};
use crate::formats::replay::{write, write_match};
use crate::session::arena::ArenaAction;
use crate::session::play::PlayAction;
use crate::session::replay::{ReplayAction, Viewer};

fn viewer(tab: &Tab) -> &Viewer {
    tab.app.replay().viewer().expect("a replay should be on show")
}

#[test]
fn the_scrubber_reaches_any_move_from_any_other() {
    let mut tab = Tab::watching("contest=open&rules=research&pieces=1500&speed=max", &[LINEAR]);
    tab.finish_round();
    let record = tab.arena().stage().seats()[0].record().clone();
    tab.act(ArenaAction::Replay(vec![FIRST]));
    for pieces in [1100, 3, 1500, 512, 1024, 0] {
        tab.act(ReplayAction::Seek(pieces));
        let mut plain = ColouredGame::new(&record.start);
        for &event in &record.events {
            if plain.game.pieces() < pieces {
                plain.apply(event);
            }
        }
        let shown = &viewer(&tab).moment(0).unwrap().coloured;
        assert_eq!((shown.game.pieces(), &shown.field), (pieces, &plain.field));
        assert_eq!((shown.game.score(), shown.game.current), (plain.game.score(), plain.game.current));
    }
}

#[test]
fn a_finished_game_survives_a_reload_at_its_result_and_in_its_replay() {
    let mut tab = Tab::open("#/play");
    tab.act(PlayAction::Start);
    tab.drop_pieces(3);
    tab.act(PlayAction::GiveUp);
    let at_result = Tab::on(&tab.disk(), "#/replay");
    assert_eq!(at_result.replays()[0].detail, format!("Game over: {}", tab.game().result().unwrap().figure));

    tab.act(PlayAction::WatchReplay);
    let shown = viewer(&tab).played().clone();
    tab.reload();
    assert_eq!(viewer(&tab).played(), &shown);
    assert_eq!(tab.replays().len(), 1);
}

#[test]
fn a_versus_replay_is_the_whole_match_in_time_in_one_file() {
    let mut tab = Tab::open(&format!("#/play?mode=versus&pace=strong&agent={LINEAR}"));
    tab.act(PlayAction::Start);
    tab.wait(0.2);
    tab.drop_pieces(5);
    tab.wait(1.0);
    let midway = tab.pieces();
    tab.wait(1.0);
    tab.act(PlayAction::GiveUp);
    tab.act(PlayAction::WatchReplay);
    let file = write_match(viewer(&tab).played());

    let mut elsewhere = Tab::open("#/replay");
    elsewhere.act(ReplayAction::OpenFiles(vec![("match.json".to_owned(), file.into_bytes())]));
    elsewhere.act(ReplayAction::Seek(1200));
    let viewer = viewer(&elsewhere);
    assert_eq!(midway, [5, 2]);
    assert_eq!(midway, [0, 1].map(|board| viewer.moment(board).unwrap().coloured.game.pieces()));
    let boards: Vec<_> = viewer.played().boards.iter().map(|board| (board.name.as_str(), board.place)).collect();
    assert_eq!((viewer.played().mode.as_str(), boards), ("versus", vec![("You", Some(2)), ("Linear", Some(1))]));
    assert!((2180..=2200).contains(&viewer.length()));
}

#[test]
fn a_bad_file_leaves_the_replay_on_show() {
    let sample = include_str!("../../../tests/samples/replay-v1.json");
    let open = |text: &str| ReplayAction::OpenFiles(vec![("game.json".to_owned(), text.into())]);
    let mut tab = Tab::open("#/replay");
    tab.act(open(sample));
    let before = (viewer(&tab).played().clone(), tab.app.address());
    assert!(tab.refusal(open(&sample[..500])).contains("game.json"));
    assert_eq!((viewer(&tab).played().clone(), tab.app.address()), before);
}

#[test]
fn going_back_from_a_game_that_is_still_loading_stays_back() {
    // Garbage makes a game long without the time that so many moves would take.
    let mut long_game = Record::new(Start::new(Rules::GUIDELINE, 1, 0));
    for _ in 0..9000 {
        long_game.receive(1);
    }
    let mut tab = Tab::open("#/replay");
    tab.act(ReplayAction::OpenFiles(vec![("long.json".to_owned(), write(&long_game).into_bytes())]));
    tab.tick(0.02);
    let address = tab.app.address();
    tab.go_to("#/replay");

    tab.go_to(&address);
    assert!(tab.app.replay().loading().is_some());
    tab.go_back();
    tab.tick(0.02);
    assert_eq!(tab.app.address(), "#/replay");
    assert!(tab.app.replay().viewer().is_none());
}
