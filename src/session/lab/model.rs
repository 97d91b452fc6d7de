//! The lab view. Each kind of experiment has its own form and shows its own last run; every run is kept in storage.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::action::LabAction;
use super::form::Form;
use super::kept::{keep_form, own_form};
use super::kind::{FormField, Kind};
use super::run::{Run, player_of};
use crate::engine::Contest;
use crate::error::{Result, bad_input};
use crate::formats::link::Link;
use crate::formats::text;
use crate::lab::Player;
use crate::session::agent_edit::AgentEdit;
use crate::session::context::{Context, Handover};
use crate::session::setups::{MOST_PIECES, RoundSetup};
use crate::session::storage::{RunStatus, SavedRun, Storage};
use crate::session::wording::count;
use crate::session::workers::Client;

const MOST_UNDO_STEPS: usize = 50;
const GAMES_TO_CONFIRM_A_SWEEP: u64 = 2000;

pub(crate) struct LabView {
    kind: Kind,
    forms: BTreeMap<Kind, Form>,
    runs: BTreeMap<Kind, Run>,
    /// Forms as they were before an agent was removed, or before another form took their place.
    undo: Vec<Form>,
}

/// A kept result's kind and main finding, for a list.
pub(crate) fn describe_run(run: &SavedRun) -> (&'static str, &str) {
    let form = Link::parse_kept(&run.form).and_then(|link| Form::from_link(&link));
    let finding = run.report.findings.first().map_or("No finding yet.", String::as_str);
    (form.map_or("Experiment", |form| form.kind().title()), finding)
}

/// What views may see.
impl LabView {
    pub fn form(&self) -> &Form {
        &self.forms[&self.kind]
    }

    pub fn run(&self) -> Option<&Run> {
        self.runs.get(&self.kind)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether the form has changed since the run on show.
    pub fn is_outdated(&self) -> bool {
        let Some(run) = self.run() else { return false };
        // A link holds no sequence files, so a result that was read back knows them only from its report.
        let counted = run.report().counted.as_ref();
        let sequences = counted.map_or(run.form().sequences(), |counted| &counted.setup.sequences);
        run.form().link() != self.form().link() || sequences != self.form().sequences()
    }

    /// Whether the bare address shows the same, both here and in another browser.
    pub fn is_usual(&self, storage: &Storage) -> bool {
        let link = self.form().link();
        link == Form::new(Kind::Compare).link() && link == own_form(Kind::Compare, storage).link()
    }

    /// The kept results, the latest first.
    pub fn kept_results(storage: &Storage) -> Vec<(&str, &SavedRun)> {
        storage.runs().latest_first()
    }
}

impl LabView {
    pub fn new(storage: &Storage) -> Self {
        let forms = Kind::VARIANTS.iter().map(|&kind| (kind, own_form(kind, storage))).collect();
        Self { kind: Kind::Compare, forms, runs: BTreeMap::new(), undo: Vec::new() }
    }

    pub fn update(&mut self, action: LabAction, cx: &mut Context<'_>) -> Result<()> {
        let link_before_edit = action.edits_form().then(|| self.form().link());
        self.apply(action, cx)?;
        if let Some(before) = link_before_edit {
            keep_form(self.form(), &before, cx.storage);
        }
        Ok(())
    }

    fn apply(&mut self, action: LabAction, cx: &mut Context<'_>) -> Result<()> {
        match action {
            LabAction::Show(kind) => {
                cx.mark_history();
                self.kind = kind;
                self.show_matching_result(cx.storage);
            }
            LabAction::SetField(field, value) => self.form_mut().set_field(field, value),
            LabAction::SetRules(rules) => self.form_mut().set_rules(rules),
            LabAction::ChooseChallenge(challenge) => self.form_mut().choose_challenge(challenge)?,
            LabAction::EditAgent(id, edit @ AgentEdit::Replace(_)) if self.has_text_of_own(id) => {
                let mut form = self.form().clone();
                form.edit_agent(id, &edit)?;
                self.replace_form(form);
            }
            LabAction::EditAgent(id, edit) => self.form_mut().edit_agent(id, &edit)?,
            LabAction::RemoveAgent(id) => {
                let mut form = self.form().clone();
                form.remove_agent(id);
                self.replace_form(form);
            }
            LabAction::AddAgent => self.form_mut().add_agent(),
            LabAction::UseSequences(files) => self.form_mut().use_sequences(files)?,
            LabAction::Undo => {
                if let Some(form) = self.undo.pop() {
                    self.kind = form.kind();
                    *self.form_mut() = form;
                }
            }

            LabAction::Run => self.start(self.form().clone(), cx.storage)?,
            LabAction::Cancel => {
                if let Some(run) = self.runs.get_mut(&self.kind) {
                    run.cancel(cx.storage);
                }
            }
            LabAction::OpenResult(name) => {
                self.open_result(&name, cx.storage)?;
                cx.mark_history();
            }

            LabAction::Choose(row) => {
                if let Some(run) = self.runs.get_mut(&self.kind) {
                    run.choose(row);
                }
            }
            LabAction::ApplyInArena => {
                self.leave(cx.storage);
                cx.hand_over(Handover::Seat(self.shown_run()?.found_player(cx.storage)?));
            }
            LabAction::Watch { lineup, game } => self.watch(lineup, &game, cx)?,
            LabAction::CompareWithStart => {
                self.compare_with_start(cx.storage)?;
                cx.mark_history();
            }
        }
        Ok(())
    }

    pub fn open(&mut self, link: &Link, storage: &Storage) -> Result<()> {
        let mut form = Form::from_link(link)?;
        if link.pairs.iter().all(|(key, _)| key == "job") {
            form = own_form(form.kind(), storage);
        }
        self.kind = form.kind();
        if form.link() != self.form().link() {
            self.replace_form(form);
        }
        self.show_matching_result(storage);
        Ok(())
    }

    /// Starts a tournament between an arena's seats.
    pub fn hold_tournament(&mut self, round: RoundSetup, players: Vec<Player>, storage: &mut Storage) -> Result<()> {
        let mut form = Form::new(Kind::Match);
        form.set_players(players);
        if round.contest.info().has_winner {
            form.set_field(FormField::Contest, round.contest);
            form.set_field(FormField::Cap, round.pieces);
        }
        form.set_rules(round.rules);
        self.start(form, storage)
    }

    fn form_mut(&mut self) -> &mut Form {
        self.forms.entry(self.kind).or_insert_with_key(|&kind| Form::new(kind))
    }

    /// Whether an agent is written as text, which Undo must bring back if it is replaced.
    fn has_text_of_own(&self, id: u32) -> bool {
        self.form().agents().any(|(own, spec)| own == id && spec.source().is_some())
    }

    fn shown_run(&self) -> Result<&Run> {
        self.run().ok_or_else(|| bad_input!("run the experiment first"))
    }

    fn is_running(&self, kind: Kind) -> bool {
        self.runs.get(&kind).is_some_and(|run| run.status() == RunStatus::Running)
    }

    fn replace_form(&mut self, form: Form) {
        self.kind = form.kind();
        let old = std::mem::replace(self.form_mut(), form);
        let was_untouched =
            old.link() == Form::new(self.kind).link() && old.agents().len() <= self.form().agents().len();
        if old != *self.form() && !was_untouched {
            self.undo.push(old);
        }
        if self.undo.len() > MOST_UNDO_STEPS {
            self.undo.remove(0);
        }
    }

    /// Shows a form and runs it, unless it is refused. A run that was under way is stopped, and kept as far as it got.
    fn start(&mut self, form: Form, storage: &mut Storage) -> Result<()> {
        let run = Run::start(form.clone(), storage)?;
        self.replace_form(form);
        if let Some(mut old) = self.runs.insert(self.kind, run) {
            old.cancel(storage);
        }
        Ok(())
    }

    /// Brings back the latest kept result of the very form on show, as after a reload.
    fn show_matching_result(&mut self, storage: &Storage) {
        if self.is_running(self.kind) || self.run().is_some() && !self.is_outdated() {
            return;
        }
        let link = self.form().link().to_string();
        let matching = Self::kept_results(storage).into_iter().find(|(_, run)| run.form == link);
        if let Some(Ok(run)) = matching.map(|(name, _)| Run::read(name, storage)) {
            self.runs.insert(self.kind, run);
        }
    }

    fn open_result(&mut self, name: &str, storage: &Storage) -> Result<()> {
        let run = Run::read(name, storage)?;
        let kind = run.form().kind();
        if self.runs.get(&kind).is_some_and(|shown| shown.name() == Some(name)) {
            self.replace_form(self.runs[&kind].form().clone());
            return Ok(());
        }
        if self.is_running(kind) {
            return Err(bad_input!("an experiment of that kind is still running; let it finish, or cancel it"));
        }
        self.replace_form(run.form().clone());
        self.runs.insert(kind, run);
        Ok(())
    }

    /// Shows one of the very games that the chosen row counts.
    fn watch(&self, lineup: usize, game: &str, cx: &mut Context<'_>) -> Result<()> {
        let run = self.shown_run()?;
        let (Some(counted), Some(lineup)) = (&run.report().counted, run.chosen_lineups().get(lineup)) else {
            return Err(bad_input!("choose a row first"));
        };
        let last = lineup.games.checked_sub(1).ok_or_else(|| bad_input!("none of its games has finished yet"))?;
        let start = counted.setup.start(text::whole("the game", game, 0..=last)?);
        let players = lineup.seats.iter().map(|seat| Ok(player_of(seat, cx.storage)?.frozen()));
        let players = players.collect::<Result<Vec<Player>>>()?;
        if counted.setup.max_pieces.is_some_and(|limit| limit > MOST_PIECES) {
            cx.tell(format!("The arena shows the first {} pieces of a game.", count(MOST_PIECES)));
        }
        let is_open_play = counted.contest == Contest::Open;
        let contest = if is_open_play && start.rules.dig > 0 { Contest::Dig } else { counted.contest };
        let round = RoundSetup {
            rules: start.rules,
            seed: start.seed,
            game: start.index,
            contest,
            aim: Some(start.aim()).filter(|&aim| is_open_play && aim != contest.info().aim),
            pieces: counted.setup.limit().min(MOST_PIECES),
            ..RoundSetup::default()
        };
        let script = start.script_only.then(|| start.script.to_vec());
        cx.hand_over(Handover::WatchGame { round, players, script });
        Ok(())
    }

    /// Compares a setting that a sweep or a tune found with the one that it began from, by the same measure on the next
    /// seed. Unlike that experiment's link, the comparison's holds the setting.
    fn compare_with_start(&mut self, storage: &mut Storage) -> Result<()> {
        let run = self.shown_run()?;
        let source = run.form();
        let mut form = Form::new(Kind::Compare);
        form.set_players([vec![run.found_player(storage)?], source.players()].concat());
        form.set_rules(source.rules().unwrap_or_default());
        form.set_field(FormField::Measure, run.report().measure.unwrap_or_default());
        form.set_field(FormField::Seed, source.seed()?.wrapping_add(1));
        form.set_field(FormField::Cap, source.field(FormField::Cap));
        match source.kind() {
            Kind::Tune => form.set_field(FormField::Games, source.field(FormField::Test)),
            _ => form.set_field(FormField::Games, GAMES_TO_CONFIRM_A_SWEEP),
        }
        self.start(form, storage)
    }

    /// The page may be about to close, so running experiments store what they have.
    pub fn leave(&mut self, storage: &mut Storage) {
        for run in self.runs.values_mut() {
            run.save(storage);
        }
    }

    pub fn tick(&mut self, seconds: f64, storage: &mut Storage) {
        for run in self.runs.values_mut() {
            run.tick(seconds, storage);
        }
    }

    pub fn settle(&mut self, storage: &mut Storage) {
        for run in self.runs.values_mut() {
            run.settle(storage);
        }
    }

    /// Experiments carry on whatever is in view.
    pub fn clients(&mut self) -> Vec<&mut dyn Client> {
        self.runs.values_mut().filter_map(Run::client).collect()
    }
}
