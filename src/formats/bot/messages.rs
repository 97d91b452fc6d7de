//! What hosts and bots say. Unknown messages and unknown fields are ignored, as the protocol requires.

use std::io::{BufRead, Read};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::legal_moves::LegalMove;
use super::situation::{PieceOrder, Situation};
use crate::engine::{Move, Piece, Rules};
use crate::error::{Result, bad_input, quoted};

const MAX_LINE_BYTES: u64 = 1 << 20;

/// Our own bot has no use for the fields that are only written.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromHost {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: PieceOrder,
        #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
        stacklab_rules: Option<Rules>,
    },
    Start(Box<Situation>),
    Stop,
    Suggest {
        #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
        moves: Option<Vec<LegalMove>>,
    },
    Play {
        #[serde(rename = "move")]
        mv: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

impl FromHost {
    pub fn parse(line: &str) -> Result<Self> {
        read_json(line).and_then(serde_json::from_value).map_err(|error| bad_input!("{:.200}", error.to_string()))
    }

    pub fn to_line(&self) -> String {
        to_line(self)
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        name: String,
        version: String,
        author: String,
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    /// Best first. Each stays as it was written, so that one malformed move does not spoil the others.
    Suggestion {
        moves: Vec<Value>,
    },
}

impl FromBot {
    /// Reads a line as real bots write them: a field may be null or missing, and a line may be no message at all,
    /// such as a banner or a log. That gives `None`, as an unknown message does.
    pub fn parse(line: &str) -> Result<Option<Self>> {
        let Ok(mut message) = read_json(line) else { return Ok(None) };
        let text = |key: &str| message[key].as_str().unwrap_or_default().to_owned();
        Ok(Some(match text("type").as_str() {
            "info" => {
                let listed = message["features"].as_array().into_iter().flatten();
                let features = listed.filter_map(Value::as_str).map(str::to_owned).collect();
                Self::Info { name: text("name"), version: text("version"), author: text("author"), features }
            }
            "ready" => Self::Ready,
            "error" => Self::Error { reason: text("reason") },
            "suggestion" => match message.get_mut("moves").map(Value::take) {
                Some(Value::Array(moves)) => Self::Suggestion { moves },
                Some(Value::Null) => Self::Suggestion { moves: Vec::new() },
                _ => return Err(bad_input!("{}, which has no list of `moves`", quoted(line))),
            },
            _ => return Ok(None),
        }))
    }

    pub fn to_line(&self) -> String {
        to_line(self)
    }
}

/// JSON has one kind of number, so `4.0` is read as 4.
fn read_json(line: &str) -> serde_json::Result<Value> {
    let mut value = serde_json::from_str(line)?;
    make_whole_numbers_integers(&mut value);
    Ok(value)
}

fn make_whole_numbers_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole_numbers_integers),
        Value::Object(fields) => fields.values_mut().for_each(make_whole_numbers_integers),
        Value::Number(number) => {
            if let Some(float) = number.as_f64().filter(|&float| f64::from(float as i32) == float) {
                *number = (float as i32).into();
            }
        }
        _ => {}
    }
}

fn to_line(message: &impl Serialize) -> String {
    // Messages hold only strings, numbers and lists, which always serialize.
    serde_json::to_string(message).unwrap_or_default() + "\n"
}

/// The lines of a stream that are not blank. An endless line is cut into pieces, none of which is a message.
pub fn lines(mut stream: impl BufRead) -> impl Iterator<Item = String> {
    let read = move || {
        let mut line = Vec::new();
        let length = stream.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()?;
        let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&line);
        (length > 0).then(|| text.trim().to_owned())
    };
    std::iter::from_fn(read).filter(|line| !line.is_empty())
}
