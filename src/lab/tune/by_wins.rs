//! Tuning for battles won against one opponent.

use serde_json::{Value, json};

use super::search::{RankedMember, TuneOptions, WeightSearch};
use super::tuner::MeanUpdate;
use crate::agents::AgentSpec;
use crate::engine::Contest;
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::command::CommandLine;
use crate::lab::job::{Job, Schedule};
use crate::lab::paired::Verdict;
use crate::lab::player::Player;
use crate::lab::report::Report;
use crate::lab::setup::Setup;
use crate::lab::stats::Moments;
use crate::lab::tasks::Task;
use crate::lab::tasks::bout::Bout;

const FITNESS: &str = "share of battles won";

/// Several agents, each against the opponent on the same games.
struct Battles {
    setup: Setup,
    members: Vec<AgentSpec>,
    /// For each bout, member by member: 1 for a win, a half for a draw and 0 for a loss.
    results: Vec<f64>,
    issued: u64,
    finished: u64,
}

impl Battles {
    fn new(setup: Setup, members: Vec<AgentSpec>) -> Self {
        Self { results: vec![0.0; members.len() * setup.games as usize], setup, members, issued: 0, finished: 0 }
    }

    /// The next generation, on games that no other has played.
    fn of_generation(setup: &Setup, search: &mut WeightSearch) -> Self {
        Self::new(setup.of_generation(search.generations_done()), search.next_generation())
    }

    fn bouts(&self) -> u64 {
        self.members.len() as u64 * self.setup.games
    }

    fn results_of(&self, member: usize) -> &[f64] {
        let games = self.setup.games as usize;
        &self.results[member * games..][..games]
    }

    fn wins(&self, member: usize) -> f64 {
        self.results_of(member).iter().sum()
    }

    fn is_done(&self) -> bool {
        self.finished == self.bouts()
    }
}

pub(crate) struct TuneWins {
    setup: Setup,
    opponent: Player,
    search: WeightSearch,
    /// A generation, or at last the tuned and the starting weights on the test games.
    round: Battles,
}

impl TuneWins {
    pub fn new(setup: Setup, start: AgentSpec, opponent: Player, plan: TuneOptions) -> Result<Self> {
        if !setup.sequences.is_empty() || setup.rules.dig > 0 {
            return Err(bad_input!("battles for tuning need fresh games, so they take no sequence and no dig race"));
        }
        let mut search = WeightSearch::new(start.frozen(), plan, setup.seed, MeanUpdate::ByAllRanks)?;
        let round = Battles::of_generation(&setup, &mut search);
        Ok(Self { setup, opponent: opponent.frozen(), search, round })
    }

    fn finish_generation(&mut self) {
        let mut members = Vec::new();
        for (member, spec) in self.round.members.iter().enumerate() {
            let share = self.round.wins(member) / self.setup.games as f64;
            members.push(RankedMember { spec, fitness: share, rank_by: share });
        }
        self.search.learn(members);
        self.round = if self.search.is_done() {
            let setup = Setup { games: self.search.plan.test_games, ..self.setup.clone() };
            Battles::new(setup, self.search.finalists().into())
        } else {
            Battles::of_generation(&self.setup, &mut self.search)
        };
    }

    /// The wins of the tuned agent and of the start in the test, once that is over.
    fn test(&self) -> Option<[f64; 2]> {
        (self.search.is_done() && self.round.is_done()).then(|| [self.round.wins(0), self.round.wins(1)])
    }

    /// Compares the two battle by battle, since they met the same pieces.
    fn verdict(&self) -> Option<Verdict> {
        self.test()?;
        let pairs = self.round.results_of(0).iter().zip(self.round.results_of(1));
        let leads: Vec<f64> = pairs.map(|(tuned, start)| tuned - start).collect();
        Some(Verdict::of_lead(Moments::of(&leads).anytime_interval()))
    }
}

impl Schedule for TuneWins {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        let round = &mut self.round;
        if round.issued == round.bouts() {
            return None;
        }
        let id = round.issued;
        let member = id / round.setup.games;
        let start = round.setup.start(id % round.setup.games);
        round.issued += 1;
        let players = vec![round.members[member as usize].clone().into(), self.opponent.clone()];
        Some((id, Task::Bout(Box::new(Bout::new(Contest::Battle, &start, round.setup.limit(), players)))))
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        let Task::Bout(bout) = task else { return };
        self.round.results[id as usize] = match bout.places()[..] {
            [1, 1] => 0.5,
            [1, _] => 1.0,
            _ => 0.0,
        };
        self.round.finished += 1;
        if self.round.is_done() && !self.search.is_done() {
            self.finish_generation();
        }
    }

    fn progress(&self) -> f64 {
        self.search.progress(self.round.finished as f64 / self.round.bouts() as f64)
    }
}

impl Job for TuneWins {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let games = self.search.plan.test_games;
        let mut sheet = Sheet::new(["weights", "battles", "won"]);
        let mut status = self.search.status(FITNESS);
        if let Some([tuned, start]) = self.test() {
            let verdict = match self.verdict() {
                Some(Verdict::Better) => "it is better",
                Some(Verdict::Worse) => "it is worse",
                _ => "that is too close to call",
            };
            status = format!(
                "Of {games} unseen battles the tuned agent won {tuned}, and the start {start}. \
                 By the share of wins, {verdict}."
            );
            for (name, wins) in [("tuned", tuned), ("start", start)] {
                sheet.rows.push(vec![Entry::text(name), Entry::Count(games), Entry::Share(wins / games as f64)]);
            }
        }
        Report { sheet, ..self.search.report(status, self.verdict(), FITNESS) }
    }

    fn json(&self) -> Value {
        let tested: &[AgentSpec] = if self.search.is_done() { &self.round.members } else { &[] };
        let test = json!({
            "against": self.opponent.to_string(),
            "wins": self.test(),
            "test": tested.iter().map(|spec| json!({ "agent": spec.to_string() })).collect::<Value>(),
            "verdict_about": "wins",
        });
        self.setup.json(self.search.json(self.verdict(), test))
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn command(&self) -> CommandLine {
        let command = self.setup.add_options(self.search.command().option("against", &self.opponent));
        self.search.add_effort(command, Some(self.search.plan.test_games)).options("keys", self.search.keys())
    }
}
