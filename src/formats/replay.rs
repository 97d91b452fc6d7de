//! Replays: how a game began and what happened in it. Reading one plays it again and checks every move.

use serde::{Deserialize, Serialize};

use super::document::{self, Document};
use super::{board, sequence, text};
use crate::engine::{Event, Move, Orientation, Piece, Placement, Record, Rules, Spin, Start};
use crate::error::{Result, bad_input, pick, quoted};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replay {
    rules: Rules,
    /// As text, because many JSON tools round large numbers.
    seed: String,
    game: String,
    #[serde(default)]
    board: Vec<String>,
    #[serde(default)]
    hold: String,
    #[serde(default)]
    sequence: String,
    #[serde(default)]
    sequence_only: bool,
    players: Vec<Turn>,
    events: Vec<String>,
    result: Totals,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Turn {
    from: u64,
    player: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Totals {
    pieces: u64,
    lines: u64,
    score: u64,
}

impl Document for Replay {
    const KIND: &'static str = "replay";
    const VERSION: u64 = 1;
}

impl Totals {
    fn of(record: &Record) -> Self {
        Self { pieces: record.game().pieces(), lines: record.game().lines(), score: record.game().score() }
    }
}

impl Replay {
    pub fn of(record: &Record) -> Self {
        let start = &record.start;
        Self {
            rules: start.rules,
            seed: start.seed.to_string(),
            game: start.index.to_string(),
            board: board::rows(&start.field),
            hold: sequence::write(start.held.as_slice()),
            sequence: sequence::write(&start.script),
            sequence_only: start.script_only,
            players: record.players.iter().map(|(from, player)| Turn { from: *from, player: player.clone() }).collect(),
            events: record.events.iter().map(write_event).collect(),
            result: Totals::of(record),
        }
    }

    pub fn play(&self) -> Result<Record> {
        self.play_through().map_err(|error| error.at("damaged replay"))
    }

    fn play_through(&self) -> Result<Record> {
        let mut record = Record::new(Start {
            rules: self.rules,
            seed: text::whole("the seed", &self.seed, 0..=u64::MAX)?,
            index: text::whole("the game", &self.game, 0..=u64::MAX)?,
            field: board::parse(&self.board.join("\n"))?,
            held: sequence::parse(&self.hold)?.first().copied(),
            script: sequence::parse(&self.sequence)?.into(),
            script_only: self.sequence_only,
        });
        for (number, written) in (1..).zip(&self.events) {
            let event = read_event(written).and_then(|event| record.coloured.check(event).map(|()| event));
            record.push(event.map_err(|error| error.at(format_args!("event {number}")))?);
        }
        let (Totals { pieces, lines, score }, claimed) = (Totals::of(&record), &self.result);
        if Totals::of(&record) != *claimed {
            return Err(bad_input!(
                "its moves give {pieces} pieces, {lines} lines and {score} points, but it claims {}, {} and {}",
                claimed.pieces,
                claimed.lines,
                claimed.score
            ));
        }
        record.players = self.players.iter().map(|turn| (turn.from, turn.player.clone())).collect();
        Ok(record)
    }
}

pub(crate) fn write(record: &Record) -> String {
    document::write(&Replay::of(record))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Record> {
    document::read::<Replay>(&text::decode(bytes)?)?.play()
}

fn write_event(event: &Event) -> String {
    match event {
        Event::Hold => "hold".to_owned(),
        Event::Garbage(lines) => format!("garbage {lines}"),
        Event::Lock { mv, drop_points } => format!("{mv} +{drop_points}"),
    }
}

fn read_event(written: &str) -> Result<Event> {
    let lower = written.to_ascii_lowercase();
    let unknown = || bad_input!("{} is not a move, `hold` or `garbage N`", quoted(written));
    match lower.split_whitespace().take(7).collect::<Vec<_>>()[..] {
        ["hold"] => Ok(Event::Hold),
        ["garbage", lines] => Ok(Event::Garbage(text::whole("garbage", lines, 1..=255)? as u8)),
        [piece, x, y, orientation, ref spin @ .., points] => {
            let placement = Placement {
                piece: piece.parse().ok().and_then(Piece::from_letter).ok_or_else(unknown)?,
                orientation: Orientation::ALL[pick("orientation", orientation, &Orientation::NAMES)?],
                x: text::whole("x", x, 0..=9)? as i8,
                y: text::whole("y", y, 0..=39)? as i8,
            };
            let spin = match spin {
                [] => Spin::None,
                ["mini"] => Spin::Mini,
                ["full"] => Spin::Full,
                _ => return Err(unknown()),
            };
            Ok(Event::Lock {
                mv: Move { placement, spin },
                drop_points: text::whole("drop points", points, 0..=255)? as u8,
            })
        }
        _ => Err(unknown()),
    }
}
