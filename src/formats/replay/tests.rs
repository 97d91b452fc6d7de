use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::engine::testing::cases;
use crate::engine::{Aim, ColouredGame, End, Event, Record, Start};
use crate::formats::document;
use crate::formats::position::game_to_fumen;
use crate::formats::testing::{random_game, refusal, resaved};

const FORMAT_1: &str = include_str!("../../../tests/samples/replay-v1.json");
const FORMAT_2: &str = include_str!("../../../tests/samples/replay-v2.json");

fn refusal_after(sample: &str, change: fn(&mut Value)) -> String {
    let mut replay = serde_json::from_str(sample).unwrap();
    change(&mut replay);
    refusal(read_match(replay.to_string().as_bytes()))
}

#[test]
fn format_1_opens_however_it_was_saved() {
    for bytes in resaved(FORMAT_1) {
        let record = read(&bytes).unwrap();
        assert_eq!((record.game().pieces(), record.game().lines()), (60, 20));
    }
    assert_eq!(read_match(FORMAT_1.as_bytes()).unwrap().boards[0].name, "pagerank:range=3");
}

#[test]
fn a_plain_game_is_written_as_the_first_release_wrote_it() {
    let written = write(&read(FORMAT_1.as_bytes()).unwrap());
    assert_eq!(written.parse::<Value>().unwrap(), FORMAT_1.parse::<Value>().unwrap());
}

#[test]
fn format_2_holds_names_places_times_and_ends() {
    let played = read_match(FORMAT_2.as_bytes()).unwrap();
    assert_eq!((played.mode.as_str(), played.milliseconds), ("versus", Some(4000)));
    let [first, second] = &played.boards[..] else { panic!("the sample has two boards") };
    assert_eq!((first.name.as_str(), first.place), ("Zoë \"Z\": <b>", Some(2)));
    assert_eq!((first.record.game().end(), second.place), (Some(End::Forfeited), Some(1)));
    assert_eq!([0, 399, 400, 2000, 9000].map(|time| first.record.events_by_time(time)), [0, 0, 1, 3, 4]);
    // The second board has the same events, packed.
    assert_eq!(first.record.events, second.record.events);
    assert!(refusal(read(FORMAT_2.as_bytes())).contains("a match of 2 boards"));
}

#[test]
fn a_replay_remembers_its_aim_and_one_that_names_none_is_a_battle_if_garbage_came() {
    for (aim, garbage, is_written) in
        [(Aim::Points, 0, false), (Aim::Battle, 2, false), (Aim::Survival, 0, true), (Aim::Points, 2, true)]
    {
        let mut record = Record::new(Start { aim, ..Start::default() });
        record.receive(garbage);
        assert_eq!(write(&record).contains("\"aim\""), is_written);
        assert_eq!(read(write(&record).as_bytes()).unwrap(), record);
        assert_eq!(Replay::packed(&record).play().unwrap(), record);
    }
    assert!(refusal_after(FORMAT_1, |replay| replay["aim"] = json!("dig")).contains("no rows to dig"));
}

#[test]
fn the_sample_of_a_dig_race_opens() {
    let record = read(include_bytes!("../../../tests/samples/replay-dig.json")).unwrap();
    assert_eq!((record.game().end(), record.start.aim), (Some(End::Cleared), Aim::Dig));
}

#[test]
fn a_damaged_or_newer_replay_is_refused_by_name() {
    assert!(refusal_after(FORMAT_1, |replay| replay["version"] = json!(3)).contains("newer version"));
    assert!(refusal_after(FORMAT_1, |replay| replay["seed"] = json!("5")).starts_with("damaged replay: event"));
    assert!(refusal_after(FORMAT_1, |replay| replay["result"]["score"] = json!(1)).contains("but it claims"));
    assert!(refusal_after(FORMAT_1, |replay| replay["format"] = json!("stacklab-backup")).contains("not a replay"));
    assert!(refusal(read(&FORMAT_1.as_bytes()[..300])).starts_with("damaged replay"));

    let changed = |change| refusal_after(FORMAT_2, change);
    assert!(changed(|replay| replay["boards"] = json!([])).contains("0 boards"));
    assert!(changed(|replay| replay["boards"][1]["place"] = json!(3)).contains("board 2: its place"));
    assert!(changed(|replay| replay["boards"][0]["game"]["times"] = json!([1])).contains("4 events but 1 times"));
    assert!(changed(|replay| replay["boards"][0]["game"]["times"][1] = json!(0)).contains("backwards"));
    assert!(changed(|replay| replay["boards"][1]["game"]["packed"] = json!("AAAAAA==")).contains("cut off"));
    assert!(changed(|replay| replay["boards"][1]["game"]["events"] = json!([])).contains("either"));
    assert!(changed(|replay| replay["boards"][1]["game"]["seed"] = json!("5")).contains("board 2: event"));
}

#[test]
fn every_packed_event_is_refused_or_packs_to_itself() {
    let mut accepted = 0;
    for code in 0..=u16::MAX {
        let [low, high] = code.to_le_bytes();
        if let Ok(event) = events::unpack([low, high, 9]) {
            assert_eq!(events::pack(event), [low, high, 9]);
            assert_eq!(events::parse(&event.to_string()), Ok(event));
            accepted += 1;
        }
    }
    assert_eq!(accepted, 1 + 7 * 4 * 3 * 400);
}

fn long_game(pieces: u64) -> Record {
    let mut agent = "linear:lookahead=0".parse::<crate::AgentSpec>().unwrap().build().unwrap();
    let mut record = Record::new(Start::new(crate::Rules::GUIDELINE, 1, 0));
    while record.game().pieces() < pieces {
        record.play(agent.choose(&record.game().view()).unwrap().mv);
    }
    record
}

#[test]
fn a_long_game_is_checked_a_slice_at_a_time() {
    let played = Match::single(long_game(3000));
    let events = played.boards[0].record.events.len();
    let stored = document::write(&MatchReplay::packed(&played));
    assert!(stored.len() < 4 * events + 400);

    let mut reader = Reader::open(stored.as_bytes()).unwrap();
    for slice in 1..=(events - 1) / 1000 {
        assert_eq!(reader.step(1000), Ok(None));
        assert_eq!(reader.progress(), (1000 * slice) as f64 / events as f64);
    }
    assert_eq!(reader.step(1000), Ok(Some(played)));
}

/// Four million moves would take too long to play here, so most of the events are garbage that never rises.
#[test]
fn a_game_too_long_for_words_is_packed_and_can_be_read_again() {
    let mut record = long_game(10);
    for _ in 0..5_000_000 {
        record.receive(255);
    }
    let written = write(&record);
    assert!(written.len() < 21 << 20);
    assert!(read(written.as_bytes()).unwrap() == record);
}

#[test]
fn a_game_too_long_for_a_fumen_is_refused() {
    let record = long_game(346_000);
    assert!(refusal(game_to_fumen(&record)).contains("a fumen of 346000 moves: too large"));
}

#[test]
fn any_moment_of_a_long_game_is_as_when_played_from_the_start() {
    let record = long_game(2000);
    let mut plain = ColouredGame::new(&record.start);
    assert_eq!(record.events_by_pieces(0), 0);
    for (before, &event) in record.events.iter().enumerate() {
        if before % 64 < 2 {
            assert_eq!(record.game_after(before), plain);
        }
        plain.apply(event);
        if matches!(event, Event::Lock { .. }) {
            assert_eq!(record.events_by_pieces(plain.game.pieces()), before + 1);
        }
    }
    assert_eq!(record.game_after(record.events_by_pieces(u64::MAX)), plain);
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn matches_round_trip_in_words_and_packed(
        games in proptest::collection::vec((random_game(), "\\PC{1,9}", any::<bool>()), 1..4),
        slice in 1..30_usize,
    ) {
        let mut played = Match { mode: "battle".to_owned(), milliseconds: Some(9), boards: Vec::new() };
        for (mut record, name, is_timed) in games {
            if is_timed {
                record.stamp(7);
                record.coloured.game.forfeit();
            }
            played.boards.push(MatchBoard { name, place: is_timed.then_some(1), record });
        }
        for text in [write_match(&played), document::write(&MatchReplay::packed(&played))] {
            let mut reader = Reader::open(text.as_bytes()).unwrap();
            let read = std::iter::repeat_with(|| reader.step(slice).unwrap()).flatten().next();
            prop_assert_eq!(read.as_ref(), Some(&played));
        }
    }

    /// The check has a short cut for straight drops, which must accept nothing that the move generator refuses.
    #[test]
    fn a_lock_is_accepted_exactly_when_it_is_a_legal_move(record in random_game()) {
        let game = record.game();
        let legal = game.view().moves();
        let first_code = 2 + 4800 * game.view().current() as u16;
        for code in first_code..first_code + 4800 {
            let [low, high] = code.to_le_bytes();
            let Ok(event @ Event::Lock { mv, .. }) = events::unpack([low, high, 0]) else { unreachable!() };
            if record.coloured.is_plain_drop(mv) || legal.contains(&mv.canonical()) {
                let is_legal = game.end().is_none() && legal.contains(&mv.canonical());
                prop_assert_eq!(record.coloured.check(event).is_ok(), is_legal, "{}", mv);
            }
        }
    }
}
