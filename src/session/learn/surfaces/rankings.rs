//! Heise's ranks against textbook PageRank: on the small graph, and by how long each stacks on nine columns.

use super::small_graph::SmallGraph;
use crate::agents::pagerank::{Builder, Ranking, TableKey};
use crate::error::Result;
use crate::lab::stats::Moments;
use crate::protocol::{Outcome, Work};
use crate::session::learn::action::Input;
use crate::session::learn::figure::{Figure, Question};
use crate::session::workers::{Client, Query};

const QUESTION: Question = Question {
    text: "Two programs stack pieces, one by each kind of rank, and neither sees what comes next. \
           Which gets further before it has to leave a hole?",
    options: &["Heise’s ranks", "Textbook PageRank", "No real difference"],
    until_known: "Both are stacking now.",
};

pub struct Rankings {
    pub small: SmallGraph,
    /// The ranking that the small graph shows.
    pub ranking: Ranking,
    pub preview: usize,
    runs: [Query; 2],
    /// Once the slider has moved: the runs with no preview, which go on to settle the question.
    asked: Option<[Query; 2]>,
}

fn lengths(runs: &Query) -> Option<Moments> {
    let Outcome::Stacked(runs) = runs.outcome()? else { return None };
    Some(Moments::of(&runs.iter().map(|&run| run as f64).collect::<Vec<_>>()))
}

fn ask_for_runs(preview: usize) -> [Query; 2] {
    Rankings::BOTH.map(|ranking| {
        let table = TableKey { range: Rankings::RANGE, ranking };
        Query::new(Work::Stack { table, preview, runs: Rankings::RUNS })
    })
}

impl Default for Rankings {
    fn default() -> Self {
        let mut small = SmallGraph::default();
        small.choose(small.index_of(SmallGraph::HILL).unwrap_or(0));
        Self { small, ranking: Ranking::Links, preview: 0, runs: ask_for_runs(0), asked: None }
    }
}

impl Rankings {
    pub const BOTH: [Ranking; 2] = [Ranking::Survival, Ranking::Links];
    pub const RUNS: u64 = 300;
    pub const MAX_PREVIEW: usize = 2;
    /// The largest range at which the page offers both rankings.
    pub const RANGE: u8 = 3;

    pub fn ranks(&self) -> Vec<f32> {
        self.small.relative_ranks(self.ranking, Builder::STEPS)
    }

    /// The lengths of the hole-free runs by one of [`Rankings::BOTH`].
    pub fn runs(&self, index: usize) -> Option<Moments> {
        lengths(&self.runs[index])
    }
}

impl Figure for Rankings {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Choose(surface) => self.small.choose(surface),
            Input::ChooseRanking(ranking) => self.ranking = ranking,
            Input::Slide(preview) => {
                self.preview = preview.min(Self::MAX_PREVIEW);
                let before = std::mem::replace(&mut self.runs, ask_for_runs(self.preview));
                self.asked.get_or_insert(before);
            }
            _ => {}
        }
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(&QUESTION)
    }

    fn answer(&self) -> Option<usize> {
        let [heises, textbook] = self.asked.as_ref().unwrap_or(&self.runs);
        Some(match (lengths(heises)?.skewed_interval(), lengths(textbook)?.skewed_interval()) {
            ([low, _], [_, high]) if low > high => 0,
            ([_, high], [low, _]) if low > high => 1,
            _ => 2,
        })
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        self.asked.iter_mut().flatten().chain(&mut self.runs).map(|query| query as &mut dyn Client).collect()
    }
}
