//! A round-robin of one contest over many seeds.

use litemap::LiteMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::job::arguments;
use super::rating::{Wins, ratings};
use super::setup::Setup;
use super::stats::is_clear_lead;
use super::tasks::bout::Bout;
use super::{Figure, Job, Player, Report, Schedule, Task};
use crate::engine::Contest;
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};
use crate::order::sort_by;

const MAX_PLAYERS: usize = 16;

#[derive(Clone, Debug, Default, Serialize)]
struct Standing {
    index: usize,
    agent: String,
    rating: f64,
    ci95: [f64; 2],
    wins: u64,
    draws: u64,
    losses: u64,
    bouts: u64,
    pieces: u64,
    score: u64,
    attack: u64,
    fallback_moves: u64,
}

pub(crate) struct Tournament {
    contest: Contest,
    setup: Setup,
    players: Vec<Player>,
    /// Who meets in each bout of a seed: every pair in a battle, and otherwise all at once.
    groups: Vec<Vec<usize>>,
    issued: u64,
    merged: u64,
    early: LiteMap<u64, Box<Bout>>,
    totals: Vec<Standing>,
    seeds: Vec<Wins>,
}

impl Tournament {
    pub fn new(contest: Contest, setup: Setup, players: &[Player]) -> Result<Self> {
        let count = players.len();
        if !(2..=MAX_PLAYERS).contains(&count) {
            return Err(bad_input!("a match needs from 2 to {MAX_PLAYERS} agents"));
        }
        if !contest.info().has_winner {
            return Err(bad_input!("open play has no winner; a match is a race, survival or a battle"));
        }
        let groups = match contest {
            Contest::Battle => (0..count).flat_map(|a| (a + 1..count).map(move |b| vec![a, b])).collect(),
            _ => vec![(0..count).collect()],
        };
        let players: Vec<Player> = players.iter().map(Player::frozen).collect();
        let totals = (0..count)
            .map(|index| Standing { index, agent: players[index].to_string(), ..Standing::default() })
            .collect();
        Ok(Self {
            contest,
            setup,
            players,
            groups,
            issued: 0,
            merged: 0,
            early: LiteMap::new(),
            totals,
            seeds: Vec::new(),
        })
    }

    fn bouts(&self) -> u64 {
        self.setup.games * self.groups.len() as u64
    }

    fn merge(&mut self, bout: &Bout) {
        let (groups, count) = (self.groups.len() as u64, self.players.len());
        let (group, places) = (&self.groups[(self.merged % groups) as usize], bout.places());
        let seed = (self.merged / groups) as usize;
        self.seeds.resize(seed + 1, vec![vec![0.0; count]; count]);
        for (seat, &player) in group.iter().enumerate() {
            let (total, game) = (&mut self.totals[player], &bout.games[seat]);
            total.bouts += 1;
            total.pieces += game.pieces();
            total.score += game.score();
            total.attack += game.attack;
            total.fallback_moves += bout.fallback_moves[seat];
            for (other, &rival) in group.iter().enumerate().filter(|&(other, _)| other != seat) {
                let (tally, won) = match places[seat].cmp(&places[other]) {
                    std::cmp::Ordering::Less => (&mut total.wins, 1.0),
                    std::cmp::Ordering::Equal => (&mut total.draws, 0.5),
                    std::cmp::Ordering::Greater => (&mut total.losses, 0.0),
                };
                *tally += 1;
                self.seeds[seed][player][rival] += won;
            }
        }
        self.merged += 1;
    }

    fn standings(&self) -> Vec<Standing> {
        let rated = self.totals.iter().zip(ratings(self.players.len(), &self.seeds));
        let mut standings: Vec<Standing> =
            rated.map(|(total, (rating, ci95))| Standing { rating, ci95, ..total.clone() }).collect();
        sort_by(&mut standings, |a, b| b.rating.total_cmp(&a.rating));
        standings
    }

    /// How the first in the table has fared against the second.
    fn finding(&self, standings: &[Standing]) -> String {
        let (first, second) = (&standings[0], &standings[1]);
        let won = |a: &Standing, b: &Standing| self.seeds.iter().filter(|wins| wins[a.index][b.index] == 1.0).count();
        let (wins, losses, contest) = (won(first, second), won(second, first), self.contest);
        let (leader, next) = (&first.agent, &second.agent);
        if first.rating - second.rating < 0.5 {
            format!("{leader} and {next} are level in the {contest}.")
        } else if is_clear_lead(wins as u64, losses as u64) {
            format!("{leader} clearly leads the {contest}, by {wins} to {losses} against {next}.")
        } else {
            format!("{leader} is ahead in the {contest}, but {wins} to {losses} against {next} could be luck.")
        }
    }
}

impl Schedule for Tournament {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        let (id, groups) = (self.issued, self.groups.len() as u64);
        if id == self.bouts() {
            return None;
        }
        self.issued += 1;
        let players = self.groups[(id % groups) as usize].iter().map(|&player| self.players[player].clone()).collect();
        let bout =
            Bout::new(self.contest, &self.setup.start(id / groups), self.setup.max_pieces.unwrap_or(u64::MAX), players);
        Some((id, Task::Bout(Box::new(bout))))
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        let Task::Bout(bout) = task else { return };
        self.early.insert(id, bout);
        while let Some(bout) = self.early.remove(&self.merged) {
            self.merge(&bout);
        }
    }

    fn progress(&self) -> f64 {
        self.merged as f64 / self.bouts() as f64
    }
}

impl Job for Tournament {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let standings = self.standings();
        let columns = [
            "agent", "rating", "95% low", "95% high", "won", "drawn", "lost", "pieces", "score", "garbage", "fallback",
        ];
        let row = |s: &Standing| {
            let mut row = vec![Entry::text(&s.agent)];
            row.extend([s.rating, s.ci95[0], s.ci95[1]].map(Entry::Number));
            row.extend([s.wins, s.draws, s.losses].map(Entry::Count));
            row.extend([s.pieces, s.score, s.attack].map(|total| Entry::Number(total as f64 / s.bouts.max(1) as f64)));
            row.push(Entry::Share(s.fallback_moves as f64 / s.pieces.max(1) as f64));
            row
        };
        let findings =
            vec![self.finding(&standings), "Pieces, score and garbage are averages for one game.".to_owned()];
        Report {
            findings: if self.seeds.is_empty() { Vec::new() } else { findings },
            sheet: Sheet { rows: standings.iter().map(row).collect(), ..Sheet::new(columns) },
            players: standings.iter().map(|standing| self.players[standing.index].clone()).collect(),
            figure: Figure::None,
        }
    }

    fn json(&self) -> Value {
        self.setup.json(json!({ "contest": self.contest, "seeds": self.seeds.len(), "standings": self.standings() }))
    }

    fn arguments(&self) -> Vec<String> {
        let agents = self.players.iter().map(|player| ("agent", player.to_string()));
        arguments(
            "match",
            [("contest", self.contest.to_string())].into_iter().chain(agents).chain(self.setup.options()),
        )
    }
}
