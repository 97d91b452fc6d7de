//! A person's games: their goals and bests, help, Versus, and what becomes of one that is left.

use super::tab::{LINEAR, Tab, switch_to};
use crate::agents::roles;
use crate::engine::Event;
use crate::lab::testing::spec;
use crate::session::app::{Action, Page};
use crate::session::controls::Control;
use crate::session::play::{Help, PERSON, PlayAction, RIVAL};
use crate::session::position::PositionAction;
use crate::session::setups::{Mode, Pace};
use crate::session::storage::{Bests, Item, SavedGame};
use crate::session::wording::counted;

const ATTACKER: &str = "linear:preset=versus,lookahead=0";

fn started(options: &str) -> Tab {
    let mut tab = Tab::open(&format!("#/play?{options}"));
    tab.act(PlayAction::Start);
    tab.frame(0.0);
    tab.wait_out_countdown();
    tab
}

fn finish_game(tab: &mut Tab) {
    tab.until(|tab| tab.game().result().is_some());
}

#[test]
fn score_attack_ends_on_the_clock_and_sets_a_best_that_lasts() {
    let mut tab = started("mode=attack");
    tab.drop_pieces(1);
    while tab.game().result().is_none() {
        // Left alone, the pieces would pile up to the top in less than two minutes.
        tab.tap(if tab.pieces()[0].is_multiple_of(2) { Control::Left } else { Control::Right });
        tab.tick(0.23);
    }
    let result = tab.game().result().unwrap();
    assert_eq!((result.outcome, result.is_new_best), ("Time is up", true));
    assert!((tab.game().stage().seconds() - 120.0).abs() < 1e-6);
    let score = tab.game().seat().game().score();
    tab.reload();
    assert_eq!(tab.app.settings().bests.attack_score, Some(score));
}

#[test]
fn an_agent_can_finish_a_sprint_but_sets_no_best() {
    let mut tab = started(&format!("mode=sprint&pace=hopeless&agent={LINEAR}"));
    tab.act(PlayAction::AskFor(Help::HandOver));
    tab.act(PlayAction::AcceptHelp);
    finish_game(&mut tab);
    assert_eq!(tab.game().result().unwrap().outcome, "Finished");
    assert_eq!(tab.app.settings().bests.sprint_milliseconds, None);
}

#[test]
fn an_idle_person_loses_to_garbage_at_the_chosen_pace() {
    let mut tab = started(&format!("mode=versus&pace=strong&agent={ATTACKER}"));
    finish_game(&mut tab);
    let game = tab.game();
    assert_eq!(game.result().unwrap().outcome, "You lose");
    assert!(game.seat().record().events.iter().any(|event| matches!(event, Event::Garbage(_))));
    let rivals_pieces = game.stage().seat(RIVAL).unwrap().game().pieces();
    assert!((rivals_pieces as f64 - 2.0 * game.stage().seconds()).abs() < 2.0);
}

fn pieces_of(game: &Item) -> u64 {
    game.read::<SavedGame>().unwrap().paused.unwrap().boards[0].play().unwrap().game().pieces()
}

/// The pieces placed in each unfinished game, the fewest first.
fn paused_pieces(tab: &Tab) -> Vec<u64> {
    let mut pieces: Vec<u64> = tab.resumable_games().iter().map(pieces_of).collect();
    pieces.sort_unstable();
    pieces
}

fn resume(tab: &mut Tab, pieces: u64) {
    let game = tab.resumable_games().into_iter().find(|game| pieces_of(game) == pieces).unwrap();
    tab.act(Action::OpenItem(game.id));
}

/// Versus, after the person has sent garbage. No time has passed, so the opponent is still on its first piece.
fn having_attacked() -> Tab {
    let mut tab = started(&format!("mode=versus&pace=beginner&seed=1&agent={ATTACKER}"));
    while tab.game().seat().game().attack == 0 {
        tab.steer_like(LINEAR, 1);
    }
    tab
}

#[test]
fn a_game_that_is_left_in_any_way_can_be_resumed() {
    let ways_to_leave: [fn(&mut Tab); 5] = [
        |tab| tab.act(PlayAction::SetMode(Mode::Marathon)),
        |tab| tab.act(PlayAction::SetMode(Mode::Sprint)),
        |tab| tab.tap(Control::Restart),
        |tab| tab.act(PositionAction::PlayFromHere),
        |tab| tab.go_to("#/play?mode=attack"),
    ];
    for leave in ways_to_leave {
        let mut tab = started("mode=marathon");
        tab.drop_pieces(3);
        tab.act(PlayAction::Pause);
        let before = tab.game().seat().record().clone();
        leave(&mut tab);
        tab.reload();
        resume(&mut tab, 3);
        assert_eq!(tab.game().seat().record(), &before);
    }
}

#[test]
fn a_reload_shows_the_game_that_was_on_screen() {
    let mut tab = started("mode=marathon");
    for pieces in [3, 2, 4] {
        tab.act(PlayAction::Restart);
        tab.drop_pieces(pieces);
        tab.reload();
        assert_eq!(tab.pieces(), [pieces as u64]);
    }
    for pieces in [2, 3] {
        resume(&mut tab, pieces);
        tab.reload();
        assert_eq!(tab.pieces(), [pieces]);
    }
}

#[test]
fn a_reload_keeps_the_chosen_mode_though_a_game_of_another_is_unfinished() {
    let mut tab = started("mode=sprint");
    tab.drop_pieces(1);
    tab.act(PlayAction::SetMode(Mode::Marathon));
    tab.reload();
    assert_eq!((tab.game().setup().mode, paused_pieces(&tab)), (Mode::Marathon, vec![1]));
}

#[test]
fn games_in_two_tabs_can_both_be_resumed() {
    let mut one = started("mode=marathon");
    one.drop_pieces(3);
    one.act(PlayAction::Pause);
    let mut other = Tab::on(&one.disk(), "#/play");
    other.act(PlayAction::Restart);
    other.drop_pieces(2);
    one.reload();
    assert_eq!(paused_pieces(&one), [2, 3]);
}

#[test]
fn two_tabs_that_play_on_from_one_game_keep_both_endings() {
    let mut one = started("mode=marathon");
    one.drop_pieces(1);
    let mut other = Tab::on(&one.disk(), "#/play");
    one.drop_pieces(3);
    other.act(PlayAction::Start);
    other.drop_pieces(1);
    one.reload();
    assert_eq!(paused_pieces(&one), [2, 4]);
}

#[test]
fn a_tab_that_only_showed_a_game_does_not_bring_it_back_once_it_has_ended() {
    let mut one = started("mode=marathon");
    one.drop_pieces(3);
    let mut other = Tab::on(&one.disk(), "#/play");
    one.act(PlayAction::GiveUp);
    other.hear_other_tabs();
    other.act(PlayAction::SetMode(Mode::Sprint));
    assert!(paused_pieces(&other).is_empty());
}

#[test]
fn rehearsed_pieces_set_no_best_even_if_the_seed_is_cleared_on_the_way() {
    let mut tab = started("mode=marathon&seed=7");
    tab.drop_pieces(2);
    tab.act(PlayAction::SetSeed(String::new()));
    tab.reload();
    tab.act(PlayAction::Start);
    tab.drop_pieces(30);
    assert!(!tab.game().result().unwrap().is_new_best);
    assert_eq!(tab.app.settings().bests, Bests::default());
    tab.act(PlayAction::Start);
    tab.drop_pieces(30);
    assert!(tab.game().result().unwrap().is_new_best);
}

#[test]
fn a_hint_and_a_change_of_pace_or_agent_in_a_pause_survive_a_reload() {
    let mut tab = started("mode=marathon");
    tab.drop_pieces(2);
    tab.act(PlayAction::Pause);
    tab.act(PlayAction::AskFor(Help::Hint));
    tab.act(PlayAction::AcceptHelp);
    tab.act(PlayAction::SetPace(Pace::Expert));
    tab.act(PlayAction::EditAgent(switch_to("substate")));
    let mut tab = Tab::on(&tab.disk(), "#/play");
    assert_eq!((tab.game().setup().pace, &tab.game().setup().agent), (Pace::Expert, &spec("substate")));
    tab.act(PlayAction::GiveUp);
    assert!(!tab.game().result().unwrap().is_new_best);
    assert_eq!(tab.app.settings().bests, Bests::default());
}

#[test]
fn help_that_would_void_a_best_is_confirmed_first() {
    for help in [Help::Hint, Help::Explain, Help::HandOver] {
        let mut tab = started("mode=marathon");
        tab.act(PlayAction::AskFor(help));
        assert_eq!((tab.app.play().asked_help(), tab.app.page()), (Some(help), Page::Play));
        tab.act(PlayAction::DeclineHelp);
        tab.act(PlayAction::AcceptHelp);
        assert!(tab.game().could_set_best());
        assert!(tab.game().stage().is_paused());
        tab.act(PlayAction::AskFor(help));
        tab.act(PlayAction::AcceptHelp);
        assert!(!tab.game().could_set_best());
        assert_eq!(tab.app.page() == Page::Position, help == Help::Explain);
    }
}

#[test]
fn a_game_of_no_points_is_no_best() {
    let mut tab = started("mode=marathon");
    tab.act(PlayAction::GiveUp);
    let result = tab.game().result().unwrap();
    assert_eq!((result.figure.as_str(), result.is_new_best), ("0 points", false));
}

#[test]
fn ending_a_versus_game_is_a_loss_whatever_was_sent_and_the_result_stands() {
    let mut tab = having_attacked();
    tab.act(PlayAction::Pause);
    tab.act(PlayAction::GiveUp);
    let result = tab.game().result().unwrap().clone();
    assert_eq!(result.outcome, "You lose");
    assert_eq!(result.figure, format!("{} sent, 0 received", counted(tab.game().figures().attack, "garbage line")));
    tab.act(PlayAction::EditAgent(switch_to("substate")));
    assert_eq!(tab.game().result(), Some(&result));
}

#[test]
fn a_versus_result_counts_the_garbage_that_arrived_and_names_who_really_played() {
    let mut tab = started(&format!("mode=versus&pace=hopeless&seed=1&agent={ATTACKER}"));
    let rivals_attack = |tab: &Tab| tab.game().stage().seat(RIVAL).unwrap().game().attack;
    let pending = |tab: &Tab| u64::from(tab.game().scene(PERSON).unwrap().sides.unwrap().pending);
    // What arrives is what the person sees their meter rise by. They play on until the rival has cancelled some.
    let mut arrived = 0;
    while arrived == rivals_attack(&tab) {
        tab.steer_like(LINEAR, 1);
        let before = pending(&tab);
        tab.wait(0.06);
        arrived += pending(&tab) - before;
    }
    tab.act(PlayAction::Pause);
    tab.act(PlayAction::EditAgent(switch_to("substate")));
    tab.act(PlayAction::GiveUp);

    let result = tab.game().result().unwrap();
    assert!(result.figure.ends_with(&format!(", {arrived} received")), "{}", result.figure);
    assert_eq!(result.opponent.as_deref(), Some("Against Linear at hopeless pace"));
    assert_eq!(result.played().boards[1].name, "Linear");
}

#[test]
fn an_attack_fills_the_opponents_meter_at_once() {
    let tab = having_attacked();
    let meter = tab.game().scene(RIVAL).unwrap().sides.unwrap().pending;
    assert_eq!((u64::from(meter), tab.pieces()[1]), (tab.game().seat().game().attack, 0));
}

#[test]
fn a_dig_race_keeps_the_fewest_pieces_for_its_length() {
    let mut tab = started("mode=dig");
    let mut counts = Vec::new();
    for _ in 0..4 {
        tab.act(PlayAction::Restart);
        tab.steer_like(LINEAR, usize::MAX);
        let (result, pieces) = (tab.game().result().unwrap(), tab.pieces()[0]);
        assert_eq!((result.outcome, &result.figure), ("Finished", &format!("{pieces} pieces")));
        assert_eq!(result.is_new_best, counts.iter().all(|&earlier| pieces < earlier));
        counts.push(pieces);
    }
    tab.act(PlayAction::SetRows(18));
    tab.act(PlayAction::Start);
    tab.drop_pieces(1);
    tab.act(PlayAction::GiveUp);
    assert_eq!(tab.game().result().unwrap().figure, "18 rows left");
    tab.reload();
    assert_eq!(tab.app.settings().bests.dig_pieces, [counts.into_iter().min(), None, None]);
    assert!(tab.refusal(Action::Open("#/play?rows=11".to_owned())).contains("10, 18 or 100"));
}

#[test]
fn the_par_is_the_planners_own_count_even_if_its_worker_dies() {
    let mut tab = started("mode=dig&seed=1");
    let mut game = tab.game().seat().game().clone();
    tab.crash();
    tab.until(|tab| !tab.game().par().unwrap().is_being_played());
    let mut planner = roles::par().build().unwrap();
    while game.end().is_none() {
        game.play(planner.choose(&game.view()).unwrap().chosen()).unwrap();
    }
    assert_eq!(tab.game().par().unwrap().pieces(), Some(game.pieces()));
}

#[test]
fn the_opponent_keeps_its_pace_after_a_hand_over() {
    let mut tab = started(&format!("mode=versus&pace=strong&agent={LINEAR}"));
    tab.drop_pieces(6);
    tab.act(PlayAction::AskFor(Help::HandOver));
    tab.wait(2.1);
    assert_eq!(tab.pieces(), [10, 4]);
}
