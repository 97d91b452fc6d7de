//! The games that lessons come from.

use super::Course;
use super::lesson::Lesson;
use crate::agents::planner::objective::TOP_OUT;
use crate::agents::planner::pieces::Pieces;
use crate::agents::planner::search::Search;
use crate::agents::planner::state::SearchState;
use crate::agents::planner::tree::Tree;
use crate::engine::{Aim, Game, Move, Random, Rules, Start, Stream};

/// Far beyond the games that anything is measured on.
const FIRST_GAME: u64 = 1 << 51;
const PIECES_A_GAME: u64 = 250;
/// The sizes of an opponent's attacks, each as likely as the next.
const ATTACKS: [u32; 10] = [1, 1, 2, 3, 4, 4, 5, 5, 5, 7];

pub(super) struct SelfPlay {
    course: Course,
    random: Random,
    games: u64,
    game: Game,
    /// The garbage rows that arrive for each piece of this game, on average.
    pressure: f64,
}

impl SelfPlay {
    pub fn new(course: Course) -> Self {
        let random = Random::new(Stream::Lab, course.seed, 1);
        let mut self_play = Self { course, random, games: 0, game: Game::new(Rules::GUIDELINE, 0), pressure: 0.0 };
        self_play.start_game();
        self_play
    }

    fn start_game(&mut self) {
        let Course { aim, seed, .. } = self.course;
        let dig = if aim == Aim::Dig { [18, 50, 100][self.random.below(3)] } else { 0 };
        let start = Start::new(Rules { dig, ..Rules::GUIDELINE }, seed, FIRST_GAME + self.games);
        self.game = Game::from_start(&Start { aim, ..start });
        self.games += 1;
        self.pressure = match aim {
            Aim::Battle => 0.2 + 0.7 * self.random.fraction(),
            Aim::Survival => 0.1 + 0.8 * self.random.fraction(),
            Aim::Points | Aim::Dig => 0.0,
        };
    }

    /// Searches the position, and then plays on.
    pub fn next_lesson(&mut self, tree: &mut Tree<'_>) -> Lesson {
        if self.game.end().is_some() || self.game.pieces() > PIECES_A_GAME {
            self.start_game();
        }
        let view = self.game.view();
        let known = Pieces::new(&view, Rules::MAX_PREVIEW);
        let state = SearchState::new(&view, known.reserve, self.course.aim);
        let pieces = Pieces::new(&view, self.course.lookahead);

        // A search foresees no attack, so all those of its span come first. The lesson is the position before them.
        self.receive_attacks(pieces.upcoming.len());
        let view = self.game.view();
        let plan = Search {
            view: &view,
            pieces: &pieces,
            nodes: self.course.nodes,
            first_move: None,
            guides: &[],
            votes: false,
        }
        .run(tree, |_| {});
        let worth = plan.as_ref().map_or(TOP_OUT, |plan| plan.worth().max(TOP_OUT));
        match plan {
            Some(plan) => self.follow(&plan.moves),
            None => self.game.forfeit(),
        }
        self.stray();
        Lesson { state, next_pieces: [known.upcoming[0], known.upcoming[1]], bag: known.bag_before(), worth }
    }

    fn receive_attacks(&mut self, pieces: usize) {
        let mean_attack = f64::from(ATTACKS.iter().sum::<u32>()) / ATTACKS.len() as f64;
        for _ in 0..pieces {
            if self.random.fraction() < self.pressure / mean_attack {
                self.game.receive(ATTACKS[self.random.below(ATTACKS.len())]);
            }
        }
    }

    /// Plays a plan to its end or nearly. If the network overrates where it leads, the next lesson corrects that.
    fn follow(&mut self, moves: &[Move]) {
        let count = moves.len() - self.random.below(moves.len().div_ceil(2));
        let mut risen = 0;
        for &mv in &moves[..count] {
            let mv = Move { placement: mv.placement.shifted(0, risen), ..mv };
            if self.game.check(mv).is_err() {
                return;
            }
            risen += self.game.apply(mv).holes.len() as i8;
        }
    }

    /// Now and then plays at random, since the network must also value the boards of a bad move, or of a beginner.
    fn stray(&mut self) {
        let count = match self.random.below(200) {
            0 => 8,
            1..=2 => 3,
            3..=12 => 1,
            _ => 0,
        };
        for _ in 0..count {
            let moves = self.game.view().moves();
            if self.game.end().is_none() && !moves.is_empty() {
                self.game.apply(moves[self.random.below(moves.len())]);
            }
        }
    }
}
