//! A round from its start to the next: the wait, the result, the tally, and the visitor's own seat.

use super::tab::{FIRST, HEURISTIC, LINEAR, SECOND, THIRD, Tab, switch_to};
use crate::lab::testing::spec;
use crate::session::agent_edit::AgentEdit;
use crate::session::arena::{ArenaAction, GUEST, headline, reason};
use crate::session::history::Direction;
use crate::session::settings::SettingsAction;
use crate::session::setups::Speed;

/// It builds towers, and tops out within 30 pieces.
const RECKLESS: &str = "linear:lookahead=0,landing=20,holes=25";
const QUICK_RACE: &str = "pieces=12&speed=max";

fn names(tab: &Tab) -> Vec<String> {
    tab.arena().round().standings().seats.into_iter().map(|standing| standing.badge.name).collect()
}

#[test]
fn nobody_scores_while_a_computed_table_is_built() {
    let seats = [LINEAR, "pagerank:range=2,lookahead=0"];
    let mut tab = Tab::watching("pieces=12&speed=10", &seats);
    tab.workers.holds_back_tables = true;
    tab.wait(2.0);
    assert_eq!((tab.pieces(), tab.app.building().unwrap().progress), (vec![0, 0], 0.5));
    assert_eq!(tab.arena().stage().status(&tab.arena().stage().seats()[0]).to_string(), "loading");

    tab.workers.holds_back_tables = false;
    tab.until(|tab| tab.arena().stage().pieces() > 0);
    assert!(tab.app.building().is_none());
    assert_eq!(tab.pieces(), [1, 1]);
    tab.finish_round();
    let after_the_wait = tab.moves(FIRST);
    tab.act(ArenaAction::ReplaySeed);
    tab.finish_round();
    assert_eq!(tab.moves(FIRST), after_the_wait);
}

#[test]
fn a_result_shows_for_seven_seconds_and_then_a_new_seed_is_played() {
    let mut tab = Tab::watching(QUICK_RACE, &[LINEAR, RECKLESS]);
    tab.finish_round();
    tab.wait(6.9);
    assert!(tab.arena().round().result().is_some());
    assert_eq!(tab.arena().setup().seed, 1);
    tab.wait(0.5);
    assert!(tab.arena().setup().seed != 1);
    assert_eq!(tab.arena().scoreboard().rounds(), 2);
}

#[test]
fn a_touch_or_a_pause_holds_the_result_until_the_next_round_is_asked_for() {
    for touch in [ArenaAction::HoldResult, ArenaAction::Focus(SECOND), ArenaAction::SetPaused(true), ArenaAction::Step]
    {
        let mut tab = Tab::watching(QUICK_RACE, &[LINEAR, RECKLESS]);
        tab.finish_round();
        tab.act(touch.clone());
        tab.wait(8.0);
        assert_eq!((tab.arena().setup().seed, tab.arena().round().countdown()), (1, None), "{touch:?}");
        tab.act(ArenaAction::NextRound);
        assert!(!tab.arena().stage().is_paused(), "{touch:?}");
        tab.finish_round();
        assert!(tab.arena().round().countdown().is_some(), "{touch:?}");
    }
}

#[test]
fn the_choice_not_to_keep_going_is_remembered() {
    let mut tab = Tab::watching(QUICK_RACE, &[LINEAR]);
    tab.act(SettingsAction::SetKeepsGoing(false));
    tab.reload();
    tab.finish_round();
    tab.wait(8.0);
    assert_eq!(tab.arena().setup().seed, 1);
}

#[test]
fn the_tally_says_when_a_lead_is_more_than_luck_and_starts_again_after_a_change() {
    let mut tab = Tab::watching("pieces=20&speed=max", &[RECKLESS, "substate"]);
    tab.finish_round();
    assert_eq!(
        tab.arena().scoreboard().sentence().unwrap(),
        "After 1 round, Sub-state 1–0 Linear: could still be luck."
    );
    tab.act(ArenaAction::ReplaySeed);
    tab.finish_round();
    assert_eq!(tab.arena().scoreboard().rounds(), 1, "the same pieces are no new evidence");
    for _ in 1..12 {
        tab.act(ArenaAction::NextRound);
        tab.finish_round();
    }
    assert_eq!(tab.arena().scoreboard().sentence().unwrap(), "After 12 rounds, Sub-state 12–0 Linear: more than luck.");
    tab.set(FIRST, "holes", 0.0);
    assert_eq!(tab.arena().scoreboard().sentence(), None);
}

#[test]
fn two_copies_of_an_agent_tie_exactly() {
    let mut tab = Tab::watching(QUICK_RACE, &[LINEAR, LINEAR]);
    tab.finish_round();
    assert_eq!(headline(&tab.arena().round().standings()), "A tie between Linear A and Linear B");
    assert_eq!(tab.arena().scoreboard().sentence().unwrap(), "After 1 round, nobody is ahead.");
}

#[test]
fn a_round_that_the_present_seats_did_not_play_throughout_is_not_tallied() {
    let mut tab = Tab::watching("pieces=8&speed=30", &[LINEAR, HEURISTIC]);
    tab.until(|tab| tab.pieces()[0] > 3);
    tab.set(FIRST, "holes", -3.0);
    tab.finish_round();
    assert_eq!(tab.arena().scoreboard().rounds(), 0, "a slider moved");

    tab.act(ArenaAction::NextRound);
    tab.act(ArenaAction::SetHuman(FIRST, true));
    tab.wait(0.1);
    tab.drop_pieces(8);
    tab.finish_round();
    assert_eq!(tab.arena().scoreboard().rounds(), 0, "a person played a seat");
}

#[test]
fn a_game_that_has_ended_stays_with_the_agent_that_played_it() {
    let mut tab = Tab::watching("pieces=70&speed=100", &[RECKLESS, HEURISTIC]);
    tab.until(|tab| tab.arena().stage().seats()[0].is_over());
    tab.act(ArenaAction::Edit(FIRST, switch_to("substate")));
    tab.finish_round();
    assert_eq!(names(&tab), ["Linear", "Heuristic"]);
    assert_eq!((tab.arena().stage().seats()[0].agent_name(), tab.arena().scoreboard().rounds()), ("linear", 0));
    tab.act(ArenaAction::NextRound);
    assert_eq!(names(&tab), ["Sub-state", "Heuristic"]);
}

#[test]
fn a_result_stands_when_a_seat_is_switched_or_removed() {
    let mut tab = Tab::watching("contest=battle&speed=max", &[LINEAR, RECKLESS, RECKLESS]);
    tab.finish_round();
    let (result, pieces) = (tab.arena().round().standings(), tab.pieces());
    assert_eq!(headline(&result), "Linear A wins");
    for change in [ArenaAction::Edit(FIRST, switch_to("substate")), ArenaAction::RemoveSeat(SECOND)] {
        tab.act(change);
        tab.wait(0.2);
        assert_eq!((&tab.arena().round().standings(), &tab.pieces()), (&result, &pieces));
    }
}

#[test]
fn a_battle_that_reaches_its_limit_states_its_tie_break() {
    let mut tab =
        Tab::watching("contest=battle&pieces=40&speed=max", &["linear:preset=versus,lookahead=0", "substate"]);
    tab.finish_round();
    let result = tab.arena().round().standings();
    let [first, second] = [0, 1].map(|rank| result.ranked()[rank].attack);
    assert!(first > second.max(1));
    let expected =
        format!("more than one was standing after 40 pieces, so the garbage sent decides, {first} rows to {second}.");
    assert_eq!(reason(&result), expected);
}

#[test]
fn the_sources_of_a_score_add_up_to_it() {
    let mut tab = Tab::watching("pieces=120&speed=max", &["linear:preset=versus,lookahead=0", "substate"]);
    tab.finish_round();
    for standing in tab.arena().round().standings().seats {
        let points: Vec<u64> = standing.counts.points.sources().map(|(_, points)| points).collect();
        assert!(points.len() >= 3);
        assert_eq!(points.iter().sum::<u64>(), standing.score);
    }
}

#[test]
fn a_double_click_removes_one_seat_and_undo_brings_it_back() {
    let mut tab = Tab::owning(QUICK_RACE, &["heuristic:v=3", LINEAR, "substate"]);
    let before = tab.specs();
    tab.act(ArenaAction::Focus(SECOND));
    tab.act(ArenaAction::RemoveSeat(FIRST));
    tab.act(ArenaAction::RemoveSeat(FIRST));
    assert_eq!(tab.specs(), before[1..]);
    assert_eq!(tab.arena().focus(), SECOND, "the open panel stays with its seat");
    assert_eq!(tab.arena().next_steps().undo.as_deref(), Some("the removal of Heuristic"));
    tab.act(ArenaAction::History(Direction::Undo));
    tab.reload();
    assert_eq!(tab.specs(), before);
}

#[test]
fn weights_return_when_an_agent_is_switched_and_switched_back() {
    let mut tab = Tab::owning(QUICK_RACE, &["heuristic:v=3"]);
    tab.act(ArenaAction::Edit(FIRST, switch_to("linear")));
    tab.act(ArenaAction::Edit(FIRST, switch_to("heuristic")));
    assert_eq!(tab.specs(), [spec("heuristic:v=3")]);
}

#[test]
fn the_last_value_of_a_drag_is_stored_at_once() {
    let mut tab = Tab::owning(QUICK_RACE, &["heuristic"]);
    for value in 1..=20 {
        tab.drag(FIRST, "v", value.into());
    }
    assert_eq!(Tab::on(&tab.disk(), "").specs(), [spec("heuristic:v=20")]);
}

#[test]
fn a_refused_value_changes_nothing_and_its_notice_goes_with_the_next_success() {
    let mut tab = Tab::owning(QUICK_RACE, &["pagerank"]);
    let before = (tab.app.address(), tab.disk().records());
    tab.attempt(tab.drag_action(FIRST, "clear_at", 50.0));
    tab.attempt(ArenaAction::SetPieces("0".to_owned()));
    assert_eq!((tab.notices().len(), tab.arena().next_steps().undo.as_deref()), (1, None));
    assert_eq!((tab.app.address(), tab.disk().records()), before);
    tab.set(FIRST, "clear_at", 5.0);
    assert!(tab.notices().is_empty());
}

#[test]
fn the_round_waits_while_a_seat_relearns_and_then_goes_on() {
    let mut tab = Tab::watching("pieces=40&speed=10", &[LINEAR, "substate:learner=td,training=20"]);
    tab.until(|tab| tab.pieces() == [5, 5]);
    let played = tab.moves(SECOND);
    tab.workers.holds_back_tables = true;
    tab.set(SECOND, "holes", 0.0);
    tab.wait(2.0);
    let seat = tab.arena().stage().seat(SECOND).unwrap();
    assert_eq!(tab.pieces(), [5, 5]);
    assert_eq!(tab.arena().stage().status(seat).to_string(), "loading");
    assert_eq!(tab.app.building_for(seat.player()).unwrap().progress, 0.5);

    tab.workers.holds_back_tables = false;
    tab.until(|tab| tab.pieces()[1] > 6);
    assert_eq!(tab.moves(SECOND)[..5], played);
    tab.act(ArenaAction::History(Direction::Undo));
    assert_eq!(tab.specs()[1], spec("substate:learner=td,training=20"));
}

#[test]
fn agents_draw_their_thinking_unless_it_is_switched_off() {
    let mut tab = Tab::open("");
    tab.until(|tab| tab.pieces() == [3, 3, 3]);
    tab.wait(0.1);
    let has_marks =
        |tab: &Tab| [FIRST, SECOND, THIRD].map(|id| !tab.arena().stage().scene(id).unwrap().marks.is_empty());
    assert_eq!(has_marks(&tab), [true; 3]);
    tab.act(ArenaAction::SetThinking(false));
    assert_eq!(has_marks(&tab), [false; 3]);
}

#[test]
fn an_agent_called_you_is_an_agent() {
    let mut tab = Tab::watching("pieces=40&speed=max", &["linear:lookahead=0,called=You", RECKLESS]);
    tab.finish_round();
    assert_eq!(headline(tab.arena().round().result().unwrap()), "You wins");
}

#[test]
fn a_result_leads_with_the_figure_that_decided_it() {
    let rows = |options: &str| {
        let mut tab = Tab::watching(&format!("{options}&speed=max"), &[LINEAR, RECKLESS]);
        tab.finish_round();
        let result = tab.arena().round().result().unwrap();
        [0, 1].map(|seat| format!("{} {}", result.figure(&result.seats[seat]).1, result.gap(&result.seats[seat])))
    };
    assert_eq!(rows("contest=survival"), ["pieces winner", "pieces out"]);
    assert_eq!(rows("contest=battle"), ["pieces winner", "pieces out"]);
    assert_eq!(rows("rules=guideline:dig=10"), ["pieces winner", "rows left out"]);
}

#[test]
fn a_visitor_plays_against_the_agents_on_the_same_pieces_and_the_game_is_kept() {
    let mut tab = Tab::owning("pieces=5&speed=max", &[LINEAR, HEURISTIC]);
    let address = tab.app.address();
    tab.act(ArenaAction::SetGuest(true));
    tab.wait(2.0);
    assert_eq!(tab.pieces(), [0, 0, 0], "it waits for the visitor");
    assert_eq!(tab.arena().setup().speed, Speed::PERSON);
    let [own, rivals] = [GUEST, FIRST].map(|id| tab.arena().stage().seat(id).unwrap().game().clone());
    assert_eq!(own, rivals);

    tab.act(ArenaAction::SetPaused(false));
    tab.drop_pieces(5);
    tab.finish_round();
    assert_eq!((names(&tab)[0].as_str(), tab.pieces()), ("You", vec![5, 5, 5]));
    assert_eq!(tab.arena().round().countdown(), None);
    assert_eq!(tab.replays().len(), 1);
    tab.act(ArenaAction::SetGuest(false));
    assert_eq!((tab.app.address(), tab.pieces()), (address, vec![0, 0]));
}

#[test]
fn a_person_stops_at_the_limit_of_pieces() {
    let mut tab = Tab::watching("pieces=6&speed=0.25", &[LINEAR, LINEAR]);
    tab.act(ArenaAction::SetHuman(FIRST, true));
    tab.wait(0.1);
    tab.drop_pieces(7);
    assert_eq!(tab.pieces()[0], 6);
    assert!(tab.arena().stage().seats()[0].falling_piece().is_none());
}

#[test]
fn a_persons_round_is_kept_however_it_is_left() {
    let ways_to_leave: [fn(&mut Tab); 4] = [
        |tab| tab.act(ArenaAction::NewSeed),
        |tab| tab.act(ArenaAction::RemoveSeat(THIRD)),
        |tab| tab.act(ArenaAction::StartAfresh),
        Tab::reload,
    ];
    for (way, leave) in ways_to_leave.into_iter().enumerate() {
        let mut tab = Tab::owning("contest=open", &[LINEAR, LINEAR, "substate"]);
        tab.act(ArenaAction::SetHuman(THIRD, true));
        tab.wait(0.1);
        tab.drop_pieces(3);
        leave(&mut tab);
        assert_eq!(tab.replays().len(), 1, "way {way}");
    }
}

#[test]
fn sharing_says_when_the_link_gives_another_game() {
    let mut tab = Tab::watching("rules=research&pieces=20&speed=30", &[LINEAR]);
    tab.act(ArenaAction::Edit(FIRST, AgentEdit::Replace(spec(HEURISTIC))));
    tab.wait(0.3);
    assert!(tab.app.left_out_of_link().is_empty());
    tab.set(FIRST, "v", 5.0);
    assert!(tab.app.left_out_of_link().concat().contains("its game differs"));
    tab.wait(0.1);
    assert!(tab.app.left_out_of_link().concat().contains("its game differs"));
    tab.act(ArenaAction::ReplaySeed);
    assert!(tab.app.left_out_of_link().is_empty());
}
