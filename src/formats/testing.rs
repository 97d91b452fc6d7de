//! What the tests of formats share.

use proptest::prelude::*;

use crate::engine::{Record, Start};

/// The message with which something was refused.
pub(crate) fn refusal<T>(outcome: Result<T, impl ToString>) -> String {
    outcome.err().expect("it should be refused").to_string()
}

/// A text as other systems save it.
pub(crate) fn resaved(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let in_utf8 = [
        marked.clone(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "  \n"),
        format!("\n\n{text}\n\n"),
    ];
    let mut forms = Vec::from(in_utf8.map(String::into_bytes));
    forms.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    forms.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    forms
}

/// The same, and as people type it.
pub(crate) fn retyped(text: &str) -> Vec<Vec<u8>> {
    [resaved(text), vec![text.to_lowercase().into_bytes(), text.to_uppercase().into_bytes()]].concat()
}

/// A short game of random moves and garbage, in which two players take turns at random.
pub(crate) fn random_game() -> impl Strategy<Value = Record> {
    const RULES: &[&str] = &[
        "guideline",
        "guideline:rising=on,randomizer=history",
        "guideline:budget=on,height=8",
        "research:height=9,hold=on,preview=2",
        "tetrix",
    ];
    let turns = proptest::collection::vec((any::<usize>(), 0..9_u32), 0..40);
    (proptest::sample::select(RULES), any::<u64>(), turns).prop_map(|(rules, seed, turns)| {
        let mut record = Record::new(Start::new(rules.parse().unwrap(), seed, seed / 3));
        for (pick, garbage) in turns {
            if record.game().end().is_some() {
                break;
            }
            let moves = record.game().view().moves();
            record.set_player(["human", "linear"][pick % 2]);
            record.play(moves[pick % moves.len()]);
            record.receive(garbage.saturating_sub(6));
        }
        record
    })
}

/// Where to damage an input, in which way, and with what.
pub(crate) type Edit = (usize, u8, u8);

/// Overwrites, inserts, deletes and repeats bytes.
pub(crate) fn mutate_bytes(input: &[u8], edits: &[Edit]) -> Vec<u8> {
    /// Most random bytes are refused at once, so most edits use signs that mean something to a parser.
    const SIGNS: &[u8] = b"0123456789,=:&%-.e \"AvI/+\n\t#[]|;X";
    let mut bytes = input.to_vec();
    for &(place, kind, byte) in edits {
        if bytes.is_empty() {
            break;
        }
        let at = place % bytes.len();
        let sign = SIGNS[usize::from(byte) % SIGNS.len()];
        match kind % 7 {
            0 => bytes[at] = byte,
            1 | 2 => bytes[at] = sign,
            3 => bytes.insert(at, sign),
            4 => drop(bytes.splice(at..at, vec![sign; usize::from(byte) / 10])),
            5 => drop(bytes.remove(at)),
            _ => {
                let repeated: Vec<u8> = bytes[at..].iter().copied().take(byte.into()).collect();
                bytes.splice(at..at, repeated);
            }
        }
    }
    bytes
}

pub(crate) fn mutate(text: &str, edits: &[Edit]) -> String {
    String::from_utf8_lossy(&mutate_bytes(text.as_bytes(), edits)).into_owned()
}
