//! Addresses, and the ways from one view into another.

use super::App;
use crate::agents::AgentSpec;
use crate::engine::{ColouredGame, Record, Start};
use crate::error::{Result, pick};
use crate::formats::link::Link;
use crate::formats::position::Position;
use crate::lab::Player;
use crate::legacy::session::arena::{ArenaSetup, CONTESTS, MAX_PIECES, MAX_SEATS};
use crate::legacy::session::editor::Editor;
use crate::legacy::session::lab::{Form, Kind};
use crate::legacy::session::play::{Mode, Play, PlaySetup};
use crate::legacy::session::viewer::Viewer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Arena,
    Play,
    Lab,
    Position,
    Replay,
    Settings,
}

impl Page {
    pub const ALL: [Self; 6] = [Self::Arena, Self::Play, Self::Lab, Self::Position, Self::Replay, Self::Settings];
    pub const NAMES: [&'static str; 6] = ["arena", "play", "lab", "position", "replay", "settings"];
}

impl App {
    /// The link that restores the view as it is.
    pub fn link(&self) -> Link {
        match self.page {
            Page::Arena => self.arena.setup.link(),
            Page::Play => self.play.setup.link(),
            Page::Lab => self.lab.form().link(),
            Page::Position => self.editor.link(),
            page => Link::new(Page::NAMES[page as usize]),
        }
    }

    /// What the address bar should show: the link, or just the view's name while nothing has been changed.
    pub fn address(&self) -> String {
        let link = self.link();
        let is_usual = match self.page {
            Page::Arena => self.arena.setup == ArenaSetup::default(),
            Page::Play => self.play.setup == PlaySetup::default(),
            Page::Lab => *self.lab.form() == Form::new(Kind::Compare),
            _ => link == Editor::default().link(),
        };
        match self.editor.lesson.filter(|_| self.page == Page::Position) {
            Some(step) => format!("#/position?tour={}", step + 1),
            None if is_usual => Link::new(&link.view).to_string(),
            None => link.to_string(),
        }
    }

    /// Makes the coming change a step that Back undoes.
    pub fn mark_history(&mut self) {
        let in_tour = self.page == Page::Position && self.editor.lesson.is_some();
        self.left_address = Some(if in_tour { self.address() } else { self.link().to_string() });
    }

    /// Follows an address. A wrong one changes nothing.
    pub fn open(&mut self, address: &str) {
        let outcome = Link::parse(address).and_then(|link| self.follow(&link));
        self.report("This link cannot be opened", outcome);
    }

    fn follow(&mut self, link: &Link) -> Result<()> {
        let page = if link.view.is_empty() { Page::Arena } else { Page::ALL[pick("view", &link.view, &Page::NAMES)?] };
        match page {
            _ if link.pairs.is_empty() => {}
            Page::Arena => {
                let setup = ArenaSetup::from_link(link)?;
                if setup != self.arena.setup {
                    self.save_progress(true);
                    self.arena.open(setup, None);
                    self.keep_unsaved();
                }
            }
            Page::Play => {
                let setup = PlaySetup::from_link(link)?;
                if setup != self.play.setup && self.play.is_in_progress() {
                    self.notify(
                        "Your game in progress is still here. Finish or end it, then open the link again.".to_owned(),
                        false,
                    );
                } else if setup != self.play.setup {
                    self.play.setup = setup;
                    self.prepare_game();
                    self.keep_unsaved();
                }
            }
            Page::Lab if link.pairs != self.lab.form().link().pairs => self.lab.show(Form::from_link(link)?),
            Page::Position if self.editor.lesson.is_some() || link.pairs != self.editor.link().pairs => {
                self.editor = Editor::from_link(link)?
            }
            _ => {}
        }
        self.turn_to(page);
        Ok(())
    }

    fn turn_to(&mut self, page: Page) {
        if page != self.page {
            self.blur();
            (self.page, self.rebinding) = (page, None);
            self.editor.consult();
        }
    }

    fn go(&mut self, page: Page) {
        self.mark_history();
        self.turn_to(page);
    }

    pub fn new_seed(&mut self) {
        self.mark_history();
        self.arena.set("seed", &self.vault.platform.fresh_seed().to_string()).ok();
    }

    /// Freezes a game in the position view, with `first` as its first agent.
    pub fn analyse(&mut self, table: &ColouredGame, first: Option<Player>) {
        let mut players: Vec<Player> = self.arena.stage.seats.iter().map(|seat| seat.player.clone()).collect();
        players.retain(|player| Some(player) != first.as_ref());
        self.go(Page::Position);
        self.editor =
            Editor::new(Position::of(table), table.game.rules, first.into_iter().chain(players).take(3).collect());
    }

    pub fn watch(&mut self, games: Vec<(String, Record)>) {
        self.viewer = Viewer::new(games);
        self.go(Page::Replay);
    }

    /// Plays on from the position being edited: in person, or by an agent until the person takes over.
    pub fn play_on(&mut self, agent: Option<AgentSpec>) {
        let start: Start =
            self.editor.position.start(Play::rules(&self.settings.controls), self.vault.platform.fresh_seed(), false);
        let by_person = agent.is_none();
        let agent = agent.unwrap_or(self.play.setup.agent.clone());
        self.go(Page::Play);
        self.play = Play::new(PlaySetup { mode: Mode::Marathon, agent, ..self.play.setup.clone() }, &start);
        self.play.set_human(by_person);
        self.play.begin();
    }

    /// Takes the arena's seats to the lab for a tournament, and starts it.
    pub fn hold_tournament(&mut self) {
        let (setup, mut form) = (&self.arena.setup, Form::new(Kind::Match));
        (form.players, form.rules) =
            (self.arena.stage.seats.iter().map(|seat| seat.player.clone()).collect(), Some(setup.rules));
        if let Some(contest) = setup.contest {
            form.set("contest", &contest.to_string());
            form.set("cap", &setup.pieces.to_string());
        }
        self.go(Page::Lab);
        self.lab.show(form);
        let outcome = self.lab.start();
        self.report("The tournament did not start", outcome);
    }

    /// Compares a setting that an experiment found with the one that it began from, on the next seed. Unlike that
    /// experiment's link, the comparison's holds the setting.
    pub fn confirm(&mut self, source: &Form, found: &Player) -> Result<()> {
        let players = vec![found.clone(), source.players[0].clone()];
        let mut form = Form { players, rules: source.rules, ..Form::new(Kind::Compare) };
        form.set("seed", &source.setup()?.seed.wrapping_add(1).to_string());
        form.set("cap", source.field("cap"));
        form.set("games", if source.kind == Kind::Tune { source.field("test") } else { "2000" });
        self.mark_history();
        self.lab.show(form);
        self.lab.start()
    }

    /// Seats a player in the arena: in place of the first agent of its kind, or else in a new seat.
    pub fn apply(&mut self, player: &Player) -> Result<()> {
        let spec = player.spec()?;
        let same = self.arena.setup.seats.iter().position(|seat| seat.is(spec.design));
        self.go(Page::Arena);
        if same.is_none() {
            self.arena.add_seat();
        }
        let index = same.unwrap_or(self.arena.setup.seats.len() - 1);
        self.arena.set_spec(index, spec.clone(), None);
        if let Player::Agent(_, Some(brain)) = player {
            self.arena.set_brain(index, Some(brain.clone()))?;
        }
        self.arena.restart();
        self.arena.spotlight = Some(index);
        self.notify(format!("Seat {} now has these settings.", index + 1), false);
        Ok(())
    }

    /// Replays one of an experiment's games in the arena.
    pub fn watch_experiment(&mut self, form: &Form, players: &[Player], game: u64) -> Result<()> {
        let games = form.setup()?;
        let seats =
            players.iter().take(MAX_SEATS).map(|player| player.frozen().spec().cloned()).collect::<Result<_>>()?;
        let mut setup = ArenaSetup { rules: games.rules, seed: games.seed, game, seats, ..self.arena.setup.clone() };
        setup.set("contest", if form.kind == Kind::Match { form.field("contest") } else { CONTESTS[3] })?;
        setup.pieces = games.max_pieces.unwrap_or(MAX_PIECES).min(MAX_PIECES);
        self.go(Page::Arena);
        self.arena.open(setup, games.sequences.get(game as usize).map(|(_, pieces)| pieces.clone()));
        self.arena.stage.seats.iter_mut().zip(players).for_each(|(seat, player)| seat.player = player.frozen());
        Ok(())
    }
}
