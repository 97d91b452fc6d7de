//! Outside bots, good and bad, and our agents as bots.

use std::process::Command;

use serde_json::{Value, json};

use crate::common::Folder;

/// A folder with `mock_bot.py` and the example bot in it.
fn folder_with_bots() -> Folder {
    let folder = Folder::new();
    folder.write("mock_bot.py", include_str!("mock_bot.py"));
    folder.write("bot.py", include_str!("../../examples/bot.py"));
    folder
}

/// `--agent` for the mock bot. `rest` is its habits, and then any settings.
fn mock(rest: &str) -> String {
    format!("--agent 'tbp:command=python3 mock_bot.py {rest}'")
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

fn types(messages: &[Value]) -> String {
    messages.iter().map(|message| message["type"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// What the mock bot was sent in a run with these options.
fn heard_in(options: &str) -> Vec<Value> {
    let folder = folder_with_bots();
    folder.write("s.txt", "IIOOTTSSZZ");
    folder.text(&format!("stacklab run {options}"));
    json_lines(&folder.text("cat heard.txt"))
}

fn ends(result: &Value) -> Vec<String> {
    let games = result["games"].as_array().unwrap();
    games.iter().map(|game| format!("{} after {}", game["end"].as_str().unwrap(), game["pieces"])).collect()
}

#[test]
fn our_bot_plays_the_same_game_through_the_protocol() {
    let folder = Folder::new();
    let [direct, hosted] =
        ["linear:preset=versus,beam=3", "tbp:command=stacklab bot --agent linear:preset=versus,beam=3"].map(|agent| {
            folder.json(&format!("stacklab run --agent '{agent}' --max-pieces 150 --games 3 --threads 1"))["games"]
                .clone()
        });
    assert_eq!(direct, hosted);
    let battle = folder.json("stacklab match --agent 'tbp:command=stacklab bot' --agent pagerank:range=2 --games 2");
    assert_eq!([&battle["standings"][0]["index"], &battle["standings"][0]["fallback_moves"]], [0, 0]);
}

#[test]
fn our_bot_ignores_what_it_does_not_know() {
    let mut board = vec![vec![Value::Null; 10]; 40];
    for row in &mut board[..4] {
        row[1..].fill(json!("G"));
    }
    let messages = [
        json!({ "type": "rules", "randomizer": "novel" }),
        json!({ "type": "novel" }),
        json!({ "type": "start", "board": board, "hold": null, "queue": ["I"], "combo": 0, "extra": 1 }),
        json!({ "type": "suggest" }),
        json!({ "type": "quit" }),
    ];
    let folder = Folder::new();
    folder.write("host.txt", messages.map(|message| message.to_string()).join("\n"));
    let said = json_lines(&folder.text("stacklab bot --agent linear < host.txt"));
    assert_eq!(types(&said), "info ready suggestion");
    assert_eq!(
        said[2]["moves"][0],
        json!({ "location": { "type": "I", "orientation": "east", "x": 0, "y": 2 }, "spin": "none" })
    );
}

#[test]
fn the_python_example_plays_any_rules_as_the_built_in_agent_does() {
    let folder = folder_with_bots();
    let games = |agent: &str, rules: &str| {
        folder.json(&format!("stacklab run --agent '{agent}' --rules {rules} --max-pieces 40"))["games"].clone()
    };
    for rules in ["research:height=8", "tetrix", "guideline:hold=off,height=10,budget=on"] {
        let built_in = games("linear:preset=dellacherie,lookahead=0", rules);
        assert_eq!(games("tbp:command=python3 bot.py", rules), built_in, "{rules}");
    }
}

#[test]
fn null_features_and_plain_text_are_passed_over() {
    let result = folder_with_bots().json(&format!("stacklab run {} --max-pieces 4", mock("chatty")));
    assert_eq!(ends(&result), ["capped after 4"]);
}

#[test]
fn a_bot_that_suggests_nothing_forfeits_that_game() {
    let folder = folder_with_bots();
    let result = folder.json(&format!("stacklab run {} --games 3 --threads 1", mock("resigns")));
    assert_eq!(ends(&result), ["forfeited after 2"; 3]);
    let battle = folder.json(&format!("stacklab match {} --agent linear --games 2", mock("resigns")));
    assert_eq!([&battle["standings"][1]["index"], &battle["standings"][1]["losses"]], [0, 2]);
}

#[test]
fn a_bot_that_suggests_only_illegal_moves_forfeits_and_its_author_gets_the_position_and_the_replay() {
    let folder = folder_with_bots();
    let result = folder.json(&format!("stacklab run {} --games 2 --hold off", mock("floats")));
    assert_eq!(ends(&result), ["forfeited after 2"; 2]);
    let forfeit = &result["forfeits"][0];
    assert!(forfeit["reason"].as_str().unwrap().contains("only illegal moves for piece 3"), "{forfeit}");
    assert_eq!(folder.json(&format!("stacklab inspect {}", forfeit["fumen"]))["rows"], forfeit["rows"]);

    for command in ["run", "match --agent linear"] {
        let words = folder.text(&format!("stacklab {command} {} --games 2 --first-game 5", mock("floats")));
        assert!(words.contains("Game 5 was forfeited, the first of 2 forfeits"), "{words}");
        let line = words.lines().find_map(|line| line.strip_prefix("To save its replay: ")).unwrap();
        folder.text(line);
        let boards = folder.json("stacklab replay forfeit.json")["boards"].clone();
        assert_eq!(boards.as_array().unwrap().last().unwrap()["pieces"], 2, "{command}");
        assert!(folder.text("cat forfeit.json").contains("forfeited"), "{command}");
    }
}

#[test]
fn a_bot_is_started_once_on_each_thread_wherever_it_sits() {
    let rivals: String = (0..20).map(|h| format!(" --agent heuristic:h={h}")).collect();
    let lines = [
        format!("stacklab run {} --games 20", mock("resigns")),
        format!("stacklab match --agent linear {}{rivals} --games 2 --max-pieces 3", mock("resigns")),
    ];
    for line in lines {
        let folder = folder_with_bots();
        folder.text(&format!("{line} --threads 1"));
        let heard = types(&json_lines(&folder.text("cat heard.txt")));
        assert_eq!(heard.matches("rules").count(), 1, "{line}");
        assert_eq!(heard.matches("quit").count(), 1, "{line}");
    }
}

#[test]
fn a_start_gives_each_cell_its_pieces_letter_and_garbage_its_own() {
    let folder = folder_with_bots();
    folder.write("spy.sh", "tee heard.txt | stacklab bot --agent linear");
    folder.text("stacklab run --agent 'tbp:command=sh spy.sh' --rising on --max-pieces 60 --replay game.json");
    let heard = json_lines(&folder.text("cat heard.txt"));
    let last_start = heard.iter().rfind(|message| message["type"] == "start").unwrap();
    let rows: Vec<Vec<Option<char>>> = serde_json::from_value(last_start["board"].clone()).unwrap();
    let garbage_in = |row: &[Option<char>]| row.iter().filter(|&&cell| cell == Some('G')).count();
    assert_eq!(garbage_in(&rows[0]), 9);
    assert!(rows.iter().all(|row| [0, 9].contains(&garbage_in(row))), "{rows:?}");
    assert!(rows.iter().flatten().flatten().any(|letter| "IJLOSTZ".contains(*letter)), "{rows:?}");
}

#[test]
fn our_bot_plays_its_held_piece_from_an_empty_queue_and_reads_whole_numbers_with_a_point() {
    let board = json!(vec![vec![Value::Null; 10]; 40]);
    let location = json!({ "type": "O", "orientation": "north", "x": 4.0, "y": 0.0 });
    let messages = [
        json!({ "type": "start", "board": board, "hold": "O", "queue": [], "combo": 0.0 }),
        json!({ "type": "suggest" }),
        json!({ "type": "play", "move": { "location": location, "spin": "none" } }),
        json!({ "type": "new_piece", "piece": "T" }),
        json!({ "type": "suggest" }),
    ];
    let folder = Folder::new();
    folder.write("host.txt", messages.map(|message| message.to_string()).join("\n"));
    let said = json_lines(&folder.text("stacklab bot --agent linear < host.txt"));
    assert_eq!([1, 2].map(|index| &said[index]["moves"][0]["location"]["type"]), ["O", "T"]);
}

#[test]
fn a_bot_that_is_asked_too_soon_is_asked_again_unless_it_had_time_to_think() {
    let folder = folder_with_bots();
    let play = |habits| folder.json(&format!("stacklab run {} --max-pieces 4", mock(habits)));
    assert_eq!(ends(&play("warms_up")), ["capped after 4"]);
    assert_eq!(ends(&play("warms_up,think=1")), ["forfeited after 0"]);
}

#[test]
fn a_bot_that_exits_can_lose_that_game_and_be_started_again() {
    let folder = folder_with_bots();
    folder.fails(&format!("stacklab run {}", mock("exits")), 1, "`restart=on` counts that as a lost game");
    let play = |habits| folder.json(&format!("stacklab run {} --games 10 --threads 1", mock(habits)));
    assert_eq!(ends(&play("exits,restart=on")), ["forfeited after 2"; 10]);
    assert_eq!(ends(&play("resigns exits_at_stop,restart=on")), ["forfeited after 2"; 10]);
}

#[test]
fn a_bot_does_not_run_while_its_opponent_thinks() {
    let folder = folder_with_bots();
    // Whenever it is asked for a move, the watcher notes the state of the other bot's process.
    folder.text(&format!("stacklab match {} {} --games 1 --max-pieces 4", mock("watched"), mock("watcher,think=50")));
    assert_eq!(folder.text("cut -c1 states.txt"), "T\n".repeat(4));
}

#[test]
fn the_new_piece_can_be_sent_before_the_move() {
    let default = heard_in(&format!("{} --max-pieces 2", mock("plain")));
    assert_eq!(types(&default), "rules start suggest play new_piece suggest quit");
    let piece_first = heard_in(&format!("{} --max-pieces 2", mock("plain,piece_first=on")));
    assert_eq!(types(&piece_first), "rules start suggest new_piece play suggest quit");
}

#[test]
fn a_bot_is_told_of_a_bag_only_when_there_is_one() {
    let seeded = heard_in(&format!("{} --max-pieces 1", mock("plain")));
    assert_eq!(seeded[0], json!({ "type": "rules", "randomizer": "seven_bag" }));
    // Six of the bag's seven pieces are in the queue.
    assert_eq!(seeded[1]["randomizer"]["bag_state"].as_array().unwrap().len(), 1);
    let given = heard_in(&format!("{} --max-pieces 1 --sequence s.txt", mock("plain")));
    assert_eq!([&given[0]["randomizer"], &given[1]["randomizer"]], [&json!("unknown"), &json!({ "type": "unknown" })]);
}

#[test]
fn a_rule_that_the_protocol_cannot_state_is_named() {
    let folder = folder_with_bots();
    let holds = format!("stacklab run {} --hold off", mock("holds"));
    folder.fails(&holds, 1, "the protocol cannot tell it that hold is off");
    let towers = format!("stacklab run {} --height 6", mock("leftmost"));
    folder.fails(&towers, 1, "the protocol cannot tell it that the board's height is 6 rows");
}

#[test]
fn a_bot_that_misbehaves_ends_the_run_with_a_clear_message() {
    let greet = r#"echo '{"type":"info"}'; read -r _; echo '{"type":"ready"}'; read -r _; read -r _"#;
    let cases = [
        (
            format!("{greet}; echo hello; read -r _"),
            "hangs: it sent no `suggestion` within the timeout of 1.5s; it last",
        ),
        (format!("{greet}; exit 3"), "died"),
        (r#"echo '{"type":"error","reason":"unsupported_rules"}'; read -r _"#.to_owned(), "unsupported_rules"),
    ];
    for (script, cause) in cases {
        let folder = Folder::new();
        folder.write("bot.sh", script);
        folder.fails("stacklab run --agent 'tbp:command=sh bot.sh,timeout=1500'", 1, cause);
    }
}

#[test]
fn a_bot_that_cannot_start_ends_an_endless_comparison() {
    let line = "stacklab compare --agent tbp:command=./missing --agent linear --max-pieces 0";
    Folder::new().fails(line, 2, "cannot start the bot");
}

#[test]
fn no_process_outlives_the_run() {
    let run = "stacklab run --agent 'tbp:command=sh wrapper.sh,timeout";
    let endings = [
        (format!("{run}=1000'"), 1),
        (format!("{run}=60000' & until [ -s child.txt ]; do sleep 0.1; done; kill $!; wait $!"), 143),
    ];
    for (line, code) in endings {
        let folder = Folder::new();
        folder.write("wrapper.sh", "sleep 60 2>&- & echo $! > child.txt; wait");
        assert_eq!(folder.run(&line).status.code(), Some(code));
        let child = folder.text("cat child.txt");
        let is_gone = || {
            std::thread::sleep(std::time::Duration::from_millis(20));
            let state = Command::new("ps").args(["-o", "stat=", "-p", child.trim()]).output().unwrap().stdout;
            // A process that has ended is listed as a zombie until someone collects it.
            matches!(state.trim_ascii().first(), None | Some(b'Z'))
        };
        assert!((0..100).any(|_| is_gone()), "{line}");
    }
}

#[test]
fn a_log_holds_what_the_bot_heard_and_said_in_order() {
    let folder = folder_with_bots();
    folder.text(&format!("stacklab run {} --max-pieces 2 --hold off", mock("chatty,log=talk.txt")));
    let log = folder.text("cut -d ' ' -f 2- talk.txt");
    let sent: Vec<&str> = log.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    assert_eq!(sent, folder.text("cat heard.txt").lines().collect::<Vec<_>>());
    assert!(log.starts_with("< thinking hard...\n< {\"type\": \"info\""), "{log}");
    assert_eq!(log.matches("< {\"type\": \"suggestion\"").count(), 2);
}

#[test]
fn inspect_asks_a_bot_for_its_move() {
    let folder = folder_with_bots();
    folder.write("board.txt", "XXXX.XXXXX\nXXXX.XXXXX");
    let inspect = |agent| folder.json(&format!("stacklab inspect board.txt --piece I --rules guideline {agent}"));
    let asked = inspect("--agent 'tbp:command=stacklab bot --agent linear'".to_owned());
    assert_eq!(asked["candidates"][0]["cells"], inspect("--agent linear".to_owned())["candidates"][0]["cells"]);
    // The mock does not look at the board, so its piece would lie inside the stack.
    assert!(inspect(mock(""))["forfeit"].as_str().unwrap().contains("only illegal moves"));
}

#[test]
fn any_bout_can_be_saved_by_its_number_or_as_the_first_that_a_bot_loses() {
    let folder = Folder::new();
    let agents =
        "--agent 'tbp:command=stacklab bot --agent linear' --agent heuristic:h=0,c=0 --agent linear:preset=versus";
    let line = format!("stacklab match {agents} --games 2 --max-pieces 40 --threads 1 --replay bout.json");
    let saved = |bout: &str| (folder.json(&format!("{line} --bout {bout}")), folder.read("bout.json"));
    let (result, lost) = saved("lost");
    let is_lost = |bout: &Value| bout["players"][0] == 0 && bout["places"][0] == 2;
    let number = result["games"].as_array().unwrap().iter().position(is_lost).unwrap();
    assert!(number > 0);
    assert!(saved(&number.to_string()).1 == lost);
    let boards = folder.json("stacklab replay bout.json")["boards"].clone();
    assert_eq!([&boards[0]["place"], &boards[1]["place"]], [2, 1]);
    folder.fails(&format!("{line} --bout 6"), 2, "bouts 0 to 5");
}
