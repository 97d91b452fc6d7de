//! The visitor's twin: which of their games it learns from, and the agent among their items that it becomes.

use crate::agents::AgentSpec;
use crate::engine::Record;
use crate::error::Result;
use crate::formats::replay::Reader;
use crate::lab::twin::{Likeness, Turns, Twin};
use crate::protocol::Work;
use crate::session::authoring::agent_called;
use crate::session::context::Context;
use crate::session::storage::{Item, Kind, NamedAgent, OpenItem, SavedGame, Storage};

const FIRST_NAME: &str = "My twin";

/// The request for a twin of the visitor's latest moves.
pub(super) fn request(storage: &Storage) -> Work {
    let mut turns = Turns::default();
    for item in storage.list(|item| item.kind == Kind::Game) {
        // A game that cannot be read stays in Mine, where opening it says why.
        if let Ok(Some((record, events_before))) = item.read().and_then(own_game) {
            turns.add(&record, events_before);
        }
        if turns.is_full() {
            break;
        }
    }
    Work::Imitate(turns.into_list())
}

/// The board that the visitor played, and how many of its events were taken over from another game.
fn own_game(game: SavedGame) -> Result<Option<(Record, usize)>> {
    let (records, events_before) = match game {
        SavedGame { paused: Some(paused), .. } => {
            (paused.boards.iter().take(1).map(|board| board.play()).collect::<Result<_>>()?, paused.practice_from)
        }
        SavedGame { replay: Some(replay), is_only_watched: false, .. } => {
            (Reader::new(replay)?.finish()?.boards.into_iter().map(|board| board.record).collect(), 0)
        }
        _ => (Vec::new(), 0),
    };
    Ok(records.into_iter().find(Record::has_persons_moves).map(|record| (record, events_before)))
}

/// The twin under the name that it has now, and its likeness unless the visitor has saved changes to it.
pub fn kept_twin(storage: &Storage) -> Option<(AgentSpec, Option<Likeness>)> {
    let item = twins_item(storage)?;
    let named: NamedAgent = item.read().ok()?;
    Some((named.agent.with_name(Some(&item.title)), named.likeness))
}

fn twins_item(storage: &Storage) -> Option<&Item> {
    storage.tagged(Kind::Agent, NamedAgent::TWIN).first().copied().or_else(|| agent_called(FIRST_NAME, storage))
}

/// Keeps it as the next version of the twin, so that an earlier or a tuned one is not lost.
pub(super) fn keep(twin: Twin, cx: &mut Context<'_>) {
    let mut named = NamedAgent { agent: twin.agent, earlier: Vec::new(), likeness: Some(twin.likeness) };
    let item = twins_item(cx.storage);
    match item.and_then(|item| item.read::<NamedAgent>().ok()) {
        Some(before) => {
            named.earlier = before.versions().cloned().collect();
            named.earlier.pop_if(|latest| *latest == named.agent);
            cx.save(&mut OpenItem::of(item), &named);
        }
        None => cx.put(cx.new_item(&named).named(FIRST_NAME)),
    }
}
