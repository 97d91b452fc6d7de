use proptest::prelude::*;

use super::link::Link;
use super::position::Position;
use super::sheet::{Entry, Sheet};
use super::testing::{random_game, refusal};
use super::{position, replay};
use crate::agents::{AgentSpec, DESIGNS, brain};
use crate::engine::testing::{any_board, any_piece, cases, field};
use crate::engine::{Board, Rules};
use crate::error::ParseError;
use crate::lab::testing::spec;
use crate::text;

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
        for param in (design.params)() {
            assert!(param.by_base.iter().all(|&value| AgentSpec::new(design).with(&param.key, value).is_ok()));
        }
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
fn a_program_can_match_on_why_a_text_was_refused() {
    let why = |text| AgentSpec::parse(text).unwrap_err();
    assert!(matches!(why("heuristic:cover=1"), ParseError::Unknown { nearest: Some(key), .. } if key == "v"));
    assert!(matches!(why("pagerank:range=5"), ParseError::BadValue { key, .. } if key == "range"));
    assert_eq!(why("heuristic:h=1,h=2"), ParseError::Repeated("h".to_owned()));
    assert!(matches!(why("heuristic:h"), ParseError::Malformed(_)));
    assert!(matches!(why("tbp:command=x"), ParseError::NotAllowed(_)));
    assert!(matches!(why("formula:text=1+zebra"), ParseError::Syntax { line: 1, column: Some(3), .. }));
    assert!(matches!(Rules::parse("research:height=5"), Err(ParseError::BadValue { key, .. }) if key == "height"));
    assert!(matches!(Board::parse("X.\nX?"), Err(ParseError::Syntax { line: 2, .. })));
    assert!(matches!(Board::parse(&"X.\n".repeat(41)), Err(ParseError::TooLarge(_))));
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
        assert!(brain::read(&flipped).is_err());
        assert!(brain::read(&BRAIN[..at]).is_err());
    }
    assert!(refusal(brain::read(b"stacklab-brain\x09\0\x03")).contains("newer version"));
}

#[test]
fn a_slider_name_leads_to_its_own_key() {
    let hint = |text: &str| refusal(text.parse::<AgentSpec>());
    assert!(hint("heuristic:cover-up=5").contains("`v` (Cover-up)"));
    assert!(hint("heuristic:Cover=5").contains("`v`"));
    assert!(hint("substate:skyscraper=4").contains("`cull`"));
    assert!(hint("heuristic,v=5").contains("colon"));
    assert!(!hint("heuristic:bumps=5").contains("did you mean"));
}

#[test]
fn links_of_format_1_are_read_and_written_as_they_were() {
    let links: Vec<&str> = include_str!("../../tests/samples/links-v1.txt").lines().collect();
    for text in &links {
        assert_eq!(Link::parse(text).unwrap().to_string(), *text);
    }
    let arena = Link::parse(links[0]).unwrap();
    assert_eq!(arena.all("seat").collect::<Vec<_>>(), ["heuristic:v=2.5", "pagerank:range=3"]);
    assert_eq!(Link::parse(links[3]).unwrap().get("fumen"), Some("v115@+gwwveAgH"));
    assert!(refusal(Link::parse("#/arena?v=9")).contains("newer version"));
}

#[test]
fn a_name_cannot_break_a_table_or_steer_the_terminal() {
    let sheet =
        Sheet { rows: vec![vec![Entry::text("a\n\u{1b}[2J"), Entry::Count(1200)]], ..Sheet::new(["name", "n"]) };
    assert_eq!(sheet.to_string(), "name        n\na  [2J  1,200\n");
}

#[test]
fn a_table_from_a_damaged_backup_may_have_short_rows() {
    let sheet = Sheet { rows: vec![vec![Entry::Count(1)]], ..Sheet::new(["a", "b"]) };
    assert_eq!(sheet.to_string(), "a  b\n1\n");
}

#[test]
fn csv_guards_text_but_not_numbers() {
    let sheet = Sheet { rows: vec![vec![Entry::text("=1+\"1\""), Entry::Number(-1.5)]], ..Sheet::new(["@a", "b"]) };
    assert_eq!(sheet.to_csv(), "\"'@a\",\"b\"\n\"'=1+\"\"1\"\"\",-1.5\n");
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn specs_round_trip(
        design in 0..DESIGNS.len(),
        changes in proptest::collection::vec((any::<usize>(), prop_oneof![-9.0..9.0, (0..6).prop_map(f64::from)]), 0..12),
    ) {
        let mut written = AgentSpec::new(DESIGNS[design]);
        for (index, value) in changes {
            // A value that is out of range changes nothing.
            let _ = written.set(index % written.values().len(), value);
        }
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
