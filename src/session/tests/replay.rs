//! The replay view and the recent games.

use super::tab::{FIRST, LINEAR, Tab};
use crate::engine::ColouredGame;
use crate::session::arena::ArenaAction;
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
