//! How each action changes an arena. Every change of setup goes through [`Arena::apply_setup`], whether it comes from
//! the visitor or from Undo.

use super::action::ArenaAction;
use super::forecast::SliderForecast;
use super::lineup::Lineup;
use super::scoreboard::Scoreboard;
use super::state::{Arena, UndoStep};
use crate::agents::{AgentSpec, OwnModel};
use crate::error::{Result, bad_input};
use crate::lab::Player;
use crate::lab::challenge::Conditions;
use crate::session::agent_edit::{AgentEdit, Gesture};
use crate::session::context::Context;
use crate::session::differences::{describe_against, plays_differently};
use crate::session::history::Direction;
use crate::session::setups::{RoundSetup, Speed};
use crate::session::stage::SeatId;
use crate::session::storage::SavedModel;

impl Arena {
    pub(super) fn update(&mut self, action: ArenaAction, cx: &mut Context<'_>) -> Result<()> {
        // Touching any control holds a result on screen.
        self.round.hold_result();
        // The action may take a seat's table from it.
        self.save_tables(cx);
        let setup = self.setup;
        match action {
            ArenaAction::SetPaused(is_paused) => self.round.stage.set_paused(is_paused),
            ArenaAction::Step => self.round.stage.step(),
            ArenaAction::SetSpeed(speed) => self.set_speed(speed),
            ArenaAction::ReplaySeed => self.restart(cx),
            ArenaAction::NewSeed => {
                cx.mark_history();
                let seed = cx.fresh_seed();
                self.change_setup("the new seed", RoundSetup { seed, game: 0, ..setup }, cx);
            }
            ArenaAction::NextRound => self.deal_next_round(cx),

            ArenaAction::SetContest(contest) if contest == setup.contest => {}
            ArenaAction::SetContest(contest) => {
                self.change_setup("the change of contest", setup.with_contest(contest), cx);
            }
            ArenaAction::SetRules(rules) => {
                self.change_setup("the change of rules", setup.with_rules(rules), cx);
            }
            ArenaAction::SetSeed(text) => {
                let seed = RoundSetup::read_seed(&text)?;
                self.change_setup("the new seed", RoundSetup { seed, ..setup }, cx);
            }
            ArenaAction::SetGame(text) => {
                let game = RoundSetup::read_game(&text)?;
                self.change_setup("the change of game", RoundSetup { game, ..setup }, cx);
            }
            ArenaAction::SetPieces(text) => {
                let pieces = Conditions::read_pieces(&text)?;
                self.change_setup("the change of length", RoundSetup { pieces, ..setup }, cx);
            }

            ArenaAction::AddSeat => self.add_seat(self.lineup.newcomer().into(), cx),
            ArenaAction::RemoveSeat(id) => self.remove_seat(id, cx),
            ArenaAction::Focus(id) if self.entry(id).is_some() => self.focus = id,
            ArenaAction::Edit(id, edit) => self.edit_seat(id, &edit, cx)?,
            ArenaAction::EndGesture => self.history.end_gesture(),
            ArenaAction::History(direction) => self.undo_or_redo(direction, cx),

            ArenaAction::SetPinned(is_pinned) => self.set_pinned(is_pinned),
            ArenaAction::TakeBest => self.take_best(cx)?,
            ArenaAction::OpenChallenge(challenge) => self.open_challenge(challenge, cx),
            ArenaAction::Judge => self.judge(cx)?,
            ArenaAction::DismissAssignment => self.assignment = None,

            ArenaAction::SetThinking(is_shown) => {
                self.shows_thinking = is_shown;
                self.round.stage.set_wants_insight(is_shown);
            }
            ArenaAction::ToggleTablePicture(id) => self.table_pictures.toggle(id),
            ArenaAction::ChooseInTablePicture { seat, selector, option } => {
                self.table_pictures.choose(seat, selector, option)
            }
            ArenaAction::Retry(id) => self.round.stage.retry(id),

            ArenaAction::SetHuman(id, is_human) => self.set_human(id, is_human)?,
            ArenaAction::SetGuest(joins) => self.set_guest(joins, cx)?,

            ArenaAction::ChooseTable(id, name) => {
                let table = name.and_then(|name| cx.storage.model(&name));
                self.give_table(id, table, cx)?;
            }
            ArenaAction::ImportModel(id, name, bytes) => self.import_model(id, &name, &bytes, cx)?,
            ArenaAction::SeatModels(files) => self.seat_models(&files, cx)?,

            ArenaAction::Explain(id) => {
                if self.stage().seat(id).is_some_and(|seat| seat.is_human()) {
                    self.round.stage.note_hint();
                }
                self.explain(id, cx);
            }
            ArenaAction::Replay(seats) => self.open_replay(&seats, false, cx),
            ArenaAction::Review(id) => self.open_replay(&[id], true, cx),
            ArenaAction::HoldTournament => self.hold_tournament(cx)?,

            ArenaAction::HoldResult | ArenaAction::Focus(_) | ArenaAction::StartAfresh => {}
        }
        Ok(())
    }

    /// Takes on a setup and a lineup. The round goes on if only the speed or the seats' players differ.
    pub(super) fn apply_setup(&mut self, setup: RoundSetup, lineup: Lineup, cx: &mut Context<'_>) {
        let old_setup = std::mem::replace(&mut self.setup, setup);
        let old_lineup = self.lineup.clone();
        self.lineup.go_back_to(lineup);

        let has_other_pieces = setup.seed != old_setup.seed || setup.game != old_setup.game;
        let is_other_test = !setup.is_same_test_as(&old_setup);
        let is_finished = self.round.result().is_some();
        // A finished round stands when a seat leaves, but a new seat has nothing to show until there is a new one.
        let has_newcomer = self.lineup.ids().iter().any(|&id| self.stage().seat(id).is_none());
        let needs_other_seats = has_newcomer || !is_finished && self.lineup.ids() != old_lineup.ids();

        if is_other_test || self.lineup.players() != old_lineup.players() {
            self.scoreboard = Scoreboard::default();
        }
        self.keep_challenge_true(self.lineup.players()[0] != old_lineup.players()[0]);
        if has_other_pieces {
            self.lab_game = None;
        }
        if self.entry(self.focus).is_none() {
            self.focus = self.lineup.ids()[0];
        }
        if self.forecast.as_mut().is_some_and(|forecast| !forecast.follow(setup, &self.lineup)) {
            self.forecast = None;
        }
        if has_other_pieces || is_other_test || needs_other_seats {
            self.restart(cx);
        } else if !is_finished {
            self.pass_changes_to_round(&old_lineup);
        }
        if setup.speed != old_setup.speed {
            self.round.stage.set_pace(self.setup().speed.pieces_a_second());
        }
    }

    fn pass_changes_to_round(&mut self, old_lineup: &Lineup) {
        for (entry, old) in self.lineup.entries().iter().zip(old_lineup.entries()) {
            let (player, old_player) = (entry.agent.player(), old.agent.player());
            if player != old_player {
                self.round.change_player(entry.id, old_player, player);
            }
        }
        self.round.rename(&self.lineup);
    }

    /// Makes a change that Undo takes back. `change` names it, to follow the word "Undo".
    pub(super) fn change(&mut self, change: &str, setup: RoundSetup, lineup: Lineup, cx: &mut Context<'_>) {
        if setup == self.setup && lineup.ids() == self.lineup.ids() && lineup.players() == self.lineup.players() {
            return;
        }
        let restores_seed = setup.seed != self.setup.seed || setup.game != self.setup.game;
        self.history.record(change, self.undo_step(restores_seed), None);
        self.apply_setup(setup, lineup, cx);
    }

    fn change_setup(&mut self, change: &str, setup: RoundSetup, cx: &mut Context<'_>) {
        self.change(change, setup, self.lineup.clone(), cx);
    }

    fn undo_step(&self, restores_seed: bool) -> UndoStep {
        UndoStep { setup: self.setup, lineup: self.lineup.clone(), restores_seed }
    }

    fn undo_or_redo(&mut self, direction: Direction, cx: &mut Context<'_>) {
        let restores_seed = self.history.peek(direction).is_some_and(|step| step.restores_seed);
        let Some(step) = self.history.step(direction, self.undo_step(restores_seed)) else { return };
        let mut setup = RoundSetup { speed: self.setup.speed, ..step.setup };
        if !step.restores_seed {
            setup.seed = self.setup.seed;
            setup.game = self.setup.game;
        }
        // A table that has gone on learning since comes back as it is now.
        let as_kept = |player: Player| match player {
            Player::Agent(spec, Some(own)) => {
                let saved = cx.item(&own.name).and_then(|item| item.read::<SavedModel>().ok());
                Player::Agent(
                    spec,
                    Some(OwnModel { model: saved.map_or(own.model, |saved| saved.model), name: own.name }),
                )
            }
            other => other,
        };
        let lineup = step.lineup.with_players(step.lineup.players().into_iter().map(as_kept).collect());
        self.forecast.take_if(|forecast| !forecast.is_pinned());
        self.apply_setup(setup, lineup, cx);
    }

    fn set_speed(&mut self, speed: Speed) {
        match &mut self.guest_speed {
            Some(guest_speed) => *guest_speed = speed,
            None => self.setup.speed = speed,
        }
        self.round.stage.set_pace(speed.pieces_a_second());
    }

    fn add_seat(&mut self, player: Player, cx: &mut Context<'_>) {
        let mut lineup = self.lineup.clone();
        if let Some(id) = lineup.add(player) {
            self.change("the new seat", self.setup, lineup, cx);
            self.focus = id;
        }
    }

    fn remove_seat(&mut self, id: SeatId, cx: &mut Context<'_>) {
        let Some(entry) = self.entry(id) else { return };
        let change = format!("the removal of {}", self.badge(entry).name);
        let mut lineup = self.lineup.clone();
        lineup.remove(id);
        self.change(&change, self.setup, lineup, cx);
    }

    /// Seats a player in place of the first agent of its kind, or else in a new seat, and starts a round.
    pub(super) fn seat_player(&mut self, player: Player, cx: &mut Context<'_>) -> Result<()> {
        let design = player.spec()?.design;
        let alike = self.entries().iter().find(|entry| entry.agent.spec().is(design)).map(|entry| entry.id);
        let Some(id) = alike else {
            if self.is_full() {
                return Err(bad_input!("the arena is full, and has no seat of this kind; remove one first"));
            }
            self.add_seat(player, cx);
            return Ok(());
        };
        self.change_player("the change of agent", id, player, cx);
        self.restart(cx);
        self.focus = id;
        Ok(())
    }

    pub(super) fn change_player(&mut self, change: &str, id: SeatId, player: Player, cx: &mut Context<'_>) {
        let mut lineup = self.lineup.clone();
        if let Some(agent) = lineup.agent_mut(id) {
            agent.set_player(player);
        }
        self.forecast.take_if(|forecast| forecast.seat() == id);
        self.change(change, self.setup, lineup, cx);
    }

    fn edit_seat(&mut self, id: SeatId, edit: &AgentEdit, cx: &mut Context<'_>) -> Result<()> {
        let mut lineup = self.lineup.clone();
        let Some(agent) = lineup.agent_mut(id) else { return Ok(()) };
        let old = agent.spec().clone();
        agent.edit(edit)?;
        let (new, player) = (agent.spec().clone(), agent.player().clone());
        if new == old {
            return Ok(());
        }

        let param = if let AgentEdit::Set { param, .. } = edit { Some(*param) } else { None };
        let gesture = edit.gesture().map(|gesture| (id, gesture));
        let is_judged = plays_differently(&old, &new);
        if self.history.record(name_change(&old, &new), self.undo_step(false), gesture) {
            if is_judged {
                self.begin_forecast(id);
            }
        } else if is_judged && edit.gesture() == Some(Gesture::Typing) && self.plays_as_before_last_change(id) {
            // The typing began with a space or a comment, which left nothing to judge.
            self.begin_forecast(id);
        }
        if let Some(forecast) = self.forecast.as_mut().filter(|forecast| is_judged && forecast.seat() == id) {
            forecast.judge(&player, param);
        }
        self.focus = id;
        let had_challenge = self.challenge.is_some();
        self.apply_setup(self.setup, lineup, cx);
        if had_challenge && self.challenge.is_none() {
            cx.tell("A challenge has fixed rivals, so this is no longer one. Take it on again to have it judged.");
        }
        Ok(())
    }

    fn plays_as_before_last_change(&self, id: SeatId) -> bool {
        let before = self.history.peek(Direction::Undo).and_then(|step| step.lineup.entry(id));
        before
            .zip(self.entry(id))
            .is_some_and(|(before, now)| !plays_differently(before.agent.spec(), now.agent.spec()))
    }

    /// Makes the seat's setting from before this change the baseline, unless another is pinned.
    fn begin_forecast(&mut self, id: SeatId) {
        if self.forecast.as_ref().is_some_and(|forecast| forecast.seat() == id && forecast.is_pinned()) {
            return;
        }
        let earlier = self.forecast.take();
        let before = self.history.peek(Direction::Undo).map_or(&self.lineup, |step| &step.lineup);
        self.forecast = SliderForecast::begin(id, self.setup, before, &self.round.stage);
        if let (Some(forecast), Some(earlier)) = (&mut self.forecast, earlier) {
            forecast.inherit(earlier);
        }
    }

    fn set_pinned(&mut self, is_pinned: bool) {
        if let Some(forecast) = &mut self.forecast {
            forecast.set_pinned(is_pinned);
        }
    }

    fn take_best(&mut self, cx: &mut Context<'_>) -> Result<()> {
        let Some(forecast) = &self.forecast else { return Ok(()) };
        let Some((param, value)) = forecast.best() else { return Ok(()) };
        let id = forecast.seat();
        self.history.end_gesture();
        self.edit_seat(id, &AgentEdit::Set { param, value }, cx)?;
        self.history.end_gesture();
        Ok(())
    }

    fn check_people_may_play(&self) -> Result<()> {
        if self.setup.allows_people() { Ok(()) } else { Err(bad_input!("people play under the guideline rules only")) }
    }

    fn set_human(&mut self, id: SeatId, is_human: bool) -> Result<()> {
        self.check_people_may_play()?;
        if !self.has_guest() && self.round.result().is_none() {
            self.round.set_human(id, is_human);
            self.round.rename(&self.lineup);
        }
        Ok(())
    }

    fn set_guest(&mut self, joins: bool, cx: &mut Context<'_>) -> Result<()> {
        if joins {
            self.check_people_may_play()?;
        }
        self.guest_speed = joins.then_some(self.setup.speed.min(Speed::PERSON));
        self.scoreboard = Scoreboard::default();
        self.restart(cx);
        Ok(())
    }
}

fn name_change(old: &AgentSpec, new: &AgentSpec) -> String {
    if !old.is(new.design) {
        format!("the switch from {}", old.title())
    } else if plays_differently(old, new) {
        format!("the change from {}", describe_against(old, new))
    } else if old.source() != new.source() {
        "the change to its formula".to_owned()
    } else if old.name() != new.name() {
        "the change of name".to_owned()
    } else {
        "the change to its learning".to_owned()
    }
}
