//! A tiny board for each built-in name, with marks on what the name counts.
//!
//! Rows go from the top and are split by `/`. `X` is filled and `.` is empty; `#` and `o` are the same, but marked.
//! `*` is a piece that is about to lock.

use crate::agents::source::Picture;
use crate::agents::{Mark, Tone};
use crate::engine::{Board, Piece, straight_drops};

const MIN_ROWS: usize = 6;

/// For a name that has no board of its own.
const GENERAL: &str = "..X......./..XX....X./X.XX..X.XX/XXX.XXXXXX";

#[rustfmt::skip]
const BOARDS: &[(&str, &str)] = &[
    ("lines",              ".........*/XX.......*/#########*/#########*"),
    ("eroded",             "....**..../####**####"),
    ("landing",            "....*...../...***..../XX.XXXX.../XXXXXXXXX."),
    ("total_landing",      "....*...../...***..../XX.XXXX.../XXXXXXXXX."),
    ("attack",             "X........./#########*/#########*/#########*/#########*"),
    ("burn",               ".........*/XX.......*/#########*/#########*"),
    ("row_transitions",    "o........o/o........o/o........o/o........o/XXo.oXXo.o/XXXXoXXXXX"),
    ("column_transitions", "..o......./oo#ooooooo/XXoXXXXXXX"),
    ("holes",              "..XX....../X.oXX..X../XXXoXX.oXX"),
    ("wells",              "XXoX....../XXoXX..XXo/XXoXXXXXXo"),
    ("well_runs",          "XXoX....../XXoXX...../XXoXXXXXXX"),
    ("hole_depth",         "..#......./.X##....../XX.#XX..../XXX.XXXX.."),
    ("rows_with_holes",    "..XXX...../##o#o#oooo/XXXXXXXX../######o##o"),
    ("covering_rows",      "oo##oooooo/#####ooooo/XX.XXXXX.."),
    ("diversity",          "....#...../...#X#..../###XXX#..."),
    ("fits",               "..o...oo../ooo...oo../XXXX.XXXX."),
    ("fits_osz",           "oo...oo.../oo..ooX.../XX.XXXXX.X"),
    ("spare_fits",         "oo...oo.../oo...oo.../XX.X.XX.X."),
    ("flats",              "##...#..../XX.#.X###."),
    ("steps",              "..#......./X#X#XX#..."),
    ("cliffs",             "XXo......./XXo....oXX/XXo....oXX/XXXXXXXoXX"),
    ("bumpiness",          "...oXo..../.oXXXXo.../XXXXXXXXX."),
    ("wall_slope",         "oX......../oXX.....Xo/XXXXXXX.XX"),
    ("wall_height",        "#X......../#XX.....X#/#XXXXXX.X#"),
    ("pits",               "..XoX...../.XXoXX..../XXXXXXXXX."),
    ("deep_pits",          "..XoX...../.XXoXX..../XXXoXXXXXX"),
    ("max_height",         "..#......./..#X....X./X.#X..X.XX/XX#XXXXXX."),
    ("height_squares",     "..#......./.###....../####....#."),
    ("crowding",           "..#......./.###....../XXXXX...../XXXXXXXXX."),
    ("high_holes",         "///..XX....../##o##ooooo/XXXXXXXX../XXXX.XXX../XXXXXXXXX."),
    ("ready_rows",         "XXXX....../#########o/#########o"),
    ("t_slots",            "XXXX....../XXXoooXXXX/XXXXoXXXXX"),
    ("near_rows",          "XXXX....../########oo/XXXXXXXXX."),
    ("cover_gaps",         "XXXXXooXXo/XX.XXXXXXX"),
    ("top_cover",          "..#......./.X#X....../XX.XXXXXXX"),
    ("top_hole",           "..XX....../XXoXXXX.../XXXXX.XXX."),
    ("low_fits",           "/////...#....../X##X#XX..."),
    ("min_height",         "..X......./XXXX.X..XX/XXXX.XXXXX/XXX.#XXXXX"),
    ("wall_pits",          "oX......../oXXX....../XXXXXXXX.X"),
    ("crevasse_squares",   "..X......./..Xo#...../.XXo#X..../XXXo#XXXXX"),
    ("cover_up_squares",   "..#......./.X#X....../XX.XXXXXXX"),
    ("surface_rank",       "..#......./##X.....#./XXX##.##X./XXXXX#XXX."),
    ("learned_value",      "..#......./##X.....##/XXX##.##XX/XX.XX#XXXX"),
];

pub(super) fn picture(name: &str) -> Picture {
    let drawn = BOARDS.iter().find(|(key, _)| *key == name).map_or(GENERAL, |(_, rows)| rows);
    let rows: Vec<&str> = drawn.split('/').collect();
    let mut board = Board::default();
    let mut piece_cells = Vec::new();
    let mut marks = Vec::new();
    for (y, row) in rows.iter().rev().enumerate() {
        for (x, cell) in row.chars().enumerate() {
            if cell == 'X' || cell == '#' {
                board.fill(x, y);
            }
            if cell == '#' || cell == 'o' {
                marks.push(Mark::cell(x, y as u8, Tone::Warning));
            }
            if cell == '*' {
                piece_cells.push((x as i8, y as i8));
            }
        }
    }
    let mut drops = Piece::ALL.into_iter().flat_map(|piece| straight_drops(&board, piece));
    let piece = drops.find(|drop| drop.cells().iter().all(|cell| piece_cells.contains(cell)));
    Picture { board, rows: rows.len().max(MIN_ROWS) as u8, piece, marks }
}
