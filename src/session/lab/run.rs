//! One experiment, running or kept, with what it has found.

use super::experiment::Experiment;
use super::form::Form;
use super::kind::Kind;
use super::saved::{RunStatus, SavedRun};
use crate::agents::OwnModel;
use crate::error::{Error, Result, bad_input};
use crate::lab::{Lineup, Player, Report, SeatSpec};
use crate::session::authoring::spec_of;
use crate::session::context::Context;
use crate::session::storage::{self, Item, Json, MAX_ITEM_BYTES, OpenItem, SavedModel, Storage};
use crate::session::workers::{Client, Runner};

const SECONDS_BETWEEN_REPORTS: f64 = 0.25;
const SECONDS_BETWEEN_SAVES: f64 = 3.0;

pub struct Run {
    form: Form,
    /// What it has found, as storage keeps it.
    saved: SavedRun,
    /// Absent for a result that was read back.
    runner: Option<Runner<Experiment>>,
    item: OpenItem,
    table_item: OpenItem,
    chosen_row: Option<usize>,
    is_too_long_to_keep: bool,
    /// How many tasks the report and the stored copy cover.
    reported_tasks: u64,
    stored_tasks: u64,
    seconds_since_report: f64,
    seconds_since_save: f64,
}

/// What views may see.
impl Run {
    pub fn form(&self) -> &Form {
        &self.form
    }

    pub fn status(&self) -> RunStatus {
        self.saved.status
    }

    pub fn progress(&self) -> f64 {
        self.saved.progress
    }

    pub fn report(&self) -> &Report {
        &self.saved.report
    }

    pub fn command(&self) -> &str {
        &self.saved.command
    }

    /// The link that plays these very games again.
    #[cfg(test)]
    pub fn link(&self) -> &str {
        &self.saved.form
    }

    pub fn error(&self) -> Option<&Error> {
        self.runner.as_ref()?.error()
    }

    pub fn is_too_long_to_keep(&self) -> bool {
        self.is_too_long_to_keep
    }

    pub fn item_id(&self) -> Option<&str> {
        self.item.id()
    }

    pub fn has_json(&self) -> bool {
        self.runner.is_some() || self.saved.json.is_some()
    }

    pub fn json(&self) -> Option<String> {
        match &self.runner {
            Some(runner) => Some(format!("{:#}\n", runner.job().as_job().json())),
            None => self.saved.json.clone(),
        }
    }

    /// The table that it has trained, as it was last saved.
    pub fn table(&self, storage: &Storage) -> Option<OwnModel> {
        storage.model(self.saved.table.as_ref()?)
    }

    /// Weights that a tune has shown to be better are its first row, and need no choosing.
    pub fn chosen_row(&self) -> Option<usize> {
        let row = self.chosen_row.or(self.report().tuned.as_ref().map(|_| 0))?;
        self.report().agent(row).map(|_| row)
    }

    /// The line-ups that the chosen row played in.
    pub fn chosen_lineups(&self) -> &[Lineup] {
        let rows = self.report().counted.as_ref().map(|counted| &counted.rows);
        rows.zip(self.chosen_row()).map_or(&[], |(rows, row)| &rows[row])
    }
}

impl Run {
    pub(super) fn start(form: Form, cx: &Context<'_>) -> Result<Self> {
        let experiment = form.experiment(cx.storage)?;
        let saved = SavedRun {
            date: cx.storage.date(),
            form: form.link().to_string(),
            status: RunStatus::Running,
            progress: 0.0,
            report: experiment.report(),
            command: experiment.as_job().command().to_string(),
            json: None,
            table: None,
        };
        let runner = Runner::of(Box::new(experiment), Experiment::schedule);
        Ok(Self::of(form, saved, Some(runner), OpenItem::default()))
    }

    pub(super) fn read(item: &Item) -> Result<Self> {
        let mut saved: SavedRun = item.read()?;
        if saved.status == RunStatus::Running {
            saved.status = RunStatus::Cancelled;
        }
        Ok(Self::of(saved.filled_form()?, saved, None, OpenItem::of(Some(item))))
    }

    fn of(form: Form, saved: SavedRun, runner: Option<Runner<Experiment>>, item: OpenItem) -> Self {
        Self {
            form,
            saved,
            runner,
            item,
            table_item: OpenItem::default(),
            chosen_row: None,
            is_too_long_to_keep: false,
            reported_tasks: 0,
            stored_tasks: 0,
            seconds_since_report: 0.0,
            seconds_since_save: 0.0,
        }
    }

    pub(super) fn choose(&mut self, row: usize) {
        self.chosen_row = Some(row);
    }

    /// The trained agent, or that of the chosen row.
    pub(super) fn found_player(&self, storage: &Storage) -> Result<Player> {
        if let (Some(table), Some((_, spec))) = (self.table(storage), self.form.agents().next()) {
            return Ok(Player::Agent(spec.clone(), Some(table)));
        }
        let chosen = self.chosen_row().and_then(|row| self.report().agent(row));
        let mut seat = chosen.ok_or_else(|| bad_input!("choose a row first"))?.clone();
        // A result that the visitor has saved goes on under that name.
        let mut saved = storage.tagged(storage::Kind::Agent, seat.spec.design.name).into_iter().flat_map(spec_of);
        if let Some(named) = saved.find(|named| named.with_name(None) == seat.spec) {
            seat.spec = named;
        }
        player_of(&seat, storage)
    }

    pub(super) fn cancel(&mut self, cx: &mut Context<'_>) {
        if let Some(runner) = &mut self.runner {
            runner.cancel();
        }
        self.settle(cx);
    }

    /// Keeps the report and the stored copy of a running experiment nearly current.
    pub(super) fn tick(&mut self, seconds: f64, cx: &mut Context<'_>) {
        self.seconds_since_report += seconds;
        self.seconds_since_save += seconds;
        if self.seconds_since_save > SECONDS_BETWEEN_SAVES && self.saved.status == RunStatus::Running {
            self.saved.json = None;
            self.save(cx);
        } else if self.form.kind() == Kind::Class {
            // The ratings of a whole class take too long to work out more often than it is saved.
            self.saved.progress = self.runner.as_ref().map_or(self.saved.progress, Runner::progress);
        } else if self.seconds_since_report > SECONDS_BETWEEN_REPORTS {
            self.refresh_report();
        }
    }

    /// Concludes an experiment that has just stopped.
    pub(super) fn settle(&mut self, cx: &mut Context<'_>) {
        let Some(runner) = &self.runner else { return };
        if self.saved.status == RunStatus::Running && !runner.is_running() {
            self.saved.status = if runner.is_cancelled() { RunStatus::Cancelled } else { RunStatus::Done };
            self.save_with_json(cx);
        }
    }

    /// The page may be about to close.
    pub(super) fn save_if_running(&mut self, cx: &mut Context<'_>) {
        if self.runner.is_some() && self.saved.status == RunStatus::Running {
            self.save_with_json(cx);
        }
    }

    /// The JSON takes too long to write at every save.
    fn save_with_json(&mut self, cx: &mut Context<'_>) {
        self.saved.json = self.json();
        self.stored_tasks = 0;
        self.save(cx);
    }

    fn refresh_report(&mut self) {
        self.seconds_since_report = 0.0;
        if let Some(runner) = self.runner.as_ref().filter(|runner| runner.finished_tasks() != self.reported_tasks) {
            self.reported_tasks = runner.finished_tasks();
            let chosen = self.chosen_row.and_then(|row| self.saved.report.agent(row)).cloned();
            self.saved.report = runner.job().report();
            // A tournament's rows change places as it goes on, and the choice stays with the agent.
            let is_chosen = |row: &usize| self.saved.report.agent(*row) == chosen.as_ref();
            if self.form.kind() == Kind::Match && chosen.is_some() {
                self.chosen_row =
                    self.chosen_row.into_iter().chain(0..self.saved.report.sheet.rows.len()).find(is_chosen);
            }
            self.saved.progress = runner.progress();
        }
    }

    /// Stores what it has found, if that is more than is stored.
    fn save(&mut self, cx: &mut Context<'_>) {
        self.seconds_since_save = 0.0;
        self.refresh_report();
        let Some(runner) = self.runner.as_ref().filter(|runner| runner.finished_tasks() != self.stored_tasks) else {
            return;
        };
        self.stored_tasks = runner.finished_tasks();
        if let Experiment::Train(training) = runner.job() {
            cx.save(&mut self.table_item, &SavedModel::fixed(training.table()));
            self.saved.table = self.table_item.id().map(str::to_owned);
        }
        self.is_too_long_to_keep = Json::of(&self.saved).text().len() > MAX_ITEM_BYTES;
        if !self.is_too_long_to_keep {
            cx.save(&mut self.item, &self.saved);
        }
    }

    pub(super) fn client(&mut self) -> Option<&mut dyn Client> {
        self.runner.as_mut().map(|runner| runner as &mut dyn Client)
    }
}

/// A report names a learned table; the player needs the table itself.
pub(super) fn player_of(seat: &SeatSpec, storage: &Storage) -> Result<Player> {
    let table = match &seat.table {
        Some(name) => {
            Some(storage.model(name).ok_or_else(|| bad_input!("its learned table, {name}, has been deleted"))?)
        }
        None => None,
    };
    Ok(Player::Agent(seat.spec.clone(), table))
}
