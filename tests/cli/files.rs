//! What the command line reads and writes, and what it leaves behind when something goes wrong.

use std::os::unix::fs::PermissionsExt;

use crate::common::Folder;

const SHORT_GAME: &str = "stacklab run --agent linear:lookahead=0 --max-pieces 5";

#[test]
fn a_damaged_cache_is_built_again() {
    let folder = Folder::new();
    let play = || folder.json("stacklab run --agent pagerank:range=2 --max-pieces 300")["games"].clone();
    let game = play();
    let cache = "cache/ranks-2-survival";
    let sound = folder.read(cache);
    let cut = sound[..sound.len() / 2].to_vec();
    let mut overwritten = sound.clone();
    overwritten[5000..].fill(7);
    let outdated = [b"{\"version\":0,", &sound[1..]].concat();
    for damaged in [cut, overwritten, outdated] {
        folder.write(cache, damaged);
        assert_eq!(play(), game);
        assert!(folder.read(cache) == sound);
    }
}

#[test]
fn a_trained_table_plays_and_a_cut_one_is_refused() {
    let folder = Folder::new();
    assert_eq!(
        folder.json("stacklab train --agent substate:learner=td --max-pieces 50000 --out 'a, b.brain'")["entries"],
        2401
    );
    assert!(
        folder.json("stacklab run --agent 'substate:brain=a, b.brain,cull=0' --rules research --games 5")["mean_lines"]
            .as_f64()
            > Some(50.0)
    );
    folder.fails("stacklab run --agent 'substate:learner=table,brain=a, b.brain'", 2, "this table is for learner=td");
    folder.fails(
        "head -c 500 'a, b.brain' > cut; stacklab run --agent substate:brain=cut",
        2,
        "cut: the learned table is cut off",
    );
}

#[test]
fn the_documented_command_reproduces_a_built_in_table() {
    let folder = Folder::new();
    folder.json("stacklab train --agent substate:learner=td,range=2 --out td.brain");
    assert!(folder.read("td.brain") == include_bytes!("../../src/agents/substate/brains/td-2.brain"));
}

#[test]
fn replays_are_saved_checked_and_compared() {
    let folder = Folder::new();
    let game = folder.json("stacklab run --agent linear --max-pieces 80 --replay a.json")["games"][0].clone();
    folder.json("stacklab run --agent heuristic --max-pieces 80 --replay b.json");
    let checked = folder.json("stacklab replay a.json b.json --fumen");
    assert_eq!(checked["score"], game["score"]);
    assert!(checked["first_difference"].as_u64() < Some(10));
    assert_eq!(fumen::Fumen::decode(checked["fumen"].as_str().unwrap()).unwrap().pages.len(), 81);
    folder.fails("sed 's/\"version\":1/\"version\":7/' a.json | stacklab replay -", 2, "newer version");
}

#[test]
fn a_match_replay_lists_every_board() {
    let folder = Folder::new();
    folder.write("match.json", include_str!("../samples/replay-v2.json"));
    let second = folder.json("stacklab replay match.json --board 2");
    assert_eq!([&second["mode"], &second["players"][0]["player"]], ["versus", "linear"]);
    assert_eq!([&second["boards"][0]["place"], &second["boards"][1]["place"]], [2, 1]);
    folder.fails("stacklab replay match.json --board 3", 2, "no board 3");
}

#[test]
fn an_input_is_never_written_over() {
    let folder = Folder::new();
    folder.write("s.txt", "IOT");
    folder.text("ln -s s.txt link.txt; stacklab train --max-pieces 50 --out t.brain");
    let table = folder.read("t.brain");
    let lines = [
        "stacklab run --agent linear --sequence s.txt --replay s.txt",
        "stacklab run --agent linear --sequence ./s.txt --replay link.txt",
        "stacklab run --agent linear --sequence - --replay s.txt < s.txt",
        "stacklab run --agent substate:brain=t.brain --replay t.brain",
    ];
    for line in lines {
        folder.fails(line, 2, "it is an input of this command");
    }
    assert_eq!(folder.read("s.txt"), b"IOT");
    assert_eq!(folder.read("t.brain"), table);
}

#[test]
fn a_dash_is_standard_output_and_a_device_is_written_to() {
    let folder = Folder::new();
    assert_eq!(folder.json(&format!("{SHORT_GAME} --replay - | stacklab replay -"))["pieces"], 5);
    assert_eq!(folder.json(&format!("{SHORT_GAME} --replay /dev/null"))["games"][0]["pieces"], 5);
    folder.text("stacklab train --max-pieces 50 --out - | stacklab run --agent substate:brain=- --max-pieces 1");
    assert!(folder.list().is_empty());
}

#[test]
fn a_symbolic_link_is_written_through_and_permissions_stay() {
    let folder = Folder::new();
    folder.text("mkdir kept links; echo old > kept/old.json; chmod 600 kept/old.json");
    for name in ["old.json", "new.json"] {
        folder.text(&format!("ln -s ../kept/{name} links/{name}; {SHORT_GAME} --replay links/{name}"));
        assert!(folder.path(&format!("links/{name}")).is_symlink());
        assert_eq!(folder.json(&format!("stacklab replay kept/{name}"))["pieces"], 5);
    }
    assert_eq!(folder.path("kept/old.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_file_whose_name_starts_with_a_dash_is_in_a_repeat_command_that_works() {
    let folder = Folder::new();
    folder.write("-x.txt", "IOT");
    let first = folder.json("stacklab run --agent linear --sequence=-x.txt");
    assert_eq!(folder.json(first["command"].as_str().unwrap())["games"], first["games"]);
}

#[test]
fn an_empty_cache_variable_means_the_default_folder() {
    let folder = Folder::new();
    folder.text("HOME=$PWD/home XDG_CACHE_HOME= STACKLAB_CACHE= stacklab stack --agent pagerank:range=2 --games 1");
    assert_eq!(folder.list(), ["home"]);
    assert!(folder.text("find home -type f").ends_with("/stacklab/ranks-2-survival\n"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_closed_or_full_stream_gives_the_usual_exit_code() {
    let folder = Folder::new();
    for redirection in ["2>&-", "2>/dev/full"] {
        assert_eq!(folder.run(&format!("stacklab run --agent nobody {redirection}")).status.code(), Some(2));
        assert_eq!(folder.run(&format!("stacklab run --nothing {redirection}")).status.code(), Some(2));
    }
    // This has a note to give, because its cache cannot be written.
    let with_note = "STACKLAB_CACHE=/dev/null/cache stacklab stack --agent pagerank:range=2 --games 1 2>/dev/full";
    assert!(folder.run(with_note).status.success());
    folder.fails(&format!("{SHORT_GAME} >/dev/full"), 1, "cannot print the result");
}

#[test]
fn a_signal_leaves_the_old_file_whole_and_nothing_else() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let folder = Folder::new();
        folder.write("t.brain", "old");
        let line = format!("stacklab train --max-pieces 900000000 --out t.brain & sleep 1; kill -{signal} $!; wait $!");
        assert_eq!(folder.run(&line).status.code(), Some(code));
        assert_eq!(folder.list(), ["t.brain"]);
        assert_eq!(folder.read("t.brain"), b"old");
    }
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_whole_and_nothing_else() {
    let folder = Folder::new();
    folder.write("t.brain", "old");
    folder.fails("ulimit -f 8; stacklab train --max-pieces 50 --out t.brain", 1, "cannot write t.brain");
    assert_eq!(folder.list(), ["t.brain"]);
    assert_eq!(folder.read("t.brain"), b"old");
}
