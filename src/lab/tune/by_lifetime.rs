//! Tuning for a lifetime that is too long to play out. Each member of a generation gets one repeat of splitting.

use serde_json::{Value, json};

use super::search::{RankedMember, TuneOptions, WeightSearch};
use super::tuner::MeanUpdate;
use crate::agents::AgentSpec;
use crate::engine::{Contest, Rules};
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::command::CommandLine;
use crate::lab::job::{Job, Schedule};
use crate::lab::lifetime::{BOUND_ADVICE, Effort, Estimate, Lifetime};
use crate::lab::paired::Verdict;
use crate::lab::report::{Counted, Lineup, Report};
use crate::lab::setup::{FIRST_TUNING_GAME, Setup};
use crate::lab::tasks::Task;
use crate::lab::tasks::splitting::{Repeat, Splitting};

const FITNESS: &str = "lifetime, as log10 of lines";

struct Member {
    spec: AgentSpec,
    repeat: Option<Repeat>,
}

impl Member {
    /// A bound ranks nothing, so members with no top-out tie, ahead of the others.
    fn judged(&self) -> Option<RankedMember<'_>> {
        let repeat = self.repeat?;
        let fitness = libm::log10(repeat.lifetime());
        let rank_by = if repeat.is_lower_bound() { f64::INFINITY } else { fitness };
        Some(RankedMember { spec: &self.spec, fitness, rank_by })
    }
}

pub(crate) struct TuneLifetime {
    rules: Rules,
    seed: u64,
    paths: usize,
    search: WeightSearch,
    members: Vec<Member>,
    issued: usize,
    /// After the last generation: the tuned and the starting weights. Their tasks have even and odd ids.
    tests: Vec<Lifetime>,
}

impl TuneLifetime {
    /// Enough for a rough lifetime. Many rough ones teach the search more than a few exact ones.
    pub const PATHS: usize = 100;

    pub fn new(rules: Rules, seed: u64, start: AgentSpec, plan: TuneOptions, paths: usize) -> Result<Self> {
        Lifetime::check_rules(rules)?;
        let search = WeightSearch::new(start, plan, seed, MeanUpdate::ByAllRanks)?;
        let mut tune = Self { rules, seed, paths, search, members: Vec::new(), issued: 0, tests: Vec::new() };
        tune.begin_round();
        Ok(tune)
    }

    fn begin_round(&mut self) {
        self.issued = 0;
        if self.search.is_done() {
            let test = |spec: AgentSpec| {
                Lifetime::new(spec.into(), self.rules, self.seed, Effort::default()).expect("`new` checked the rules")
            };
            self.tests = self.search.finalists().map(test).into();
        } else {
            let specs = self.search.next_generation();
            self.members = specs.into_iter().map(|spec| Member { spec, repeat: None }).collect();
        }
    }

    fn next_member(&mut self) -> Option<(u64, Task)> {
        let id = self.issued as u64;
        let player = self.members.get(self.issued)?.spec.frozen().into();
        self.issued += 1;
        let index = FIRST_TUNING_GAME + self.search.generations_done() * self.search.plan.population + id;
        Some((id, Task::Splitting(Box::new(Splitting::new(player, self.rules, self.seed, index, self.paths)))))
    }

    fn finish_member(&mut self, id: u64, task: Task) {
        let (Some(member), Task::Splitting(splitting)) = (self.members.get_mut(id as usize), task) else { return };
        member.repeat = Some(splitting.repeat);
        if let Some(judged) = self.members.iter().map(Member::judged).collect() {
            self.search.learn(judged);
            self.begin_round();
        }
    }

    fn next_test(&mut self) -> Option<(u64, Task)> {
        let which = usize::from(self.tests[1].progress() < self.tests[0].progress());
        let (id, task) = self.tests[which].next_task()?;
        Some((2 * id + which as u64, task))
    }

    /// The rows name their agents, but count no whole game.
    fn agents_of_rows(&self) -> Counted {
        let row = |spec: AgentSpec| Lineup::of([&spec.into()], 0, 0).into_iter().collect();
        Counted { setup: self.setup(), contest: Contest::Open, rows: self.search.finalists().map(row).into() }
    }

    fn estimate(&self, which: usize) -> Option<Estimate> {
        self.tests.get(which)?.estimate()
    }

    fn verdict(&self) -> Option<Verdict> {
        let (tuned, start) = (self.estimate(0)?, self.estimate(1)?);
        (self.progress() == 1.0).then(|| Verdict::of_lead(tuned.log_ratio_interval(&start)))
    }
}

impl Schedule for TuneLifetime {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        if self.search.is_done() { self.next_test() } else { self.next_member() }
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        if self.search.is_done() {
            self.tests[(id % 2) as usize].finish_task(id / 2, task);
        } else {
            self.finish_member(id, task);
        }
    }

    fn progress(&self) -> f64 {
        let of_this_round = match &self.tests[..] {
            [tuned, start] => (tuned.progress() + start.progress()) / 2.0,
            _ => {
                self.members.iter().filter(|member| member.repeat.is_some()).count() as f64 / self.members.len() as f64
            }
        };
        self.search.progress(of_this_round)
    }
}

impl Job for TuneLifetime {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let status = match (self.estimate(0), self.estimate(1)) {
            (Some(tuned), Some(start)) => format!(
                "On unseen pieces, the tuned agent clears {}. The start clears {}.",
                tuned.in_words(),
                start.in_words()
            ),
            _ => self.search.status(FITNESS),
        };
        let mut sheet = Sheet::new(["weights"].into_iter().chain(Estimate::COLUMNS));
        for (which, name) in ["tuned", "start"].into_iter().enumerate() {
            sheet.rows.push([vec![Entry::text(name)], Estimate::entries(self.estimate(which))].concat());
        }
        let mut report = self.search.report(status, self.verdict(), FITNESS);
        if (0..2).filter_map(|which| self.estimate(which)).any(|estimate| estimate.lower_bound) {
            report.findings.push(BOUND_ADVICE.to_owned());
        }
        Report { sheet, counted: Some(self.agents_of_rows()), ..report }
    }

    fn json(&self) -> Value {
        let tests: Vec<Value> = self.tests.iter().map(Lifetime::json).collect();
        let test = json!({
            "rules": self.rules,
            "seed": self.seed,
            "measure": "lifetime",
            "test": tests,
            "verdict_about": "mean",
        });
        self.search.json(self.verdict(), test)
    }

    fn setup(&self) -> Setup {
        Setup::open_ended(self.rules, self.seed)
    }

    fn command(&self) -> CommandLine {
        let command = self.search.command().option("rules", self.rules).option("seed", self.seed);
        let command = self.search.add_effort(command, None).option("measure", "lifetime");
        command.option("paths", self.paths).options("keys", self.search.keys())
    }
}
