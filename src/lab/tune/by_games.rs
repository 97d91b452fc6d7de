//! Tuning for the mean of a measure over whole games.

use serde_json::Value;

use super::search::{RankedMember, TuneOptions, WeightSearch};
use super::tuner::MeanUpdate;
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::formats::sheet::Entry;
use crate::lab::command::CommandLine;
use crate::lab::grid::{Arm, Grid};
use crate::lab::job::{Job, Schedule};
use crate::lab::paired::{Paired, Verdict, cap_advice};
use crate::lab::player::Player;
use crate::lab::report::Report;
use crate::lab::setup::Setup;
use crate::lab::tasks::Task;

/// So many games of each member show whether the first generation can be ranked.
const GAMES_TO_GIVE_UP: usize = 2;

pub(crate) struct Tune {
    setup: Setup,
    search: WeightSearch,
    /// A generation, or at last the tuned and the starting weights on the test games.
    grid: Grid,
    keeps_every_game: bool,
    /// The first generation could not be ranked, so the search was given up.
    is_stuck_at_cap: bool,
}

impl Tune {
    pub fn new(setup: Setup, start: AgentSpec, plan: TuneOptions) -> Result<Self> {
        let mut search = WeightSearch::new(start, plan, setup.seed, MeanUpdate::ToElite)?;
        if !setup.sequences.is_empty() {
            return Err(bad_input!("tuning needs fresh games in every generation, so it takes no sequence"));
        }
        let grid = generation_grid(&setup, &mut search);
        Ok(Self { setup, search, grid, keeps_every_game: false, is_stuck_at_cap: false })
    }

    fn test_grid(&self) -> Grid {
        let plan = &self.search.plan;
        let players = self.search.finalists().map(Player::from);
        let mut grid = Grid::new(Setup { games: plan.test_games, ..self.setup.clone() }, &players, plan.measure);
        grid.keeps_every_game = self.keeps_every_game;
        grid
    }

    fn finish_generation(&mut self) {
        let mut members = Vec::new();
        for (arm, figure) in self.grid.arms.iter().zip(self.grid.ranking_figures()) {
            if let (Ok(spec), Some(summary), Some(rank_by)) = (arm.player.spec(), arm.summary(), figure) {
                members.push(RankedMember { spec, fitness: summary.mean, rank_by });
            }
        }
        self.search.learn(members);
        self.grid =
            if self.search.is_done() { self.test_grid() } else { generation_grid(&self.setup, &mut self.search) };
    }

    fn test(&self) -> Option<Paired> {
        if self.search.is_done() { self.grid.pair(0, 1) } else { None }
    }

    fn verdict(&self) -> Option<Verdict> {
        if self.is_stuck_at_cap {
            return Some(Verdict::Capped);
        }
        self.test().filter(|_| self.grid.progress() == 1.0).map(|pair| pair.verdict)
    }

    /// Whether most members of the generation reached the cap in each of their first games, so that the best of them
    /// could only be picked by chance.
    fn is_mostly_capped(&self) -> bool {
        let games = GAMES_TO_GIVE_UP.min(self.setup.games as usize);
        let mut capped = 0;
        for arm in &self.grid.arms {
            let Some(results) = arm.results.get(..games) else { return false };
            capped += usize::from(results.iter().all(|result| self.grid.objective.merit(result).is_bound));
        }
        2 * capped > self.grid.arms.len()
    }

    fn status(&self) -> String {
        match self.test() {
            _ if self.is_stuck_at_cap => cap_advice("Most games of the first generation"),
            Some(Paired { verdict: Verdict::Capped, .. }) => cap_advice("Every unseen game"),
            Some(pair) => format!("On unseen games, {}", pair.in_words("the tuned agent", "the start")),
            None => self.search.status(&self.grid.measure().to_string()),
        }
    }
}

/// The next generation, on games that no other has played.
fn generation_grid(setup: &Setup, search: &mut WeightSearch) -> Grid {
    let players: Vec<Player> = search.next_generation().into_iter().map(Player::from).collect();
    Grid::new(setup.of_generation(search.generations_done()), &players, search.plan.measure)
}

impl Schedule for Tune {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        if self.is_stuck_at_cap { None } else { self.grid.next_task() }
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        if self.is_stuck_at_cap {
            return;
        }
        self.grid.finish_task(id, task);
        if self.search.generations_done() == 0 && self.is_mostly_capped() {
            self.is_stuck_at_cap = true;
        } else if !self.search.is_done() && self.grid.progress() == 1.0 {
            self.finish_generation();
        }
    }

    fn keep_every_game(&mut self) {
        self.keeps_every_game = true;
    }

    fn progress(&self) -> f64 {
        if self.is_stuck_at_cap { 1.0 } else { self.search.progress(self.grid.progress()) }
    }
}

impl Job for Tune {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let measure = self.grid.measure();
        let mut report = self.search.report(self.status(), self.verdict(), &measure.to_string());
        if self.is_stuck_at_cap {
            return Report { measure: Some(measure), ..report };
        }
        let test = if self.search.is_done() { &self.grid } else { &self.test_grid() };
        report.findings.extend(test.unfinished_note());
        let sheet = test.sheet(&["weights"], |row| vec![Entry::text(["tuned", "start"][row])]);
        Report { tuned: report.tuned, ..test.report(report.findings, sheet, report.figure) }
    }

    fn json(&self) -> Value {
        let mut value = self.search.json(self.verdict(), Paired::json(self.test()));
        let tested: &[Arm] = if self.search.is_done() { &self.grid.arms } else { &[] };
        value["test"] = tested.iter().map(Arm::json).collect();
        value["measure"] = self.grid.measure().to_string().into();
        self.setup.json(value)
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn command(&self) -> CommandLine {
        let plan = &self.search.plan;
        let command = self.search.add_effort(self.setup.add_options(self.search.command()), Some(plan.test_games));
        command.option("measure", plan.measure).options("keys", self.search.keys())
    }
}
