use proptest::prelude::*;

use super::link::Link;
use super::position::Position;
use super::sheet::{Entry, Sheet};
pub(crate) use super::testing::resaved;
use super::testing::{random_game, refusal};
use super::*;
use crate::agents::{AgentSpec, DESIGNS};
use crate::engine::testing::{any_board, any_piece, cases, field};
use crate::engine::{Board, Rules};
use crate::lab::testing::spec;

const REPLAY: &str = include_str!("../../tests/samples/replay-v1.json");
const BRAIN: &[u8] = include_bytes!("../../tests/samples/td-v1.brain");

#[test]
fn specs_are_read_as_people_write_them() {
    for text in ["h5:c10:v0", " HEURISTIC : H = 5 , search=Full,", "heuristic:h5:c10:v0", "heuristic:h=+5.0"] {
        assert_eq!(spec(text).to_string(), "heuristic:h=5");
    }
    assert_eq!(spec("linear:holes=-2,preset=dt10"), spec("linear:preset=dt10").with("holes", -2.0).unwrap());
    assert_eq!(spec("substate:cull=off,learn=yes"), spec("substate:cull=0,learn=on"));
    for design in DESIGNS {
        assert!(design.presets.iter().all(|(_, list)| format!("{}:{list}", design.name).parse::<AgentSpec>().is_ok()));
        assert!(
            design.bases.iter().copied().flatten().all(|&(key, value)| AgentSpec::new(design).with(key, value).is_ok())
        );
    }
}

#[test]
fn wrong_specs_and_rules_are_refused_by_name() {
    let cases = [
        ("heurstic", "did you mean `heuristic`?"),
        ("linear:hoels=1", "did you mean `holes`?"),
        ("heuristic:h=NaN", "not a finite number"),
        ("heuristic:h=1e999", "not a finite number"),
        ("heuristic:h=1,5", "write decimals with a point"),
        ("heuristic:h=1,H=2", "given twice"),
        ("pagerank:range=5", "from 2 to 4"),
        ("pagerank:range=2.5", "a whole number"),
        ("substate:brain=x", "only on the command line"),
        ("tbp:command=x", "only on the command line"),
    ];
    for (text, cause) in cases {
        assert!(refusal(text.parse::<AgentSpec>()).contains(cause), "{text}");
    }
    assert!(refusal("research:height=5".parse::<Rules>()).contains("from 6 to 20"));
    assert!(refusal("tetrix:hold=on".parse::<Rules>()).contains("fixed"));
}

#[test]
fn numbers_take_a_decimal_comma_unless_it_is_ambiguous() {
    assert_eq!([" 1,5 ", "0,125", "\u{2212}2"].map(|typed| text::number(typed).unwrap()), [1.5, 0.125, -2.0]);
    assert_eq!(
        [".5", "-007", "5.", "0", "1e-3"].map(|typed| text::number(typed).unwrap()),
        [0.5, -7.0, 5.0, 0.0, 0.001]
    );
    assert!(["", ".", "-", "--1", "1 2", "1.2.3", "0x1"].iter().all(|typed| text::number(typed).is_err()));
    assert!(refusal(text::number("1,000")).contains("ambiguous"));
    assert_eq!([text::grouped(-1234567.84, 1), text::grouped(-0.01, 0)], ["-1,234,567.8", "0"]);
}

#[test]
fn an_empty_text_is_no_position() {
    assert!(["", "\u{feff} \r\n\n"].iter().all(|text| refusal(position::read(text, 1)).contains("no board")));
    assert_eq!(position::read("..........", 1), Ok((Position::default(), 1)));
}

#[test]
fn text_in_another_encoding_is_refused_with_its_line() {
    assert!(refusal(text::decode(b"IJL\n# caf\xe9")).starts_with("line 2: this is not text in UTF-8"));
}

#[test]
fn input_over_a_limit_is_refused() {
    assert!(refusal(Link::parse(&"#".repeat((64 << 10) + 1))).contains("64 KB"));
    for start in ["", "v115@"] {
        assert!(refusal(position::read(&(start.to_owned() + &"\n".repeat((1 << 20) + 1)), 1)).contains("1 MB"));
    }
    assert!(refusal(replay::read(&vec![b' '; (64 << 20) + 1])).contains("64 MB"));
}

#[test]
fn a_learned_table_of_format_1_opens_and_no_damaged_one_does() {
    let table = brain::read(BRAIN).unwrap();
    assert_eq!((Some(table.kind()), table.pieces()), (spec("substate:learner=td,range=2").learned_kind(), 20_000));
    assert_eq!(brain::write(&table), BRAIN);
    for at in 0..BRAIN.len() {
        let mut flipped = BRAIN.to_vec();
        flipped[at] ^= 2;
        assert!(brain::read(&flipped).is_err() && brain::read(&BRAIN[..at]).is_err());
    }
    assert!(refusal(brain::read(b"stacklab-brain\x09\0\x03")).contains("newer version"));
}

#[test]
fn a_slider_name_leads_to_its_own_key() {
    let hint = |text: &str| refusal(text.parse::<AgentSpec>());
    assert!(hint("heuristic:cover-up=5").contains("`v` (Cover-up)") && hint("heuristic:Cover=5").contains("`v`"));
    assert!(hint("substate:skyscraper=4").contains("`cull`") && hint("heuristic,v=5").contains("colon"));
    assert!(!hint("heuristic:holes=5").contains("did you mean"));
}

#[test]
fn csv_guards_text_but_not_numbers() {
    let sheet = Sheet { rows: vec![vec![Entry::text("=1+\"1\""), Entry::Number(-1.5)]], ..Sheet::new(["@a", "b"]) };
    assert_eq!(sheet.to_csv(), "\"'@a\",\"b\"\n\"'=1+\"\"1\"\"\",-1.5\n");
}

/// Overwrites, inserts, deletes and repeats bytes.
pub(crate) fn mutate(text: &str, edits: &[(usize, u8, u8)]) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for &(at, kind, byte) in edits {
        let (at, usual) = (at % bytes.len().max(1), b"0123456789,=:&%-.e \"AvI/+"[usize::from(byte) % 25]);
        match kind % 6 {
            _ if bytes.is_empty() => {}
            0 => bytes[at] = byte,
            1 | 2 => bytes[at] = usual,
            3 => drop(bytes.splice(at..at, vec![usual; usize::from(byte) / 10 + 1])),
            4 => drop(bytes.remove(at)),
            _ => drop(bytes.splice(at..at, bytes[at..].iter().copied().take(byte.into()).collect::<Vec<_>>())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn specs_round_trip(design in 0..4_usize, changes in proptest::collection::vec((any::<usize>(), prop_oneof![-9.0..9.0, (0..6).prop_map(f64::from)]), 0..12)) {
        let mut written = AgentSpec::new(DESIGNS[design]);
        changes.into_iter().for_each(|(index, value)| drop(written.set(index % written.values().len(), value)));
        prop_assert_eq!(spec(&written.to_string()), written);
    }

    #[test]
    fn links_round_trip(pairs in proptest::collection::vec(("[a-u]{1,5}", "\\PC{0,12}"), 0..5)) {
        let link = Link { view: "arena".to_owned(), pairs };
        prop_assert_eq!(Link::parse(&link.to_string()), Ok(link));
    }

    #[test]
    fn positions_round_trip(board in any_board(23), held in proptest::option::of(any_piece()), queue in proptest::collection::vec(any_piece(), 0..9)) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        let position = Position { field: field(&board.to_string()), held, queue };
        prop_assert_eq!(position::read(&position.to_fumen(), 1), Ok((position, 1)));
    }

    #[test]
    fn games_round_trip_and_export_as_fumen(record in random_game()) {
        prop_assert_eq!(record.coloured.field.board(), record.game().board);
        prop_assert_eq!(&replay::read(replay::write(&record).as_bytes()).unwrap(), &record);
        let pages = ::fumen::Fumen::decode(&position::game_to_fumen(&record).unwrap()).unwrap().pages;
        prop_assert_eq!(pages.len() as u64, record.game().pieces() + 1);
        for (y, row) in pages[pages.len() - 1].field.iter().enumerate() {
            prop_assert!((0..10).all(|x| (row[x] != ::fumen::CellColor::Empty) == record.game().board.is_filled(x as i8, y as i8)));
        }
    }
}

proptest! {
    #![proptest_config(cases(20_000))]

    /// Whatever a parser accepts after mutation must survive being written and read again.
    #[test]
    fn mutated_input_is_refused_or_sound(edits in proptest::collection::vec(any::<(usize, u8, u8)>(), 1..4)) {
        if let Ok(read) = mutate("linear:preset=dt10,holes=-2.5,beam=3", &edits).parse::<AgentSpec>() {
            prop_assert_eq!(spec(&read.to_string()), read);
        }
        if let Ok(read) = mutate("research:height=10,hold=on", &edits).parse::<Rules>() {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
        if let Ok(read) = sequence::parse(&mutate("0123456, 0123", &edits)) {
            prop_assert_eq!(sequence::parse(&sequence::write(&read)), Ok(read));
        }
        for text in ["|XX..T   |\n|XXXX.XXXXX|\n----", "v115@HhD8FeC8CeH8AeE8JeFLJvhBTtBAAA", "v115@RhF8DeF8NeAgWZAFLDmClcJSAVDVSAVG88A4W88A5G?+tC6AAAA"] {
            if let Ok((read, _)) = position::read(&mutate(text, &edits), 1) {
                prop_assert_eq!(board::parse(&board::rows(&read.field).join("\n")), Ok(read.field));
            }
        }
        if let Ok(read) = replay::read(mutate(REPLAY, &edits).as_bytes()) {
            prop_assert_eq!(replay::read(replay::write(&read).as_bytes()), Ok(read));
        }
    }
}
