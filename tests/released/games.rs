//! Every released agent and preset plays the same moves under every rule set.

use serde_json::Value;

use crate::common::Folder;
use crate::expected;

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

const RULES: [&str; 7] = [
    "guideline",
    "guideline:budget=on,height=8",
    "guideline:rising=on,half_turn=on",
    "research",
    "research:height=8",
    "research:preview=2,hold=on,randomizer=history,rising=on",
    "tetrix",
];

/// A deep search is slow, and much slower under a move budget, so those games are short.
fn game_length(agent: &str, rules: &str) -> u32 {
    let searches_deep = ["versus", "lookahead=3", "planner"].iter().any(|word| agent.contains(word));
    match (searches_deep, rules.contains("budget")) {
        (false, false) => 200,
        (true, false) => 60,
        (false, true) => 30,
        (true, true) => 8,
    }
}

fn check_games(file: &str, agents: &[&str], rules: &[&str]) {
    check_games_in(&expected::folder(), file, agents, rules);
}

/// Plays each agent under each of `rules`, and compares the totals and a checksum of every hold and move.
fn check_games_in(folder: &Folder, file: &str, agents: &[&str], rules: &[&str]) {
    let mut found = Vec::new();
    for agent in agents {
        for (seed, rules) in rules.iter().enumerate() {
            let pieces = game_length(agent, rules);
            let options = format!("--agent {agent} --rules {rules} --seed {seed} --max-pieces {pieces}");
            let result = folder.json(&format!("stacklab run {options} --threads 1 --replay game.json"));
            let replay: Value = serde_json::from_slice(&folder.read("game.json")).unwrap();
            let moves = CRC.checksum(replay["events"].to_string().as_bytes());
            let totals = ["pieces", "lines", "score", "attack", "fallback_moves", "end"]
                .map(|key| format!("{key} {}", result["games"][0][key]));
            found.push(format!("{options}: {}, moves {moves:08x}", totals.join(", ")));
        }
    }
    let mut changes = String::new();
    for (game, released) in found.iter().zip(expected::lines(file, &found)) {
        if *game != released {
            changes += &format!("\nreleased: {released}\n   found: {game}");
        }
    }
    assert!(changes.is_empty(), "games have changed:{changes}");
}

#[test]
fn heuristic() {
    let agents = [
        "heuristic",
        "heuristic:search=original",
        "heuristic:v=15",
        "heuristic:c=0",
        "heuristic:depth=1",
        "heuristic:h=3.5,v=2,divisor=2",
    ];
    check_games("heuristic.txt", &agents, &RULES);
}

#[test]
fn linear() {
    let agents = [
        "linear",
        "linear:preset=dellacherie",
        "linear:preset=bcts",
        "linear:preset=dt10",
        "linear:preset=champion",
        "linear:preset=versus",
        "linear:preset=dt10,holes=-2,lookahead=0,hold=off",
        "linear:preset=champion,lookahead=3,beam=4,attack=5,burn=-3,t_slots=9",
    ];
    check_games("linear.txt", &agents, &RULES);
}

#[test]
fn substate() {
    let agents = [
        "substate",
        "substate:cull=4",
        "substate:range=2",
        "substate:learner=td",
        "substate:learner=td,range=2,cull=3",
    ];
    check_games("substate.txt", &agents, &RULES);
}

/// Its table is not built in, and takes some seconds to learn for each game.
#[test]
fn substate_that_learns_its_table_first() {
    check_games("substate-learning.txt", &["substate:overlap=best"], &RULES[..1]);
}

/// The same table, learned once for all the rule sets.
#[test]
fn substate_with_a_trained_file() {
    let folder = expected::folder();
    folder.json("stacklab train --agent substate:overlap=best --out best.brain");
    check_games_in(&folder, "substate-trained.txt", &["substate:overlap=best,brain=best.brain"], &RULES);
}

#[test]
fn planner() {
    let agents = ["planner", "planner:strength=2", "planner:strength=7,aim=battle", "planner:strength=8,aim=survival"];
    check_games(
        "planner.txt",
        &agents,
        &["guideline", "guideline:dig=18", "guideline:rising=on", "research:preview=2"],
    );
}

#[test]
fn pagerank_with_small_tables() {
    let agents = [
        "pagerank:range=2",
        "pagerank:range=2,lookahead=0,hold=off",
        "pagerank:range=2,lookahead=2,beam=4,clear_at=5",
        "pagerank:range=3",
        "pagerank:range=3,ranking=links",
    ];
    check_games("pagerank.txt", &agents, &RULES);
}

/// Building this table takes some seconds. `--skip full_table` leaves it out.
#[test]
fn pagerank_with_the_full_table() {
    let agents = ["pagerank", "pagerank:lookahead=0,hold=off"];
    check_games("pagerank-full.txt", &agents, &["guideline", "research", "tetrix", "guideline:budget=on,rising=on"]);
}
