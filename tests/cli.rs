//! The `stacklab` program, as a user runs it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_stacklab");

/// A folder of its own to run in, with its own cache.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A shell in which `stacklab` is the program under test.
    fn shell(&self, line: &str) -> Command {
        let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command
            .args(["-c", line])
            .current_dir(self.0.path())
            .env("PATH", path)
            .env("STACKLAB_CACHE", self.path("cache"));
        command
    }

    fn run(&self, line: &str) -> Output {
        self.shell(line).stdin(Stdio::null()).output().unwrap()
    }

    fn json(&self, line: &str) -> Value {
        let output = self.run(&format!("{line} --json"));
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        serde_json::from_slice(&output.stdout).unwrap()
    }

    fn fails(&self, line: &str, code: i32, cause: &str) {
        let output = self.run(line);
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), said.lines().count(), output.stdout.len()),
            (Some(code), 1, 0),
            "{line}: {said}"
        );
        assert!(said.contains(cause), "{line}: {said}");
    }
}

#[test]
fn results_do_not_depend_on_threads() {
    let [one, three] = [1, 3].map(|threads| {
        Desk::new().json(&format!(
            "stacklab run --agent heuristic --rules research --height 8 --games 300 --threads {threads}"
        ))
    });
    assert_eq!((&one["games"], &one["ci95"]), (&three["games"], &three["ci95"]));
    assert_eq!(
        (&one["rules"], &one["max_pieces"], &one["games"][299]["end"]),
        (&json!("research:height=8"), &json!(null), &json!("topped_out"))
    );
}

#[test]
fn a_sequence_is_one_game_that_runs_out() {
    let game = &Desk::new()
        .json("printf 'o o o o o\\r\\n' > s.txt; stacklab run --agent linear --rules research --sequence s.txt")["games"]
        [0];
    assert_eq!([&game["pieces"], &game["lines"], &game["end"]], [&json!(5), &json!(2), &json!("out_of_pieces")]);
}

#[test]
fn compare_names_a_winner() {
    let result =
        Desk::new().json("stacklab compare --agent heuristic --agent linear --rules research --height 7 --games 80");
    assert!(result["winner"] == 1 && result["ci95"][1].as_f64().unwrap() < 0.0);
}

#[test]
fn every_experiment_prints_the_command_that_repeats_it() {
    let desk = Desk::new();
    let lines = [
        (
            "stacklab sweep --agent linear --param holes=-1:1:3 --param preset=dt10,bcts --rules research --height 6 --games 5",
            "/settings/5/games",
        ),
        ("stacklab sweep --preset yokota --games 1 --max-pieces 50", "/settings/43/games"),
        (
            "stacklab tune --agent h1:c9:v9 --rules research --height 6 --generations 2 --population 6 --test-games 5",
            "/agent",
        ),
        ("stacklab match --contest survival --agent substate --agent heuristic --games 2 --first-game 3", "/standings"),
        ("stacklab train --agent substate:range=2 --max-pieces 3000 --out t.brain", "/curve"),
    ];
    for (line, field) in lines {
        let first = desk.json(line);
        assert_eq!(
            desk.json(first["command"].as_str().unwrap()).pointer(field).unwrap(),
            first.pointer(field).unwrap()
        );
    }
}

#[test]
fn inspect_reads_standard_input_and_fumens() {
    let desk = Desk::new();
    let board = desk.json("printf 'XXXX\\nX.X\\n' | stacklab inspect - --agent h1:c0:v0");
    assert_eq!(
        [&board["rows"], &board["penalty"], &board["features"]["holes"]],
        [&json!(["XXXX......", "X.X......."]), &json!(4.0), &json!(2)]
    );
    let well = desk.json("stacklab inspect 'https://example.org/?m115@9gI8AeI8AeI8AeI8KeAgH' --piece i");
    assert_eq!(
        (well["candidates"].as_array().unwrap().len(), &well["candidates"][0]["location"]["x"]),
        (17, &json!(9))
    );
    assert_eq!(
        desk.json("stacklab inspect v115@HhD8FeC8CeH8AeE8JeFLJvhBTtBAAA --page 3")["rows"],
        json!(["........OO", "XXXX....OO"])
    );
}

#[test]
fn ranks_and_stack_give_the_known_figures() {
    let desk = Desk::new();
    let ranks = desk.json("stacklab ranks --range 2 --steps 18");
    assert!(ranks["surfaces"] == 390_625 && (ranks["flat_rank"].as_f64().unwrap() - 0.0792763).abs() < 1e-5);
    assert!(
        (desk.json("stacklab stack --agent pagerank:range=2 --preview 1 --games 3000")["mean_run"].as_f64().unwrap()
            - 9.7)
            .abs()
            < 0.6
    );
}

#[test]
fn a_damaged_cache_is_built_again() {
    let (desk, line) = (Desk::new(), "stacklab run --agent pagerank:range=2 --max-pieces 300");
    let (game, cache) = (desk.json(line)["games"].clone(), desk.path("cache/ranks-2-survival"));
    let sound = std::fs::read(&cache).unwrap();
    let outdated = [b"{\"version\":0,", &sound[1..]].concat();
    for damaged in
        [sound[..sound.len() / 2].to_vec(), [&sound[..5000], &vec![7; sound.len() - 5000][..]].concat(), outdated]
    {
        std::fs::write(&cache, damaged).unwrap();
        assert_eq!(desk.json(line)["games"], game);
        assert!(std::fs::read(&cache).unwrap() == sound);
    }
}

#[test]
fn a_trained_table_plays_and_a_cut_one_is_refused() {
    let desk = Desk::new();
    assert_eq!(
        desk.json("stacklab train --agent substate:learner=td --max-pieces 50000 --out 'a, b.brain'")["entries"],
        2401
    );
    assert!(
        desk.json("stacklab run --agent 'substate:brain=a, b.brain,cull=0' --rules research --games 5")["mean_lines"]
            .as_f64()
            > Some(50.0)
    );
    desk.fails("stacklab run --agent 'substate:learner=table,brain=a, b.brain'", 2, "this table is for learner=td");
    desk.fails(
        "head -c 500 'a, b.brain' > cut; stacklab run --agent substate:brain=cut",
        2,
        "cut: the learned table is cut off",
    );
}

#[test]
fn the_documented_command_reproduces_a_built_in_table() {
    let desk = Desk::new();
    desk.json("stacklab train --agent substate:learner=td,range=2 --out td.brain");
    assert!(std::fs::read(desk.path("td.brain")).unwrap() == include_bytes!("../src/formats/brains/td-2.brain"));
}

#[test]
fn replays_are_saved_checked_and_compared() {
    let desk = Desk::new();
    let game = desk.json("stacklab run --agent linear --max-pieces 80 --replay a.json")["games"][0].clone();
    desk.json("stacklab run --agent heuristic --max-pieces 80 --replay b.json");
    let checked = desk.json("stacklab replay a.json b.json --fumen");
    assert!(checked["score"] == game["score"] && checked["first_difference"].as_u64() < Some(10));
    assert_eq!(fumen::Fumen::decode(checked["fumen"].as_str().unwrap()).unwrap().pages.len(), 81);
    desk.fails("sed 's/\"version\":1/\"version\":7/' a.json | stacklab replay -", 2, "newer version");
}

#[test]
fn bad_input_exits_with_2_and_one_line() {
    let cases = [
        ("stacklab run --agent heuristic:hh=1", "did you mean `h`?"),
        ("stacklab run --agent linear:holes=inf", "finite"),
        ("stacklab run --agent linear --height 99", "from 6 to 20"),
        ("stacklab run --agent linear --games 0", "--games"),
        ("stacklab run --agnet linear", "--agent"),
        ("stacklab run --agent linear --sequence missing", "missing: cannot read"),
        ("stacklab run --agent tbp:command=./missing", "cannot start the bot"),
        ("stacklab compare --agent linear", "from 2"),
        ("stacklab tune --agent pagerank", "can be tuned"),
        ("stacklab train --out no/such/folder", "cannot write"),
        ("stacklab inspect v115@vhBxSJAAA", "outside the field"),
        ("printf 'X?' | stacklab inspect -", "line 1"),
        ("head -c 1048577 /dev/zero | stacklab inspect -", "1 MB"),
        ("dd of=big bs=1048576 seek=65 count=0 2>/dev/null; stacklab replay big", "64 MB"),
    ];
    cases.into_iter().for_each(|(line, cause)| Desk::new().fails(line, 2, cause));
}

#[test]
fn an_interrupt_leaves_the_old_file_whole() {
    let desk = Desk::new();
    let output = desk.run(
        "echo old > t.brain; stacklab train --max-pieces 900000000 --out t.brain & sleep 1; kill -INT $!; wait $!",
    );
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(
        (std::fs::read_dir(desk.0.path()).unwrap().count(), std::fs::read(desk.path("t.brain")).unwrap()),
        (1, b"old\n".to_vec())
    );
}

#[test]
fn our_bot_plays_the_same_game_through_the_protocol() {
    let desk = Desk::new();
    let [direct, hosted] =
        ["linear:preset=versus,beam=3", "tbp:command=stacklab bot --agent linear:preset=versus,beam=3"].map(|agent| {
            desk.json(&format!("stacklab run --agent '{agent}' --max-pieces 150 --games 3 --threads 1"))["games"]
                .clone()
        });
    assert_eq!(direct, hosted);
    let battle = desk.json("stacklab match --agent 'tbp:command=stacklab bot' --agent pagerank:range=2 --games 2");
    assert_eq!([&battle["standings"][0]["index"], &battle["standings"][0]["fallback_moves"]], [0, 0]);
}

#[test]
fn our_bot_ignores_what_it_does_not_know() {
    let desk = Desk::new();
    let mut bot =
        desk.shell("stacklab bot --agent linear").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut board = vec![vec![Value::Null; 10]; 40];
    board[..4].iter_mut().for_each(|row| row[1..].fill(json!("G")));
    let start = json!({ "type": "start", "board": board, "hold": null, "queue": ["I"], "combo": 0, "back_to_back": false, "extra": 1 });
    writeln!(
        bot.stdin.as_ref().unwrap(),
        "{{\"type\":\"rules\"}}\n{{\"type\":\"novel\"}}\n{start}\n{{\"type\":\"suggest\"}}\n{{\"type\":\"quit\"}}"
    )
    .unwrap();
    drop(bot.stdin.take());
    let said: Vec<Value> = String::from_utf8(bot.wait_with_output().unwrap().stdout)
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!(
        said.iter().map(|message| message["type"].as_str().unwrap()).collect::<Vec<_>>(),
        ["info", "ready", "suggestion"]
    );
    assert_eq!(
        said[2]["moves"][0],
        json!({ "location": { "type": "I", "orientation": "east", "x": 0, "y": 2 }, "spin": "none" })
    );
}

#[test]
fn a_bot_that_misbehaves_ends_the_run_with_a_clear_message() {
    let greet = r#"echo '{"type":"info"}'; read -r _; echo '{"type":"ready"}'; read -r _; read -r _"#;
    let floating = r#"{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"},{"location":1}]}"#;
    let cases = [
        (format!("{greet}; read -r _"), "hangs"),
        (format!("{greet}; exit 3"), "died"),
        (format!("{greet}; echo '{floating}'; read -r _"), "only illegal moves"),
        (format!("{greet}; echo hello; read -r _"), "not a protocol message"),
        (
            r#"echo '{"type":"info"}'; echo '{"type":"error","reason":"unsupported_rules"}'; read -r _"#.to_owned(),
            "unsupported_rules",
        ),
    ];
    for (script, cause) in cases {
        let desk = Desk::new();
        std::fs::write(desk.path("bot.sh"), script).unwrap();
        desk.fails("stacklab run --agent 'tbp:command=sh bot.sh,timeout=1500'", 1, cause);
    }
}
