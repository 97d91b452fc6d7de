use serde_json::{Value, json};

use crate::common::Folder;

fn with_game(name: &str, options: &str) -> Folder {
    let folder = Folder::new();
    folder.text(&format!("stacklab run --agent linear:preset=dt10 {options} --replay {name}"));
    folder
}

fn give_players(folder: &Folder, name: &str, players: Value) {
    let mut replay: Value = serde_json::from_slice(&folder.read(name)).unwrap();
    replay["players"] = players;
    folder.write(name, replay.to_string());
}

#[test]
fn the_twin_of_an_agent_goes_by_its_moves_alone_and_can_play() {
    let folder = with_game("game.json", "--max-pieces 600");
    let twin = folder.json("stacklab imitate game.json");
    assert!(twin["agreement"].as_f64().unwrap() > 0.8, "{twin}");
    give_players(&folder, "game.json", json!([{ "from": 0, "player": "someone" }]));
    assert_eq!(folder.json("stacklab imitate game.json game.json"), twin);
    let run = folder.json(&format!("stacklab run --max-pieces 300 --agent {}", twin["agent"]));
    assert_eq!(run["games"][0]["end"], "capped");
}

#[test]
fn of_a_persons_game_it_takes_their_own_moves_and_refuses_too_few() {
    let folder = with_game("game.json", "--max-pieces 100 --rules research");
    let person_until = |hint: u64| json!([{ "from": 0, "player": "linear" }, { "from": 10, "player": "human" }, { "from": hint, "player": "human with a hint" }]);
    give_players(&folder, "game.json", person_until(50));
    assert!(folder.text("stacklab imitate game.json").contains("40 moves are too few to be sure"));
    give_players(&folder, "game.json", person_until(20));
    folder.fails("stacklab imitate game.json", 2, "a twin needs 30 and these games have 10");
    folder.fails("stacklab imitate game.json --board 2", 2, "game.json: there is no board 2");
}
