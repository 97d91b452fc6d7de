//! Marks a class's agents at an assignment. All play the same games, and no pupil's mark depends on another's agent.

use serde::Serialize;
use serde_json::{Value, json};

use super::assignment::Assignment;
use super::rung::{Conditions, Target};
use crate::agents::CRC;
use crate::engine::Merit;
use crate::error::{Error, Result, bad_input};
use crate::formats::roster::Roster;
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::battles::Battles;
use crate::lab::command::CommandLine;
use crate::lab::finding::Finding;
use crate::lab::grid::Grid;
use crate::lab::job::{Job, Schedule};
use crate::lab::player::Player;
use crate::lab::report::Report;
use crate::lab::setup::Setup;
use crate::lab::stats::Moments;
use crate::text::grouped;

/// With fewer, an agent that fails in one game of twenty could pass without that having shown.
const MIN_GAMES: u64 = 20;
/// Every game's result is kept.
const MAX_GAMES: u64 = 10_000;

/// What one pupil handed in, or why that cannot play.
pub struct HandIn {
    pub name: String,
    pub player: Result<Player>,
}

impl HandIn {
    /// Those of a roster. A line that cannot be used is a pupil too.
    pub fn all_of(roster: &Roster) -> Vec<Self> {
        let mut hand_ins = Vec::new();
        for entrant in &roster.entrants {
            hand_ins.push(Self { name: entrant.name.clone(), player: Ok(entrant.agent.with_name(None).into()) });
        }
        for line in &roster.bad_lines {
            let cause = line.cause.clone().at(format_args!("line {}", line.number));
            hand_ins.push(Self { name: line.name.clone(), player: Err(cause) });
        }
        hand_ins
    }
}

/// One pupil's row.
#[derive(Default, Serialize)]
struct Mark {
    name: String,
    /// From 1, by the figure. Equals share a place.
    place: Option<u64>,
    figure: Option<f64>,
    ci95: Option<[f64; 2]>,
    pass: bool,
    agent: Option<String>,
    #[serde(skip)]
    label: String,
    /// Why it has not passed, unless it is clearly short of the goal.
    note: String,
}

pub struct Marking {
    assignment: Assignment,
    /// Those who play, each with their name.
    pupils: Vec<(String, Player)>,
    refused: Vec<(String, Error)>,
    /// The pupils and then the rivals. In a battle it only describes the games.
    grid: Grid,
    battles: Option<Battles>,
}

impl Marking {
    pub const DEFAULT_GAMES: u64 = 200;

    /// Without a seed, one is worked out from all that was handed in, so that no pupil can have known it.
    pub fn new(assignment: Assignment, hand_ins: Vec<HandIn>, games: u64, seed: Option<u64>) -> Result<Self> {
        if !(MIN_GAMES..=MAX_GAMES).contains(&games) {
            return Err(bad_input!("marking takes from {MIN_GAMES} to {MAX_GAMES} games for each pupil"));
        }
        let may_play = |player: &Player| assignment.admit(player.spec()?).and_then(|()| player.check_network());
        let (mut pupils, mut refused) = (Vec::new(), Vec::new());
        for HandIn { name, player } in hand_ins {
            match player.and_then(|player| may_play(&player).map(|()| player)) {
                Ok(player) => pupils.push((name, player.frozen())),
                Err(cause) => refused.push((name, cause)),
            }
        }
        if pupils.is_empty() {
            let cause = refused.first().map_or(String::new(), |(name, cause)| format!("; {name}: {cause}"));
            return Err(bad_input!("there is no agent to mark{cause}"));
        }

        let Conditions { contest, rules, max_pieces } = assignment.conditions;
        let seed = seed.unwrap_or_else(|| unseen_seed(&pupils));
        let setup = Setup { seed, max_pieces: Some(max_pieces), ..Setup::new(contest.rules(rules), games) };
        let rivals = assignment.rivals.iter().map(|rival| Player::from(rival.frozen()));
        let players: Vec<Player> = pupils.iter().map(|(_, player)| player.clone()).chain(rivals).collect();
        let mut grid = Grid::new(setup, &players, contest.objective(max_pieces).measure());
        grid.keep_every_game();
        let battles = contest.info().sends_garbage.then(|| Battles::new(contest, grid.setup.clone(), players));
        Ok(Self { assignment, pupils, refused, grid, battles })
    }

    /// For each game that is finished, a pupil's figure, and how far that is beyond the goal.
    fn figures_and_margins(&self, pupil: usize) -> (Vec<f64>, Vec<f64>) {
        if let Some(battles) = &self.battles {
            return battles.wins_of(pupil).map(|share| (100.0 * share, 100.0 * share - 50.0)).unzip();
        }
        let Grid { arms, objective, .. } = &self.grid;
        let compared: Vec<_> = std::iter::once(&arms[pupil]).chain(&arms[self.pupils.len()..]).collect();
        let finished = compared.iter().map(|arm| arm.results.len()).min().unwrap_or(0);
        let judge = |game: usize| {
            let merits: Vec<Merit> = compared.iter().map(|arm| objective.merit(&arm.results[game])).collect();
            self.assignment.target.figure_and_margin(*objective, &merits)
        };
        (0..finished).map(judge).unzip()
    }

    fn mark(&self, pupil: usize) -> Mark {
        let (name, player) = &self.pupils[pupil];
        let (figures, margins) = self.figures_and_margins(pupil);
        let figure = Moments::of(&figures);
        let highest = if self.counts_wins() { 100.0 } else { f64::INFINITY };
        let (pass, note) = match Moments::of(&margins).student_interval() {
            _ if figure.count < self.grid.setup.games => (false, "still playing"),
            Some([low, _]) if low > 0.0 => (true, ""),
            Some([_, high]) if high > 0.0 => (false, "too close to call"),
            _ => (false, ""),
        };
        Mark {
            name: name.clone(),
            place: None,
            figure: (figure.count > 0).then_some(figure.mean),
            ci95: figure.student_interval().map(|bounds| bounds.map(|bound| bound.clamp(0.0, highest))),
            pass,
            agent: Some(player.to_string()),
            label: player.label(),
            note: note.to_owned(),
        }
    }

    /// The best first, and last those who could not play.
    fn marks(&self) -> Vec<Mark> {
        let mut marks: Vec<Mark> = (0..self.pupils.len()).map(|pupil| self.mark(pupil)).collect();
        let figures: Vec<f64> = marks.iter().filter_map(|mark| mark.figure).collect();
        let is_fewer_better = self.grid.objective.is_fewer_better();
        let is_ahead = |other: f64, own: f64| if is_fewer_better { other < own } else { other > own };
        for mark in &mut marks {
            let place = |own| 1 + figures.iter().filter(|&&other| is_ahead(other, own)).count() as u64;
            mark.place = mark.figure.map(place);
        }
        marks.sort_by_key(|mark| mark.place.unwrap_or(u64::MAX));
        for (name, cause) in &self.refused {
            marks.push(Mark { name: name.clone(), note: cause.to_string(), ..Mark::default() });
        }
        marks
    }

    fn counts_wins(&self) -> bool {
        matches!(self.assignment.target, Target::Wins(_))
    }

    fn unit(&self) -> String {
        self.assignment.target.unit(self.grid.measure())
    }
}

/// It does not depend on the roster's order or names.
fn unseen_seed(pupils: &[(String, Player)]) -> u64 {
    let mut agents: Vec<String> =
        pupils.iter().filter_map(|(_, player)| Some(player.spec().ok()?.with_name(None).to_string())).collect();
    agents.sort();
    CRC.checksum(agents.join("\n").as_bytes()).into()
}

impl Job for Marking {
    fn schedule(&mut self) -> &mut dyn Schedule {
        match &mut self.battles {
            Some(battles) => battles,
            None => &mut self.grid,
        }
    }

    fn report(&self) -> Report {
        let marks = self.marks();
        let columns = ["name", "place", "figure", "interval low", "interval high", "pass", "agent", "note"];
        let mut sheet = Sheet::new(columns);
        for mark in &marks {
            let mut row = vec![Entry::text(&mark.name), mark.place.map_or(Entry::Blank, Entry::Count)];
            let [low, high] = mark.ci95.map_or([None; 2], |bounds| bounds.map(Some));
            row.extend([mark.figure, low, high].map(|number| number.map_or(Entry::Blank, Entry::Number)));
            row.extend([if mark.pass { "yes" } else { "no" }, &mark.label, &mark.note].map(Entry::text));
            sheet.rows.push(row);
        }
        let passes = marks.iter().filter(|mark| mark.pass).count();
        let Setup { games, seed, .. } = self.grid.setup;
        let notes = [
            format!("{passes} of {} have passed. {}", marks.len(), self.assignment.goal()),
            format!(
                "The figure is {}, over {} games of seed {seed}, with its 95% interval. A pass is beyond the goal by \
                 more than luck.",
                self.unit(),
                grouped(games as f64, 0)
            ),
        ];
        Report { findings: notes.map(Finding::Note).into(), sheet, ..Report::default() }
    }

    fn json(&self) -> Value {
        self.grid.setup.json(json!({
            "assignment": self.assignment.link.to_string(),
            "contest": self.assignment.conditions.contest,
            "seeds": self.grid.setup.games,
            "unit": self.unit(),
            "standings": self.marks(),
        }))
    }

    fn setup(&self) -> Setup {
        self.grid.setup.clone()
    }

    fn command(&self) -> CommandLine {
        let mut command = CommandLine::new("match").option("assignment", &self.assignment.link);
        for (name, player) in &self.pupils {
            command = command.option("agent", player).option("name", name);
        }
        command.option("seed", self.grid.setup.seed).option("games", self.grid.setup.games)
    }
}
