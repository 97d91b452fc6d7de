//! The reasons in reviews of whole games, each checked against boards that are worked out cell by cell.

use std::collections::BTreeSet;

use super::{play_on, reviewed};
use crate::engine::{Aim, Board, Clear, Game, Move, Piece, Record, Rules, Spin, Start};
use crate::lab::review::reason::{Asset, BigClear, Metric, Reason};
use crate::lab::review::slots::SpinSetup;
use crate::lab::review::{Judgement, Turn};

/// A moment of a line of play.
#[derive(Clone)]
struct Moment {
    /// The game, in which no garbage rises.
    game: Game,
    clear: Clear,
    garbage_rows: i8,
}

/// The moment before the move, and then that after each move.
fn moments(before: &Game, line: &[Move]) -> Vec<Moment> {
    let view = before.view();
    let queue = [&[view.current], view.preview].concat();
    let rules = Rules { dig: 0, rising: false, ..before.rules };
    let mut game = Game::from_start(&Start { held: view.held, script: queue.into(), ..Start::new(rules, 1, 0) });
    (game.board, game.chain) = (before.board, before.chain);
    let mut garbage_rows = view.dig.standing as i8;
    let mut moments = vec![Moment { game: game.clone(), clear: Clear::default(), garbage_rows }];
    for &mv in line {
        game.check(mv).unwrap();
        let lock = game.apply(mv);
        garbage_rows -= (0..garbage_rows).filter(|y| lock.rows >> y & 1 == 1).count() as i8;
        moments.push(Moment { game: game.clone(), clear: lock.clear, garbage_rows });
    }
    moments
}

fn height(board: &Board, x: i8) -> i8 {
    (0..40).rev().find(|&y| board.is_filled(x, y)).map_or(0, |y| y + 1)
}

impl Moment {
    fn board(&self) -> &Board {
        &self.game.board
    }

    /// The empty cells above the garbage that have a block over them.
    fn covered(&self) -> Vec<(i8, i8)> {
        let column = |x| (self.garbage_rows..height(self.board(), x)).map(move |y| (x, y));
        (0..10).flat_map(column).filter(|&(x, y)| !self.board().is_filled(x, y)).collect()
    }

    /// Those that no move of any piece fills.
    fn sealed(&self) -> Vec<(i8, i8)> {
        let moves: Vec<Move> = Piece::ALL.iter().flat_map(|&p| self.game.rules.legal_moves(self.board(), p)).collect();
        let mut cells = self.covered();
        cells.retain(|cell| moves.iter().all(|mv| !mv.placement.cells().contains(cell)));
        cells
    }

    fn height(&self) -> u32 {
        (0..10).map(|x| height(self.board(), x)).max().unwrap() as u32
    }

    fn middle_height(&self) -> u32 {
        (3..7).map(|x| height(self.board(), x)).max().unwrap() as u32
    }

    fn roughness(&self) -> u32 {
        (1..10).map(|x| u32::from(height(self.board(), x).abs_diff(height(self.board(), x - 1)))).sum()
    }

    fn deep_wells(&self) -> u32 {
        let is_deep =
            |&x: &i8| [x - 1, x + 1].iter().all(|&side| height(self.board(), side) >= height(self.board(), x) + 3);
        (0..10).filter(is_deep).count() as u32
    }

    fn made(&self, kind: BigClear) -> bool {
        match kind {
            BigClear::FourLines => self.clear.lines == 4,
            BigClear::Spin(lines) => self.clear.lines == lines && self.clear.spin == Spin::Full,
        }
    }

    /// The moments after each move that a piece could make here.
    fn after_each(&self, piece: Piece) -> Vec<Self> {
        let after = |mv: Move| {
            let mut game = self.game.clone();
            game.current = piece;
            Self { clear: game.apply(mv).clear, game, garbage_rows: 0 }
        };
        self.game.rules.legal_moves(self.board(), piece).into_iter().map(after).collect()
    }

    fn can_make(&self, kind: BigClear) -> bool {
        [Piece::I, Piece::T].iter().flat_map(|&piece| self.after_each(piece)).any(|after| after.made(kind))
    }

    fn has_clean_place_for(&self, piece: Piece) -> bool {
        self.after_each(piece).iter().any(|after| after.covered().len() <= self.covered().len())
    }

    /// The blocks above all garbage in the columns of these garbage holes, which are counted from the top.
    fn blocks_over_garbage(&self, depths: std::ops::Range<i8>) -> u32 {
        let rows = depths.map(|depth| self.garbage_rows - 1 - depth);
        let columns: BTreeSet<i8> = rows.filter_map(|y| (0..10).find(|&x| !self.board().is_filled(x, y))).collect();
        columns.iter().map(|&x| (self.garbage_rows..40).filter(|&y| self.board().is_filled(x, y)).count() as u32).sum()
    }

    /// The most lines that an upright I would clear, if it fell into the lowest column.
    fn lines_for_an_i(&self) -> u32 {
        let x = (0..10).min_by_key(|&x| height(self.board(), x)).unwrap();
        let is_full_beside = |&y: &i8| (0..10).all(|other| other == x || self.board().is_filled(other, y));
        (height(self.board(), x)..).take(4).take_while(is_full_beside).count() as u32
    }
}

/// Whether a line, which starts with the moment before it, shows this metric.
fn shows(line: &[Moment], metric: Metric, claimed: u32) -> bool {
    let last = &line[line.len() - 1];
    let sum = |count: fn(&Clear) -> u32| line.iter().map(|moment| count(&moment.clear)).sum::<u32>();
    match metric {
        Metric::RowsDug => claimed as i8 == line[0].garbage_rows - last.garbage_rows,
        Metric::Points => claimed == sum(|clear| clear.points() as u32),
        Metric::Attack => claimed == sum(Clear::attack),
        Metric::Burn => claimed == sum(Clear::burn),
        Metric::Lines => claimed == sum(|clear| clear.lines),
        // The cells of a set-up are sealed too.
        Metric::Holes => claimed as usize <= last.sealed().len(),
        Metric::Overhangs => claimed as usize <= last.covered().len() - last.sealed().len(),
        Metric::RiskyPieces => {
            let is_risky = |moment: &&Moment| moment.clear.lines == 0 && moment.middle_height() >= 14;
            claimed as usize == line[1..].iter().filter(is_risky).count()
        }
        Metric::MiddleHeight => claimed == last.middle_height(),
        Metric::BlocksOverGarbage => claimed == last.blocks_over_garbage(0..4),
        Metric::RowsReadyForAnI => claimed == last.lines_for_an_i(),
        Metric::Height => claimed == last.height(),
        Metric::DeepWells => claimed == last.deep_wells(),
        Metric::Roughness => claimed == last.roughness(),
    }
}

fn is_true(reason: Reason, turn: &Turn, judgement: &Judgement) -> bool {
    let game = &turn.before.game;
    if matches!(reason, Reason::TopsOut | Reason::RisksToppingOut) {
        let is_lost_by = |mv| {
            let mut game = game.clone();
            game.apply(mv);
            game.is_lost()
        };
        return (is_lost_by(turn.played) || reason != Reason::TopsOut) && !is_lost_by(judgement.appraisal.best[0]);
    }
    let (played, best) = (moments(game, &judgement.appraisal.played), moments(game, &judgement.appraisal.best));
    let (before, own, better) = (&played[0], &played[1], &best[1]);
    let shorter = played.len().min(best.len());
    let times = |line: &[Moment], kind| line[..shorter].iter().filter(|moment| moment.made(kind)).count();
    // The shapes themselves are held to drawings in `reasons`.
    let set_up = |moment: &Moment| SpinSetup::of(moment.board());
    match reason {
        Reason::TopsOut | Reason::RisksToppingOut | Reason::Unnamed => true,
        Reason::MissesPerfectClear { pieces } => {
            best[pieces as usize].height() == 0 && played[1..].iter().all(|moment| moment.height() > 0)
        }
        Reason::LeavesGarbage { rows } => own.garbage_rows - better.garbage_rows == rows as i8,
        Reason::CoversGarbageHole { depth, blocks, was_open } => {
            let cover = |moment: &Moment| moment.blocks_over_garbage(depth as i8..depth as i8 + 1);
            cover(own) > cover(better) && cover(own) >= blocks && was_open == (cover(own) == blocks)
        }
        Reason::Misses(kind) => better.made(kind) && !own.made(kind),
        Reason::PutsOff(kind) => better.made(kind) && !own.made(kind) && played.iter().any(|later| later.made(kind)),
        Reason::Blocks(kind) => before.can_make(kind) && better.can_make(kind) && !own.can_make(kind),
        Reason::Spoils(kind) => {
            set_up(before) == Some(kind) && set_up(own) < Some(kind) && set_up(better) >= Some(kind)
        }
        Reason::LeavesHoles(holes) | Reason::LeavesMoreHoles(holes) => {
            let is_plain = [before, own, better].iter().all(|moment| set_up(moment).is_none());
            let rival = if reason == Reason::LeavesHoles(holes) { before } else { better };
            let [own, rival] = [own, rival].map(|moment| moment.sealed().len() as u32);
            own >= holes && (own > rival || !is_plain)
        }
        Reason::BreaksBackToBack => before.game.chain.back_to_back && own.clear.burn() > 0 && better.clear.burn() == 0,
        Reason::GivesUp(kind) => times(&played, kind) < times(&best, kind),
        Reason::BuriesHole => {
            let is_over = |&(x, y): &(i8, i8)| turn.played.placement.cells().iter().any(|c| c.0 == x && c.1 > y);
            before.sealed().iter().any(is_over)
        }
        Reason::MissesLines(lines) => (own.clear.lines, better.clear.lines) == (0, lines),
        Reason::Spends(piece) => turn.played.placement.piece == piece && better.game.held == Some(piece),
        Reason::PassesUp(kind) => set_up(better) == Some(kind) && set_up(own) < Some(kind),
        Reason::LeavesOverhang => own.covered().len() > own.sealed().len(),
        Reason::LeavesNoPlaceFor(piece) => {
            own.game.current == piece && !own.has_clean_place_for(piece) && better.has_clean_place_for(piece)
        }
        Reason::OpensDeepWell => own.deep_wells() > before.deep_wells().max(better.deep_wells()),
        Reason::StacksHigher(rows) => own.height() == better.height() + rows,
        Reason::LeavesRougherSurface => own.roughness() > better.roughness(),
        Reason::Trails { metric, pieces, own, better } => {
            let pieces = pieces as usize;
            own != better && shows(&played[..=pieces], metric, own) && shows(&best[..=pieces], metric, better)
        }
        Reason::EndsWithout { asset, pieces } => {
            let has = |moment: &Moment| match asset {
                Asset::SpinSetup(kind) => set_up(moment) == Some(kind),
                Asset::MiddleWell => {
                    let is_lowest =
                        |x| (0..10).all(|to| to == x || height(moment.board(), to) > height(moment.board(), x));
                    (3..7).any(is_lowest)
                }
                Asset::BackToBack => moment.game.chain.back_to_back,
                Asset::Held(piece) => moment.game.held == Some(piece),
            };
            has(&best[pieces as usize]) && !has(&played[pieces as usize])
        }
    }
}

#[test]
fn in_twenty_games_every_reason_is_true_and_nine_in_ten_name_a_difference() {
    let agents = ["planner:strength=2", "planner:strength=6", "linear", "linear:preset=versus", "substate"];
    let contests = [
        (Aim::Points, "guideline"),
        (Aim::Battle, "guideline"),
        (Aim::Survival, "guideline:rising=on"),
        (Aim::Dig, "guideline:dig=18"),
    ];
    let (mut reasons, mut seed) = (Vec::new(), 0);
    for (aim, rules) in contests {
        for agent in agents {
            seed += 1;
            let start = Start { aim, ..Start::new(rules.parse().unwrap(), seed, 0) };
            let review = reviewed(play_on(Record::new(start), agent, 20));
            for (_, turn, judgement) in review.graded() {
                let Some(reason) = judgement.reason else { continue };
                let board = turn.before.game.board;
                assert!(is_true(reason, turn, judgement), "{agent}, {aim}: {judgement:?}\n{board}");
                reasons.push(reason);
            }
        }
    }
    let unnamed = reasons.iter().filter(|&&reason| reason == Reason::Unnamed).count();
    println!("{unnamed} of {} reasons name no difference", reasons.len());
    assert!(reasons.len() > 150, "{}", reasons.len());
    assert!(10 * unnamed < reasons.len(), "{unnamed} of {}", reasons.len());
}
