//! All that the position view shows, as one value. Its link holds it, and each step of Undo is one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::agents::spec_text::opening_seats;
use crate::agents::{AgentSpec, roles};
use crate::engine::{Aim, Game, Piece, Rules, Start, board_text};
use crate::error::{Result, bad_input, pick_variant};
use crate::formats::fumen::FUMEN_ROWS;
use crate::formats::link::Link;
use crate::formats::position::{self, Position};
use crate::formats::sequence;
use crate::lab::Player;
use crate::session::agent_edit::EditableAgent;
use crate::session::setups::stored_as_link;
use crate::session::storage::{Kind, Label, Value, agent_titles};
use crate::session::wording::{counted, shortened};
use crate::text;

pub(super) const MAX_AGENTS: usize = 4;
const MAX_QUEUE_LENGTH: usize = 1000;
/// A longer fumen would not fit in a link once it is escaped, so the link holds only the page on show.
const MAX_LINKED_FUMEN_LENGTH: usize = 20_000;
const FIRST_BOARD: &str = "J.........\nJJJ...OO..\nZZLL.SOOT.\nIZZLSSTTT.\nIIILSJJLL.";

/// The page on show, of a fumen that has several.
#[derive(Clone, Debug, PartialEq)]
pub struct FumenPage {
    pub(super) fumen: String,
    /// From 1.
    pub number: usize,
    pub of: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Study {
    pub position: Position,
    /// Present while the board is still that of the page.
    pub page: Option<FumenPage>,
    pub rules: Rules,
    /// Under a dig race's rules, a board with garbage is judged as a dig whatever this says.
    pub aim: Aim,
    /// By id, which is also their order.
    pub agents: BTreeMap<u32, EditableAgent>,
}

impl Default for Study {
    fn default() -> Self {
        let position =
            Position { field: board_text::parse(FIRST_BOARD).unwrap_or_default(), held: None, queue: vec![Piece::T] };
        Self::new(position, Rules::GUIDELINE, opening_seats().into_iter().map(Player::from).collect())
    }
}

stored_as_link!(Study, link);

impl Value for Study {
    fn label(&self) -> Label {
        let rows = counted(self.position.field.height() as u64, "row");
        Label {
            kind: Kind::Position,
            title: shortened(&format!("Position: {rows}, with {} to play", sequence::write(&self.position.queue))),
            detail: agent_titles(self.agents.values().map(EditableAgent::spec)),
            tag: String::new(),
        }
    }
}

impl Study {
    pub fn new(position: Position, rules: Rules, players: Vec<Player>) -> Self {
        let agents = (1..).zip(players.into_iter().filter_map(EditableAgent::of).take(MAX_AGENTS)).collect();
        Self { position, page: None, rules, aim: Aim::default(), agents }
    }

    pub fn from_link(link: &Link) -> Result<Self> {
        link.allow(&["fumen", "page", "board", "queue", "hold", "rules", "aim", "agent"])?;
        let mut study = Self::default();
        let board = link.get("board").map(|rows| rows.replace('/', "\n"));
        if let Some(pasted) = link.get("fumen").or(board.as_deref()) {
            let page = link.get("page").map_or(Ok(1), |page| text::whole("the page", page, 1..=u32::MAX.into()))?;
            study.position = Position::default();
            if !pasted.trim().is_empty() {
                study.load(pasted, page as usize)?;
            }
        }
        if let Some(queue) = link.get("queue") {
            study.set_queue(queue)?;
        }
        if let Some(hold) = link.get("hold") {
            study.position.held = sequence::parse(hold)?.first().copied();
        }
        if let Some(rules) = link.get("rules") {
            study.rules = rules.parse()?;
        }
        if let Some(aim) = link.get("aim") {
            study.set_aim(pick_variant::<Aim>("aim", aim)?.check(study.rules)?);
        }
        let specs: Vec<AgentSpec> = link.all("agent").map(str::parse).collect::<Result<_>>()?;
        if specs.len() > MAX_AGENTS {
            return Err(bad_input!("the position view compares at most {MAX_AGENTS} agents"));
        }
        if !specs.is_empty() {
            study.agents = (1..).zip(specs.into_iter().map(EditableAgent::new)).collect();
        }
        Ok(study)
    }

    pub fn link(&self) -> Link {
        let Position { field, held, queue } = &self.position;
        let page = self.page.as_ref().filter(|page| page.fumen.len() <= MAX_LINKED_FUMEN_LENGTH);
        let mut link = Link::new("position");
        link.add("rules", self.rules);
        if self.aim != Aim::default() {
            link.add("aim", self.aim);
        }
        if let Some(page) = page {
            link.add("fumen", &page.fumen);
            link.add("page", page.number);
        } else if field.height() <= FUMEN_ROWS {
            link.add("fumen", Position { field: field.clone(), ..Position::default() }.to_fumen());
        } else {
            link.add("board", board_text::rows(field).join("/"));
        }
        link.add("queue", sequence::write(queue));
        // A page may bring a held piece of its own, so there even an empty hold is said.
        if held.is_some() || page.is_some() {
            link.add("hold", sequence::write(held.as_slice()));
        }
        for agent in self.agents.values() {
            link.add("agent", agent.spec());
        }
        link
    }

    pub fn left_out_of_link(&self) -> Vec<&'static str> {
        let mut left_out = Vec::new();
        if self.page.as_ref().is_some_and(|page| page.fumen.len() > MAX_LINKED_FUMEN_LENGTH) {
            left_out.push("It holds only this page of the fumen.");
        }
        if self.agents.values().any(|agent| agent.player().own_model().is_some()) {
            left_out.push("It uses the built-in learned table in place of yours.");
        }
        left_out
    }

    /// The aim of a dig race follows from the rules, and ends with its last row.
    pub fn set_aim(&mut self, aim: Aim) {
        self.aim = if aim == Aim::Dig { Aim::default() } else { aim };
    }

    /// A game from here. A board with no garbage is no dig race, since that would begin by raising it.
    pub fn start(&self, seed: u64) -> Start {
        let dig = if self.position.field.garbage_rows() > 0 { self.rules.dig } else { 0 };
        Start { aim: self.aim, ..self.position.start(Rules { dig, ..self.rules }, seed, false) }
    }

    /// The game that the agents are shown. They see only as many of the queue's pieces as the rules preview.
    pub fn game(&self) -> Game {
        Game::from_start(&Start { script_only: true, ..self.start(0) })
    }

    pub fn set_queue(&mut self, letters: &str) -> Result<()> {
        let queue = sequence::parse(letters)?;
        if queue.len() > MAX_QUEUE_LENGTH {
            return Err(bad_input!("a queue holds at most {MAX_QUEUE_LENGTH} pieces"));
        }
        self.position.queue = queue;
        Ok(())
    }

    /// Loads a board or a page of a fumen. One that names no pieces keeps those that were chosen.
    pub fn load(&mut self, text: &str, number: usize) -> Result<()> {
        let (mut position, of) = position::read(text, number)?;
        position.queue.truncate(MAX_QUEUE_LENGTH);
        if position.queue.is_empty() {
            position.queue = std::mem::take(&mut self.position.queue);
            position.held = position.held.or(self.position.held);
        }
        self.position = position;
        self.page = (of > 1).then(|| FumenPage { fumen: text.trim().to_owned(), number, of });
        Ok(())
    }

    /// Adds an agent of a kind that is not there yet, if there is one.
    pub fn add_agent(&mut self) {
        if self.agents.len() < MAX_AGENTS {
            let present: Vec<&AgentSpec> = self.agents.values().map(EditableAgent::spec).collect();
            let id = self.agents.keys().last().map_or(1, |last| last + 1);
            self.agents.insert(id, EditableAgent::new(roles::newcomer(&present)));
        }
    }

    /// The last agent stays.
    pub fn remove_agent(&mut self, id: u32) {
        if self.agents.len() > 1 {
            self.agents.remove(&id);
        }
    }
}
