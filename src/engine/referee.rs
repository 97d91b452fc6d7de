//! The one referee of a match, for the lab and the page alike: whose turn it is, where garbage goes, when it is over
//! and who won. It holds no games. Whoever does shows them to it after every lock.

use serde::{Deserialize, Serialize};

use super::{Contest, Game, Merit};

/// Something that holds one of a match's games.
pub trait HoldsGame {
    fn game(&self) -> &Game;
    /// Queues an opponent's garbage.
    fn receive(&mut self, lines: u32);
    /// Ends the game if it has used up `limit` pieces.
    fn cap_at(&mut self, limit: u64);
}

impl HoldsGame for Game {
    fn game(&self) -> &Game {
        self
    }

    fn receive(&mut self, lines: u32) {
        Game::receive(self, lines);
    }

    fn cap_at(&mut self, limit: u64) {
        Game::cap_at(self, limit);
    }
}

/// When the garbage of a battle arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timing {
    /// Everyone locks one piece, then garbage is delivered. Agents battle so, which makes their speed irrelevant.
    Turns,
    /// Everyone plays at their own pace and garbage arrives at once, as when a person takes part.
    RealTime,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Referee {
    contest: Contest,
    /// Each player's limit of pieces.
    limit: u64,
    timing: Timing,
    /// For each player that has moved in this turn, the garbage that it sent.
    sent: Vec<Option<u32>>,
}

impl Referee {
    pub fn new(contest: Contest, limit: u64, timing: Timing, players: usize) -> Self {
        Self { contest, limit, timing, sent: vec![None; players] }
    }

    pub fn contest(&self) -> Contest {
        self.contest
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// Stops taking turns for the rest of the match, because a person has joined it.
    pub fn go_real_time(&mut self, entrants: &mut [impl HoldsGame]) {
        self.timing = Timing::RealTime;
        self.end_turn(entrants);
    }

    /// How many pieces a player may lock before the referee must be asked again.
    pub fn moves_allowed(&self, entrants: &[impl HoldsGame], player: usize) -> u64 {
        let game = entrants[player].game();
        if game.end().is_some() || self.sent[player].is_some() || self.is_decided(entrants) {
            return 0;
        }
        let left = self.limit.saturating_sub(game.pieces());
        // Garbage may arrive after any piece, and the next move must be made in view of it.
        if self.contest.info().sends_garbage { left.min(1) } else { left }
    }

    /// Takes note that a player has locked a piece and sent `garbage`, or has forfeited and sent none.
    pub fn after_move(&mut self, entrants: &mut [impl HoldsGame], player: usize, garbage: u32) {
        entrants[player].cap_at(self.limit);
        if !self.contest.info().sends_garbage {
            return;
        }
        self.sent[player] = Some(garbage);
        let is_awaited = |other: usize| self.sent[other].is_none() && entrants[other].game().end().is_none();
        if self.timing == Timing::RealTime || !(0..entrants.len()).any(is_awaited) {
            self.end_turn(entrants);
        }
    }

    fn end_turn(&mut self, entrants: &mut [impl HoldsGame]) {
        for sender in 0..entrants.len() {
            if let Some(lines @ 1..) = self.sent[sender].take()
                && let Some(target) = target_of(entrants, sender)
            {
                entrants[target].receive(lines);
            }
        }
    }

    pub fn is_decided(&self, entrants: &[impl HoldsGame]) -> bool {
        let is_mid_turn = self.sent.iter().any(Option::is_some);
        let all_ended = entrants.iter().all(|entrant| entrant.game().end().is_some());
        let one_is_left = self.contest.info().sends_garbage && entrants.len() > 1 && standing(entrants) <= 1;
        !is_mid_turn && (all_ended || one_is_left)
    }

    /// Each player's place as things stand, from 1.
    pub fn places(&self, entrants: &[impl HoldsGame]) -> Vec<usize> {
        let objective = self.contest.objective(self.limit);
        let merits: Vec<Merit> = entrants.iter().map(|entrant| objective.merit(entrant.game())).collect();
        objective.places(&merits)
    }

    /// Whether a battle ended with several players standing, so that attack decided between them.
    pub fn went_to_tie_break(&self, entrants: &[impl HoldsGame]) -> bool {
        self.contest.info().sends_garbage && self.is_decided(entrants) && standing(entrants) > 1
    }
}

fn standing(entrants: &[impl HoldsGame]) -> usize {
    entrants.iter().filter(|entrant| !entrant.game().is_lost()).count()
}

/// Who receives a player's garbage: the next in line that is still playing.
fn target_of(entrants: &[impl HoldsGame], sender: usize) -> Option<usize> {
    let count = entrants.len();
    (1..count).map(|step| (sender + step) % count).find(|&player| entrants[player].game().end().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{End, Rules};

    fn battle(timing: Timing, limit: u64, players: usize) -> (Referee, Vec<Game>) {
        (Referee::new(Contest::Battle, limit, timing, players), vec![Game::new(Rules::GUIDELINE, 1); players])
    }

    fn lock(referee: &mut Referee, games: &mut [Game], player: usize, garbage: u32) {
        let first = games[player].view().moves()[0];
        games[player].apply(first);
        referee.after_move(games, player, garbage);
    }

    #[test]
    fn in_turns_garbage_waits_until_everyone_has_moved() {
        let (mut referee, mut games) = battle(Timing::Turns, 100, 3);
        lock(&mut referee, &mut games, 0, 4);
        lock(&mut referee, &mut games, 1, 0);
        assert_eq!([0, 1, 2].map(|player| referee.moves_allowed(&games, player)), [0, 0, 1]);
        assert_eq!(games[1].view().pending, 0);
        lock(&mut referee, &mut games, 2, 2);
        assert_eq!([0, 1, 2].map(|player| games[player].view().pending), [2, 4, 0]);
        assert_eq!(referee.moves_allowed(&games, 0), 1);
    }

    #[test]
    fn in_real_time_garbage_arrives_at_once_and_passes_over_those_who_are_out() {
        let (mut referee, mut games) = battle(Timing::RealTime, 100, 3);
        games[1].forfeit();
        lock(&mut referee, &mut games, 0, 4);
        assert_eq!((games[2].view().pending, referee.moves_allowed(&games, 0)), (4, 1));
    }

    #[test]
    fn a_turn_is_played_out_before_a_battle_is_decided() {
        let (mut referee, mut games) = battle(Timing::Turns, 100, 2);
        games[0].forfeit();
        referee.after_move(&mut games, 0, 0);
        assert!(!referee.is_decided(&games));
        lock(&mut referee, &mut games, 1, 0);
        assert!(referee.is_decided(&games));
        assert!(!referee.went_to_tie_break(&games));
        assert_eq!(referee.places(&games), [2, 1]);
    }

    #[test]
    fn at_the_limit_attack_breaks_the_tie() {
        let (mut referee, mut games) = battle(Timing::Turns, 1, 2);
        games[1].attack = 3;
        lock(&mut referee, &mut games, 0, 0);
        lock(&mut referee, &mut games, 1, 0);
        assert_eq!((games[0].end(), referee.places(&games)), (Some(End::Capped), vec![2, 1]));
        assert!(referee.went_to_tie_break(&games));
    }
}
