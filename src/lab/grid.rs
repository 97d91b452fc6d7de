//! Several players on the same games. Each player's share is an arm of the experiment.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::command::CommandLine;
use super::defaults::Purpose;
use super::finding::Finding;
use super::forfeit::Forfeits;
use super::in_order::InOrder;
use super::job::Schedule;
use super::paired::{PairTotals, Paired};
use super::player::Player;
use super::report::{Counted, Figure, Lineup, Report};
use super::setup::Setup;
use super::stats::histogram::Histogram;
use super::summary::{GameTotals, Summary};
use super::tasks::Task;
use super::tasks::games::{GameResult, Games, games_for_a_task};
use crate::engine::{Contest, Measure, Move, Objective};
use crate::formats::sheet::{Entry, Sheet};

/// Once every arm holds more results than this, so many are folded into totals and forgotten.
const FOLD: usize = 4096;
/// Folding keeps totals for every pair of arms, which for more arms than this would outweigh the results.
const MAX_ARMS_TO_FOLD: usize = 512;

pub struct Arm {
    pub player: Player,
    pub games: u64,
    /// The latest results, in game order. They are all of them in a short run, or if the grid keeps every game.
    pub results: Vec<GameResult>,
    /// The moves of its first game, if they are to be kept.
    pub moves: Option<Vec<Move>>,
    forfeits: Forfeits,
    /// Of the games before `results`.
    folded: GameTotals,
    objective: Objective,
    order: InOrder<GameResult>,
    issued: u64,
    finished: u64,
    pieces: u64,
    seconds: f64,
}

impl Arm {
    pub fn new(player: &Player, games: u64, objective: Objective) -> Self {
        Self {
            player: player.frozen(),
            games,
            results: Vec::new(),
            moves: None,
            forfeits: Forfeits::default(),
            folded: GameTotals::default(),
            objective,
            order: InOrder::new(),
            issued: 0,
            finished: 0,
            pieces: 0,
            seconds: 0.0,
        }
    }

    /// How many games its totals count.
    fn counted(&self) -> u64 {
        self.folded.games + self.results.len() as u64
    }

    pub(super) fn totals(&self) -> GameTotals {
        let mut totals = self.folded.clone();
        totals.extend(&self.results, self.objective);
        totals
    }

    pub fn summary(&self) -> Option<Summary> {
        self.totals().summary(self.objective, self.pieces as f64 / self.seconds.max(1e-9))
    }

    /// What there is to say of the games that it forfeited.
    pub(super) fn forfeit_finding(&self, setup: &Setup) -> Option<Finding> {
        let run = || CommandLine::new("run").option("agent", &self.player);
        Finding::of_forfeits(&self.forfeits, |game| setup.of_one_game(game).add_options(run()))
    }

    /// Its summary, with its name and the results that it still holds.
    pub(super) fn json(&self) -> Value {
        let mut value = json!(self.summary());
        value["agent"] = self.player.to_string().into();
        value["games"] = json!(self.results);
        value["forfeits"] = json!(self.forfeits.earliest);
        value
    }

    /// The arm that is least far through its games goes first. Of equals an outside bot does, so that one that cannot
    /// start is found out before another player's long game.
    fn turn_order(&self, other: &Self) -> Ordering {
        let share = |arm: &Self| (arm.issued + 1) as f64 / arm.games as f64;
        let is_built_in = |arm: &Self| matches!(arm.player, Player::Agent(..));
        share(self).total_cmp(&share(other)).then(is_built_in(self).cmp(&is_built_in(other)))
    }
}

pub struct Grid {
    pub setup: Setup,
    pub objective: Objective,
    pub arms: Vec<Arm>,
    /// No result is forgotten, so memory grows with the number of games.
    pub keeps_every_game: bool,
    /// Of the folded games, for each ordered pair of arms.
    folded_pairs: BTreeMap<(usize, usize), PairTotals>,
}

impl Grid {
    pub fn new<'a>(setup: Setup, players: impl IntoIterator<Item = &'a Player>, measure: Measure) -> Self {
        let objective = setup.objective(measure);
        let arms = players.into_iter().map(|player| Arm::new(player, setup.games, objective)).collect();
        let setup = Setup { aim: measure.aim(setup.rules), ..setup };
        Self { setup, objective, arms, keeps_every_game: false, folded_pairs: BTreeMap::new() }
    }

    pub fn measure(&self) -> Measure {
        self.objective.measure()
    }

    /// For each arm that has finished a game, the figure that ranks it. More is better.
    ///
    /// It follows the mean merit. A bound ranks nothing, so all count alike, as just beyond the longest game.
    pub fn ranking_figures(&self) -> Vec<Option<f64>> {
        let histograms: Vec<Histogram> = self.arms.iter().map(|arm| arm.totals().measured.histogram).collect();
        let beyond_all = 1 + histograms.iter().map(Histogram::max).max().unwrap_or(0);
        let sign = if self.objective.is_fewer_better() { -1.0 } else { 1.0 };
        histograms.iter().map(|histogram| Some(sign * histogram.mean_with_censored_at(beyond_all)?)).collect()
    }

    /// One arm against another, on the games that both have finished.
    pub fn pair(&self, first: usize, second: usize) -> Option<Paired> {
        let mut totals = self.folded_pairs.get(&(first, second)).copied().unwrap_or_default();
        totals.extend(&self.arms.get(first)?.results, &self.arms.get(second)?.results, self.objective);
        totals.paired(self.objective)
    }

    /// A row for each arm: the entries that `lead` gives it under `columns`, then its summary.
    pub(super) fn sheet(&self, columns: &[&str], lead: impl Fn(usize) -> Vec<Entry>) -> Sheet {
        let mut sheet = Sheet::new(columns.iter().copied());
        sheet.columns.extend(Summary::columns(self.objective));
        sheet.columns.extend(Summary::STYLE_COLUMNS.map(str::to_owned));
        for (index, summary) in self.arms.iter().map(Arm::summary).enumerate() {
            let style = summary.map_or([const { Entry::Blank }; 3], Summary::style_entries);
            sheet.rows.push([lead(index), Summary::entries(self.objective, summary), style.into()].concat());
        }
        sheet
    }

    /// How the table's means count unfinished dig races, if there were any.
    pub(super) fn unfinished_note(&self) -> Option<Finding> {
        let has_any = self.arms.iter().filter_map(Arm::summary).any(|summary| summary.has_unfinished_races());
        has_any.then_some(Finding::Unfinished(self.objective))
    }

    /// The report of an experiment whose sheet has a row for each arm.
    pub(super) fn report(&self, findings: Vec<Finding>, sheet: Sheet, figure: Figure) -> Report {
        let rows = self.arms.iter().map(|arm| Lineup::of([&arm.player], 0, arm.counted()).into_iter().collect());
        let counted = Counted { setup: self.setup.clone(), contest: Contest::Open, rows: rows.collect() };
        Report { findings, sheet, figure, measure: Some(self.measure()), counted: Some(counted), tuned: None }
    }

    /// The fields that describe the games, joined with `more`.
    pub(super) fn json(&self, mut more: Value) -> Value {
        more["measure"] = json!(self.measure());
        self.setup.json(more)
    }

    /// Adds the options that choose the games and the measure.
    pub(super) fn add_options(&self, command: CommandLine, purpose: Purpose) -> CommandLine {
        let is_default = self.measure() == purpose.default_measure(self.setup.rules);
        self.setup.add_options(command).options("measure", (!is_default).then_some(self.measure()))
    }

    /// Folds always cover the same games, so the totals round alike in whatever order the tasks finish.
    fn fold(&mut self) {
        if self.keeps_every_game || self.arms.len() > MAX_ARMS_TO_FOLD {
            return;
        }
        while self.arms.iter().all(|arm| arm.results.len() > FOLD) {
            for (first, a) in self.arms.iter().enumerate() {
                for (second, b) in self.arms.iter().enumerate().filter(|&(second, _)| second != first) {
                    let totals = self.folded_pairs.entry((first, second)).or_default();
                    totals.extend(&a.results[..FOLD], &b.results[..FOLD], self.objective);
                }
            }
            for arm in &mut self.arms {
                arm.folded.extend(&arm.results[..FOLD], self.objective);
                arm.results.drain(..FOLD);
            }
        }
    }
}

impl Schedule for Grid {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        let open = self.arms.iter_mut().enumerate().filter(|(_, arm)| arm.issued < arm.games);
        let (index, arm) = open.min_by(|(_, a), (_, b)| a.turn_order(b))?;
        let count = games_for_a_task(arm.finished, arm.seconds).min(arm.games - arm.issued);
        let mut games = Games::new(arm.player.clone(), self.setup.clone(), arm.issued..arm.issued + count);
        if arm.issued == 0 {
            games.moves = arm.moves.take();
        }
        arm.issued += count;
        Some((index as u64, Task::Games(Box::new(games))))
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        let (Some(arm), Task::Games(games)) = (self.arms.get_mut(id as usize), task) else { return };
        let Some(first) = games.results.first().map(|result| result.game - self.setup.first_game) else { return };
        arm.finished += games.results.len() as u64;
        arm.pieces += games.results.iter().map(|result| result.pieces).sum::<u64>();
        arm.seconds += games.seconds;
        if games.moves.is_some() {
            arm.moves = games.moves;
        }
        for forfeit in games.forfeits {
            arm.forfeits.add(forfeit);
        }
        arm.results.extend(arm.order.add(first, games.results));
        self.fold();
    }

    fn progress(&self) -> f64 {
        let finished: u64 = self.arms.iter().map(|arm| arm.finished).sum();
        let all: u64 = self.arms.iter().map(|arm| arm.games).sum();
        finished as f64 / all as f64
    }

    fn keep_every_game(&mut self) {
        self.keeps_every_game = true;
    }
}
