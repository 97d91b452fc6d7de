//! A worker's side of the protocol: it answers each request within a short slice of time.

use litemap::LiteMap;

use crate::agents::{ComputedTable, ComputedTableId as TableKey, LearnedTable, TableBuilder as Builder};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::lab::{Host, Player};
use crate::legacy::protocol::{Outcome, Reply, Request, Thought, Work};

const SLICE_SECONDS: f64 = 0.04;
/// Shorter, so that a slider acts at once even at top speed.
const THINKING_SECONDS: f64 = 0.015;

pub(crate) struct Service {
    clock: Box<dyn Fn() -> f64>,
    tables: LiteMap<TableKey, ComputedTable>,
    builder: Option<(TableKey, Builder)>,
}

impl Host for Service {
    fn computed_table(&self, key: TableKey) -> Result<ComputedTable> {
        self.tables.get(&key).cloned().ok_or_else(|| Error::Failed("the rank table is not ready".to_owned()))
    }

    fn now(&self) -> f64 {
        (self.clock)()
    }
}

impl Service {
    pub fn new(clock: Box<dyn Fn() -> f64>) -> Self {
        Self { clock, tables: LiteMap::new(), builder: None }
    }

    /// Whether a table is neither here nor being built.
    pub fn has_not_begun(&self, key: TableKey) -> bool {
        !self.tables.contains_key(&key) && self.builder.as_ref().is_none_or(|(building, _)| *building != key)
    }

    pub fn add_table(&mut self, table: ComputedTable) {
        self.tables.insert(table.id(), table);
    }

    /// The reply, and a table if this request finished building one.
    pub fn answer(&mut self, Request { ticket, work }: Request) -> (Reply, Option<ComputedTable>) {
        let Some(key) = work.table_keys().into_iter().find(|key| !self.tables.contains_key(key)) else {
            return (Reply::Done(ticket, self.perform(work)), None);
        };
        match self.build(key) {
            Ok(progress) => (Reply::Building(key, progress), self.tables.get(&key).cloned()),
            Err(error) => (Reply::Done(ticket, Err(error)), None),
        }
    }

    fn build(&mut self, key: TableKey) -> Result<f64> {
        let resumed = self.builder.take().filter(|(building, _)| *building == key);
        let mut builder = resumed.map_or_else(|| Builder::new(key), |(_, builder)| Ok(builder))?;
        let until = self.now() + SLICE_SECONDS;
        while !builder.is_done() {
            builder.step();
            if !builder.is_done() && self.now() > until {
                return Ok(self.builder.insert((key, builder)).1.progress());
            }
        }
        self.add_table(builder.finish());
        Ok(1.0)
    }

    fn perform(&self, work: Work) -> Result<Outcome> {
        Ok(match work {
            Work::Think { game, player, count, explain } => {
                Outcome::Thought(self.think(*game, &player, count, explain)?)
            }
            Work::Explain { game, player } => Outcome::Explained(player.build(self)?.explain(&game.view())),
            Work::Advance(mut task) => task
                .advance(self, &mut Default::default(), self.now() + SLICE_SECONDS)
                .map(|()| Outcome::Advanced(task))?,
            Work::Gallery(key) => Outcome::Gallery(self.computed_table(key)?.ranks().gallery.clone()),
            Work::BuiltIn(kind) => Outcome::Brain(LearnedTable::built_in(kind)?),
        })
    }

    fn think(&self, mut game: Game, player: &Player, count: u64, explain: bool) -> Result<Thought> {
        let (mut agent, mut thought, began) = (player.build(self)?, Thought::default(), self.now());
        for played in 1..=count {
            let is_last = played == count || played.is_multiple_of(4) && self.now() > began + THINKING_SECONDS;
            if is_last && explain {
                let paused = self.now();
                thought.insight = Some(agent.explain(&game.view()).insight);
                thought.seconds -= self.now() - paused;
            }
            let choice = agent.choose(&game.view())?;
            thought.push(choice);
            game.apply(choice.mv);
            if is_last || game.end().is_some() {
                break;
            }
        }
        thought.seconds += self.now() - began;
        let learns = player.spec()?.is_learning();
        thought.brain = if learns { player.spec()?.learned_table_of(&*agent) } else { None };
        Ok(thought)
    }
}
