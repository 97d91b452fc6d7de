//! How fast moves are found and chosen. Run all with `cargo bench`, or some with `cargo bench -- heuristic`.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use stacklab::{Agent, AgentSpec, Board, Game, Piece, Rules};

fn main() {
    divan::main();
}

/// An item is a leaf.
#[divan::bench(sample_count = 10)]
fn perft(bencher: Bencher<'_, '_>) {
    let queue = [Piece::I, Piece::O, Piece::L, Piece::J, Piece::S, Piece::Z];
    let count_leaves = || stacklab::perft(&Rules::GUIDELINE, &Board::default(), black_box(&queue));
    bencher.counter(ItemsCount::new(count_leaves())).bench_local(count_leaves);
}

#[divan::bench(sample_count = 20, args = [
    "heuristic", "heuristic:search=original", "linear", "linear:preset=versus", "pagerank", "substate",
    "substate:learner=td",
])]
fn guideline(bencher: Bencher<'_, '_>, agent: &str) {
    decisions(bencher, agent, Rules::GUIDELINE, 1_000);
}

#[divan::bench(sample_count = 20, args = [
    "heuristic", "linear:preset=dellacherie", "linear:preset=dt20", "linear:preset=champion", "substate",
    "substate:learner=td", "network",
])]
fn research(bencher: Bencher<'_, '_>, agent: &str) {
    decisions(bencher, agent, Rules::RESEARCH, 20_000);
}

/// Each formula beside the built-in agent that plays the same moves.
#[divan::bench(sample_count = 20, args = [
    "heuristic:depth=1", "formula:example=yokota",
    "heuristic:depth=1,v=5", "formula:example=yokota,v=5",
    "linear:preset=dellacherie,lookahead=0,hold=off", "formula:example=dellacherie",
])]
fn formulas_under_research(bencher: Bencher<'_, '_>, agent: &str) {
    decisions(bencher, agent, Rules::RESEARCH, 20_000);
}

#[divan::bench(sample_count = 20, args = [
    "heuristic", "formula:example=yokota,lookahead=1,beam=256",
    "linear:preset=dellacherie", "formula:example=dellacherie,lookahead=1,hold=on",
])]
fn formulas_under_guideline(bencher: Bencher<'_, '_>, agent: &str) {
    decisions(bencher, agent, Rules::GUIDELINE, 1_000);
}

/// Times an agent on positions from its own games. An item is a decision.
///
/// There are many positions, so that the processor cannot learn the branches by heart.
fn decisions(bencher: Bencher<'_, '_>, agent: &str, rules: Rules, count: usize) {
    let mut agent = agent.parse::<AgentSpec>().unwrap().build().unwrap();
    let positions = positions(&mut *agent, rules, count);
    bencher.counter(ItemsCount::new(count)).bench_local(|| {
        for game in &positions {
            black_box(agent.choose(&game.view()).unwrap());
        }
    });
}

fn positions(agent: &mut dyn Agent, rules: Rules, count: usize) -> Vec<Game> {
    let mut positions = Vec::new();
    let mut seed = 1;
    let mut game = Game::new(rules, seed);
    while positions.len() < count {
        positions.push(game.clone());
        let choice = agent.choose(&game.view()).unwrap();
        game.play(choice.chosen()).unwrap();
        if game.end().is_some() {
            seed += 1;
            game = Game::new(rules, seed);
        }
    }
    positions
}
