//! A stretch of a game with the grades that have come in, and what they add up to.

use serde_json::{Value, json};
use strum::VariantArray;

use super::faults::reason;
use super::reason::{Reason, spelled};
use super::subject::{Aims, Subject, Turn};
use crate::agents::{Appraisal, Grade};
use crate::engine::{Aim, Move, View};
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};
use crate::text::grouped;

/// The accuracy of a move that is only just a blunder, as a share of the best move's.
const ACCURACY_OF_A_BLUNDER: f64 = 0.25;
const WORST_MOMENTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub appraisal: Appraisal,
    /// What the played move does worse. The best move has none.
    pub reason: Option<Reason>,
}

impl Judgement {
    /// `view` is that of the turn's start.
    pub fn new(view: &View<'_>, appraisal: Appraisal) -> Self {
        let reason = (appraisal.grade() > Grade::Best).then(|| reason(view, &appraisal));
        Self { appraisal, reason }
    }

    /// In a few sentences.
    pub fn verdict(&self) -> String {
        let fault = match self.reason {
            None => "The planner finds nothing better.".to_owned(),
            Some(reason) => format!("This move {reason}. That costs about {}.", self.loss_in_words()),
        };
        match self.appraisal.perfect_clear_in {
            None => fault,
            Some(1) => format!("A perfect clear. {fault}"),
            Some(pieces) => format!("It leads to a perfect clear in {}. {fault}", spelled(pieces, "piece")),
        }
    }

    /// Such as `2.3 pieces`. It is rounded down, so that it never reads as the loss of a worse grade.
    pub fn loss_in_words(&self) -> String {
        let loss = self.appraisal.loss;
        let (decimals, steps_in_one) = match loss {
            10.0.. => (0, 1.0),
            0.1.. => (1, 10.0),
            _ => (2, 100.0),
        };
        format!("{} {}", grouped((loss * steps_in_one).floor() / steps_in_one, decimals), self.appraisal.unit())
    }
}

pub struct Review {
    aim: Aim,
    aims: Aims,
    /// The numbers of the stretch's first and last move, from 1.
    first: usize,
    last: usize,
    /// The moves of the whole game.
    length: usize,
    turns: Vec<Turn>,
    /// One for each turn. They may come in any order.
    judgements: Vec<Option<Judgement>>,
}

impl Review {
    /// The moves of a stretch, unless more are asked for: a whole marathon, and seconds of work.
    pub const DEFAULT_MOVES: usize = 500;

    /// Up to `moves` moves from number `first` on, none of them graded yet. With no `aim`, it has the game's own.
    pub fn new(subject: &Subject, aim: Option<Aim>, first: usize, moves: usize) -> Result<Self> {
        let aims = subject.aims()?;
        let aim = aim.unwrap_or(aims.own);
        if !aims.allowed.contains(&aim) {
            return Err(match aims.allowed[..] {
                [fixed] => bad_input!("this game's rules decide its aim, which is `{fixed}`"),
                _ => bad_input!("only a dig race, or a fumen that starts on grey rows, can be judged as `dig`"),
            });
        }
        let skipped = first.saturating_sub(1);
        let (mut turns, length) = subject.turns(skipped..skipped.saturating_add(moves), aim)?;
        if length == 0 {
            return Err(bad_input!("this game has no move to review"));
        }
        if skipped >= length {
            return Err(bad_input!("there is no move {first}; the last is {length}"));
        }
        if turns.is_empty() {
            return Err(bad_input!("none of these pieces could have been played where it lies"));
        }
        for turn in &mut turns {
            turn.before.game.set_aim(aim);
        }
        let last = length.min(skipped + moves);
        Ok(Self { aim, aims, first: skipped + 1, last, length, judgements: vec![None; turns.len()], turns })
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    pub fn aims(&self) -> &Aims {
        &self.aims
    }

    pub fn first(&self) -> usize {
        self.first
    }

    pub fn has_later_moves(&self) -> bool {
        self.last < self.length
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// That of a turn, by its index among [`Review::turns`].
    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(index)?.as_ref()
    }

    pub fn add(&mut self, index: usize, appraisal: Appraisal) {
        self.judgements[index] = Some(Judgement::new(&self.turns[index].before.game.view(), appraisal));
    }

    /// The turns that have a grade, in order, each with its index.
    pub fn graded(&self) -> impl Iterator<Item = (usize, &Turn, &Judgement)> {
        let pairs = self.turns.iter().zip(&self.judgements).enumerate();
        pairs.filter_map(|(index, (turn, judgement))| Some((index, turn, judgement.as_ref()?)))
    }

    /// From 0 to 100, over the moves that have a grade.
    pub fn accuracy(&self) -> Option<f64> {
        let of_move = |judgement: &Judgement| 100.0 * libm::pow(ACCURACY_OF_A_BLUNDER, judgement.appraisal.severity());
        let accuracies: Vec<f64> = self.judgements.iter().flatten().map(of_move).collect();
        (!accuracies.is_empty()).then(|| accuracies.iter().sum::<f64>() / accuracies.len() as f64)
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.judgements.iter().flatten().filter(|judgement| judgement.appraisal.grade() == grade).count()
    }

    /// The few inaccuracies, mistakes and blunders that lost most, the worst first.
    pub fn worst_moments(&self) -> Vec<(usize, &Turn, &Judgement)> {
        let mut faults: Vec<_> = self.graded().collect();
        faults.retain(|(_, _, judgement)| judgement.appraisal.grade() >= Grade::Inaccuracy);
        faults.sort_by(|(_, _, a), (_, _, b)| b.appraisal.loss.total_cmp(&a.appraisal.loss));
        faults.truncate(WORST_MOMENTS);
        faults
    }

    /// What losses count, in the plural.
    pub fn unit(&self) -> &'static str {
        self.loss_of_one().unit()
    }

    /// The least loss that makes a blunder.
    pub fn blunder(&self) -> f64 {
        1.0 / self.loss_of_one().severity()
    }

    fn loss_of_one(&self) -> Appraisal {
        Appraisal { aim: self.aim, loss: 1.0, ..Appraisal::default() }
    }

    /// What it leaves out, a sentence each.
    pub fn omissions(&self) -> Vec<String> {
        let [first, last, length] = [self.first, self.last, self.length].map(|number| grouped(number as f64, 0));
        let mut sentences = Vec::new();
        if self.first > 1 || self.has_later_moves() {
            sentences.push(format!("This review covers moves {first} to {last} of {length}."));
        }
        match self.last + 1 - self.first - self.turns.len() {
            0 => {}
            1 => sentences.push("One piece is left out, as it could not have been played where it lies.".to_owned()),
            many => sentences
                .push(format!("{many} pieces are left out, as they could not have been played where they lie.")),
        }
        sentences
    }

    /// A row for each move that has a grade.
    pub fn sheet(&self) -> Sheet {
        self.sheet_of(self.graded())
    }

    pub fn sheet_of<'a>(&self, moves: impl IntoIterator<Item = (usize, &'a Turn, &'a Judgement)>) -> Sheet {
        let lost = format!("{} lost", self.unit());
        let mut sheet = Sheet::new(["move", "grade", &lost, "played", "better", "reason"]);
        for (_, turn, Judgement { appraisal, reason }) in moves {
            let better = appraisal.best.first().filter(|_| reason.is_some());
            sheet.rows.push(vec![
                Entry::Count(turn.number as u64),
                Entry::text(appraisal.grade()),
                Entry::Number(appraisal.loss),
                Entry::text(turn.played),
                better.map_or(Entry::Blank, Entry::text),
                reason.map_or(Entry::Blank, Entry::text),
            ]);
        }
        sheet
    }

    pub fn json(&self) -> Value {
        let in_words = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>();
        let move_json = |(_, turn, Judgement { appraisal, reason }): (usize, &Turn, &Judgement)| {
            json!({
                "move": turn.number,
                "loss": appraisal.loss,
                "grade": appraisal.grade(),
                "reason": reason.map(|reason| reason.to_string()),
                "perfect_clear_in": appraisal.perfect_clear_in,
                "played": in_words(&appraisal.played),
                "best": in_words(&appraisal.best),
            })
        };
        let mut grades = json!({});
        for &grade in Grade::VARIANTS {
            grades[grade.to_string()] = self.count(grade).into();
        }
        json!({
            "aim": self.aim,
            "unit": self.unit(),
            "from": self.first,
            "to": self.last,
            "pieces": self.length,
            "accuracy": self.accuracy(),
            "grades": grades,
            "worst": self.worst_moments().iter().map(|(_, turn, _)| turn.number).collect::<Vec<_>>(),
            "moves": self.graded().map(move_json).collect::<Vec<_>>(),
        })
    }
}
