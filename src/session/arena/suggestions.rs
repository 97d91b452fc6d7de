//! Experiments worth trying on the arena as it stands.

use super::lineup::{Badge, Lineup, LineupEntry};
use crate::agents::{AgentSpec, roles};
use crate::engine::Contest;
use crate::session::agent_edit::AgentEdit;
use crate::session::setups::RoundSetup;
use crate::session::stage::SeatId;

pub(super) enum Change {
    Edit(SeatId, AgentEdit),
    Contest(Contest),
    AddSeat(AgentSpec),
}

pub(super) struct Suggestion {
    pub question: String,
    pub change: Change,
}

/// Changes to seats and to the contest take turns. None of them is in force already.
pub(super) fn suggestions(round: &RoundSetup, lineup: &Lineup, favourite: Option<&Badge>) -> Vec<Suggestion> {
    let mut lists: Vec<Vec<Suggestion>> = lineup.entries().iter().map(for_seat).collect();
    lists.insert(1, for_contest(round, lineup, favourite));
    let mut numbered: Vec<(usize, Suggestion)> =
        lists.into_iter().flat_map(|list| list.into_iter().enumerate()).collect();
    // The first of every list, then the second of every list, and so on.
    numbered.sort_by_key(|&(number, _)| number);
    numbered.into_iter().map(|(_, suggestion)| suggestion).collect()
}

fn for_seat(entry: &LineupEntry) -> Vec<Suggestion> {
    let spec = entry.agent.spec();
    let mut found = Vec::new();
    for suggestion in spec.design.suggestions {
        if let Ok(param) = spec.index_of(suggestion.key)
            && spec.values()[param] != suggestion.value
        {
            found.push(Suggestion {
                question: format!("{}. {}", spec.title(), suggestion.question),
                change: Change::Edit(entry.id, AgentEdit::Set { param, value: suggestion.value }),
            });
        }
    }
    found
}

fn for_contest(round: &RoundSetup, lineup: &Lineup, favourite: Option<&Badge>) -> Vec<Suggestion> {
    let who = match favourite {
        Some(badge) if !badge.is_you() => format!("does {} still win?", badge.name),
        _ => "who wins then?".to_owned(),
    };
    let mut found = Vec::new();
    if !round.contest.info().rising_garbage {
        found.push(Suggestion { question: format!("Add garbage: {who}"), change: Change::Contest(Contest::Survival) });
    }
    if !round.contest.info().sends_garbage && lineup.entries().len() > 1 {
        let question = format!("Let them attack each other: {who}");
        found.push(Suggestion { question, change: Change::Contest(Contest::Battle) });
    }
    if round.contest != Contest::Dig {
        let question = format!("Bury them, and race to the bottom: {who}");
        found.push(Suggestion { question, change: Change::Contest(Contest::Dig) });
    }
    let challenger = roles::opponent();
    if !lineup.is_full() && lineup.entries().iter().all(|entry| *entry.agent.spec() != challenger) {
        let question = format!("Bring in a challenger that was tuned to attack: {who}");
        found.push(Suggestion { question, change: Change::AddSeat(challenger) });
    }
    found
}
