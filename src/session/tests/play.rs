//! A person's games: their goals and bests, help, Versus, and what becomes of one that is left.

use super::tab::{LINEAR, Tab};
use crate::engine::Event;
use crate::session::controls::Control;
use crate::session::play::{Help, PlayAction, RIVAL};

const ATTACKER: &str = "linear:preset=versus,lookahead=0";

fn started(options: &str) -> Tab {
    let mut tab = Tab::open(&format!("#/play?{options}"));
    tab.act(PlayAction::Start);
    tab.frame(0.0);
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
    assert_eq!(tab.app.storage().bests().attack_score, Some(score));
}

#[test]
fn an_agent_can_finish_a_sprint_but_sets_no_best() {
    let mut tab = started(&format!("mode=sprint&pace=hopeless&agent={LINEAR}"));
    tab.act(PlayAction::AskFor(Help::HandOver));
    tab.act(PlayAction::AcceptHelp);
    finish_game(&mut tab);
    assert_eq!(tab.game().result().unwrap().outcome, "Finished");
    assert_eq!(tab.app.storage().bests().sprint_milliseconds, None);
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
