//! A whole tuning: its generations, its final test, and what they show.

use serde_json::{Value, json};

use super::options::{Criterion, TuneOptions};
use super::round::Round;
use super::search::WeightSearch;
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::command::CommandLine;
use crate::lab::estimate::Estimate;
use crate::lab::finding::Finding;
use crate::lab::grid::Arm;
use crate::lab::job::{Job, Schedule};
use crate::lab::lifetime::Lifetime;
use crate::lab::paired::{Paired, Verdict};
use crate::lab::player::Player;
use crate::lab::report::{Figure, Point, Report, Series};
use crate::lab::setup::Setup;
use crate::lab::stats::Moments;
use crate::lab::tasks::Task;

/// So many games of each member show whether the first generation can be ranked.
const GAMES_TO_GIVE_UP: usize = 2;
/// Who meets in the final test.
const FINALISTS: [&str; 2] = ["tuned", "start"];

pub struct Tune {
    setup: Setup,
    plan: TuneOptions,
    search: WeightSearch,
    /// A generation, or at last the final test.
    round: Round,
    keeps_every_game: bool,
    /// The first generation could not be ranked, so the search was given up.
    is_stuck_at_cap: bool,
}

impl Tune {
    pub fn new(setup: Setup, start: AgentSpec, plan: TuneOptions) -> Result<Self> {
        let mut search = WeightSearch::new(start.frozen(), &plan, setup.seed)?;
        if !setup.sequences.is_empty() {
            return Err(bad_input!("tuning needs fresh games in every generation, so it takes no sequence"));
        }
        match plan.criterion {
            Criterion::Wins(_) if setup.rules.dig > 0 => return Err(bad_input!("battles for tuning take no dig race")),
            Criterion::Lifetime { .. } => Lifetime::check_rules(setup.rules)?,
            _ => {}
        }
        let round = Round::generation(&plan.criterion, &setup, 0, search.next_generation(plan.population));
        Ok(Self { setup, plan, search, round, keeps_every_game: false, is_stuck_at_cap: false })
    }

    fn generations_done(&self) -> u64 {
        self.search.history.len() as u64
    }

    fn is_testing(&self) -> bool {
        self.generations_done() == self.plan.generations
    }

    fn finalists(&self) -> [Player; 2] {
        [self.search.candidate().into(), self.search.start.clone().into()]
    }

    fn new_test(&self) -> Round {
        let setup = Setup { games: self.plan.test_games, ..self.setup.clone() };
        let mut test = Round::test(&self.plan.criterion, setup, self.finalists());
        if let Round::Games(grid) = &mut test {
            grid.keeps_every_game = self.keeps_every_game;
        }
        test
    }

    fn finish_generation(&mut self) {
        self.search.learn(self.round.fitnesses());
        self.round = if self.is_testing() {
            self.new_test()
        } else {
            let number = self.generations_done();
            Round::generation(
                &self.plan.criterion,
                &self.setup,
                number,
                self.search.next_generation(self.plan.population),
            )
        };
    }

    /// Whether most members of the generation reached the cap in each of their first games, so that the best of them
    /// could only be picked by chance.
    fn is_mostly_capped(&self) -> bool {
        let Round::Games(grid) = &self.round else { return false };
        let games = GAMES_TO_GIVE_UP.min(self.setup.games as usize);
        let mut capped = 0;
        for arm in &grid.arms {
            let Some(results) = arm.results.get(..games) else { return false };
            capped += usize::from(results.iter().all(|result| grid.objective.merit(result).is_bound));
        }
        2 * capped > grid.arms.len()
    }

    /// What the final test has shown so far.
    fn test_finding(&self) -> Option<Finding> {
        match &self.round {
            _ if self.is_stuck_at_cap => {
                Some(Finding::Capped { games: "Most games of the first generation".to_owned() })
            }
            _ if !self.is_testing() => None,
            Round::Games(grid) => grid.pair(0, 1).map(Finding::TestedOnGames),
            Round::Lifetimes(pair) => Some(Finding::TestedForLifetime([pair[0].estimate()?, pair[1].estimate()?])),
            Round::Battles(battles) if battles.progress() == 1.0 => {
                // The two are compared battle by battle, since they met the same pieces.
                let leads: Vec<f64> = battles.wins_of(0).zip(battles.wins_of(1)).map(|(a, b)| a - b).collect();
                Some(Finding::TestedInBattles {
                    battles: self.plan.test_games,
                    wins: [0, 1].map(|finalist| battles.wins_of(finalist).sum()),
                    verdict: Verdict::of_lead(Moments::of(&leads).anytime_interval()),
                })
            }
            _ => None,
        }
    }

    /// That of the final test, once it is over.
    fn verdict(&self) -> Option<Verdict> {
        Some(match self.test_finding().filter(|_| self.progress() == 1.0)? {
            Finding::TestedOnGames(Paired { verdict, .. }) | Finding::TestedInBattles { verdict, .. } => verdict,
            Finding::TestedForLifetime([tuned, start]) => Verdict::of_lead(tuned.log_ratio_interval(&start)),
            _ => Verdict::Capped,
        })
    }

    /// The candidate, if the final test has found it better than the start.
    fn tuned(&self) -> Option<AgentSpec> {
        (self.verdict() == Some(Verdict::Better)).then(|| self.search.candidate())
    }

    fn findings(&self) -> Vec<Finding> {
        let WeightSearch { start, indices, history, .. } = &self.search;
        let criterion = self.plan.criterion.label();
        let mut findings = vec![self.test_finding().unwrap_or_else(|| match history.last() {
            Some(last) => Finding::Generation { number: history.len(), mean: last.mean_fitness, criterion },
            None => Finding::Note("Playing the first generation.".to_owned()),
        })];
        if let Some(tuned) = self.tuned() {
            let change = |&i: &usize| (start.params()[i].key.to_string(), start.values()[i], tuned.values()[i]);
            findings.push(Finding::Tuned(indices.iter().map(change).collect()));
        } else if self.verdict().is_some() {
            let advice = "No weights were shown to be better, so keep those that it started with.";
            findings.push(Finding::Note(advice.to_owned()));
        }
        findings
    }

    fn figure(&self) -> Figure {
        let mut average = Series { name: "Average of the generation".to_owned(), points: Vec::new() };
        let mut luckiest = Series { name: "Its luckiest member".to_owned(), points: Vec::new() };
        for (number, generation) in (1..).zip(&self.search.history) {
            average.points.push(Point::at(f64::from(number), generation.mean_fitness));
            luckiest.points.push(Point::at(f64::from(number), generation.best_fitness));
        }
        Figure::lines("generation", &self.plan.criterion.label(), vec![average, luckiest])
    }

    /// The fields of the JSON that depend on the criterion.
    fn test_json(&self) -> Value {
        match &self.round {
            Round::Games(grid) => {
                let tested: &[Arm] = if self.is_testing() { &grid.arms } else { &[] };
                let mut value = Paired::json(grid.pair(0, 1).filter(|_| self.is_testing()));
                value["test"] = tested.iter().map(Arm::json).collect();
                value["measure"] = json!(grid.measure());
                self.setup.json(value)
            }
            Round::Lifetimes(pair) => json!({
                "rules": self.setup.rules,
                "seed": self.setup.seed,
                "measure": "lifetime",
                "test": pair.each_ref().map(Lifetime::json),
                "verdict_about": "mean",
            }),
            _ => match (&self.plan.criterion, self.test_finding()) {
                (Criterion::Wins(opponent), Some(Finding::TestedInBattles { wins, .. })) => self.setup.json(json!({
                    "against": opponent.frozen().to_string(),
                    "wins": wins,
                    "test": self.finalists().map(|player| json!({ "agent": player.to_string() })),
                    "verdict_about": "wins",
                })),
                _ => json!({ "test": [] }),
            },
        }
    }
}

impl Schedule for Tune {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        if self.is_stuck_at_cap { None } else { self.round.next_task() }
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        if self.is_stuck_at_cap {
            return;
        }
        self.round.finish_task(id, task);
        if self.generations_done() == 0 && self.is_mostly_capped() {
            self.is_stuck_at_cap = true;
        } else if !self.is_testing() && self.round.progress() == 1.0 {
            self.finish_generation();
        }
    }

    fn keep_every_game(&mut self) {
        self.keeps_every_game = true;
    }

    /// The final test counts as one more generation.
    fn progress(&self) -> f64 {
        let rounds = self.generations_done() as f64 + self.round.progress();
        if self.is_stuck_at_cap { 1.0 } else { rounds / (self.plan.generations + 1) as f64 }
    }
}

impl Job for Tune {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let mut report = Report { findings: self.findings(), figure: self.figure(), ..Report::default() };
        // Until the test begins, its rows are blank, and stand for the candidate so far.
        let test = if self.is_testing() { &self.round } else { &self.new_test() };
        match test {
            Round::Games(grid) if self.is_stuck_at_cap => report.measure = Some(grid.measure()),
            Round::Games(grid) => {
                report.findings.extend(grid.unfinished_note());
                let sheet = grid.sheet(&["weights"], |row| vec![Entry::text(FINALISTS[row])]);
                report = grid.report(report.findings, sheet, report.figure);
            }
            Round::Lifetimes(pair) => {
                report.sheet = Sheet::new(["weights"].into_iter().chain(Estimate::COLUMNS));
                for (name, test) in FINALISTS.into_iter().zip(pair.iter()) {
                    report.sheet.rows.push([vec![Entry::text(name)], Estimate::entries(test.estimate())].concat());
                }
                if pair.iter().filter_map(Lifetime::estimate).any(|estimate| estimate.lower_bound) {
                    report.findings.push(Finding::OnlyABound);
                }
            }
            _ => {
                report.sheet = Sheet::new(["weights", "battles", "won"]);
                if let Finding::TestedInBattles { battles, wins, .. } = report.findings[0] {
                    for (name, wins) in FINALISTS.into_iter().zip(wins) {
                        let share = Entry::Share(wins / battles as f64);
                        report.sheet.rows.push(vec![Entry::text(name), Entry::Count(battles), share]);
                    }
                }
            }
        }
        Report { tuned: self.tuned(), ..report }
    }

    fn json(&self) -> Value {
        let mut curve = Vec::new();
        for (number, generation) in (1..).zip(&self.search.history) {
            curve.push(
                json!({ "generation": number, "mean": generation.mean_fitness, "best": generation.best_fitness }),
            );
        }
        let tuned = self.tuned();
        let mut value = self.test_json();
        value["verdict"] = json!(self.verdict());
        value["improved"] = tuned.is_some().into();
        value["agent"] = json!(tuned.as_ref().unwrap_or(&self.search.start));
        value["curve"] = curve.into();
        value
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn command(&self) -> CommandLine {
        let TuneOptions { generations, population, spread, keys, criterion, test_games } = &self.plan;
        let mut command = CommandLine::new("tune").option("agent", &self.search.start);
        command = match criterion {
            Criterion::Mean(_) => self.setup.add_options(command),
            Criterion::Wins(opponent) => self.setup.add_options(command.option("against", opponent.frozen())),
            Criterion::Lifetime { .. } => command.option("rules", self.setup.rules).option("seed", self.setup.seed),
        };
        command = command
            .option("generations", generations)
            .option("population", population)
            .options("test-games", (!matches!(criterion, Criterion::Lifetime { .. })).then_some(test_games))
            .option("spread", spread);
        command = match criterion {
            Criterion::Mean(measure) => command.option("measure", measure),
            Criterion::Wins(_) => command,
            Criterion::Lifetime { paths } => command.option("measure", "lifetime").option("paths", paths),
        };
        command.options("keys", (!keys.is_empty()).then_some(keys))
    }
}
