//! Boards drawn to show one reason or one shape each.

use super::mv;
use crate::agents::Appraisal;
use crate::engine::testing::field;
use crate::engine::{Aim, DigRows, Game, Rules, Start, View, board_text};
use crate::formats::sequence;
use crate::lab::review::faults::reason;
use crate::lab::review::gaps::Gaps;
use crate::lab::review::slots::SpinSetup;

/// The reason against the first of two lines of play, and against the second. Rows are split by `/` and moves by `,`.
/// In a dig race, every row is garbage.
fn reasons(aim: Aim, rows: &str, pieces: &str, lines: [&str; 2]) -> [String; 2] {
    let field = board_text::parse(&rows.replace('/', "\n")).unwrap();
    let standing = if aim == Aim::Dig { field.height() as u32 } else { 0 };
    let mut game =
        Game::from_start(&Start { field, script: sequence::parse(pieces).unwrap().into(), ..Start::default() });
    game.chain.back_to_back = true;
    let [first, second] = lines.map(|line| line.split(", ").map(mv).collect::<Vec<_>>());
    for line in [&first, &second] {
        let mut game = game.clone();
        for &mv in line {
            game.play(mv).unwrap();
        }
    }
    let view = View { dig: DigRows { standing, to_come: 0 }, ..game.view() };
    [(&first, &second), (&second, &first)].map(|(played, best)| {
        reason(&view, &Appraisal { aim, played: played.clone(), best: best.clone(), loss: 1.0, perfect_clear_in: None })
            .to_string()
    })
}

#[test]
fn each_reason_is_given_against_the_move_that_it_is_true_of_and_not_against_the_other() {
    const WELL: &str = "X........./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.";
    const SLOT: &str = "XX......../X...XXXXXX/XX.XXXXXXX";
    const GARBAGE: &str = "XXXX.XXXXX/XXXXXXXX.X/X.XXXXXXXX";
    let tower = ["....XX...."; 19].join("/");
    let cases = [
        (Aim::Points, "..........", "O", ["O 0 0 north", "O 8 0 north"], "suits the coming pieces less well"),
        (Aim::Points, "X.X.......", "O", ["O 0 1 north", "O 3 0 north"], "leaves a hole"),
        (
            Aim::Survival,
            "X.........",
            "O",
            ["O 0 1 north", "O 1 0 north"],
            "leaves an overhang that takes a tuck or a spin to fill",
        ),
        (Aim::Points, "X...X.....", "I", ["I 1 1 north", "I 6 0 north"], "leaves three holes"),
        (Aim::Points, "X..XX.X...", "IO", ["I 1 1 north", "O 4 1 north"], "leaves one more hole than the better move"),
        (Aim::Points, &tower, "O", ["O 4 19 north", "O 0 0 north"], "tops out"),
        (Aim::Points, WELL, "I", ["I 2 4 north", "I 9 2 east"], "misses a four-line clear"),
        (
            Aim::Points,
            WELL,
            "OI",
            ["O 1 4 north, I 4 4 north", "O 3 4 north, I 9 2 east"],
            "gives up a four-line clear that the better move leads to",
        ),
        (Aim::Points, WELL, "L", ["L 9 3 west", "L 2 4 north"], "spoils the four-line clear that was ready"),
        (Aim::Points, SLOT, "T", ["T 7 2 north", "T 2 1 south full"], "misses a T-spin double"),
        (Aim::Points, SLOT, "I", ["I 3 3 east", "I 7 2 north"], "spoils the T-spin double that was ready"),
        (
            Aim::Battle,
            "X........./XXXXXXXX..",
            "O",
            ["O 8 0 north", "O 1 1 north"],
            "breaks the back-to-back chain with a small clear",
        ),
        (Aim::Survival, "X........./XXXXXXXX..", "O", ["O 1 1 north", "O 8 0 north"], "misses a clear of one line"),
        (Aim::Survival, "XXX......./X.X.......", "O", ["O 0 2 north", "O 8 0 north"], "buries a hole deeper"),
        (Aim::Survival, "..........", "I", ["I 0 2 east", "I 1 0 north"], "leaves the stack three rows higher"),
        (
            Aim::Points,
            "XX........",
            "TO",
            ["T 3 0 north", "O 2 0 north"],
            "spends the T, which the better move keeps in hold",
        ),
        (Aim::Survival, "XX......../XX........", "O", ["O 5 0 north", "O 2 0 north"], "leaves a rougher surface"),
        (
            Aim::Survival,
            "XXXXXX....",
            "OO",
            ["O 7 0 north, O 0 1 north", "O 6 0 north, O 8 0 north"],
            "clears no lines within two pieces, where the better move clears one",
        ),
        (
            Aim::Points,
            "X...XXXXXX/XX.XXXXXXX",
            "O",
            ["O 8 2 north", "O 3 2 north"],
            "passes up the set-up for a T-spin double",
        ),
        (
            Aim::Points,
            "XX......../X...XXX.../XX.XXXX...",
            "O",
            ["O 3 2 north", "O 5 2 north"],
            "spoils the set-up for a T-spin double",
        ),
        (Aim::Dig, GARBAGE, "O", ["O 4 3 north", "O 0 3 north"], "stacks two blocks over the top garbage hole"),
        (Aim::Dig, GARBAGE, "O", ["O 7 3 north", "O 2 3 north"], "stacks two blocks over the second garbage hole"),
        (
            Aim::Dig,
            GARBAGE,
            "T",
            ["T 1 3 north", "T 4 3 south"],
            "leaves one row of garbage that could have been cleared",
        ),
        (
            Aim::Dig,
            GARBAGE,
            "OT",
            ["O 5 3 north, T 1 3 north", "O 0 3 north, T 4 3 south"],
            "digs no rows within two pieces, where the better move digs one",
        ),
    ];
    for (aim, rows, pieces, lines, expected) in cases {
        let [against_first, against_second] = reasons(aim, rows, pieces, lines);
        assert_eq!(against_first, expected, "{lines:?}");
        assert!(against_second != expected || expected.starts_with("suits"), "{lines:?}");
    }
}

#[test]
fn an_overhang_that_is_filled_two_moves_later_is_not_held_against_its_move() {
    let lines = ["O 0 1 north, O 8 0 north, I 2 0 north", "O 1 0 north, O 8 0 north, I 4 0 north"];
    let [reason, _] = reasons(Aim::Survival, "X.........", "OOI", lines);
    assert!(!reason.contains("hole"), "{reason}");
    assert!(!reason.contains("overhang"), "{reason}");
}

#[test]
fn the_common_set_ups_are_known_and_have_no_holes_or_overhangs() {
    let cases = [
        ("TKI", "...X....../X..XX.X.../X...XXXX../XX.XXXXX..", SpinSetup::Double),
        ("a triple", "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX", SpinSetup::Triple),
        ("a triple without its roof", "X.XXX...../X..XXX..../X.XXXXX...", SpinSetup::Triple),
        ("a super double", "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X..XXXXXXX", SpinSetup::TwoDoubles),
        ("an imperial cross", "X........./...XXXXXXX/X.XXXXXXXX/...XXXXXXX/X.XXXXXXXX", SpinSetup::TwoDoubles),
        (
            "a DT cannon",
            "..XX....../...X....../XX.XXXXXXX/X..XXXXXXX/X...XXXXXX/XX.XXXXXXX/XX.XXXXXXX",
            SpinSetup::DtCannon,
        ),
        ("a C-spin", "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX/XX.XXXXXXX", SpinSetup::TripleThenDouble),
    ];
    for (name, rows, set_up) in cases {
        for board in [field(rows).board(), field(rows).board().mirrored()] {
            assert_eq!(SpinSetup::of(&board), Some(set_up), "{name}");
            assert_eq!(Gaps::of(&Rules::GUIDELINE, &board, true), Gaps::default(), "{name}");
            assert!(Gaps::of(&Rules::GUIDELINE, &board, false).count() > 0, "{name}");
        }
    }
}

#[test]
fn a_covered_cell_is_a_hole_unless_the_rules_let_a_piece_get_there() {
    let counts = |rules: Rules, rows| {
        let gaps = Gaps::of(&rules, &field(rows).board(), true);
        (gaps.hole_count(), gaps.count() - gaps.hole_count())
    };
    assert_eq!(counts(Rules::GUIDELINE, "XX......../X........."), (0, 1));
    assert_eq!(counts(Rules::RESEARCH, "XX......../X........."), (1, 0));
    assert_eq!(counts(Rules::GUIDELINE, "XXX......./X.X......."), (1, 0));
    // A slot excuses no hole that its spin leaves covered.
    assert_eq!(counts(Rules::GUIDELINE, "XX.....X../X...XXXXXX/XX.XXXXXXX/XXXXXXX.XX"), (1, 0));
}
