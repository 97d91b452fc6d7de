//! The commands, each on a small case with a known answer.

use serde_json::json;

use crate::common::Folder;

#[test]
fn results_do_not_depend_on_threads() {
    let [one, three] = [1, 3].map(|threads| {
        Folder::new().json(&format!(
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
    let game = &Folder::new()
        .json("printf 'o o o o o\\r\\n' > s.txt; stacklab run --agent linear --rules research --sequence s.txt")["games"]
        [0];
    assert_eq!([&game["pieces"], &game["lines"], &game["end"]], [&json!(5), &json!(2), &json!("out_of_pieces")]);
}

#[test]
fn compare_names_a_winner() {
    let result =
        Folder::new().json("stacklab compare --agent heuristic --agent linear --rules research --height 7 --games 80");
    assert_eq!(result["winner"], 1);
    assert!(result["ci95"][1].as_f64().unwrap() < 0.0);
}

#[test]
fn a_match_with_rows_to_dig_is_a_dig_race() {
    let line = "stacklab match --agent heuristic:h=0,c=0 --agent linear:lookahead=0 --games 2 --dig 10";
    let result = Folder::new().json(line);
    let winner = &result["standings"][0];
    assert_eq!(result["contest"], "dig");
    assert_eq!([&winner["index"], &winner["wins"], &winner["rows_left"]], [1, 2, 0]);
    Folder::new().fails(&format!("{line} --contest race"), 2, "only the contest `dig`");
}

#[test]
fn a_review_grades_a_replay_or_its_fumen_alike_on_any_number_of_threads() {
    let folder = Folder::new();
    folder.text("stacklab run --agent substate --dig 10 --max-pieces 5 --replay game.json");
    let [one, three] = [1, 3].map(|threads| folder.json(&format!("stacklab review game.json --threads {threads}")));
    assert_eq!(one, three);
    assert_eq!([&one["aim"], &one["unit"]], ["dig", "pieces"]);
    assert!((0.0..100.0).contains(&one["accuracy"].as_f64().unwrap()));
    assert!(one["moves"][4]["loss"].is_number());
    assert!(one["moves"][4]["grade"].is_string());

    let csv = folder.text("stacklab replay game.json --fumen | stacklab review - --aim survival --from 4 --csv");
    assert!(csv.contains("lines lost"), "{csv}");
    assert_eq!(csv.lines().count(), 3, "{csv}");
    folder.fails("stacklab review game.json --aim points", 2, "which is `dig`");
    folder.fails("stacklab review 'v115@vhAAgH'", 2, "no move to review");
}

#[test]
fn in_a_dig_race_fewer_pieces_win_and_giving_up_early_does_not() {
    let folder = Folder::new();
    let result = folder.json("stacklab compare --agent linear:holes=25 --agent planner:strength=6 --dig 10 --games 20");
    assert_eq!(
        (&result["measure"], &result["winner"], &result["verdict"]),
        (&json!("pieces"), &json!(1), &json!("worse"))
    );
    let [reckless, planner] = [0, 1].map(|index| &result["agents"][index]);
    assert!(reckless["unfinished"].as_u64() > Some(0));
    assert_eq!(planner["unfinished"], 0);
    assert_eq!((&planner["games"][0]["end"], &planner["games"][0]["rows_left"]), (&json!("cleared"), &json!(0)));

    let sweep = folder.json("stacklab sweep --agent planner --param strength=1,6,3 --dig 10 --games 20");
    assert_eq!(sweep["best"], 1);
    let tune = folder.json("stacklab tune --agent planner:strength=4,holes=1 --keys holes --dig 10 --generations 4 --population 10 --games 5 --test-games 40");
    assert_eq!(tune["verdict"], "better");
    folder.fails("stacklab run --agent planner --dig 10 --rising on", 2, "cannot go with `rising`");
}

#[test]
fn tuning_for_wins_cures_an_agent_that_likes_a_high_stack() {
    let agents = "--agent planner:strength=4,height=0.3 --against planner:strength=4 --keys height --spread 1";
    let result = Folder::new()
        .json(&format!("stacklab tune {agents} --generations 6 --population 10 --games 8 --test-games 200"));
    assert!(result["wins"][0].as_f64().unwrap() > result["wins"][1].as_f64().unwrap() + 20.0, "{result}");
}

#[test]
fn every_experiment_prints_the_command_that_repeats_it() {
    let folder = Folder::new();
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
        (
            "stacklab tune --agent linear --against substate --generations 2 --population 4 --games 2 --test-games 2 --max-pieces 40",
            "/curve",
        ),
        ("stacklab match --contest survival --agent substate --agent heuristic --games 2 --first-game 3", "/standings"),
        ("stacklab train --agent substate:range=2 --max-pieces 3000 --out t.brain", "/curve"),
    ];
    for (line, field) in lines {
        let first = folder.json(line);
        assert_eq!(
            folder.json(first["command"].as_str().unwrap()).pointer(field).unwrap(),
            first.pointer(field).unwrap()
        );
    }
}

#[test]
fn inspect_reads_standard_input_and_fumens() {
    let folder = Folder::new();
    let board = folder.json("printf 'XXXX\\nX.X\\n' | stacklab inspect - --agent h1:c0:v0");
    assert_eq!(
        [&board["rows"], &board["penalty"], &board["features"]["holes"]],
        [&json!(["XXXX......", "X.X......."]), &json!(4.0), &json!(2)]
    );
    let well = folder.json("stacklab inspect 'https://example.org/?m115@9gI8AeI8AeI8AeI8KeAgH' --piece i");
    assert_eq!(
        (well["candidates"].as_array().unwrap().len(), &well["candidates"][0]["location"]["x"]),
        (17, &json!(9))
    );
    assert_eq!(
        folder.json("stacklab inspect v115@HhD8FeC8CeH8AeE8JeFLJvhBTtBAAA --page 3")["rows"],
        json!(["........OO", "XXXX....OO"])
    );
}

#[test]
fn ranks_and_stack_give_the_known_figures() {
    let folder = Folder::new();
    let ranks = folder.json("stacklab ranks --range 2 --steps 18");
    assert_eq!(ranks["surfaces"], 390_625);
    assert!((ranks["flat_rank"].as_f64().unwrap() - 0.0792763).abs() < 1e-5);
    assert!(
        (folder.json("stacklab stack --agent pagerank:range=2 --preview 1 --games 3000")["mean_run"].as_f64().unwrap()
            - 9.7)
            .abs()
            < 0.6
    );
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
        ("stacklab tune --agent substate", "can be tuned"),
        ("stacklab train --out no/such/folder", "cannot write"),
        ("stacklab inspect v115@vhBxSJAAA", "outside the field"),
        ("stacklab agents lineer", "did you mean `linear`?"),
        ("stacklab run --agent tbp:command=x,think=soon", "think must be a whole number"),
        (": > empty.txt; stacklab inspect empty.txt", "empty.txt: there is no board"),
        ("printf 'X?' | stacklab inspect -", "line 1"),
        ("head -c 1048577 /dev/zero | stacklab inspect -", "1 MB"),
        ("dd of=big bs=1048576 seek=65 count=0 2>/dev/null; stacklab replay big", "64 MB"),
    ];
    for (line, cause) in cases {
        Folder::new().fails(line, 2, cause);
    }
}

#[test]
fn agents_lists_keys_and_presets_that_can_be_used() {
    let folder = Folder::new();
    let all = folder.json("stacklab agents");
    let names: Vec<&str> =
        all["agents"].as_array().unwrap().iter().map(|agent| agent["name"].as_str().unwrap()).collect();
    assert!(["heuristic", "pagerank", "substate", "linear"].iter().all(|name| names.contains(name)));
    for agent in all["agents"].as_array().unwrap() {
        assert_eq!(&folder.json(&format!("stacklab agents {}", agent["name"]))["agents"][0], agent);
    }

    let heuristic = &all["agents"][0];
    let height = &heuristic["params"][0];
    assert_eq!([&height["key"], &height["label"], &height["kind"]], ["h", "Height", "weight"]);
    assert_eq!([&height["default"], &height["min"], &height["max"]], [11.0, 0.0, 30.0]);
    let params = heuristic["params"].as_array().unwrap();
    let main: Vec<_> = params.iter().filter(|param| param["main"] == true).map(|param| &param["key"]).collect();
    assert_eq!(main, ["h", "c", "v", "greed"]);
    assert_eq!(heuristic["params"][5]["choices"], json!(["full", "original"]));
    assert!(folder.text("stacklab agents Heuristic").contains("Hates holes: heuristic:v=15"));
    assert_eq!(folder.json("stacklab agents linear:preset=dt10")["agents"][0]["params"][1]["default"], -2.18);
    assert_eq!(folder.json("stacklab agents tbp")["agents"][0]["params"][1]["key"], "think");
}

#[test]
fn a_roster_plays_under_its_names_and_a_bad_line_is_left_out() {
    let folder = Folder::new();
    folder.write("class.txt", "Ada: linear\r\nBo: heurstic\r\n=HYPERLINK(\"x\") #/arena?seat=heuristic:h=0,c=0\r\n");
    let line = "stacklab match --roster class.txt --agent substate --contest survival --games 3 --max-pieces 80";
    let output = folder.run(&format!("{line} --json"));
    let note = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{note}");
    assert!(note.contains("class.txt: left out line 2 (`Bo`): unknown agent"), "{note}");

    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&result["bad_lines"][0]["line"], &result["bad_lines"][0]["name"]], [&json!(2), &json!("Bo")]);
    let last = &result["standings"][2];
    assert_eq!([&last["name"], &last["agent"]], ["=HYPERLINK(\"x\")", "heuristic:h=0,c=0"]);
    assert!(last["ci95"][0].as_f64() < last["rating"].as_f64());
    assert!(last["rating"].as_f64() < last["ci95"][1].as_f64());

    let csv = folder.text(&format!("{line} --csv 2>/dev/null"));
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[0].starts_with(r#""place","name","agent","rating","95% low","95% high""#), "{csv}");
    assert!(rows[1].starts_with(r#"1,"Ada","linear","#), "{csv}");
    assert!(rows[3].starts_with(r#"3,"'=HYPERLINK(""x"")","#), "{csv}");
    folder.fails("printf 'Ada: linear\\nBo: x' | stacklab match --roster -", 2, "at least 2 entrants; line 2 (`Bo`)");
}

#[test]
fn a_class_keeps_its_names_in_its_command_and_its_csv() {
    let folder = Folder::new();
    folder.write("class.csv", "First name,Last name,Agent\nZoë,O'Hara,linear\n-Bob,Smith,heuristic:h=0\n");
    let line = "stacklab match --roster class.csv --contest race --games 2";
    let result = folder.json(line);
    assert_eq!(result["standings"][0]["name"], "Zoë O'Hara");
    assert_eq!(folder.json(result["command"].as_str().unwrap())["standings"], result["standings"]);
    assert!(folder.text(line).contains("Names are from column 1 (`First name`) and column 2 (`Last name`)"));
    assert!(folder.text(&format!("{line} --csv 2>/dev/null")).starts_with("\u{feff}\"place\",\"name\""));
}

#[test]
fn a_roster_whose_columns_are_in_doubt_is_refused_until_they_are_named() {
    let folder = Folder::new();
    folder.write("class.csv", "Name,Agent,Link\nAda,heuristic,#/arena?seat=linear\nBo,heuristic:h=0,\n");
    let line = "stacklab match --roster class.csv --contest race --games 1";
    folder.fails(line, 2, "disagree about the agent; choose the columns with --name-column and --agent-column");
    assert_eq!(folder.json(&format!("{line} --agent-column agent"))["standings"][0]["agent"], "heuristic");
}

#[test]
fn given_only_agents_every_experiment_gives_an_answer_and_names_its_games() {
    let folder = Folder::new();
    let compared = folder.text("stacklab compare --agent linear --agent heuristic");
    assert!(compared.starts_with("Rules: guideline. Seed: 1. Measure: score. Cap: 150 pieces a game."), "{compared}");
    assert!(compared.contains("A is better than B by mean score."), "{compared}");
    assert!(folder.json("stacklab sweep --agent heuristic")["best"].as_u64() > Some(0));
    assert_eq!(folder.json("stacklab tune --agent linear:lookahead=0")["improved"], true);
    assert!(folder.json("stacklab train --agent substate:training=5")["curve"][0].is_object());
    for height in ["", "--height 7", "--height 6"] {
        assert_eq!(folder.json(&format!("stacklab lifetime --agent linear {height}"))["lower_bound"], false);
    }
}

#[test]
fn a_match_lists_its_bouts_and_saves_one_as_a_replay() {
    let folder = Folder::new();
    let line = "stacklab match --agent heuristic --agent linear:preset=versus,beam=2";
    let all = folder.json(&format!("{line} --games 3"));
    assert_eq!(all["games"][2], json!({ "game": 2, "players": [0, 1], "places": [2, 1] }));
    let one = folder.json(&format!("{line} --first-game 2 --games 1 --replay bout.json"));
    let boards = &folder.json("stacklab replay bout.json")["boards"];
    assert_eq!([&boards[0]["place"], &boards[1]["place"]], [2, 1]);
    assert_eq!(boards[0]["pieces"], one["standings"][1]["pieces"]);
    assert_eq!(boards[1]["score"], one["standings"][0]["score"]);
}
