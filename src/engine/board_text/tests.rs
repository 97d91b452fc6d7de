use proptest::prelude::*;

use super::*;
use crate::engine::testing::{any_board, cases};
use crate::formats::testing::{refusal, retyped};

const CLEAN: &str = "..X.......\nXX.X....X.\n";

fn read(text: &str) -> Vec<String> {
    rows(&parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")))
}

#[test]
fn the_usual_forms_are_read_however_they_were_saved() {
    let expected: Board = "..X.......\n..........\nXX.......X".parse().unwrap();
    let forms = [
        "  X\n\nXX       X\n",
        "__#\n_\nGG_______#",
        "  |  x       |\n  |          |\n  |xx       x|\n  +----------+",
        "..T\n.\nIJ.......Z\n----------",
    ];
    for bytes in forms.into_iter().flat_map(retyped) {
        assert_eq!(text::decode(&bytes).unwrap().parse(), Ok(expected));
    }
}

#[test]
fn a_board_as_people_write_it_is_the_clean_board() {
    let forms = [
        "# TSS\n..X.......\nXX.X....X.",
        "## My first opener\n\n..X.......\nXX.X....X.\n# the end",
        "4\n__X_______\nXX_X____X_",
        "    ..X.......\n    XX.X....X.",
        "..X.......\n    XX.X....X.",
        "\t..X\n\tXX.X....X.\t",
        "Look:\n```text\n..X.......\nXX.X....X.\n```\nWhat now?",
        "0010000000\n1101000010",
        "[\n  [0, 0, 1, 0, 0, 0, 0, 0, 0, 0],\n  [1, 1, 0, 1, 0, 0, 0, 0, 1, 0]\n]",
        ". . X . . . . . . .\n# # . X . . . . X .",
        "| . . X . . . . . . . |\n| X X . X . . . . X . |",
        ".,.,X,.,.,.,.,.,.,.,\nX, X, ., X, ., ., ., ., X, .",
        ",,X,,,,,,,\nX,X,,X,,,,,X,",
        "\t\tX\t\t\t\t\t\t\t\nX\tX\t\tX\t\t\t\t\tX\t",
        "⬛⬛🟥⬛⬛⬛⬛⬛⬛⬛\n🟦🟦⬛🟩⬛⬛⬛⬛🟨⬛",
        "⬜\u{fe0f}⬜\u{fe0f}🟪\n🟧🟧⬜🟫⬜⬜⬜⬜🟫⬜",
    ];
    for text in forms {
        assert_eq!(read(text), read(CLEAN), "{text:?}");
    }
}

#[test]
fn short_rows_and_spaces_on_the_left_are_cells() {
    assert_eq!(read("XXXX\nX.X"), ["XXXX......", "X.X......."]);
    assert_eq!(read("OO\nOO.X"), ["OO........", "OO.X......"]);
    assert_eq!(read("XX\nXXXX.XXXXX"), ["XX........", "XXXX.XXXXX"]);
    assert_eq!(read("   X\n  XX X"), ["...X......", "..XX.X...."]);
    assert_eq!(read("# TTT\n## T ## ##"), ["X.TTT.....", "XX.T.XX.XX"]);
    assert_eq!(read("X X X\n XXXXXXXXX"), ["X.X.X.....", ".XXXXXXXXX"]);
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_with_its_line_and_cause() {
    let cases = [
        ("LST\n..X.......\nXX.X....X.", "line 1: `LST` looks like a title"),
        ("\nMy opener\nXX.X..", "line 2: `My opener` looks like a title"),
        ("LST\n\n  X\nXX X", "line 1: `LST` looks like a title"),
        ("..X.......\nXX.X....X.\n\nTIJ", "line 4: `TIJ` looks like a queue"),
        ("..X.......\nXX.X....X.\nTIJ", "line 3: `TIJ` looks like a queue"),
        ("  X\nXX X\n\nTIJLOSZTIJ", "line 4: `TIJLOSZTIJ` looks like a queue"),
        ("  ..X\n  XX.X", "line 1: the space on the left could be indentation"),
        ("      X\n    XX X    X", "line 1: the space on the left could be indentation"),
        ("X X . X", "line 1: a row with separators must have 10 cells, but this has 4"),
        ("X X X\nX X . X . . . . X .", "line 1: the other rows have 10 separated cells"),
        ("⬜⬜⬛\n⬛⬛⬜", "line 1: either `⬛` or `⬜` could be the empty cell"),
        ("```\nX\n```\n```\nXX\n```", "line 4: a second code fence"),
        ("```XX..\nXXX.\n```", "line 1: start the board on the line after"),
        ("XX0X", "line 1: `0` in column 3 is not a cell"),
        ("..\nX?", "line 2: `?` in column 2 is not a cell"),
        ("XXXXXXXXXXX", "line 1: the row is more than 10 cells wide"),
        (&"X\n".repeat(41), "a board has at most 40 rows"),
    ];
    for (text, cause) in cases {
        let message = refusal(parse(text));
        assert!(message.starts_with(cause), "{text:?}: {message}");
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn every_board_survives_every_layout(board in any_board(20), indent in 0..9_usize) {
        let clean = board.to_string();
        let each_row = |write: &dyn Fn(&str) -> String| clean.lines().map(|row| write(row) + "\n").collect::<String>();
        let separated = |row: &str, separator| row.chars().map(String::from).collect::<Vec<_>>().join(separator);
        let forms = [
            each_row(&|row| format!("{:indent$}{row}", "")),
            each_row(&|row| format!("{:indent$}|{}|", "", row.replace('.', " "))),
            each_row(&|row| row.replace('.', " ")),
            each_row(&|row| separated(&row.replace('X', "#"), " ")),
            each_row(&|row| separated(&row.replace('X', "1").replace('.', "0"), ", ")),
            each_row(&|row| row.replace('X', "🟩").replace('.', "⬛")),
        ];
        for (index, text) in forms.iter().enumerate() {
            // With spaces for empty cells, an empty bottom row is an outer blank line.
            if index != 2 || !clean.ends_with("..........\n") {
                prop_assert_eq!(text.parse(), Ok(board), "{}", text);
            }
        }
    }
}
