//! How the results of one mode have gone, game by game.

use crate::lab::{Point, Series};
use crate::session::setups::Mode;
use crate::session::storage::{Item, Kind, PastGame, SavedGame, Storage};

const MAX_GAMES: usize = 50;

/// The latest games of a mode that the visitor ended without help.
pub fn history_items<'a>(mode: &str, storage: &'a Storage) -> Vec<&'a Item> {
    storage.tagged(Kind::Game, mode).into_iter().take(MAX_GAMES).collect()
}

/// The results of such games, oldest first.
pub fn past_games<'a>(items: impl IntoIterator<Item = &'a Item>) -> Vec<PastGame> {
    let mut games: Vec<PastGame> = items.into_iter().filter_map(|item| item.read::<SavedGame>().ok()?.result).collect();
    games.sort_by_key(|game| game.date);
    games
}

pub struct Trend {
    /// What is numbered along the chart.
    pub counts: &'static str,
    /// What the mode is judged by.
    pub unit: &'static str,
    /// The person's results, and then any pars.
    pub series: Vec<Series>,
}

impl Trend {
    /// `games` come oldest first. A race that was not finished is left out, and fewer than two make no trend.
    pub fn of(mode: Mode, games: &[&PastGame]) -> Option<Self> {
        let (unit, measure): (_, fn(&PastGame) -> Option<f64>) = match mode {
            Mode::Marathon | Mode::Attack => ("points", |game| Some(game.figures.score as f64)),
            Mode::Sprint => ("seconds", |game| Some(game.figures.seconds())),
            Mode::Dig => ("pieces", |game| Some(game.figures.pieces as f64)),
            Mode::Versus => ("attack a minute", |game| Some(game.figures.attack_a_minute())),
            Mode::Practice => return None,
        };
        let is_race = matches!(mode, Mode::Sprint | Mode::Dig);
        let counts = if is_race { "finished race" } else { "game" };
        let games: Vec<&PastGame> = games.iter().copied().filter(|game| game.reached_goal || !is_race).collect();
        let mut series = vec![over_games("You", &games, measure)];
        if mode == Mode::Dig {
            series.push(over_games("Par", &games, |game| game.par.map(|pieces| pieces as f64)));
        }
        (games.len() > 1).then_some(Self { counts, unit, series })
    }
}

fn over_games(name: &str, games: &[&PastGame], measure: fn(&PastGame) -> Option<f64>) -> Series {
    let points = games.iter().zip(1..).filter_map(|(game, number)| Some(Point::at(f64::from(number), measure(game)?)));
    Series { name: name.to_owned(), points: points.collect() }
}
