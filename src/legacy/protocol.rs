//! What the page and its workers say to each other. Each request carries all the state that it needs, so a lost
//! worker loses nothing.

use serde::{Deserialize, Serialize};

use crate::agents::pagerank::Gallery;
use crate::agents::{Choice, Explanation, Insight, Method};
use crate::agents::{ComputedTableId as TableKey, LearnedKind as BrainKind, LearnedTable as Brain};
use crate::engine::{Game, Move, Orientation, Piece, Placement, Spin};
use crate::error::Result;
use crate::lab::{Player, Task};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    pub ticket: u64,
    pub work: Work,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Work {
    /// Play up to `count` moves.
    Think {
        game: Box<Game>,
        player: Player,
        count: u64,
        explain: bool,
    },
    Explain {
        game: Box<Game>,
        player: Player,
    },
    Advance(Task),
    Gallery(TableKey),
    BuiltIn(BrainKind),
}

impl Work {
    pub fn table_keys(&self) -> Vec<TableKey> {
        match self {
            Self::Think { player, .. } | Self::Explain { player, .. } => player.table_key().into_iter().collect(),
            Self::Advance(task) => task.computed_tables(),
            Self::Gallery(key) => vec![*key],
            Self::BuiltIn(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    /// The worker can take requests. One posted before this would be lost.
    Ready,
    /// The work needs a rank table that is this far built. Ask again.
    Building(TableKey, f64),
    Done(u64, Result<Outcome>),
    /// Something that the visitor should know.
    Notice(String),
    Panicked(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Outcome {
    Thought(Thought),
    Explained(Explanation),
    Advanced(Task),
    Gallery(Gallery),
    Brain(Brain),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Thought {
    /// Four bytes a choice: thousands of objects a message would stall the page.
    #[serde(with = "serde_bytes")]
    packed: Vec<u8>,
    /// What the agent saw before its last move.
    pub insight: Option<Insight>,
    /// Its table afterwards, if it is learning.
    pub brain: Option<Brain>,
    pub seconds: f64,
}

impl Thought {
    pub fn push(&mut self, Choice { mv: Move { placement, spin }, method }: Choice) {
        let Placement { piece, orientation, x, y } = placement;
        self.packed.extend([piece as u8 * 4 + orientation as u8, x as u8, y as u8, spin as u8 * 3 + method as u8]);
    }

    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        self.packed.as_chunks().0.iter().map(|&[shape, x, y, manner]| {
            let (shape, manner) = (usize::from(shape), usize::from(manner));
            let placement = Placement {
                piece: Piece::ALL[shape / 4],
                orientation: Orientation::ALL[shape % 4],
                x: x as i8,
                y: y as i8,
            };
            let mv = Move { placement, spin: [Spin::None, Spin::Mini, Spin::Full][manner / 3] };
            Choice { mv, method: [Method::Own, Method::Fallback, Method::Explored][manner % 3] }
        })
    }
}
