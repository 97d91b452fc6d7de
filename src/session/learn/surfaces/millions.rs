//! The agent's own table: the rank of any skyline that the reader makes, its move there, and the best and worst of all.

use super::skyline::Skyline;
use crate::agents::pagerank::{Heights, Ranking, Surface, TableKey};
use crate::agents::{AgentSpec, Explanation, TablePicture};
use crate::engine::{Move, Piece, Rules};
use crate::error::Result;
use crate::lab::Player;
use crate::protocol::Work;
use crate::session::learn::action::Input;
use crate::session::learn::boards::game_on;
use crate::session::learn::figure::{Figure, Question};
use crate::session::scene::stack;
use crate::session::workers::{Client, Query};

const FIRST_HEIGHTS: Heights = [3, 3, 4, 2, 2, 2, 1, 1, 2];
const QUESTION: Question = Question {
    text: "Of all 43 million, is the very best surface the perfectly flat one?",
    options: &["Yes, flat is best", "No, something bumpier is"],
    until_known: "Your device is ranking them all now.",
};

pub struct Millions {
    pub skyline: Skyline,
    pub piece: Piece,
    player: Player,
    opinion: Query,
    gallery: Query,
    /// Its opinion of the flat surface, which the question is about.
    flat: Query,
}

impl Millions {
    pub const TABLE: TableKey = TableKey { range: 4, ranking: Ranking::Survival };

    pub(in crate::session::learn) fn new() -> Result<Self> {
        let player = Player::from("pagerank".parse::<AgentSpec>()?.with("range", Self::TABLE.range.into())?);
        let gallery = Query::new(Work::TablePicture { player: player.clone(), chosen: Vec::new() });
        let game = Box::new(game_on(&stack(&[]), Rules::RESEARCH, &[Piece::O]));
        let flat = Query::new(Work::Explain { game, player: player.clone() });
        let skyline = Skyline { heights: FIRST_HEIGHTS, cursor: 4 };
        let mut figure = Self { skyline, piece: Piece::O, player, opinion: Query::default(), gallery, flat };
        figure.ask();
        Ok(figure)
    }

    pub fn leaves_a_hole(&self, mv: Move) -> bool {
        stack(&self.skyline.heights).after(mv.placement).0.has_holes()
    }

    pub fn id(&self) -> Option<String> {
        Surface::of(&self.skyline.heights, Self::TABLE.range).map(Surface::id)
    }

    /// The agent's last answer, which is of an earlier skyline while [`Millions::is_awaited`].
    pub fn opinion(&self) -> Option<&Explanation> {
        self.opinion.explanation()
    }

    pub fn opinion_of_flat(&self) -> Option<&Explanation> {
        self.flat.explanation()
    }

    pub fn is_awaited(&self) -> bool {
        self.opinion.is_open()
    }

    pub fn gallery(&self) -> Option<&TablePicture> {
        self.gallery.table_picture()
    }

    fn ask(&mut self) {
        let game = game_on(&stack(&self.skyline.heights), Rules::RESEARCH, &[self.piece]);
        self.opinion.ask(Work::Explain { game: Box::new(game), player: self.player.clone() });
    }
}

impl Figure for Millions {
    fn handle(&mut self, input: Input) -> Result<()> {
        let before = (self.skyline.heights, self.piece);
        match input {
            Input::ChoosePiece(piece) => self.piece = piece,
            _ => self.skyline.handle(input),
        }
        if (self.skyline.heights, self.piece) != before {
            self.ask();
        }
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(&QUESTION)
    }

    fn answer(&self) -> Option<usize> {
        let best = self.gallery()?.grids.first()?.tiles.first()?;
        Some(usize::from(best.heights.iter().any(|&height| height > 0)))
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        vec![&mut self.opinion, &mut self.gallery, &mut self.flat]
    }
}
