//! A study being edited: the brush, Undo, and the agents' opinions of it.

use std::collections::BTreeMap;

use super::action::PositionAction;
use super::opinion::Opinion;
use super::study::{FumenPage, MAX_AGENTS, Study};
use crate::agents::{AgentSpec, Mark, Tone};
use crate::engine::{Cell, ColouredGame, Field, Record, Rules, take_piece};
use crate::error::Result;
use crate::formats::link::Link;
use crate::formats::position::Position;
use crate::lab::Player;
use crate::session::agent_edit;
use crate::session::brush::{BoardInput, Brush};
use crate::session::context::{Context, Route};
use crate::session::history::{Direction, History, NextSteps};
use crate::session::scene::Scene;
use crate::session::storage::{Item, OpenItem, Storage};
use crate::session::workers::{Client, Scope};
use crate::text;

/// The empty rows that an agent's board shows above the stack.
const HEADROOM: u8 = 5;

/// How many agents give their opinion of a moment from a game.
const AGENTS_TO_EXPLAIN: usize = 3;

/// Changes that belong together, and that Undo takes back as one.
#[derive(Clone, Copy, PartialEq)]
enum StudyGesture {
    Stroke,
    TypingQueue,
    /// On the agent with this id.
    Agent(u32, agent_edit::Gesture),
}

#[derive(Default)]
pub struct PositionView {
    study: Study,
    opinions: BTreeMap<u32, Opinion>,
    brush: Brush,
    history: History<Study, StudyGesture>,
    item: OpenItem,
}

/// What views may see.
impl PositionView {
    pub fn position(&self) -> &Position {
        &self.study.position
    }

    pub fn page(&self) -> Option<&FumenPage> {
        self.study.page.as_ref()
    }

    pub fn rules(&self) -> Rules {
        self.study.rules
    }

    pub fn colour(&self) -> Cell {
        self.brush.colour
    }

    pub fn link(&self) -> Link {
        self.study.link()
    }

    pub fn is_default(&self) -> bool {
        self.link() == Study::default().link()
    }

    pub fn left_out_of_link(&self) -> Vec<&'static str> {
        self.study.left_out_of_link()
    }

    pub fn agents(&self) -> impl ExactSizeIterator<Item = (u32, &AgentSpec)> {
        self.study.agents.iter().map(|(&id, agent)| (id, agent.spec()))
    }

    pub fn opinion(&self, id: u32) -> Option<&Opinion> {
        self.opinions.get(&id)
    }

    pub fn can_add_agent(&self) -> bool {
        self.study.agents.len() < MAX_AGENTS
    }

    pub fn next_steps(&self) -> NextSteps {
        self.history.next_steps()
    }

    /// The board to paint on.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::board(&self.study.rules, &self.study.position.field);
        if let Some((x, y)) = self.brush.cursor {
            let (left, bottom) = (x as f32, y as f32);
            scene.marks.push(Mark::Area { left, bottom, width: 1.0, height: 1.0, tone: Tone::Good });
        }
        scene
    }

    /// The agents' boards leave out the empty rows above any move or drawing, so that their cells can be large.
    pub fn opinion_rows(&self) -> u8 {
        let for_moves = self.study.position.field.height() as u8 + HEADROOM;
        self.opinions.values().map(Opinion::rows_drawn).fold(for_moves, u8::max).min(self.study.rules.height)
    }

    pub fn opinion_scene(&self, id: u32) -> Option<Scene> {
        let mut scene =
            Scene { rows: self.opinion_rows(), ..Scene::board(&self.study.rules, &self.study.position.field) };
        self.opinions.get(&id)?.draw(&mut scene);
        Some(scene)
    }
}

impl PositionView {
    pub fn open(&mut self, link: &Link, storage: &Storage) -> Result<()> {
        if !link.pairs.is_empty() && *link != self.link() {
            let study = Study::from_link(link)?;
            let item = storage.holding(&study);
            self.show(study, item);
        }
        self.refresh_opinions();
        Ok(())
    }

    pub fn open_item(&mut self, item: &Item) -> Result<()> {
        self.show(item.read()?, Some(item));
        Ok(())
    }

    /// Shows a moment of a game, with the opinions of `first` and of some `others`.
    pub fn explain(&mut self, game: &ColouredGame, first: Option<Player>, mut others: Vec<Player>) {
        others.retain(|player| Some(player) != first.as_ref());
        let players = first.into_iter().chain(others).take(AGENTS_TO_EXPLAIN).collect();
        let view = game.game.view();
        let rules = Rules { dig: view.dig.left() as u16, ..*view.rules };
        let mut study = Study::new(Position::of(game), rules, players);
        study.set_aim(view.aim);
        self.show(study, None);
    }

    pub fn update(&mut self, action: PositionAction, cx: &mut Context<'_>) -> Result<()> {
        // Edits go to a copy, so that one which is refused changes nothing.
        let mut study = self.study.clone();
        let mut gesture = None;
        let is_other_board =
            matches!(action, PositionAction::Clear | PositionAction::Load(_) | PositionAction::LoadFile(_));
        match action {
            PositionAction::SetColour(colour) => self.brush.colour = colour,
            PositionAction::Paint(input) => {
                self.brush.handle(input, &mut study.position.field, study.rules.height);
                match input {
                    BoardInput::Point { .. } => gesture = Some(StudyGesture::Stroke),
                    _ => self.history.end_gesture(),
                }
            }
            PositionAction::HideCursor => self.brush.cursor = None,
            PositionAction::Clear => study.position.field = Field::default(),
            PositionAction::SetQueue(letters) => {
                gesture = Some(StudyGesture::TypingQueue);
                study.set_queue(&letters)?;
            }
            PositionAction::SetHeld(held) => study.position.held = held,
            PositionAction::SetRules(rules) => study.rules = rules,
            PositionAction::Load(text) => study.load(&text, 1)?,
            PositionAction::LoadFile(bytes) => study.load(&text::decode(&bytes)?, 1)?,
            PositionAction::TurnToPage(number) => {
                if let Some(page) = &self.study.page {
                    study.load(&page.fumen, number)?;
                }
            }
            PositionAction::History(direction) => {
                self.undo_or_redo(direction, cx);
                return Ok(());
            }

            PositionAction::AddAgent => study.add_agent(),
            PositionAction::RemoveAgent(id) => study.remove_agent(id),
            PositionAction::EditAgent(id, edit) => {
                gesture = edit.gesture().map(|gesture| StudyGesture::Agent(id, gesture));
                if let Some(agent) = study.agents.get_mut(&id) {
                    agent.edit(&edit)?;
                }
            }
            // Like any action that is no part of a gesture, it ends the one that is under way.
            PositionAction::ReleaseSlider => {}
            PositionAction::FocusCandidate { agent, rank } => {
                if let Some(opinion) = self.opinions.get_mut(&agent) {
                    opinion.focus = rank;
                }
            }
            PositionAction::SetThinking(id, is_shown) => {
                if let Some(opinion) = self.opinions.get_mut(&id) {
                    opinion.shows_thinking = is_shown;
                }
            }
            PositionAction::PlayCandidate(id) => {
                if let Some(after) = self.after_focused_move(id, cx.fresh_seed()) {
                    study = after;
                }
            }
            PositionAction::LetAgentPlayOn(id) => {
                self.play_on(study.agents.get(&id).map(|agent| agent.spec().clone()), cx)
            }
            PositionAction::PlayFromHere => self.play_on(None, cx),
            PositionAction::PractiseFromHere => {
                let record = Record::new(study.start(cx.fresh_seed()));
                cx.navigate(Route::Practise { record: Box::new(record), events: 0, retried: None });
            }
        }
        let is_page_painted_over = study.page == self.study.page && study.position.field != self.study.position.field;
        if is_page_painted_over {
            study.page = None;
        }
        if self.commit(study, gesture) {
            if is_other_board {
                self.item = OpenItem::default();
            }
            cx.save(&mut self.item, &self.study);
        }
        Ok(())
    }

    /// Shows another study in a way that Undo takes back.
    fn show(&mut self, study: Study, item: Option<&Item>) {
        // No agent is asked until the view is first shown, and a board that nobody has seen is no step to undo.
        if self.opinions.is_empty() {
            self.study = study;
            self.refresh_opinions();
        } else {
            self.commit(study, None);
        }
        self.item = OpenItem::of(item);
    }

    /// Returns whether anything changed.
    fn commit(&mut self, study: Study, gesture: Option<StudyGesture>) -> bool {
        if study == self.study {
            // A stroke takes the focus from whatever control had it, and that control's last report must not end it.
            if ![gesture.as_ref(), Some(&StudyGesture::Stroke)].contains(&self.history.gesture()) {
                self.history.end_gesture();
            }
            return false;
        }
        let name = if study.position == self.study.position {
            "the change to the agents or rules"
        } else {
            "the change to the position"
        };
        self.history.record(name, std::mem::replace(&mut self.study, study), gesture);
        self.refresh_opinions();
        true
    }

    fn undo_or_redo(&mut self, direction: Direction, cx: &mut Context<'_>) {
        if let Some(study) = self.history.step(direction, self.study.clone()) {
            self.study = study;
            self.refresh_opinions();
            cx.return_to(&mut self.item, &self.study);
        }
    }

    /// Asks each agent whose question has changed.
    fn refresh_opinions(&mut self) {
        let game = self.study.game();
        self.opinions.retain(|id, _| self.study.agents.contains_key(id));
        for (&id, agent) in &self.study.agents {
            self.opinions.entry(id).or_default().refresh(&game, agent.player());
        }
    }

    /// The study after the candidate that an agent has in focus. When the queue runs out, `seed` picks a piece.
    fn after_focused_move(&self, id: u32, seed: u64) -> Option<Study> {
        let opinion = self.opinions.get(&id)?;
        let mv = opinion.candidates().get(opinion.focus())?.scored();
        let mut start = self.study.start(seed);
        start.rules.rising = false;
        let mut record = Record::new(start);
        record.game().check(mv).ok()?;
        record.play(mv);
        let Position { mut held, mut queue, .. } = self.study.position.clone();
        take_piece(mv.placement.piece, &mut held, &mut queue);
        if queue.is_empty() {
            queue.push(record.game().current);
        }
        let mut study = Study { position: Position { queue, ..Position::of(&record.coloured) }, ..self.study.clone() };
        if record.start.rules.dig > 0 {
            study.rules.dig = record.game().view().dig.left() as u16;
        }
        Some(study)
    }

    fn play_on(&self, agent: Option<AgentSpec>, cx: &mut Context<'_>) {
        cx.navigate(Route::PlayOn { position: Box::new(self.study.position.clone()), agent });
    }

    pub fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        if scope == Scope::Background {
            Vec::new()
        } else {
            self.opinions.values_mut().map(|opinion| &mut opinion.query as &mut dyn Client).collect()
        }
    }
}
