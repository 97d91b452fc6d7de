//! What must hold across any step.

use super::super::disk::leaves;
use super::super::tab::Tab;
use super::Happening;
use crate::session::app::{Action, Event, Page};
use crate::session::arena::Standings;
use crate::session::lab::RunStatus;
use crate::session::play::GameResult;
use crate::session::setups::RoundSetup;
use crate::session::storage::Kind;

/// The results that a tab showed before a step.
pub(super) struct Witness {
    round: Option<(RoundSetup, Standings)>,
    game_result: Option<GameResult>,
    /// By its item's id.
    lab_result: Option<(String, Vec<String>)>,
}

impl Witness {
    pub fn before(tab: &Tab) -> Self {
        let arena = tab.arena();
        let finished_run = tab.app.lab().run().filter(|run| run.status() == RunStatus::Done);
        Self {
            round: arena.round().result().map(|result| (arena.setup(), result.clone())),
            game_result: tab.game().result().cloned(),
            lab_result: finished_run.and_then(|run| Some((run.item_id()?.to_owned(), leaves(run.report())))),
        }
    }

    /// A result may give way to another round, game or run, but it never becomes a different result of the same one.
    pub fn check(&self, tab: &Tab, step: &Happening) {
        let after = Self::before(tab);
        if let (Some((old_setup, old)), Some((new_setup, new))) = (&self.round, &after.round) {
            assert!(old_setup.seed != new_setup.seed || old == new);
        }
        if let (Some(old), Some(new)) = (&self.game_result, &after.game_result) {
            // A game that begins on a full board is over at once, and so is a practice that is opened at its end.
            let is_other_game = matches!(step, Happening::Act(Action::Position(_))) || tab.game().is_practice();
            assert!(old == new || is_other_game);
        }
        if let (Some((old_id, old)), Some((new_id, new))) = (&self.lab_result, &after.lab_result) {
            assert!(old_id != new_id || old == new);
        }
    }
}

/// All that a reload must bring back, a line for each thing.
fn shown(tab: &Tab) -> Vec<String> {
    let mut shown = vec![tab.app.link_of(tab.app.page())];
    shown.extend(leaves(tab.app.settings()));
    // A game in which no piece has been placed is dropped as soon as another takes the screen.
    let items = tab.app.storage().list(|item| item.kind != Kind::Game || !item.detail.ends_with(" 0 pieces"));
    shown.extend(items.into_iter().map(|item| format!("{item:?}")));
    if let Some(viewer) = tab.app.replay().viewer().filter(|_| tab.app.page() == Page::Replay) {
        shown.push(format!("a replay of length {}", viewer.length()));
    }
    shown
}

pub(super) fn reload_and_compare(tab: &mut Tab) {
    tab.hear_other_tabs();
    tab.handle(Event::Closing);
    let before = shown(tab);
    tab.reload();
    let after = shown(tab);
    for (before, after) in before.iter().zip(&after) {
        assert_eq!(before, after);
    }
    assert_eq!(before.len(), after.len());
}
