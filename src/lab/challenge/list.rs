//! The challenges, from the easiest to the hardest.

use crate::agents::{AgentSpec, roles};
use crate::engine::{Measure, Rules};
use crate::error::{Result, bad_input, pick};

#[derive(Debug, PartialEq)]
pub(crate) struct Challenge {
    /// Its name in links and commands. What it asks must never change, or a link to a pass would stop being one.
    pub id: &'static str,
    pub title: &'static str,
    pub goal: &'static str,
    /// A nudge towards a solution.
    pub hint: &'static str,
    pub measure: Measure,
    /// Each game stops here.
    pub max_pieces: u64,
    pub(super) target: Target,
    rules: &'static str,
    start: Start,
    /// How many ready-made measures of a board the formula may use, if that is limited.
    most_ready_made: Option<usize>,
}

/// What the mean of the measure must exceed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Mean(f64),
    /// This multiple of what Yokota's weights get on the same games.
    TimesYokota(f64),
}

#[derive(Debug, PartialEq)]
enum Start {
    Example(&'static str),
    Text(&'static str),
}

const TEN_ROWS: &str = "research:height=10";

pub(crate) const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "outlast",
        title: "Outlast Yokota's weights",
        goal: "On 10 rows, clear half as many lines again as Yokota's weights do on the same pieces.",
        hint: "His penalty hardly minds a hole. Would another term or two help?",
        measure: Measure::Lines,
        max_pieces: 5_000,
        target: Target::TimesYokota(1.5),
        rules: TEN_ROWS,
        start: Start::Example("yokota"),
        most_ready_made: None,
    },
    Challenge {
        id: "two",
        title: "Two features",
        goal: "Average 150 lines on 10 rows with at most two ready-made features of the board.",
        hint: "What describes the move, such as `landing`, is free. Some features notice holes and bumps at once.",
        measure: Measure::Lines,
        max_pieces: 5_000,
        target: Target::Mean(150.0),
        rules: TEN_ROWS,
        start: Start::Text("# Two features\nw = 4\nscore = -max_height - w * holes\n"),
        most_ready_made: Some(2),
    },
    Challenge {
        id: "scratch",
        title: "From scratch",
        goal: "Average 300 lines on 10 rows with no ready-made feature of the board: only columns, cells and the move.",
        hint: "Count holes with `cells`, and steps between neighbours with `columns`. Deep wells matter most.",
        measure: Measure::Lines,
        max_pieces: 5_000,
        target: Target::Mean(300.0),
        rules: TEN_ROWS,
        start: Start::Text("# From scratch\nw = 4\ngaps = cells(hole)\nscore = -columns(height) - w * gaps\n"),
        most_ready_made: Some(0),
    },
    Challenge {
        id: "fours",
        title: "Four at a time",
        goal: "Average 70,000 points from 200 pieces of the modern game.",
        hint: "Four lines at once pay far more than four single ones. Try `burn`, `ready_rows` and hold.",
        measure: Measure::Score,
        max_pieces: 200,
        target: Target::Mean(70_000.0),
        rules: "guideline",
        start: Start::Example("dellacherie"),
        most_ready_made: None,
    },
    Challenge {
        id: "flood",
        title: "The flood",
        goal: "Average 550 pieces while garbage rises faster and faster.",
        hint: "Cells on top of the garbage's holes must go before it can be cleared. Looking ahead helps.",
        measure: Measure::Pieces,
        max_pieces: 2_000,
        target: Target::Mean(550.0),
        rules: "guideline:rising=on",
        start: Start::Example("dellacherie"),
        most_ready_made: None,
    },
    Challenge {
        id: "record",
        title: "Beat the published record",
        goal: "Average more than 5,000 lines on 10 rows, the best result that we found in print.",
        hint: "Add features that Dellacherie lacks, and let the lab tune their weights on a shorter board.",
        measure: Measure::Lines,
        max_pieces: 75_000,
        target: Target::Mean(5_000.0),
        rules: TEN_ROWS,
        start: Start::Example("dellacherie"),
        most_ready_made: None,
    },
];

impl Challenge {
    pub fn find(id: &str) -> Result<&'static Self> {
        let ids: Vec<&str> = CHALLENGES.iter().map(|challenge| challenge.id).collect();
        Ok(&CHALLENGES[pick("challenge", id, &ids)?])
    }

    pub fn rules(&self) -> Rules {
        self.rules.parse().expect("a test plays every challenge")
    }

    /// The formula to start from. It does not pass.
    pub fn start(&self) -> AgentSpec {
        let usual = roles::own_agent();
        let mut examples = usual.design.language.iter().flat_map(|language| language.examples);
        let text = match self.start {
            Start::Example(key) => examples.find(|example| example.key == key).map_or("", |example| example.text),
            Start::Text(text) => text,
        };
        usual.with_source(text).expect("a test plays every challenge")
    }

    /// Refuses an agent that may not enter, and says why.
    pub fn admit(&self, spec: &AgentSpec) -> Result<()> {
        if spec.source().is_none() {
            return Err(bad_input!("a challenge is for a formula of your own, not for `{}`", spec.design.name));
        }
        let used = spec.outline().ready_made;
        match self.most_ready_made {
            Some(most) if used.len() > most => Err(bad_input!(
                "this challenge allows {most} ready-made features of the board, and the formula uses {}: {}",
                used.len(),
                used.join(", ")
            )),
            _ => Ok(()),
        }
    }
}
