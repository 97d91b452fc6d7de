//! What the page and its workers say to each other. Each request carries all the state that it needs, so a lost
//! worker loses nothing: what a worker keeps between requests only saves time.

use serde::{Deserialize, Serialize};

use crate::agents::linear::imitation::Turn;
use crate::agents::pagerank::TableKey;
use crate::agents::pagerank::thumb::RuleVerdict;
use crate::agents::{Appraisal, Choice, Explanation, Insight, LearnedTable, Method, ModelId, TablePicture};
use crate::engine::{Game, Move, Orientation, Piece, Placement, Spin};
use crate::error::Result;
use crate::lab::twin::Twin;
use crate::lab::{Player, Task};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    /// The reply carries it back. The page drops a reply whose ticket it no longer awaits.
    pub ticket: u64,
    pub work: Work,
    /// Whether computed tables may be kept in the browser's database.
    pub may_cache: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Work {
    Think(Box<MoveRequest>),
    /// Have these tables ready for the turns to come.
    Prepare(Vec<ModelId>),
    Explain {
        game: Box<Game>,
        player: Player,
    },
    /// Judge a move. `game` stands at the start of that piece's turn, before any hold.
    Appraise {
        game: Box<Game>,
        /// The move, then any that followed it.
        played: Vec<Move>,
    },
    Advance(Task),
    /// Picture a player's table. `chosen` holds an option for each of the picture's menus.
    TablePicture {
        player: Player,
        chosen: Vec<usize>,
    },
    /// Stack pieces by a rank table until one needs a hole, `runs` times over, as `stacklab stack` does.
    Stack {
        table: TableKey,
        preview: usize,
        runs: u64,
    },
    RulesOfThumb(TableKey),
    /// Fit a twin to these moves. It takes seconds, in one go.
    Imitate(Vec<Turn>),
}

/// A seat's wish for moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveRequest {
    /// Tells seats apart, so that each keeps its own agent in the worker.
    pub seat: u32,
    pub game: Game,
    pub player: Player,
    pub max_moves: u64,
    pub wants_insight: bool,
}

impl Work {
    pub fn players_mut(&mut self) -> &mut [Player] {
        match self {
            Self::Think(turn) => std::slice::from_mut(&mut turn.player),
            Self::Explain { player, .. } | Self::TablePicture { player, .. } => std::slice::from_mut(player),
            Self::Advance(task) => task.players_mut(),
            Self::Prepare(_)
            | Self::Appraise { .. }
            | Self::Stack { .. }
            | Self::RulesOfThumb(_)
            | Self::Imitate(_) => &mut [],
        }
    }

    pub fn needed_models(&self) -> Vec<ModelId> {
        match self {
            Self::Prepare(tables) => tables.clone(),
            Self::Think(turn) => turn.player.needed_models(),
            Self::Explain { player, .. } | Self::TablePicture { player, .. } => player.needed_models(),
            Self::Appraise { .. } | Self::Imitate(_) => Vec::new(),
            Self::Advance(task) => task.needed_models(),
            Self::Stack { table, .. } | Self::RulesOfThumb(table) => vec![ModelId::Ranks(*table)],
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The worker can take requests; one posted before this would be lost. `build` names the release that it is from.
    Ready {
        build: String,
    },
    /// The work needs a table that is this far built. Ask again.
    Building {
        table: ModelId,
        progress: f64,
    },
    Done {
        ticket: u64,
        outcome: Result<Outcome>,
    },
    /// Something that the visitor should know.
    Problem(String),
    Crashed(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Outcome {
    Thought(Thought),
    Prepared,
    Explained(Explanation),
    /// Nothing if the game was over or the move not legal.
    Appraised(Option<Appraisal>),
    Advanced(Task),
    Pictured(TablePicture),
    /// The pieces that each run placed.
    Stacked(Vec<u64>),
    RulesOfThumb(Vec<RuleVerdict>),
    Imitated(Twin),
}

/// The answer to a [`MoveRequest`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Thought {
    /// Six bytes a choice: thousands of objects in a message would stall the page.
    #[serde(with = "serde_bytes")]
    choices: Vec<u8>,
    /// What the agent saw before its last move.
    pub insight: Option<Insight>,
    /// Its table afterwards, if it is learning.
    pub table: Option<LearnedTable>,
    pub seconds: f64,
}

impl Thought {
    pub fn push(&mut self, choice: Choice) {
        let Placement { piece, orientation, x, y } = choice.mv.placement;
        let bytes = [piece as u8, orientation as u8, x as u8, y as u8, choice.mv.spin as u8, choice.method as u8];
        self.choices.extend(bytes);
    }

    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        let (whole, _) = self.choices.as_chunks();
        whole.iter().map_while(|&bytes| unpack(bytes))
    }
}

fn unpack([piece, orientation, x, y, spin, method]: [u8; 6]) -> Option<Choice> {
    fn variant<T: Copy>(all: &[T], number: u8) -> Option<T> {
        all.get(usize::from(number)).copied()
    }
    let placement = Placement {
        piece: variant(&Piece::ALL, piece)?,
        orientation: variant(&Orientation::ALL, orientation)?,
        x: x as i8,
        y: y as i8,
    };
    let spin = variant(&[Spin::None, Spin::Mini, Spin::Full], spin)?;
    let method = variant(&[Method::Own, Method::Fallback, Method::Explored], method)?;
    Some(Choice { mv: Move { placement, spin }, method })
}
