//! A step of the guided tour: a visit, with a board of its own.

use super::editor::Editor;
use super::lessons::{LESSONS, Lesson};
use super::study::Study;
use crate::agents::AgentSpec;
use crate::error::Result;
use crate::formats::position::Position;
use crate::formats::{board, sequence};
use crate::lab::compare::Compare;
use crate::lab::{Job, Measure, Player, Setup};
use crate::session::workers::Runner;

const MOST_PIECES_A_GAME: u64 = 2500;

pub(crate) struct TourStep {
    /// From 0.
    index: usize,
    pub(super) editor: Editor,
    /// The games that test the lesson's claim.
    pub(super) evidence: Option<Runner<Compare>>,
}

impl TourStep {
    pub(super) fn open(index: usize) -> Result<Self> {
        let lesson = &LESSONS[index];
        let field = board::parse(&lesson.board.replace('/', "\n"))?;
        let position = Position { field, held: None, queue: sequence::parse(lesson.queue)? };
        let mut players = Vec::new();
        for (_, spec) in lesson.agents {
            players.push(Player::from(spec.parse::<AgentSpec>()?));
        }
        let mut evidence = None;
        if let Some(trial) = &lesson.trial {
            let setup = Setup { max_pieces: Some(MOST_PIECES_A_GAME), ..Setup::new(trial.rules.parse()?, trial.games) };
            evidence = Some(Runner::of(Box::new(Compare::new(setup, &players, Measure::Lines)), Job::schedule));
        }
        let mut editor = Editor::new(Study::new(position, lesson.rules.parse()?, players));
        editor.show_all_thinking();
        Ok(Self { index, editor, evidence })
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    pub fn evidence(&self) -> Option<&Runner<Compare>> {
        self.evidence.as_ref()
    }
}
