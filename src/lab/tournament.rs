//! A round-robin of one contest over many seeds.

use std::cmp::Ordering;

use serde::Serialize;
use serde_json::{Value, json};

use super::command::CommandLine;
use super::finding::Finding;
use super::forfeit::Forfeits;
use super::in_order::InOrder;
use super::job::{Job, Schedule};
use super::paired::Verdict;
use super::player::Player;
use super::report::{Counted, Lineup, Report};
use super::setup::Setup;
use super::standing::Standing;
use super::stats::lead::is_clear_lead;
use super::stats::rating::Results;
use super::tasks::Task;
use super::tasks::bout::{Bout, name_in_replay};
use crate::engine::{Contest, End};
use crate::error::{Result, bad_input};
use crate::formats::replay::{Match, MatchBoard};
use crate::formats::roster::{BadLine, Roster};
use crate::formats::sheet::Sheet;

const MAX_PLAYERS: usize = 64;
/// Ratings that are closer than this are level.
const LEVEL_RATINGS: f64 = 0.5;
/// So that memory does not grow with a long tournament, unless every bout is asked for.
const MAX_BOUTS_LISTED: usize = 4096;

/// How one bout ended. The lists go seat by seat.
#[derive(Clone, Debug, Serialize)]
struct BoutResult {
    game: u64,
    /// Their indexes among the tournament's players.
    players: Vec<usize>,
    places: Vec<usize>,
}

/// Which bout to save as a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoutChoice {
    /// The first that a player forfeits, or else the very first.
    Forfeited,
    /// The first in which the player with this index finishes behind another, or else the very first.
    LostBy(usize),
    /// By its place among the bouts, from 0.
    Nth(u64),
}

pub struct Tournament {
    contest: Contest,
    setup: Setup,
    players: Vec<Player>,
    /// Who meets in each bout of a seed: every pair where garbage is sent, and otherwise all at once.
    groups: Vec<Vec<usize>>,
    /// Bouts are numbered group by group within each seed.
    issued: u64,
    merged: u64,
    order: InOrder<Bout>,
    totals: Vec<Standing>,
    /// `head_to_head[a][b]` is how often a finished before b.
    head_to_head: Vec<Vec<u64>>,
    results: Results,
    /// The first bouts, up to `max_bouts`.
    bouts: Vec<BoutResult>,
    max_bouts: usize,
    forfeits: Forfeits,
    /// The lines of its roster that could not be used.
    left_out: Vec<BadLine>,
    /// The bout that is still looked for, to save as a replay.
    wanted_bout: Option<BoutChoice>,
    /// That bout with its number or, until it is found, the very first.
    replayed: Option<(u64, Bout)>,
}

impl Tournament {
    pub fn new(contest: Contest, setup: Setup, players: &[Player]) -> Result<Self> {
        let count = players.len();
        if !(2..=MAX_PLAYERS).contains(&count) {
            return Err(bad_input!("a match needs from 2 to {MAX_PLAYERS} agents"));
        }
        if !contest.info().has_winner {
            return Err(bad_input!("`{contest}` has no winner, so it is no contest for a match"));
        }
        if contest != Contest::Dig && setup.rules.dig > 0 {
            return Err(bad_input!("only the contest `dig` has rows to dig, so they cannot go with `{contest}`"));
        }
        if contest == Contest::Dig && setup.rules.rising {
            return Err(bad_input!("a dig race brings its own garbage, so it cannot go with `rising`"));
        }
        let setup = Setup { rules: contest.fit(setup.rules), ..setup };
        let mut groups = Vec::new();
        if contest.info().sends_garbage {
            for first in 0..count {
                groups.extend((first + 1..count).map(|second| vec![first, second]));
            }
        } else {
            groups.push((0..count).collect());
        }
        let players: Vec<Player> = players.iter().map(Player::frozen).collect();
        let standing = |index: usize| Standing {
            index,
            agent: players[index].to_string(),
            label: players[index].label(),
            finished: (contest == Contest::Dig).then_some(0),
            rows_left: (contest == Contest::Dig).then_some(0),
            ..Standing::default()
        };
        Ok(Self {
            contest,
            setup,
            totals: (0..count).map(standing).collect(),
            players,
            groups,
            issued: 0,
            merged: 0,
            order: InOrder::new(),
            head_to_head: vec![vec![0; count]; count],
            results: Results::new(count),
            bouts: Vec::new(),
            max_bouts: MAX_BOUTS_LISTED,
            forfeits: Forfeits::default(),
            left_out: Vec::new(),
            wanted_bout: None,
            replayed: None,
        })
    }

    /// Between a roster's entrants, under their names, and then `others`.
    pub fn of_roster(contest: Contest, setup: Setup, roster: &Roster, others: Vec<Player>) -> Result<Self> {
        let entrants = roster.entrants.iter().map(|entrant| entrant.agent.clone().into());
        let players: Vec<Player> = entrants.chain(others).collect();
        if players.len() < 2 {
            let cause = roster.bad_lines.first().map_or(String::new(), |line| format!("; {line}"));
            return Err(bad_input!("a match needs at least 2 entrants{cause}"));
        }
        let names: Vec<String> = roster.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        Ok(Self { left_out: roster.bad_lines.clone(), ..Self::new(contest, setup, &players)? }.named(&names))
    }

    /// Names the players in order, and any that are left over by their agents. The standings gain their places
    /// and names.
    pub fn named(mut self, names: &[String]) -> Self {
        for (index, total) in self.totals.iter_mut().enumerate() {
            total.name = Some(names.get(index).unwrap_or(&total.agent).clone());
        }
        self
    }

    /// Makes [`Tournament::replay`] give one. Call it before the job starts.
    pub fn keep_replay(&mut self, choice: BoutChoice) -> Result<()> {
        if matches!(choice, BoutChoice::Nth(nth) if nth >= self.all_bouts()) {
            return Err(bad_input!("this match has bouts 0 to {}", self.all_bouts() - 1));
        }
        self.wanted_bout = Some(choice);
        Ok(())
    }

    /// Whether the replay is of the bout that was asked for, and not the very first in place of that.
    pub fn has_found_bout(&self) -> bool {
        self.wanted_bout.is_none()
    }

    /// The bout that was kept, after the index of its games.
    pub fn replay(&self) -> Option<(u64, Match)> {
        let (number, bout) = self.replayed.as_ref()?;
        let start = self.setup.start(number / self.bouts_a_seed());
        let group = &self.groups[(number % self.bouts_a_seed()) as usize];
        let mut boards = Vec::new();
        for ((record, place), &player) in bout.records(&start).into_iter().zip(bout.places()).zip(group) {
            let own_name = self.totals[player].name.clone().filter(|name| *name != self.totals[player].agent);
            let name = own_name.unwrap_or_else(|| name_in_replay(&self.players[player]));
            boards.push(MatchBoard { name, place: Some(place), record });
        }
        Some((start.index, Match { mode: self.contest.to_string(), milliseconds: None, boards }))
    }

    /// The command that plays these games.
    fn command_for(&self, setup: &Setup) -> CommandLine {
        let mut command = CommandLine::new("match").option("contest", self.contest);
        for total in &self.totals {
            command = command.option("agent", &total.agent).options("name", &total.name);
        }
        setup.add_options(command)
    }

    fn bouts_a_seed(&self) -> u64 {
        self.groups.len() as u64
    }

    fn all_bouts(&self) -> u64 {
        self.setup.games * self.bouts_a_seed()
    }

    /// Counts the next bout in order.
    fn merge(&mut self, bout: Bout) {
        let nth_seed = self.merged / self.bouts_a_seed();
        let group = &self.groups[(self.merged % self.bouts_a_seed()) as usize];
        let places = bout.places();
        for (seat, &player) in group.iter().enumerate() {
            let total = &mut self.totals[player];
            let game = &bout.games[seat];
            total.bouts += 1;
            total.pieces += game.pieces();
            total.score += game.score();
            total.attack += game.attack;
            if let (Some(finished), Some(rows_left)) = (&mut total.finished, &mut total.rows_left) {
                *finished += u64::from(game.end() == Some(End::Cleared));
                *rows_left += u64::from(game.view().dig.left());
            }
            total.fallback_moves += bout.fallback_moves[seat];
            for (other_seat, &rival) in group.iter().enumerate().filter(|&(other_seat, _)| other_seat != seat) {
                match places[seat].cmp(&places[other_seat]) {
                    Ordering::Less => {
                        total.wins += 1;
                        self.head_to_head[player][rival] += 1;
                        self.results.add(nth_seed, player, rival, 1.0);
                    }
                    Ordering::Equal => {
                        total.draws += 1;
                        self.results.add(nth_seed, player, rival, 0.5);
                    }
                    Ordering::Greater => total.losses += 1,
                }
            }
        }
        let is_wanted = self.wanted_bout.is_some_and(|choice| match choice {
            BoutChoice::Forfeited => !bout.forfeits.is_empty(),
            BoutChoice::LostBy(loser) => {
                group.iter().zip(&places).any(|(&player, &place)| player == loser && place > 1)
            }
            BoutChoice::Nth(nth) => nth == self.merged,
        });
        if self.bouts.len() < self.max_bouts {
            self.bouts.push(BoutResult { game: self.setup.first_game + nth_seed, players: group.clone(), places });
        }
        for forfeit in &bout.forfeits {
            self.forfeits.add(forfeit.clone());
        }
        if is_wanted || self.wanted_bout.is_some() && self.merged == 0 {
            self.replayed = Some((self.merged, bout));
        }
        if is_wanted {
            self.wanted_bout = None;
        }
        self.merged += 1;
    }

    /// The best first.
    fn standings(&self) -> Vec<Standing> {
        let mut standings = self.totals.clone();
        for (standing, rating) in standings.iter_mut().zip(self.results.ratings()) {
            standing.rating = rating.value;
            standing.ci95 = rating.ci95;
        }
        standings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        let ratings: Vec<f64> = standings.iter().map(|standing| standing.rating).collect();
        for standing in &mut standings {
            standing.place =
                1 + ratings.iter().filter(|&&other| other - standing.rating >= LEVEL_RATINGS).count() as u64;
        }
        standings
    }

    /// How the first in the table has fared against the second.
    fn finding(&self, first: &Standing, second: &Standing) -> Finding {
        let wins = self.head_to_head[first.index][second.index];
        let losses = self.head_to_head[second.index][first.index];
        let verdict = if first.place == second.place {
            Verdict::Identical
        } else if is_clear_lead(wins, losses) {
            Verdict::Better
        } else {
            Verdict::TooClose
        };
        let names = [first, second].map(|standing| standing.title().to_owned());
        Finding::Leader { names, contest: self.contest, wins, losses, verdict }
    }

    /// The groups that a player is in, each with the number of its bouts that have been counted.
    fn lineups(&self, player: usize) -> Vec<Lineup> {
        let whole_seeds = self.merged / self.bouts_a_seed();
        let groups_of_last_seed = (self.merged % self.bouts_a_seed()) as usize;
        let mut lineups = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            if let Some(own_seat) = group.iter().position(|&member| member == player) {
                let bouts = whole_seeds + u64::from(index < groups_of_last_seed);
                lineups.extend(Lineup::of(group.iter().map(|&member| &self.players[member]), own_seat, bouts));
            }
        }
        lineups
    }
}

impl Schedule for Tournament {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        let id = self.issued;
        if id == self.all_bouts() {
            return None;
        }
        self.issued += 1;
        let group = &self.groups[(id % self.bouts_a_seed()) as usize];
        let players = group.iter().map(|&player| self.players[player].clone()).collect();
        let start = self.setup.start(id / self.bouts_a_seed());
        let mut bout = Bout::new(self.contest, &start, self.setup.limit(), players);
        bout.turns = self.wanted_bout.map(|_| Vec::new());
        Some((id, Task::Bout(Box::new(bout))))
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        let Task::Bout(bout) = task else { return };
        for bout in self.order.add(id, vec![*bout]) {
            self.merge(bout);
        }
    }

    fn keep_every_game(&mut self) {
        self.max_bouts = usize::MAX;
    }

    fn progress(&self) -> f64 {
        self.merged as f64 / self.all_bouts() as f64
    }
}

impl Job for Tournament {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let standings = self.standings();
        let mut findings = Vec::new();
        if self.merged > 0 {
            findings.push(self.finding(&standings[0], &standings[1]));
            let mut note = "The best rating comes first. Won, drawn and lost count one game against one rival. \
                            Pieces, score and garbage are averages for one game."
                .to_owned();
            if self.contest == Contest::Dig {
                note += " So are the rows left. One that leaves any ranks behind all that finish.";
            }
            findings.push(Finding::Note(note));
        }
        findings.extend(Finding::of_forfeits(&self.forfeits, |game| self.command_for(&self.setup.of_one_game(game))));
        findings.extend(self.left_out.iter().cloned().map(Finding::LeftOut));
        let rows = standings.iter().map(|standing| self.lineups(standing.index)).collect();
        let class_columns: &[&str] = if self.totals[0].name.is_some() { &["place", "name"] } else { &[] };
        let dig_columns: &[&str] = if self.contest == Contest::Dig { &["finished", "rows left"] } else { &[] };
        let columns = class_columns.iter().copied().chain(Standing::COLUMNS).chain(dig_columns.iter().copied());
        Report {
            findings,
            sheet: Sheet { rows: standings.iter().map(Standing::entries).collect(), ..Sheet::new(columns) },
            counted: Some(Counted { setup: self.setup.clone(), contest: self.contest, rows }),
            ..Report::default()
        }
    }

    fn json(&self) -> Value {
        let seeds = self.merged.div_ceil(self.bouts_a_seed());
        self.setup.json(json!({
            "contest": self.contest,
            "seeds": seeds,
            "standings": self.standings(),
            "verdict_about": "wins",
            "games": self.bouts,
            "forfeits": self.forfeits.earliest,
        }))
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn command(&self) -> CommandLine {
        self.command_for(&self.setup)
    }
}
