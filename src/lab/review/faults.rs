//! Finds what a played move does worse than the best one. Each fault is a difference that their boards show.

use super::afterstate::{Afterstate, deep_wells};
use super::gaps::Gaps;
use super::pair::Pair;
use super::reason::{Asset, BigClear, Metric, Reason};
use crate::agents::Appraisal;
use crate::engine::{Aim, Board, Piece, View, WIDTH};

/// The steps between neighbouring columns must add up to this much more before a surface is called rougher.
const CLEARLY_ROUGHER: u32 = 3;
/// And a stack must be this many rows higher before it is called so.
const CLEARLY_HIGHER: u32 = 2;
/// What a line earns less is a reason only if it is at least this share of the loss.
const TELLING_SHARE: f64 = 0.25;

pub(super) fn reason(view: &View<'_>, appraisal: &Appraisal) -> Reason {
    /// The plainest and gravest come first.
    const FAULTS: &[fn(&Pair<'_>) -> Option<Reason>] = &[
        tops_out,
        misses_perfect_clear,
        leaves_garbage,
        covers_garbage_hole,
        misses_big_clear,
        blocks_big_clear,
        spoils_set_up,
        leaves_holes,
        breaks_back_to_back,
        digs_slower,
        gives_up_big_clear,
        runs_risks,
        buries_hole,
        misses_lines,
        earns_less,
        puts_off_big_clear,
        spends_piece,
        passes_up_set_up,
        leaves_overhang,
        leaves_no_place,
        worsens_surface,
        ends_with_holes,
        ends_without_asset,
        ends_worse,
        earns_later,
        ends_rougher,
    ];
    let found = Pair::new(view, appraisal).and_then(|pair| FAULTS.iter().find_map(|fault| fault(&pair)));
    found.unwrap_or(Reason::Unnamed)
}

/// With how many pieces a line empties the board, if it does.
fn pieces_to_perfect_clear(steps: &[Afterstate]) -> Option<u32> {
    steps.iter().position(|step| step.clear.perfect).map(|index| index as u32 + 1)
}

fn times_made(kind: BigClear, steps: &[Afterstate]) -> usize {
    steps.iter().filter(|step| BigClear::of(step.clear) == Some(kind)).count()
}

fn tops_out(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let reason = if played.next.is_some() { Reason::TopsOut } else { Reason::RisksToppingOut };
    (pair.view.is_fatal(played.mv) && !pair.view.is_fatal(best.mv)).then_some(reason)
}

fn misses_perfect_clear(pair: &Pair<'_>) -> Option<Reason> {
    let pieces = pieces_to_perfect_clear(&pair.best)?;
    let is_missed = pair.aim.rewards_big_clears() && pieces_to_perfect_clear(&pair.played).is_none();
    is_missed.then_some(Reason::MissesPerfectClear { pieces })
}

fn leaves_garbage(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let rows = played.dig.standing.saturating_sub(best.dig.standing);
    (rows > 0).then_some(Reason::LeavesGarbage { rows })
}

fn covers_garbage_hole(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let (board, standing) = (pair.view.board, pair.view.dig.standing);
    let garbage = (1 << standing) - 1;
    // Otherwise the two would not have the same holes next.
    if played.rows & garbage != best.rows & garbage {
        return None;
    }
    let rows_left = (0..standing).rev().filter(|row| played.rows >> row & 1 == 0);
    for (depth, row) in rows_left.take(2).enumerate() {
        let column = (0..WIDTH).find(|&x| !board.is_filled(x as i8, row as i8))?;
        // Garbage over a hole has to be cleared anyway, so only what lies above all of it counts as cover.
        let cover = |step: &Afterstate| (step.board.columns()[column] >> step.dig.standing).count_ones();
        let blocks = played.cells_left_above(column, standing - 1);
        if blocks > 0 && cover(played) > cover(best) {
            return Some(Reason::CoversGarbageHole { depth, blocks, was_open: cover(played) == blocks });
        }
    }
    None
}

fn misses_big_clear(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.equal_lengths();
    let kind = BigClear::of(best[0].clear).filter(|kind| pair.big_clears().contains(kind))?;
    // One that is only put off is not missed.
    let is_missed = played[0].clear.attack() < best[0].clear.attack()
        && BigClear::of(played[0].clear) != Some(kind)
        && times_made(kind, played) < times_made(kind, best);
    is_missed.then_some(Reason::Misses(kind))
}

fn blocks_big_clear(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let is_blocked = |&kind: &BigClear| {
        let is_ready = |board| pair.is_ready(kind, board);
        is_ready(pair.view.board) && is_ready(&best.board) && !is_ready(&played.board)
    };
    // A line that makes the clear after all, or a greater one, has spoiled nothing.
    let is_made = |kind: &BigClear| times_made(*kind, &pair.played) > 0;
    let kind = pair.big_clears().iter().copied().take_while(|kind| !is_made(kind)).find(is_blocked)?;
    BigClear::of(played.clear).is_none().then_some(Reason::Blocks(kind))
}

fn spoils_set_up(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let set_up = pair.set_up(pair.view.board)?;
    let is_spoiled = pair.set_up(&best.board) >= Some(set_up) && pair.set_up(&played.board) < Some(set_up);
    (is_spoiled && BigClear::of(played.clear).is_none()).then_some(Reason::Spoils(set_up))
}

fn leaves_holes(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let before = pair.gaps_before().hole_count();
    let (own, better) = (pair.gaps_after(played).hole_count(), pair.gaps_after(best).hole_count());
    if own <= before.max(better) || pair.is_mended(Gaps::hole_count) {
        return None;
    }
    Some(if better > before { Reason::LeavesMoreHoles(own - better) } else { Reason::LeavesHoles(own - before) })
}

fn breaks_back_to_back(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let is_broken = pair.view.chain.back_to_back && best.chain.back_to_back && !played.chain.back_to_back;
    (pair.aim.rewards_big_clears() && is_broken).then_some(Reason::BreaksBackToBack)
}

fn digs_slower(pair: &Pair<'_>) -> Option<Reason> {
    pair.trails(Metric::RowsDug, 1)
}

fn gives_up_big_clear(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.equal_lengths();
    let kind = pair.big_clears().iter().find(|&&kind| times_made(kind, played) < times_made(kind, best))?;
    // One kind may be traded for another.
    earns_less(pair).map(|_| Reason::GivesUp(*kind))
}

fn runs_risks(pair: &Pair<'_>) -> Option<Reason> {
    pair.trails(Metric::RiskyPieces, 1).filter(|_| pair.aim == Aim::Battle)
}

fn buries_hole(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let holes = pair.gaps_before().holes;
    let cells_on_holes = |step: &Afterstate| -> u32 {
        (0..WIDTH).filter_map(|x| Some(step.cells_left_above(x, holes[x].checked_ilog2()?))).sum()
    };
    (cells_on_holes(played) > 0 && cells_on_holes(best) == 0).then_some(Reason::BuriesHole)
}

fn misses_lines(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let is_missed = !pair.aim.rewards_big_clears() && played.clear.lines == 0 && best.clear.lines > 0;
    is_missed.then_some(Reason::MissesLines(best.clear.lines))
}

fn earns_less(pair: &Pair<'_>) -> Option<Reason> {
    let margin = (TELLING_SHARE * pair.loss).ceil() as u32;
    pair.trails(pair.earnings(), margin).filter(|_| pair.aim.rewards_big_clears())
}

fn puts_off_big_clear(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let kind = BigClear::of(best.clear).filter(|kind| pair.big_clears().contains(kind))?;
    (BigClear::of(played.clear).is_none() && times_made(kind, &pair.played) > 0).then_some(Reason::PutsOff(kind))
}

fn spends_piece(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let piece = played.mv.placement.piece;
    let is_precious = piece == Piece::I && pair.aim.rewards_big_clears() || piece == Piece::T && pair.spins_count();
    let is_spent = played.clear.lines == 0 && best.held == Some(piece) && played.held != Some(piece);
    (is_precious && is_spent).then_some(Reason::Spends(piece))
}

fn passes_up_set_up(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let set_up = pair.set_up(&best.board)?;
    // One that is only put off is not passed up.
    let is_passed_up = pair.played.iter().all(|step| pair.set_up(&step.board) < Some(set_up));
    (is_passed_up && BigClear::of(played.clear).is_none()).then_some(Reason::PassesUp(set_up))
}

fn leaves_overhang(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let (before, own, better) = (pair.gaps_before(), pair.gaps_after(played), pair.gaps_after(best));
    let is_left = own.count() > before.count().max(better.count()) && own.hole_count() <= before.hole_count();
    let is_spun_under = pair.played.iter().skip(1).any(|step| is_spin_beneath(step, played));
    (is_left && !is_spun_under && !pair.is_mended(Gaps::count)).then_some(Reason::LeavesOverhang)
}

/// Whether a later step is a T-spin in a column of the piece that an earlier one placed.
fn is_spin_beneath(later: &Afterstate, roof: &Afterstate) -> bool {
    let is_under_roof = |&(x, _): &(i8, i8)| roof.mv.placement.cells().iter().any(|cell| cell.0 == x);
    matches!(BigClear::of(later.clear), Some(BigClear::Spin(_))) && later.mv.placement.cells().iter().any(is_under_roof)
}

fn leaves_no_place(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    let piece = played.next.filter(|_| played.next == best.next && pair.aim != Aim::Dig)?;
    let has_clean_place = |board: &Board| {
        let moves = pair.view.rules.legal_moves(board, piece);
        moves.iter().any(|mv| board.after(mv.placement).0.holes() <= board.holes())
    };
    (has_clean_place(&best.board) && !has_clean_place(&played.board)).then_some(Reason::LeavesNoPlaceFor(piece))
}

fn worsens_surface(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.first_steps();
    // The first deep well is where four lines are cleared.
    let wanted_wells = u32::from(pair.aim.rewards_big_clears());
    if deep_wells(&played.board) > deep_wells(&best.board).max(deep_wells(pair.view.board)).max(wanted_wells) {
        Some(Reason::OpensDeepWell)
    } else if played.height() >= best.height() + CLEARLY_HIGHER {
        Some(Reason::StacksHigher(played.height() - best.height()))
    } else if played.roughness() >= best.roughness() + CLEARLY_ROUGHER {
        Some(Reason::LeavesRougherSurface)
    } else {
        None
    }
}

fn ends_with_holes(pair: &Pair<'_>) -> Option<Reason> {
    pair.trails(Metric::Holes, 1)
}

fn ends_without_asset(pair: &Pair<'_>) -> Option<Reason> {
    let (played, best) = pair.equal_lengths();
    let (own, better) = (played.last()?, best.last()?);
    let is_precious = |piece: Piece| piece == Piece::I || piece == Piece::T && pair.spins_count();
    let asset = if pair.set_up(&better.board) > pair.set_up(&own.board) {
        Asset::SpinSetup(pair.set_up(&better.board)?)
    } else if pair.aim.rewards_big_clears() && better.chain.back_to_back && !own.chain.back_to_back {
        Asset::BackToBack
    } else if own.held.is_some_and(|piece| !is_precious(piece)) && better.held.is_some_and(is_precious) {
        Asset::Held(better.held?)
    } else if pair.spins_count() && better.has_middle_well() && !own.has_middle_well() {
        Asset::MiddleWell
    } else {
        return None;
    };
    Some(Reason::EndsWithout { asset, pieces: played.len() as u32 })
}

/// What else the two continuations come to, the most telling for the aim first.
fn ends_worse(pair: &Pair<'_>) -> Option<Reason> {
    use Metric::*;
    let metrics: &[Metric] = match pair.aim {
        Aim::Points => &[RowsReadyForAnI, Overhangs, Burn, Points, DeepWells, Height],
        Aim::Battle => &[RowsReadyForAnI, Overhangs, Burn, Attack, MiddleHeight, DeepWells, Height],
        Aim::Survival => &[Lines, Overhangs, DeepWells, Height],
        Aim::Dig => &[BlocksOverGarbage, Lines, Overhangs, DeepWells, Height],
    };
    metrics.iter().find_map(|&metric| pair.trails(metric, 1))
}

/// What is earned sooner counts for more.
fn earns_later(pair: &Pair<'_>) -> Option<Reason> {
    (1..pair.equal_lengths().0.len()).find_map(|pieces| pair.trails_after(pieces, pair.earnings(), 1))
}

fn ends_rougher(pair: &Pair<'_>) -> Option<Reason> {
    pair.trails(Metric::Roughness, 1)
}
