//! The position view: one board to edit, and each agent's ranking of the moves on it.

use super::clients::Query;
use super::scene::Scene;
use super::tour::{self, LESSONS};
use crate::agents::{AgentSpec, Candidate, DESIGNS, Mark, Tone, substate};
use crate::engine::{Cell, Game, Record, Rules, WIDTH};
use crate::error::{Result, bad_input};
use crate::formats::fumen::FUMEN_ROWS;
use crate::formats::link::Link;
use crate::formats::position::{self, Position};
use crate::formats::{board, sequence, text};
use crate::lab::Player;
use crate::legacy::protocol::Work;

pub(crate) const MAX_AGENTS: usize = 4;
/// How many candidates each agent shows.
pub(crate) const SHOWN: usize = 3;
const MAX_UNDO: usize = 200;
const MAX_QUEUE: usize = 1000;

/// One agent's view of the position.
pub(crate) struct Opinion {
    pub player: Player,
    pub query: Query,
    /// The rank of the candidate whose terms are shown.
    pub focus: usize,
    pub shows_thinking: bool,
}

impl Opinion {
    pub fn new(player: Player) -> Self {
        Self { player, query: Query::default(), focus: 0, shows_thinking: false }
    }

    fn draws_windows(&self) -> bool {
        self.shows_thinking && self.player.spec().is_ok_and(|spec| spec.is(&substate::DESIGN))
    }

    pub fn candidates(&self) -> &[Candidate] {
        self.query.explanation().map_or(&[], |explanation| &explanation.candidates)
    }
}

pub(crate) struct Editor {
    pub position: Position,
    pub rules: Rules,
    pub opinions: Vec<Opinion>,
    pub brush: Cell,
    /// The cell that the keyboard paints.
    pub cursor: Option<(usize, usize)>,
    /// The step of the tour, and the experiment that goes with it.
    pub lesson: Option<usize>,
    pub evidence: Option<tour::Evidence>,
    /// A pasted fumen of several pages: its text, the page shown and the number of pages.
    pub book: Option<(String, usize, usize)>,
    undo: Vec<Position>,
    redo: Vec<Position>,
    /// What the stroke in progress paints.
    stroke: Option<Cell>,
}

impl Default for Editor {
    fn default() -> Self {
        let field = board::parse("J.........\nJJJ...OO..\nZZLL.SOOT.\nIZZLSSTTT.\nIIILSJJLL.").unwrap_or_default();
        let position = Position { field, held: None, queue: sequence::parse("T").unwrap_or_default() };
        Self::new(position, Rules::GUIDELINE, DESIGNS[..3].iter().map(|design| AgentSpec::new(design).into()).collect())
    }
}

impl Editor {
    pub fn new(position: Position, rules: Rules, players: Vec<Player>) -> Self {
        let opinions = players.into_iter().take(MAX_AGENTS).map(Opinion::new).collect();
        let (undo, redo) = Default::default();
        let mut editor = Self {
            position,
            rules,
            opinions,
            brush: Cell::Garbage,
            cursor: None,
            lesson: None,
            evidence: None,
            book: None,
            undo,
            redo,
            stroke: None,
        };
        editor.consult();
        editor
    }

    pub fn from_link(link: &Link) -> Result<Self> {
        link.allow(&["fumen", "board", "queue", "hold", "rules", "agent", "tour"])?;
        if let Some(step) = link.get("tour") {
            return tour::open(text::whole("the step of the tour", step, 1..=LESSONS.len() as u64)? as usize - 1);
        }
        let usual = Self::default();
        let pasted = link.get("fumen").map(str::to_owned).or(link.get("board").map(|rows| rows.replace('/', "\n")));
        let mut position =
            pasted.map_or(Ok(usual.position), |text| position::read(&text, 1).map(|(position, _)| position))?;
        position.queue = link.get("queue").map_or(Ok(position.queue), read_queue)?;
        position.held = link
            .get("hold")
            .map_or(Ok(position.held), |hold| sequence::parse(hold).map(|pieces| pieces.first().copied()))?;
        let players: Vec<Player> = match link.all("agent").count() {
            0 => usual.opinions.into_iter().map(|opinion| opinion.player).collect(),
            1..=MAX_AGENTS => {
                link.all("agent").map(|text| text.parse::<AgentSpec>().map(Player::from)).collect::<Result<_>>()?
            }
            _ => return Err(bad_input!("the position view compares at most {MAX_AGENTS} agents")),
        };
        Ok(Self::new(position, link.get("rules").map_or(Ok(usual.rules), str::parse)?, players))
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new("position");
        link.add("rules", self.rules);
        if self.position.field.height() <= FUMEN_ROWS {
            link.add("fumen", Position { field: self.position.field.clone(), ..Position::default() }.to_fumen());
        } else {
            link.add("board", board::rows(&self.position.field).join("/"));
        }
        link.add("queue", sequence::write(&self.position.queue));
        self.position.held.into_iter().for_each(|held| link.add("hold", held.letter()));
        self.opinions.iter().filter_map(|opinion| opinion.player.spec().ok()).for_each(|spec| link.add("agent", spec));
        link
    }

    /// The game that the agents are shown. They see only as many of the queue's pieces as the rules preview.
    pub fn game(&self) -> Game {
        Game::from_start(&self.position.start(self.rules, 0, true))
    }

    /// Asks every agent again, because the position has changed.
    pub fn consult(&mut self) {
        for index in 0..self.opinions.len() {
            self.opinions[index].query = Query::default();
            self.ask(index);
        }
    }

    fn ask(&mut self, index: usize) {
        let (game, opinion) = (self.game(), &mut self.opinions[index]);
        opinion.focus = 0;
        if game.end().is_none() {
            opinion.query.ask(Work::Explain { game: Box::new(game), player: opinion.player.frozen() });
        }
    }

    pub fn set_spec(&mut self, index: usize, spec: AgentSpec) {
        let opinion = &mut self.opinions[index];
        if opinion.player.spec().is_ok_and(|old| !old.is(spec.design)) {
            opinion.query = Query::default();
        }
        opinion.player = opinion.player.with_spec(spec);
        self.ask(index);
    }

    pub fn add_agent(&mut self) {
        let is_absent =
            |design: &&_| !self.opinions.iter().any(|opinion| opinion.player.spec().is_ok_and(|spec| spec.is(design)));
        let design = DESIGNS.iter().copied().find(is_absent).unwrap_or(DESIGNS[0]);
        self.opinions.push(Opinion::new(AgentSpec::new(design).into()));
        self.ask(self.opinions.len() - 1);
    }

    /// Makes an edit that can be undone.
    pub fn edit(&mut self, position: Position) {
        if position != self.position {
            self.undo.push(std::mem::replace(&mut self.position, position));
            self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO));
            self.redo.clear();
            self.consult();
        }
    }

    pub fn set_queue(&mut self, letters: &str) -> Result<()> {
        read_queue(letters).map(|queue| self.edit(Position { queue, ..self.position.clone() }))
    }

    /// Loads a board or a page of a fumen. One that names no pieces keeps those that were chosen.
    pub fn load(&mut self, text: &str, page: usize) -> Result<()> {
        let (mut position, pages) = position::read(text, page)?;
        if position.queue.is_empty() {
            position.queue = self.position.queue.clone();
        }
        self.book = (pages > 1).then(|| (text.to_owned(), page, pages));
        self.edit(position);
        Ok(())
    }

    /// Paints a cell. A stroke that `begins` on the brush's own colour erases, and is undone as a whole.
    pub fn paint(&mut self, x: usize, y: usize, begins: bool) {
        if x >= WIDTH || y >= usize::from(self.rules.height) {
            return;
        }
        let mut position = self.position.clone();
        let cell = &mut position.field.rows[y][x];
        if begins {
            *cell = *self.stroke.insert(if *cell == self.brush { Cell::Empty } else { self.brush });
            self.edit(position);
        } else if let Some(paint) = self.stroke.filter(|paint| paint != cell) {
            *cell = paint;
            self.position = position;
            self.consult();
        }
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    pub fn can_travel(&self, back: bool) -> bool {
        !if back { &self.undo } else { &self.redo }.is_empty()
    }

    /// Undoes, or redoes.
    pub fn travel(&mut self, back: bool) {
        let (from, to) = if back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        if let Some(position) = from.pop() {
            to.push(std::mem::replace(&mut self.position, position));
            self.consult();
        }
    }

    /// Plays the candidate that an agent has in focus. When the queue runs out, `seed` picks the next piece.
    pub fn play_focused(&mut self, index: usize, seed: u64) {
        let Some(candidate) = self.opinions[index].candidates().get(self.opinions[index].focus) else { return };
        let mut record = Record::new(self.position.start(Rules { rising: false, ..self.rules }, seed, false));
        let took_next = candidate.mv.placement.piece != record.game().current && self.position.held.is_none();
        record.play(candidate.mv);
        let left = self.position.queue.get(1 + usize::from(took_next)..).filter(|left| !left.is_empty());
        let queue = left.map_or(vec![record.game().current], <[_]>::to_vec);
        self.edit(Position { queue, ..Position::of(&record.coloured) });
    }

    /// The agents' boards leave out the empty rows above any move or drawing, so that their cells can be large.
    fn rows_shown(&self) -> u8 {
        let headroom = if self.opinions.iter().any(Opinion::draws_windows) { 8 } else { 5 };
        (self.position.field.height() as u8 + headroom).min(self.rules.height)
    }

    /// The board to paint on, or that of one agent.
    pub fn scene(&self, opinion: Option<usize>) -> Scene {
        let mut scene = Scene::board(&self.rules, &self.position.field);
        let Some(opinion) = opinion.and_then(|index| self.opinions.get(index)) else {
            let outline =
                |(x, y)| Mark::Area { left: x as f32, bottom: y as f32, width: 1.0, height: 1.0, tone: Tone::Good };
            scene.marks.extend(self.cursor.map(outline));
            return scene;
        };
        let shown = || opinion.candidates().iter().take(SHOWN).enumerate();
        for (rank, candidate) in
            shown().filter(|(rank, _)| *rank != opinion.focus).chain(shown().skip(opinion.focus).take(1))
        {
            scene.add_ghost(candidate.mv.placement, &(rank + 1).to_string(), rank == opinion.focus);
        }
        scene.rows = self.rows_shown();
        if let Some(found) = opinion.query.explanation().filter(|_| opinion.shows_thinking) {
            scene.marks.clone_from(&found.insight.marks);
        }
        // Digits along the surface would lie under the ghosts and their ranks, so they line up at the top.
        for mark in scene.marks.iter_mut().filter(|_| !opinion.draws_windows()) {
            if let Mark::Label { y, .. } = mark {
                *y = f32::from(scene.rows) - 0.5;
            }
        }
        scene
    }
}

fn read_queue(letters: &str) -> Result<Vec<crate::engine::Piece>> {
    Some(sequence::parse(letters)?)
        .filter(|queue| queue.len() <= MAX_QUEUE)
        .ok_or_else(|| bad_input!("a queue holds at most {MAX_QUEUE} pieces"))
}
