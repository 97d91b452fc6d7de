//! A study being edited: the brush, Undo, and the agents' opinions of it.

use std::collections::BTreeMap;

use super::action::PositionAction;
use super::opinion::Opinion;
use super::saved::SavedStudy;
use super::study::{FumenPage, MAX_AGENTS, Study};
use crate::agents::{AgentSpec, Mark, Tone};
use crate::engine::{Cell, Field, Record, Rules, WIDTH, take_piece};
use crate::error::Result;
use crate::formats::position::Position;
use crate::session::agent_edit;
use crate::session::context::{Context, Handover};
use crate::session::history::{Direction, History, NextSteps};
use crate::session::scene::Scene;
use crate::session::storage::OpenItem;
use crate::session::stroke::Stroke;
use crate::session::workers::Client;
use crate::text;

/// The empty rows that an agent's board shows above the stack.
const HEADROOM: u8 = 5;

/// Changes that belong together, and that Undo takes back as one.
#[derive(Clone, Copy, PartialEq)]
enum StudyGesture {
    Stroke,
    TypingQueue,
    /// On the agent with this id.
    Agent(u32, agent_edit::Gesture),
}

pub(crate) struct Editor {
    pub(super) study: Study,
    opinions: BTreeMap<u32, Opinion>,
    last_id: u32,
    brush: Cell,
    /// The cell that the keyboard paints.
    cursor: Option<(i32, i32)>,
    stroke: Stroke,
    history: History<Study, StudyGesture>,
    item: OpenItem,
}

/// What views may see.
impl Editor {
    pub fn position(&self) -> &Position {
        &self.study.position
    }

    pub fn page(&self) -> Option<&FumenPage> {
        self.study.page.as_ref()
    }

    pub fn rules(&self) -> Rules {
        self.study.rules
    }

    pub fn brush(&self) -> Cell {
        self.brush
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
        if let Some((x, y)) = self.cursor {
            scene.marks.push(Mark::Area {
                left: x as f32,
                bottom: y as f32,
                width: 1.0,
                height: 1.0,
                tone: Tone::Good,
            });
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

impl Editor {
    pub(super) fn new(study: Study, item: OpenItem) -> Self {
        let mut editor = Self {
            study,
            opinions: BTreeMap::new(),
            last_id: MAX_AGENTS as u32,
            brush: Cell::Garbage,
            cursor: None,
            stroke: Stroke::default(),
            history: History::default(),
            item,
        };
        editor.refresh_opinions();
        editor
    }

    pub(super) fn update(&mut self, action: PositionAction, cx: &mut Context<'_>) -> Result<()> {
        // Edits go to a copy, so that one which is refused changes nothing.
        let mut study = self.study.clone();
        let mut gesture = None;
        let is_other_board =
            matches!(action, PositionAction::Clear | PositionAction::Load(_) | PositionAction::LoadFile(_));
        match action {
            PositionAction::SetBrush(brush) => self.brush = brush,
            PositionAction::StrokeTo { x, y } => {
                gesture = Some(StudyGesture::Stroke);
                self.stroke.extend(&mut study.position.field, study.rules.height, self.brush, x, y);
            }
            PositionAction::EndStroke => {
                self.stroke = Stroke::default();
                self.history.end_gesture();
            }
            PositionAction::MoveCursor { dx, dy } => self.move_cursor(dx, dy),
            PositionAction::PaintAtCursor => {
                let (x, y) = *self.cursor.get_or_insert_default();
                Stroke::default().extend(&mut study.position.field, study.rules.height, self.brush, x, y);
            }
            PositionAction::HideCursor => self.cursor = None,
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
            PositionAction::Travel(direction) => {
                self.travel(direction, cx);
                return Ok(());
            }

            PositionAction::AddAgent => {
                self.last_id += 1;
                study.add_agent(self.last_id);
            }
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
                    opinion.set_focus(rank);
                }
            }
            PositionAction::SetThinking(id, is_shown) => {
                if let Some(opinion) = self.opinions.get_mut(&id) {
                    opinion.set_thinking(is_shown);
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
                cx.hand_over(Handover::Practise { record: Box::new(record), events: 0, retried: None });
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
            cx.save(&mut self.item, &SavedStudy(self.study.clone()));
        }
        Ok(())
    }

    fn move_cursor(&mut self, dx: i32, dy: i32) {
        let (x, y) = self.cursor.unwrap_or_default();
        let top = i32::from(self.study.rules.height) - 1;
        self.cursor = Some(((x + dx).clamp(0, WIDTH as i32 - 1), (y + dy).clamp(0, top)));
    }

    /// Shows another study in a way that Undo takes back.
    pub(super) fn replace(&mut self, study: Study, item: OpenItem) {
        self.commit(study, None);
        self.item = item;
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

    fn travel(&mut self, direction: Direction, cx: &mut Context<'_>) {
        if let Some(study) = self.history.travel(direction, self.study.clone()) {
            self.study = study;
            self.refresh_opinions();
            cx.return_to(&mut self.item, &SavedStudy(self.study.clone()));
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
        cx.hand_over(Handover::PlayOn { position: Box::new(self.study.position.clone()), agent });
    }

    pub(super) fn clients(&mut self) -> impl Iterator<Item = &mut dyn Client> {
        self.opinions.values_mut().map(Opinion::client)
    }
}
