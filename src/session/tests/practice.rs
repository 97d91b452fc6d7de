//! Practice: gravity, undo and redo, hints, and the ways into it.

use super::tab::{LINEAR, Tab};
use crate::engine::{Aim, Piece, Record, Rules, Start};
use crate::formats::position::{self, Position};
use crate::formats::replay;
use crate::lab::testing::spec;
use crate::session::app::Page;
use crate::session::controls::Control::{Clockwise, HardDrop, Hold, Left, Restart, Right, SoftDrop};
use crate::session::history::Direction;
use crate::session::play::{Help, PERSON, PlayAction};
use crate::session::position::PositionAction;
use crate::session::replay::ReplayAction;
use crate::session::setups::{Hints, Mode};
use crate::session::storage::Bests;

fn practising() -> Tab {
    let mut tab = Tab::open("#/play?mode=practice");
    tab.act(PlayAction::Start);
    tab
}

fn record(tab: &Tab) -> &Record {
    tab.game().seat().record()
}

fn row(tab: &Tab) -> i8 {
    tab.game().seat().falling_piece().unwrap().placement().y
}

fn shows_hint(tab: &Tab) -> bool {
    tab.game().scene(PERSON).unwrap().ghosts.iter().any(|ghost| ghost.strong)
}

/// An agent's game, in which it is sent two rows after every fifth piece if it `is_attacked`.
fn agents_game(start: Start, pieces: u64, is_attacked: bool) -> Record {
    let mut agent = spec(LINEAR).build().unwrap();
    let mut record = Record::new(start);
    while record.game().pieces() < pieces && record.game().end().is_none() {
        record.play(agent.choose(&record.game().view()).unwrap().chosen());
        if is_attacked && record.game().pieces().is_multiple_of(5) {
            record.receive(2);
        }
    }
    record
}

fn practising_at(game: &Record, pieces: u64) -> Tab {
    let mut tab = Tab::open("#/replay");
    tab.act(ReplayAction::OpenFiles(vec![("game".to_owned(), replay::write(game).into_bytes())]));
    tab.until(|tab| tab.app.replay().viewer().is_some());
    tab.act(ReplayAction::Seek(pieces));
    tab.act(ReplayAction::Practise(0));
    assert_eq!((tab.app.page(), tab.game().setup().mode), (Page::Play, Mode::Practice));
    tab
}

#[test]
fn without_gravity_a_piece_neither_falls_nor_locks_and_with_it_keeps_the_chosen_speed() {
    let mut tab = practising();
    tab.wait(2.0);
    assert_eq!(row(&tab), 19);
    tab.key(SoftDrop, true);
    tab.wait(2.0);
    assert_eq!((row(&tab), tab.pieces()[0]), (0, 0));
    tab.key(SoftDrop, false);
    tab.tap(HardDrop);
    // Level 5 takes 0.355 seconds a row.
    tab.act(PlayAction::SetGravity(5));
    tab.wait(1.1);
    assert_eq!(row(&tab), 16);
}

#[test]
fn undo_and_redo_pass_through_the_same_games_until_another_move_is_made() {
    let mut tab = practising();
    let mut games = vec![record(&tab).coloured.clone()];
    for keys in [&[HardDrop][..], &[Hold, Left, HardDrop], &[HardDrop], &[Hold]] {
        for &key in keys {
            tab.tap(key);
        }
        games.push(record(&tab).coloured.clone());
    }
    for game in games.iter().rev().skip(1) {
        tab.act(PlayAction::History(Direction::Undo));
        assert_eq!(&record(&tab).coloured, game);
    }
    assert!(!tab.game().can_undo());
    for game in &games[1..] {
        tab.act(PlayAction::History(Direction::Redo));
        assert_eq!(&record(&tab).coloured, game);
    }
    tab.tap(Restart);
    assert_eq!(record(&tab).coloured, games[0]);
    assert!(tab.game().can_redo());
    tab.tap(Left);
    tab.tap(HardDrop);
    assert!(!tab.game().can_redo());
}

#[test]
fn a_lost_practice_sets_no_best_and_can_be_taken_back_and_reloaded() {
    let mut tab = practising();
    tab.drop_pieces(30);
    let pieces = tab.pieces()[0];
    assert_eq!((tab.game().result().unwrap().outcome, tab.app.settings().bests), ("Game over", Bests::default()));
    tab.act(PlayAction::History(Direction::Undo));
    tab.reload();
    assert!(tab.game().is_in_progress());
    assert!(tab.game().can_undo());
    assert_eq!(tab.pieces(), [pieces - 1]);
}

#[test]
fn redo_takes_up_a_practice_that_was_ended() {
    let mut tab = practising();
    tab.tap(Hold);
    tab.drop_pieces(1);
    let after_the_move = record(&tab).coloured.clone();
    tab.act(PlayAction::History(Direction::Undo));
    tab.act(PlayAction::GiveUp);
    tab.act(PlayAction::History(Direction::Redo));
    assert!(tab.game().is_in_progress());
    assert_eq!(record(&tab).coloured, after_the_move);
}

#[test]
fn the_moves_that_were_taken_back_survive_a_reload() {
    let mut tab = practising();
    tab.drop_pieces(2);
    let furthest = record(&tab).coloured.clone();
    tab.tap(Restart);
    tab.reload();
    tab.act(PlayAction::History(Direction::Redo));
    tab.act(PlayAction::History(Direction::Redo));
    assert_eq!(record(&tab).coloured, furthest);
    assert!(!tab.game().can_redo());
}

#[test]
fn only_practice_can_be_undone() {
    let mut tab = Tab::playing("", "TT");
    tab.drop_pieces(1);
    tab.act(PlayAction::History(Direction::Undo));
    assert_eq!(tab.pieces(), [1]);
}

#[test]
fn a_moment_of_a_replay_goes_on_as_that_very_game_even_after_a_reload() {
    let battle = Start { aim: Aim::Battle, ..Start::new(Rules::GUIDELINE, 4, 0) };
    let race = Start::new(Rules { dig: 100, ..Rules::GUIDELINE }, 4, 0);
    for game in [agents_game(battle, 14, true), agents_game(race, 14, false)] {
        let moment = game.game_after(game.events_by_pieces(10));
        let mut tab = practising_at(&game, 10);
        assert_eq!(record(&tab).coloured, moment);
        tab.drop_pieces(1);
        tab.reload();
        tab.act(PlayAction::History(Direction::Undo));
        assert_eq!(record(&tab).coloured, moment);
        assert!(!tab.game().can_undo());
    }
}

#[test]
fn a_practice_that_goes_on_from_a_long_game_is_kept() {
    // Garbage makes a game long without the time that so many moves would take.
    let mut game = Record::new(Start::new(Rules::GUIDELINE, 4, 0));
    for _ in 0..9000 {
        game.receive(1);
    }
    let mut tab = practising_at(&game, 0);
    tab.reload();
    assert_eq!(record(&tab).events.len(), 9000);
}

#[test]
fn the_end_of_a_game_is_taken_up_before_its_last_move_and_other_rules_give_only_their_board() {
    let race = agents_game(Start::new(Rules { dig: 1, ..Rules::GUIDELINE }, 4, 0), 100, false);
    let tab = practising_at(&race, 100);
    assert!(tab.game().is_in_progress());
    assert_eq!(tab.pieces()[0] + 1, race.game().pieces());

    let research = agents_game(Start::new(Rules::RESEARCH, 4, 0), 6, false);
    let tab = practising_at(&research, 6);
    assert_eq!((record(&tab).game().rules, record(&tab).game().board), (Rules::GUIDELINE, research.game().board));
}

#[test]
fn a_position_and_its_fumen_start_the_same_practice_and_nonsense_changes_nothing() {
    let mut tab = Tab::open(&format!("#/position?board=XXX....XXX&queue=ITO&hold=S&agent={LINEAR}"));
    let fumen = tab.app.position().position().to_fumen();
    tab.act(PositionAction::PractiseFromHere);
    let painted = Position::of(&record(&tab).coloured);
    tab.drop_pieces(1);
    assert!(tab.refusal(PlayAction::Load("v115@?!".to_owned())).contains("fumen"));
    assert_eq!(record(&tab).game().lines(), 1);
    tab.act(PlayAction::Load(fumen));
    let pasted = Position::of(&record(&tab).coloured);
    assert_eq!((pasted.field, pasted.held, &pasted.queue[..3]), (painted.field, Some(Piece::S), &painted.queue[..3]));
}

#[test]
fn a_fumen_of_many_pages_gives_its_first_board_and_its_pieces_and_says_so() {
    let game = agents_game(Start::new(Rules::GUIDELINE, 4, 0), 6, false);
    let mut tab = practising();
    tab.act(PlayAction::Load(position::game_to_fumen(&game).unwrap()));
    let placed: Vec<Piece> = game.moves().map(|mv| mv.placement.piece).collect();
    assert_eq!(Position::of(&record(&tab).coloured), Position { queue: placed, ..Position::default() });
    assert!(tab.says("This fumen has 7 pages"));
}

#[test]
fn a_hint_on_request_is_for_one_piece_and_one_that_is_always_on_follows_the_game() {
    let mut tab = practising();
    tab.act(PlayAction::AskFor(Help::Hint));
    tab.until(shows_hint);
    tab.drop_pieces(1);
    tab.wait(0.05);
    assert!(!shows_hint(&tab));
    tab.act(PlayAction::SetHints(Hints::Always));
    tab.until(shows_hint);
    tab.act(PlayAction::History(Direction::Undo));
    assert!(!shows_hint(&tab));
    tab.until(shows_hint);
}

#[test]
fn a_hint_is_a_numbered_ghost_for_each_piece_of_the_plan() {
    let mut tab = practising();
    tab.act(PlayAction::AskFor(Help::Hint));
    tab.until(shows_hint);
    let scene = tab.game().scene(PERSON).unwrap();
    let ghosts: Vec<_> = scene.ghosts.iter().map(|ghost| (ghost.label.as_str(), ghost.strong)).collect();
    assert_eq!(ghosts[..4], [("", false), ("1", true), ("2", false), ("3", false)]);
}

#[test]
fn only_a_mistake_brings_the_better_move_which_stays_after_an_undo() {
    let mut tab = Tab::open("#/play?mode=practice&hints=mistake");
    let well = "XXXXXXXXX.\n".repeat(4);
    let position = Position { queue: vec![Piece::I; 8], ..position::read(&well, 1).unwrap().0 };
    let judge = |tab: &mut Tab| tab.until(|tab| tab.workers.debts.is_empty());
    tab.act(PlayAction::Load(position.to_fumen()));
    // Flat across the well, where standing in it would have cleared the whole board.
    for key in [Right, Right, Right, HardDrop] {
        tab.tap(key);
    }
    judge(&mut tab);
    assert!(shows_hint(&tab));
    assert!(!tab.game().mistake().unwrap().is_taken_back);
    tab.act(PlayAction::History(Direction::Undo));
    assert_eq!(tab.game().mistake().unwrap().better.unwrap().left(), 9);
    for key in [Clockwise, Right, Right, Right, Right, HardDrop] {
        tab.tap(key);
    }
    judge(&mut tab);
    assert_eq!((record(&tab).game().lines(), tab.game().mistake(), shows_hint(&tab)), (4, None, false));
}
