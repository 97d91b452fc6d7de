//! One game as a replay writes it, and playing it again to check it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::events::{self, Packed};
use super::lines::Lines;
use crate::engine::{Aim, End, Event, Record, Rules, Start, board_text};
use crate::error::{Result, bad_input};
use crate::formats::document::Document;
use crate::formats::sequence;
use crate::text;

/// A game as it is written, not yet checked. It is the body of format 1, and a part of each board of format 2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    rules: Rules,
    /// As text, because many JSON tools round large numbers.
    seed: String,
    game: String,
    #[serde(default)]
    board: Lines,
    #[serde(default)]
    hold: String,
    #[serde(default)]
    sequence: String,
    #[serde(default)]
    sequence_only: bool,
    /// What it was played for, unless its events imply that.
    #[serde(skip_serializing_if = "Option::is_none")]
    aim: Option<Aim>,
    players: Vec<Takeover>,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Lines>,
    /// In place of `events`: the same, packed, in base 64.
    #[serde(skip_serializing_if = "Option::is_none")]
    packed: Option<String>,
    /// When each event happened, in milliseconds from the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    times: Vec<u32>,
    /// An end that the moves do not show: a limit or a forfeit.
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<End>,
    result: GameTotals,
}

impl Document for Replay {
    const KIND: &'static str = "replay";
    const VERSION: u64 = 1;
}

/// A player, and the number of pieces that were locked when it took over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Takeover {
    from: u64,
    player: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct GameTotals {
    pieces: u64,
    lines: u64,
    score: u64,
}

impl GameTotals {
    fn of(record: &Record) -> Self {
        let game = record.game();
        Self { pieces: game.pieces(), lines: game.lines(), score: game.score() }
    }
}

/// The aim of a replay that names none. Only an opponent sends garbage.
fn implied_aim(has_garbage: bool) -> Aim {
    if has_garbage { Aim::Battle } else { Aim::Points }
}

impl Replay {
    /// A game with its events in words.
    pub fn of(record: &Record) -> Self {
        Self { events: Some(Lines::of(&record.events)), ..Self::without_events(record) }
    }

    /// A game with its events packed into four characters each, for storage.
    pub fn packed(record: &Record) -> Self {
        let bytes: Vec<u8> = record.events.iter().flat_map(|&event| events::pack(event)).collect();
        Self { packed: Some(BASE64_STANDARD.encode(bytes)), ..Self::without_events(record) }
    }

    fn without_events(record: &Record) -> Self {
        let start = &record.start;
        let mut times = record.times.clone();
        if let Some(&last) = times.last() {
            times.resize(record.events.len(), last);
        }
        let has_garbage = record.events.iter().any(|event| matches!(event, Event::Garbage(_)));
        Self {
            rules: start.rules,
            seed: start.seed.to_string(),
            game: start.index.to_string(),
            board: Lines::of(board_text::rows(&start.field)),
            hold: sequence::write(start.held.as_slice()),
            sequence: sequence::write(&start.script),
            sequence_only: start.script_only,
            aim: Some(start.aim).filter(|&aim| aim != implied_aim(has_garbage)),
            players: record
                .players
                .iter()
                .map(|(from, player)| Takeover { from: *from, player: player.clone() })
                .collect(),
            events: None,
            packed: None,
            times,
            stopped: record.game().end().filter(|end| matches!(end, End::Capped | End::Forfeited)),
            result: GameTotals::of(record),
        }
    }

    /// Plays the whole game again, and checks every move.
    pub fn play(&self) -> Result<Record> {
        let play = || {
            let mut check = Check::new(self.clone())?;
            check.step(usize::MAX)?;
            check.finish()
        };
        play().map_err(|error| error.at("damaged replay"))
    }

    fn start(&self, has_garbage: bool) -> Result<Start> {
        let seed = text::whole("the seed", &self.seed, 0..=u64::MAX)?;
        let index = text::whole("the game", &self.game, 0..=u64::MAX)?;
        Ok(Start {
            field: board_text::parse(self.board.text())?,
            held: sequence::parse(&self.hold)?.first().copied(),
            script: sequence::parse(&self.sequence)?.into(),
            script_only: self.sequence_only,
            aim: self.aim.unwrap_or(implied_aim(has_garbage)).check(self.rules)?,
            ..Start::new(self.rules, seed, index)
        })
    }
}

/// The events that are still to be checked.
enum Unread {
    Words { lines: Lines, bytes_read: usize },
    Packed(std::vec::IntoIter<Packed>),
}

impl Unread {
    fn has_garbage(&self) -> bool {
        match self {
            Self::Words { lines, .. } => lines.text().lines().any(events::is_garbage),
            Self::Packed(packed) => packed.as_slice().iter().copied().any(events::is_packed_garbage),
        }
    }

    fn next(&mut self) -> Option<Result<Event>> {
        match self {
            Self::Words { lines, bytes_read } => {
                let (line, _) = lines.text()[*bytes_read..].split_once('\n')?;
                *bytes_read += line.len() + 1;
                Some(events::parse(line))
            }
            Self::Packed(packed) => packed.next().map(events::unpack),
        }
    }
}

fn decode_packed(text: &str) -> Result<Vec<Packed>> {
    let bytes = BASE64_STANDARD.decode(text).map_err(|error| bad_input!("`packed` is not base 64: {error}"))?;
    match bytes.as_chunks() {
        (events, []) => Ok(events.to_vec()),
        _ => Err(bad_input!("`packed` is cut off")),
    }
}

/// A game that is being played again, some events at a time.
pub(super) struct Check {
    replay: Replay,
    unread: Unread,
    /// How many events the game has in all.
    pub length: usize,
    record: Record,
}

impl Check {
    pub fn new(mut replay: Replay) -> Result<Self> {
        let (length, unread) = match (replay.events.take(), replay.packed.take()) {
            (Some(lines), None) => (lines.count(), Unread::Words { lines, bytes_read: 0 }),
            (None, Some(text)) => {
                let packed = decode_packed(&text)?;
                (packed.len(), Unread::Packed(packed.into_iter()))
            }
            _ => return Err(bad_input!("it must have either `events` or `packed`")),
        };
        if !replay.times.is_empty() && replay.times.len() != length {
            return Err(bad_input!("it has {length} events but {} times", replay.times.len()));
        }
        if !replay.times.is_sorted() {
            return Err(bad_input!("its times run backwards"));
        }
        let record = Record::new(replay.start(unread.has_garbage())?);
        Ok(Self { replay, unread, length, record })
    }

    /// How many events have been checked.
    pub fn checked(&self) -> usize {
        self.record.events.len()
    }

    /// Checks up to `most` more events, and says how many that was.
    pub fn step(&mut self, most: usize) -> Result<usize> {
        for done in 0..most {
            let Some(event) = self.unread.next() else { return Ok(done) };
            let legal = event.and_then(|event| self.record.coloured.check(event).map(|()| event));
            let event = legal.map_err(|error| error.at(format_args!("event {}", self.checked() + 1)))?;
            self.record.push(event);
        }
        Ok(most)
    }

    /// Compares the game with the result that the replay claims, once every event has been checked.
    pub fn finish(self) -> Result<Record> {
        let Self { replay, mut record, .. } = self;
        let found = GameTotals::of(&record);
        let claimed = replay.result;
        if found != claimed {
            return Err(bad_input!(
                "its moves give {} pieces, {} lines and {} points, but it claims {}, {} and {}",
                found.pieces,
                found.lines,
                found.score,
                claimed.pieces,
                claimed.lines,
                claimed.score
            ));
        }
        match replay.stopped {
            Some(End::Capped) => record.coloured.game.cap_at(found.pieces),
            Some(End::Forfeited) => record.coloured.game.forfeit(),
            _ => {}
        }
        record.players = replay.players.into_iter().map(|takeover| (takeover.from, takeover.player)).collect();
        record.times = replay.times;
        Ok(record)
    }
}
