//! The environment against the engine's own interface. `python/tests` holds the package to its manual.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Caller, Games, Options, call, function_agent};
use crate::agents::Agent;
use crate::agents::eval::{Feature, reference};
use crate::engine::{Game, Measure, Random, Start, Stream};
use crate::error::{Error, Result};

const RULES: [&str; 7] = [
    "research:height=6",
    "research:height=8,hold=on,preview=1",
    "research:height=8,budget=on",
    "guideline",
    "guideline:height=8,rising=on",
    "guideline:dig=10",
    "tetrix",
];

fn options(rules: &str) -> Options {
    Options {
        rules: rules.parse().unwrap(),
        features: vec!["landing".to_owned(), "holes".to_owned()],
        measure: Measure::Lines,
        max_pieces: 0,
        max_moves: None,
        strict: false,
        boards: false,
        autoreset: true,
    }
}

#[test]
fn random_play_shows_the_moves_and_features_of_the_same_game_in_the_engine() {
    let mut random = Random::new(Stream::Lab, 1, 0);
    for rules in RULES {
        let options = options(rules);
        let mut games = Games::new(options.clone(), 1).unwrap();
        games.reset(0, Some(7), None);
        for index in 0..20 {
            let mut game = Game::from_start(&Start::new(options.rules, 7, index));
            while game.end().is_none() {
                let (seen, view) = (games.observe().unwrap(), game.view());
                let moves = view.moves();
                assert_eq!(games.moves(0), moves, "{rules}");
                assert_eq!(seen.action_mask.iter().filter(|&&legal| legal == 1).count(), moves.len());

                let action = random.below(moves.len());
                let wanted = [Feature::Landing, Feature::Holes];
                let plain = reference::move_features(view.board, moves[action].placement, view.rules.height, &wanted);
                assert_eq!(seen.afterstates[2 * action..][..2], wanted.map(|feature| plain[feature]), "{rules}");
                assert_eq!(seen.fatal[action] == 1, view.is_fatal(moves[action]), "{rules}");

                game.play(moves[action]).unwrap();
                assert_eq!(games.step(&[action as i64]).unwrap().terminated, [game.end().is_some()]);
            }
            games.step(&[0]).unwrap();
        }
    }
}

#[test]
fn a_position_with_more_moves_than_there_is_room_for_is_an_error() {
    let mut games = Games::new(Options { max_moves: Some(8), ..options("research") }, 1).unwrap();
    assert!(games.observe().unwrap_err().to_string().contains("larger max_moves"));
}

#[test]
fn a_refused_step_changes_no_board() {
    let mut games = Games::new(Options { strict: true, ..options("guideline") }, 2).unwrap();
    let before = games.observe().unwrap();
    assert!(games.step(&[0, 255]).unwrap_err().to_string().starts_with("environment 1: action 255 is masked"));
    assert_eq!(games.observe().unwrap(), before);
}

#[test]
fn restored_games_go_on_as_the_saved_ones_do() {
    let mut games = Games::new(options("guideline"), 2).unwrap();
    games.reset(1, Some(u64::MAX), Some(3));
    games.observe().unwrap();
    let mut restored = Games::restore(&games.save()).unwrap();
    for _ in 0..40 {
        assert_eq!(restored.step(&[1, 2]), games.step(&[1, 2]));
        assert_eq!(restored.observe(), games.observe());
    }
}

/// Its one function scores a move by its landing height and holes. It stops a command after so many polls.
struct Script {
    polls_left: AtomicUsize,
    panics: bool,
}

impl Script {
    fn patient() -> Self {
        Self { polls_left: usize::MAX.into(), panics: false }
    }
}

impl Caller for Script {
    fn poll(&self, _: Option<f64>) -> Result<()> {
        let left = self.polls_left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1));
        left.map(drop).map_err(|_| Error::Failed("stopped".to_owned()))
    }

    fn function(&self, name: &str) -> Result<Box<dyn Agent>> {
        assert!(!self.panics, "as the test asks");
        let score = |values: &[f32], _| Ok(values.chunks(2).map(|row| f64::from(-row[0] - 4.0 * row[1])).collect());
        function_agent(name, &options("research").features, score)
    }
}

fn run(command: &str, caller: Script) -> Result<serde_json::Value> {
    let words: Vec<String> = command.split(' ').map(str::to_owned).collect();
    Ok(serde_json::from_str(&call(&words, Arc::new(caller))?).unwrap())
}

#[test]
fn a_function_plays_the_games_of_the_linear_agent_with_its_weights() {
    let linear = "linear:preset=dellacherie,eroded=0,row_transitions=0,column_transitions=0,wells=0";
    for threads in [1, 2] {
        let command =
            format!("compare --agent python:f --agent {linear} --rules research --height 8 --threads {threads}");
        let result = run(&command, Script::patient()).unwrap();
        assert_eq!(result["agents"][0]["games"], result["agents"][1]["games"]);
    }
}

#[test]
fn the_caller_can_stop_an_endless_game() {
    for threads in [1, 2] {
        let caller = Script { polls_left: 0.into(), panics: false };
        let outcome = run(&format!("run --agent linear --max-pieces 0 --threads {threads}"), caller);
        assert_eq!(outcome, Err(Error::Failed("stopped".to_owned())));
    }
}

#[test]
fn a_panic_on_a_thread_fails_the_command() {
    let outcome = run("run --agent python:f --threads 2", Script { panics: true, ..Script::patient() });
    assert!(outcome.unwrap_err().to_string().contains("a fault in Stacklab"));
}
