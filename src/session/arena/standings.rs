//! How a round stands. It owns all that it says, so the standings of a finished round never change.

use super::lineup::Badge;
use crate::engine::{Contest, End};
use crate::formats::sheet::{Entry, Sheet};
use crate::session::stage::{Counts, Seat, SeatId, Stage};
use crate::session::wording::{count, counted};

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub badge: Badge,
    /// From 1. Equals share a place.
    pub place: usize,
    /// What the contest counts.
    pub tally: u64,
    pub score: u64,
    pub lines: u64,
    pub pieces: u64,
    pub attack: u64,
    pub height: u8,
    /// In a dig race, the garbage that it has yet to clear.
    pub rows_left: u64,
    pub end: Option<End>,
    pub is_human: bool,
    /// More than one player or setting made its moves.
    pub changed_hands: bool,
    pub counts: Counts,
}

impl Standing {
    fn of(seat: &Seat, badge: Badge, place: usize, contest: Contest) -> Self {
        let game = seat.game();
        Self {
            badge,
            place,
            tally: contest.tally(game),
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            attack: game.attack,
            height: game.board.max_height(),
            rows_left: game.view().dig.left().into(),
            end: game.end(),
            is_human: seat.is_human(),
            changed_hands: seat.changed_hands(),
            counts: seat.counts().clone(),
        }
    }

    pub fn is_out(&self) -> bool {
        self.end.is_some_and(End::is_loss)
    }

    /// Whether it has finished a dig race.
    pub fn has_cleared(&self) -> bool {
        self.end == Some(End::Cleared)
    }

    /// The share of its moves that its fallback made.
    pub fn fallback_share(&self) -> f64 {
        self.counts.fallback_moves as f64 / self.pieces.max(1) as f64
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub contest: Contest,
    pub limit: u64,
    pub is_final: bool,
    pub went_to_tie_break: bool,
    /// In the order of the seats.
    pub seats: Vec<Standing>,
}

impl Standings {
    pub(super) fn of(stage: &Stage, badges: &[Badge]) -> Self {
        let mut seats = Vec::new();
        for (seat, place) in stage.seats().iter().zip(stage.places()) {
            if let Some(badge) = badges.iter().find(|badge| badge.id == seat.id()) {
                seats.push(Standing::of(seat, badge.clone(), place, stage.contest()));
            }
        }
        Self {
            contest: stage.contest(),
            limit: stage.limit(),
            is_final: stage.is_over(),
            went_to_tie_break: stage.went_to_tie_break(),
            seats,
        }
    }

    pub fn seat(&self, id: SeatId) -> Option<&Standing> {
        self.seats.iter().find(|standing| standing.badge.id == id)
    }

    /// The first place first.
    pub fn ranked(&self) -> Vec<&Standing> {
        let mut ranked: Vec<&Standing> = self.seats.iter().collect();
        ranked.sort_by_key(|standing| standing.place);
        ranked
    }

    /// Those in first place.
    pub fn leaders(&self) -> Vec<&Standing> {
        self.seats.iter().filter(|standing| standing.place == 1).collect()
    }

    /// The one in first place, if it is alone there and has rivals.
    pub fn sole_leader(&self) -> Option<&Standing> {
        match self.leaders()[..] {
            [leader] if self.seats.len() > 1 => Some(leader),
            _ => None,
        }
    }

    /// The most pieces that any seat has played.
    pub fn pieces(&self) -> u64 {
        self.seats.iter().map(|standing| standing.pieces).max().unwrap_or(0)
    }

    /// Whether it is a dig race that some have not finished. Only when all have do the pieces alone compare them.
    fn has_rows_left(&self) -> bool {
        self.contest == Contest::Dig && !self.seats.iter().all(Standing::has_cleared)
    }

    /// The figure beside a seat's name, and what that counts.
    pub fn figure(&self, standing: &Standing) -> (u64, &'static str) {
        let (figure, unit) = match self.contest {
            Contest::Dig if standing.has_cleared() => (standing.pieces, "pieces"),
            Contest::Dig => {
                return (standing.rows_left, if standing.rows_left == 1 { "row left" } else { "rows left" });
            }
            // Lasting decides a battle, unless several last to its end.
            Contest::Battle if self.is_final && !self.went_to_tie_break => (standing.pieces, "pieces"),
            _ => (standing.tally, self.contest.info().unit),
        };
        (figure, if figure == 1 { unit.trim_end_matches('s') } else { unit })
    }

    /// The length of a seat's bar, from 0 to 1. Longer is better.
    pub fn bar(&self, standing: &Standing) -> f64 {
        if self.contest == Contest::Dig && !self.has_rows_left() {
            return self.ranked()[0].pieces as f64 / standing.pieces.max(1) as f64;
        }
        if self.contest == Contest::Battle && self.is_final && !self.went_to_tie_break {
            return standing.pieces as f64 / self.pieces().max(1) as f64;
        }
        // While they dig it is full at the finish, and elsewhere at the leader's figure.
        let most = self.seats.iter().map(|other| other.tally + other.rows_left).max().unwrap_or(0);
        standing.tally as f64 / most.max(1) as f64
    }

    /// The note after a seat's figure: mostly how far it is behind.
    pub fn gap(&self, standing: &Standing) -> String {
        let first = self.ranked()[0];
        match self.contest {
            contest if self.is_final && self.sole_leader() == Some(standing) => {
                if contest.info().has_winner { "winner" } else { "furthest" }.to_owned()
            }
            _ if standing.is_out() => "out".to_owned(),
            Contest::Dig if !standing.has_cleared() => counted(standing.pieces, "piece"),
            Contest::Survival => format!("{} high", standing.height),
            Contest::Dig if standing.pieces > first.pieces => format!("+{}", count(standing.pieces - first.pieces)),
            _ if standing.tally < first.tally => format!("−{}", count(first.tally - standing.tally)),
            _ if standing.place > 1 || self.sole_leader().is_none() => String::new(),
            _ => "leader".to_owned(),
        }
    }

    pub fn sheet(&self) -> Sheet {
        let mut sheet =
            Sheet::new(["place", "player", "points", "lines", "pieces", "garbage", "fallback", "ms a move"]);
        for standing in self.ranked() {
            let counts = &standing.counts;
            sheet.rows.push(vec![
                Entry::Count(standing.place as u64),
                Entry::text(&standing.badge.name),
                Entry::Count(standing.score),
                Entry::Count(standing.lines),
                Entry::Count(standing.pieces),
                Entry::Count(standing.attack),
                Entry::Share(standing.fallback_share()),
                Entry::Number(1e3 * counts.thinking_seconds / counts.thought_moves.max(1) as f64),
            ]);
        }
        if self.contest == Contest::Dig {
            // What decides the race comes first.
            sheet.columns.insert(2, "rows left".to_owned());
            for (row, standing) in sheet.rows.iter_mut().zip(self.ranked()) {
                row.insert(2, Entry::Count(standing.rows_left));
            }
        }
        sheet
    }
}
