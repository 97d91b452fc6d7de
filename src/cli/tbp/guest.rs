//! An outside bot as an agent.

use std::time::Duration;

use serde_json::json;

use super::messages::{FromBot, FromHost, Situation};
use super::process::{Launch, Process};
use crate::agents::{Agent, Choice};
use crate::engine::{Move, Piece, Randomizer, Spin, View};
use crate::error::Result;

pub(crate) struct Guest {
    process: Process,
    knows_rules: bool,
    /// What the bot believes, once it has been started.
    told: Option<Situation>,
    /// Every piece shown in this game since the last full bag.
    from_bag: Vec<Piece>,
    /// How many pieces of this game have been shown.
    shown: u64,
}

impl Guest {
    pub fn start(list: &str) -> Result<Self> {
        let mut process = Process::start(Launch::parse(list)?)?;
        process
            .receive("`info`", process.deadline(), |message| matches!(message, FromBot::Info { .. }).then_some(()))?;
        Ok(Self { process, knows_rules: false, told: None, from_bag: Vec::new(), shown: 0 })
    }

    /// Counts the pieces that have come into view, as a player who counts bags would.
    fn count_bag(&mut self, view: &View<'_>, queue: &[Piece]) {
        let shown = view.pieces + u64::from(view.held.is_some()) + queue.len() as u64;
        if view.pieces == 0 {
            (self.shown, self.from_bag) = (0, Vec::new());
        }
        self.from_bag.extend(&queue[queue.len().saturating_sub(shown.saturating_sub(self.shown) as usize)..]);
        self.from_bag.drain(..self.from_bag.len() / 7 * 7);
        self.shown = shown;
    }

    /// Brings the bot up to date: by new pieces if that is all that changed, and otherwise, as after garbage, by a restart.
    fn update(&mut self, view: &View<'_>) -> Result<()> {
        let kind = ["uniform", "seven_bag", "unknown"][view.rules.randomizer as usize];
        if !std::mem::replace(&mut self.knows_rules, true) {
            self.process.send(&FromHost::Rules { randomizer: kind.to_owned() });
            self.process.receive("`ready`", self.process.deadline(), |message| {
                matches!(message, FromBot::Ready).then_some(())
            })?;
        }
        let queue = [&[view.current], view.preview].concat();
        self.count_bag(view, &queue);
        let mut randomizer = json!({ "type": kind });
        if view.rules.randomizer == Randomizer::Bag {
            randomizer["bag_state"] =
                json!(Piece::ALL.iter().filter(|piece| !self.from_bag.contains(piece)).collect::<Vec<_>>());
        }
        let (combo, back_to_back) = (view.chain.combo, view.chain.back_to_back);
        let now =
            Situation { board: *view.board, hold: view.held, queue, combo, back_to_back, randomizer: Some(randomizer) };
        match self.told.take() {
            Some(told)
                if (told.board, told.hold, told.chain()) == (now.board, now.hold, now.chain())
                    && now.queue.starts_with(&told.queue)
                    && view.pieces > 0 =>
            {
                now.queue[told.queue.len()..]
                    .iter()
                    .for_each(|&piece| self.process.send(&FromHost::NewPiece { piece }));
            }
            told => {
                told.into_iter().for_each(|_| self.process.send(&FromHost::Stop));
                self.process.send(&FromHost::Start(now.clone()));
            }
        }
        self.told = Some(now);
        Ok(())
    }

    /// Asks until the bot has something to suggest: one that has only just started may have nothing yet.
    fn suggestions(&mut self, view: &View<'_>) -> Result<Vec<serde_json::Value>> {
        std::thread::sleep(self.process.launch.think);
        let deadline = self.process.deadline();
        for attempt in 0.. {
            self.process.send(&FromHost::Suggest);
            let accept = |message| if let FromBot::Suggestion { moves } = message { Some(moves) } else { None };
            let moves = self.process.receive("a move", deadline, accept)?;
            // Near the top, no suggestion means that the bot has given up.
            if !moves.is_empty() || attempt >= 50 && !view.is_calm() {
                return Ok(moves);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(Vec::new())
    }
}

impl Agent for Guest {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        self.update(view)?;
        let (suggested, legal) = (self.suggestions(view)?, view.moves());
        // Games differ on what counts as a spin, so the cells decide, and the spin is honoured where keys can make it.
        let find = |wanted: Move| {
            let same_cells = || legal.iter().filter(|mv| mv.placement == wanted.placement.canonical());
            let spun = || same_cells().find(|mv| (mv.spin == Spin::None) == (wanted.spin == Spin::None));
            same_cells()
                .find(|mv| mv.spin == wanted.spin)
                .or_else(spun)
                .or_else(|| same_cells().next())
                .map(|&mv| (wanted, mv))
        };
        let mut matched =
            suggested.iter().map(|value| serde_json::from_value(value.clone()).ok().and_then(find)).enumerate();
        let Some((rank, (wanted, mv))) = matched.find_map(|(rank, found)| Some((rank, found?))) else {
            if view.is_calm() || legal.is_empty() {
                let first = suggested.first().map(ToString::to_string).unwrap_or_default();
                return Err(self.process.fault(format_args!(
                    "suggested only illegal moves for piece {}, first {first:.200}",
                    view.pieces + 1
                )));
            }
            // A bot that is cornered forfeits: it plays the highest move until the game ends.
            return Ok(Choice::fallback(
                legal.iter().copied().max_by_key(|mv| mv.placement.bottom()).unwrap_or(legal[0]),
            ));
        };
        let played = Move { spin: mv.spin, ..wanted };
        self.process.send(&FromHost::Play { mv: played });
        self.told.as_mut().map(|told| told.play(played)).transpose()?;
        Ok(if rank == 0 { Choice::own(mv) } else { Choice::fallback(mv) })
    }
}
