//! The visitor's twin: which moves it learns from, and what becomes of it.

use super::tab::{LINEAR, Tab, import};
use crate::engine::Record;
use crate::formats::replay::write_match;
use crate::protocol::Work;
use crate::session::app::Page;
use crate::session::authoring::AuthorAction;
use crate::session::controls::Control;
use crate::session::history::Direction;
use crate::session::play::{Help, PlayAction, kept_twin};
use crate::session::replay::ReplayAction;
use crate::session::setups::{Hints, Pace};
use crate::session::storage::{Kind, NamedAgent};

fn practising() -> Tab {
    let mut tab = Tab::open(&format!("#/play?mode=practice&agent={LINEAR}"));
    tab.act(PlayAction::Start);
    tab
}

fn make_twin(tab: &mut Tab) {
    tab.act(PlayAction::MakeTwin);
    tab.until(|tab| !tab.app.play().is_making_twin());
}

/// The pieces that had been placed before each move that a twin would learn from.
fn moves_for_twin(tab: &mut Tab) -> Vec<u64> {
    tab.act(PlayAction::MakeTwin);
    loop {
        let asked = tab.workers.debts.iter().filter_map(|debt| debt.request.as_ref());
        if let Some(Work::Imitate(turns)) =
            asked.map(|request| &request.work).find(|work| matches!(work, Work::Imitate(_)))
        {
            return turns.iter().map(|turn| turn.game.pieces()).collect();
        }
        tab.deliver();
    }
}

fn players(record: &Record) -> Vec<(u64, &str)> {
    record.players.iter().map(|(from, player)| (*from, player.as_str())).collect()
}

#[test]
fn a_twin_is_an_agent_of_the_visitors_that_lasts_and_takes_a_seat() {
    let mut tab = practising();
    tab.steer_like(LINEAR, 60);
    make_twin(&mut tab);
    tab.reload();
    let Some((agent, Some(likeness))) = kept_twin(tab.app.storage()) else { panic!() };
    assert_eq!((agent.title(), likeness.moves, likeness.tested), ("My twin", 60, 12));

    tab.act(PlayAction::Challenge(agent.clone(), Pace::Casual));
    assert_eq!(tab.game().setup().agent_title(), "My twin");
    tab.act(PlayAction::SeatInArena(agent.clone()));
    assert_eq!((tab.app.page(), tab.specs().last()), (Page::Arena, Some(&agent)));
}

#[test]
fn a_new_twin_is_the_next_version_and_loses_no_tuned_one() {
    let mut tab = practising();
    tab.steer_like(LINEAR, 40);
    make_twin(&mut tab);
    make_twin(&mut tab);
    let (first, _) = kept_twin(tab.app.storage()).unwrap();
    let tuned = first.with("holes", -20.0).unwrap();
    tab.act(AuthorAction::SaveAs { place: None, agent: tuned.clone(), name: "My twin".to_owned() });
    assert_eq!(kept_twin(tab.app.storage()), Some((tuned.clone(), None)));
    tab.act(PlayAction::Start);
    tab.steer_like(LINEAR, 40);
    make_twin(&mut tab);

    let [item] = &tab.items(Kind::Agent)[..] else { panic!() };
    let named: NamedAgent = item.read().unwrap();
    assert_eq!(named.earlier, [first.with_name(None), tuned.with_name(None)]);
    assert_eq!(named.likeness.unwrap().moves, 80);
}

#[test]
fn too_few_moves_make_no_twin_and_it_says_so() {
    let mut tab = practising();
    tab.steer_like(LINEAR, 5);
    make_twin(&mut tab);
    assert!(tab.app.play().twin_problem().unwrap().contains("these games have 5"));
    assert_eq!(tab.items(Kind::Agent), []);
    tab.act(PlayAction::Start);
    assert_eq!(tab.app.play().twin_problem(), None);
}

#[test]
fn hinted_moves_stay_marked_through_a_reload_undo_and_redo() {
    let mut tab = practising();
    tab.steer_like(LINEAR, 2);
    tab.act(PlayAction::AskFor(Help::Hint));
    tab.reload();
    tab.act(PlayAction::Start);
    tab.steer_like(LINEAR, 3);
    for direction in [Direction::Undo, Direction::Redo] {
        for _ in 0..5 {
            tab.act(PlayAction::History(direction));
        }
    }
    assert_eq!(players(tab.game().seat().record()), [(0, "human"), (2, "human with a hint"), (3, "human")]);
    tab.act(PlayAction::SetHints(Hints::Always));
    tab.steer_like(LINEAR, 2);
    assert_eq!(moves_for_twin(&mut tab), [0, 1, 3, 4]);
}

#[test]
fn undone_moves_are_left_out() {
    let mut tab = practising();
    tab.drop_pieces(4);
    tab.act(PlayAction::History(Direction::Undo));
    assert_eq!(moves_for_twin(&mut tab), [0, 1, 2]);
}

#[test]
fn a_stand_ins_moves_and_an_explained_one_are_left_out() {
    let mut tab = Tab::playing("", "T");
    tab.drop_pieces(1);
    tab.act(PlayAction::AskFor(Help::HandOver));
    tab.until(|tab| tab.pieces() == [3]);
    tab.act(PlayAction::TakeBack);
    tab.drop_pieces(1);
    tab.act(PlayAction::AskFor(Help::Explain));
    tab.go_to("#/play");
    tab.act(PlayAction::Start);
    tab.tap(Control::HardDrop);
    tab.tap(Control::HardDrop);
    assert_eq!(moves_for_twin(&mut tab), [0, 3, 5]);
}

#[test]
fn another_persons_replay_teaches_the_twin_nothing() {
    let mut other = practising();
    other.drop_pieces(3);
    other.act(PlayAction::GiveUp);
    let file = write_match(other.game().result().unwrap().played());

    let mut tab = Tab::open("#/replay");
    tab.act(ReplayAction::OpenFiles(vec![("theirs.json".to_owned(), file.into_bytes())]));
    tab.until(|tab| tab.replays().len() == 1);
    tab.go_to("#/play");
    assert!(moves_for_twin(&mut tab).is_empty());
}

#[test]
fn a_stored_twin_opens_with_its_likeness_the_hinted_moves_and_the_wins() {
    let mut tab = Tab::open("#/play");
    tab.act(import(include_str!("../../../tests/samples/backup-twin.json")));
    let Some((agent, Some(likeness))) = kept_twin(tab.app.storage()) else { panic!() };
    assert_eq!((agent.title(), likeness.moves, likeness.predicted), ("My twin", 67, 11));
    assert_eq!(likeness.habits[0].sentence(), "You mind holes a little less than the champion does.");
    assert_eq!((tab.app.settings().bests.wins, tab.app.settings().touch_buttons), ([2, 1, 0, 0, 0, 0], true));
    assert_eq!(moves_for_twin(&mut tab).len(), 67);
}
