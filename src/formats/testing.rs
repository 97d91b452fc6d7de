//! What the tests of formats share.

use proptest::prelude::*;

use crate::engine::{Record, Start};
use crate::error::Result;

/// The message with which something was refused.
pub(crate) fn refusal<T>(outcome: Result<T>) -> String {
    outcome.err().expect("it should be refused").to_string()
}

/// A text as other systems and people save it.
pub(crate) fn resaved(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let in_utf8 = [
        marked.clone(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "  \n"),
        format!("\n\n{text}\n\n"),
        text.to_lowercase(),
        text.to_uppercase(),
    ];
    let mut forms = Vec::from(in_utf8.map(String::into_bytes));
    forms.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    forms.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    forms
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
