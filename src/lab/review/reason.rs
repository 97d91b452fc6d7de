//! Why a move is worse than another, in plain words. Each reason is a difference that the two boards show.

use crate::agents::Appraisal;
use crate::engine::{Aim, Board, Chain, Clear, DigRows, Move, Piece, Spin, View, WIDTH, legal_moves};

/// The steps between neighbouring columns must add up to this much more before a surface is called rougher.
const CLEARLY_ROUGHER: u32 = 3;
/// And a stack must be this many rows higher before it is called so.
const CLEARLY_HIGHER: u8 = 2;

/// What the played move does worse than the best one. It completes "This move ...".
pub(crate) fn reason(view: &View<'_>, appraisal: &Appraisal) -> String {
    /// The plainest and gravest come first.
    const REASONS: [fn(&Pair<'_>) -> Option<String>; 14] = [
        tops_out,
        misses_garbage,
        covers_garbage_hole,
        misses_big_clear,
        blocks_big_clear,
        leaves_holes,
        breaks_back_to_back,
        digs_slower,
        gives_up_big_clear,
        buries_hole,
        misses_lines,
        spends_piece,
        worsens_surface,
        ends_worse,
    ];
    let found = Pair::new(view, appraisal).and_then(|pair| REASONS.iter().find_map(|reason| reason(&pair)));
    found.unwrap_or_else(|| "suits the coming pieces less well".to_owned())
}

/// A move and what it leaves, before any garbage rises.
struct Step {
    mv: Move,
    board: Board,
    clear: Clear,
    /// The cleared rows, as bits.
    rows: u64,
    chain: Chain,
    dig: DigRows,
}

fn play_out(view: &View<'_>, moves: &[Move]) -> Vec<Step> {
    let (mut board, mut chain, mut dig) = (*view.board, view.chain, view.dig);
    let mut steps = Vec::new();
    for &mv in moves {
        board.place(mv.placement);
        let rows = board.clear_full_rows();
        let clear = chain.advance(rows.count_ones(), mv.spin, board.is_empty());
        dig.clear(rows);
        steps.push(Step { mv, board, clear, rows, chain, dig });
    }
    steps
}

impl Step {
    /// The piece's own cells that are still in a column after the clear, and lie above a row of the board before it.
    fn cells_left_above(&self, column: usize, row: u32) -> u32 {
        let is_left_above = |&(x, y): &(i8, i8)| x as usize == column && y as u32 > row && self.rows >> y & 1 == 0;
        self.mv.placement.cells().into_iter().filter(is_left_above).count() as u32
    }
}

/// Both moves, each followed by its continuation. Neither is empty.
struct Pair<'a> {
    view: &'a View<'a>,
    aim: Aim,
    played: Vec<Step>,
    best: Vec<Step>,
}

impl<'a> Pair<'a> {
    fn new(view: &'a View<'a>, appraisal: &Appraisal) -> Option<Self> {
        let (played, best) = (play_out(view, &appraisal.played), play_out(view, &appraisal.best));
        (!played.is_empty() && !best.is_empty()).then_some(Self { view, aim: appraisal.aim, played, best })
    }

    fn first_steps(&self) -> (&Step, &Step) {
        (&self.played[0], &self.best[0])
    }

    /// Both continuations, as far as the shorter goes.
    fn equal_lengths(&self) -> (&[Step], &[Step]) {
        let length = self.played.len().min(self.best.len());
        (&self.played[..length], &self.best[..length])
    }

    /// The kinds of clear that are worth more than their lines in this game.
    fn big_clears(&self) -> &'static [BigClear] {
        let all = &[BigClear::Perfect, BigClear::FourLines, BigClear::Spin];
        if self.aim.rewards_big_clears() { all } else { &[] }
    }
}

#[derive(Clone, Copy)]
enum BigClear {
    Perfect,
    FourLines,
    Spin,
}

impl BigClear {
    fn name(self) -> &'static str {
        match self {
            Self::Perfect => "perfect clear",
            Self::FourLines => "four-line clear",
            Self::Spin => "T-spin",
        }
    }

    fn is(self, clear: Clear) -> bool {
        match self {
            Self::Perfect => clear.perfect,
            Self::FourLines => clear.lines >= 4,
            Self::Spin => clear.lines > 0 && clear.spin == Spin::Full,
        }
    }

    fn count(self, steps: &[Step]) -> usize {
        steps.iter().filter(|step| self.is(step.clear)).count()
    }

    /// Whether the right piece would make it on this board at once.
    fn is_ready(self, view: &View<'_>, board: &Board) -> bool {
        let piece = match self {
            Self::Perfect => return false,
            Self::FourLines => Piece::I,
            Self::Spin => Piece::T,
        };
        let mut moves = Vec::new();
        legal_moves(view.rules, board, piece, &mut moves);
        moves.iter().any(|mv| self.is(Clear { lines: board.after(mv.placement).1, spin: mv.spin, ..Clear::default() }))
    }
}

/// `one row` or `two rows`.
fn spelled(count: u32, noun: &str) -> String {
    const NUMBERS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let number = NUMBERS.get(count as usize).map_or(count.to_string(), |&word| word.to_owned());
    format!("{number} {noun}{}", if count == 1 { "" } else { "s" })
}

fn tops_out(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    // After a hold, the next piece may be the second of the preview.
    let is_next_known = pair.view.preview.len() > 1;
    let words = if is_next_known { "tops out" } else { "risks topping out" };
    (pair.view.is_fatal(played.mv) && !pair.view.is_fatal(best.mv)).then(|| words.to_owned())
}

fn misses_garbage(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    let missed = played.dig.standing.checked_sub(best.dig.standing).filter(|&rows| rows > 0)?;
    Some(format!("leaves {} of garbage that could have been cleared", spelled(missed, "row")))
}

fn covers_garbage_hole(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    let (board, standing) = (pair.view.board, pair.view.dig.standing);
    let garbage = (1 << standing) - 1;
    // Otherwise the two would not have the same holes next.
    if played.rows & garbage != best.rows & garbage {
        return None;
    }
    let rows_left = (0..standing).rev().filter(|row| played.rows >> row & 1 == 0);
    let names = ["the top garbage hole", "the second garbage hole"];
    for (row, name) in rows_left.zip(names) {
        let column = (0..WIDTH).find(|&x| !board.is_filled(x as i8, row as i8))?;
        // Garbage over a hole has to be cleared anyway, so only what lies above all of it counts as cover.
        let cover = |step: &Step| (step.board.columns()[column] >> step.dig.standing).count_ones();
        let added = played.cells_left_above(column, standing - 1);
        if added > 0 && cover(played) > cover(best) {
            let was_open = cover(played) == added;
            return Some(format!(
                "stacks {} over {name}",
                spelled(added, if was_open { "block" } else { "more block" })
            ));
        }
    }
    None
}

fn misses_big_clear(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.equal_lengths();
    // One that is only put off is not missed.
    let is_missed =
        |kind: &&BigClear| kind.is(best[0].clear) && !kind.is(played[0].clear) && kind.count(played) < kind.count(best);
    pair.big_clears().iter().find(is_missed).map(|kind| format!("misses a {}", kind.name()))
}

fn leaves_holes(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    let [before, own, rivals] = [pair.view.board, &played.board, &best.board].map(Board::holes);
    // The roof of a T-spin is a hole that is meant.
    if own <= before.max(rivals) || pair.aim.rewards_big_clears() && makes_spin_ready(pair.view, played) {
        return None;
    }
    Some(match own - before {
        _ if rivals > before => format!("leaves {} than the better move", spelled(own - rivals, "more hole")),
        1 => "leaves a hole".to_owned(),
        many => format!("leaves {}", spelled(many, "hole")),
    })
}

fn makes_spin_ready(view: &View<'_>, step: &Step) -> bool {
    BigClear::Spin.is_ready(view, &step.board) && !BigClear::Spin.is_ready(view, view.board)
}

fn blocks_big_clear(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    let is_blocked = |kind: &&BigClear| {
        let is_ready = |board| kind.is_ready(pair.view, board);
        !kind.is(played.clear) && is_ready(pair.view.board) && is_ready(&best.board) && !is_ready(&played.board)
    };
    let verb = if played.clear.lines > 0 { "spoils" } else { "blocks" };
    pair.big_clears().iter().find(is_blocked).map(|kind| format!("{verb} the {}", kind.name()))
}

fn breaks_back_to_back(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    let is_broken = pair.view.chain.back_to_back && best.chain.back_to_back && !played.chain.back_to_back;
    (pair.aim.rewards_big_clears() && is_broken).then(|| "breaks the back-to-back chain with a small clear".to_owned())
}

fn digs_slower(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.equal_lengths();
    let (own, rivals) = (played.last()?.dig.standing, best.last()?.dig.standing);
    let missed = own.checked_sub(rivals).filter(|&rows| rows > 0)?;
    Some(format!("digs {} less within {}", spelled(missed, "row"), spelled(played.len() as u32, "piece")))
}

fn gives_up_big_clear(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.equal_lengths();
    let kind =
        pair.big_clears().iter().find(|kind| kind.count(played) < kind.count(best) && !kind.is(best[0].clear))?;
    Some(format!("gives up a {} that the better move leads to", kind.name()))
}

fn buries_hole(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    let board = pair.view.board;
    // Each column's highest hole that the move does not fill.
    let cells_on_holes = |step: &Step| {
        let mut cells = 0;
        for x in 0..WIDTH {
            let is_hole = |&y: &i8| !board.is_filled(x as i8, y) && !step.mv.placement.cells().contains(&(x as i8, y));
            if let Some(y) = (0..board.height(x) as i8).rev().find(is_hole) {
                cells += step.cells_left_above(x, y as u32);
            }
        }
        cells
    };
    // In a dig race nearly every column has a hole somewhere.
    let is_buried = pair.aim != Aim::Dig && cells_on_holes(played) > 0 && cells_on_holes(best) == 0;
    is_buried.then(|| "buries a hole deeper".to_owned())
}

fn misses_lines(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    let is_missed = !pair.aim.rewards_big_clears() && played.clear.lines == 0 && best.clear.lines > 0;
    is_missed.then(|| format!("misses a clear of {}", spelled(best.clear.lines, "line")))
}

fn spends_piece(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    let (view, piece) = (pair.view, played.mv.placement.piece);
    let held_after = |step: &Step| if step.mv.placement.piece == view.current { view.held } else { Some(view.current) };
    let is_precious = pair.aim.rewards_big_clears() && matches!(piece, Piece::I | Piece::T);
    let is_spent = played.clear.lines == 0 && held_after(best) == Some(piece) && held_after(played) != Some(piece);
    (is_precious && is_spent).then(|| format!("spends the {}, which the better move keeps in hold", piece.letter()))
}

fn worsens_surface(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.first_steps();
    let roughness =
        |board: &Board| board.heights().windows(2).map(|two| u32::from(two[0].abs_diff(two[1]))).sum::<u32>();
    let higher = played.board.max_height().saturating_sub(best.board.max_height());
    if higher >= CLEARLY_HIGHER {
        Some(format!("leaves the stack {} higher", spelled(higher.into(), "row")))
    } else if roughness(&played.board) >= roughness(&best.board) + CLEARLY_ROUGHER {
        Some("leaves a rougher surface".to_owned())
    } else {
        None
    }
}

/// What the two continuations come to, where the moves themselves show no difference.
fn ends_worse(pair: &Pair<'_>) -> Option<String> {
    let (played, best) = pair.equal_lengths();
    let ends = [played.last()?, best.last()?];
    let lines = [played, best].map(|steps| steps.iter().map(|step| step.clear.lines).sum::<u32>());
    let holes = ends.map(|step| step.board.holes());
    let heights = ends.map(|step| u32::from(step.board.max_height()));
    let (verb, noun, [own, rivals]) = if lines[0] < lines[1] {
        ("clears", "line", lines)
    } else if holes[0] > holes[1] {
        ("leaves", "hole", holes)
    } else if heights[0] >= heights[1] + u32::from(CLEARLY_HIGHER) {
        ("stacks", "row", heights)
    } else {
        return None;
    };
    let (own, rivals, pieces) = (spelled(own, noun), spelled(rivals, noun), spelled(played.len() as u32, "piece"));
    Some(format!("{verb} {own} within {pieces}, where the better move {verb} {rivals}"))
}
