//! Formulas in files.

use crate::common::Folder;

const TUNING: &str = "--generations 8 --population 20 --spread 2";
const GAMES: &str = "--rules research --height 6 --games 3";

fn with_formula() -> Folder {
    let folder = Folder::new();
    folder.write("my, own.txt", "\u{feff}# =Mine\r\nw = -4\r\ngaps = cells(hole)\r\nscore = w * gaps - landing\r\n");
    folder
}

#[test]
fn a_file_plays_as_its_text_does_and_results_carry_the_text() {
    let folder = with_formula();
    let from_file = folder.json(&format!("stacklab run --agent 'formula:file=my, own.txt,W=-5,beam=2' {GAMES}"));
    let agent = from_file["agent"].as_str().unwrap();
    assert!(agent.starts_with("formula:text=%23%20=Mine%0Aw%20=%20-5%0A"), "{agent}");
    assert!(agent.ends_with(",beam=2"), "{agent}");
    assert_eq!(folder.json(&format!("stacklab run --agent '{agent}' {GAMES}"))["games"], from_file["games"]);
    let table = folder.text(&format!("stacklab compare --agent '{agent}' --agent formula {GAMES}"));
    assert!(table.contains("A: formula \"=Mine\" beam=2 w=-5"), "{table}");
}

#[test]
fn a_constant_can_be_swept_and_tuned() {
    let folder = with_formula();
    let agent = "--agent 'formula:file=my, own.txt'";
    let swept = folder.json(&format!("stacklab sweep {agent} --param w=-8,8 {GAMES}")).to_string();
    assert!(swept.contains("w%20=%20-8%20"), "{swept}");
    assert!(swept.contains("w%20=%208%20"), "{swept}");
    let tuned = folder.json(&format!("stacklab tune --agent 'formula:file=my, own.txt,w=1' {TUNING} {GAMES}"));
    let tuned = tuned["agent"].as_str().unwrap();
    assert!(tuned.starts_with("formula:text="), "{tuned}");
    assert!(!tuned.contains("w%20=%201%0A"), "{tuned}");
}

#[test]
fn a_tuned_formula_is_saved_as_a_file_that_plays_as_it_does() {
    let folder = with_formula();
    let tune = format!("stacklab tune {TUNING} {GAMES}");
    let tuned = folder.json(&format!("{tune} --agent 'formula:file=my, own.txt,w=1' --out tuned.txt"));
    let saved = folder.json(&format!("stacklab run --agent formula:file=tuned.txt {GAMES}"));
    assert_eq!(tuned["improved"], true);
    assert_eq!(saved["agent"], tuned["agent"]);
    folder.fails(&format!("{tune} --agent formula:file=tuned.txt --out tuned.txt"), 2, "an input of this command");
    folder.fails(&format!("{tune} --agent heuristic --out other.txt"), 2, "the heuristic agent has none");
}

#[test]
fn inspect_shows_the_terms() {
    let folder = with_formula();
    folder.write("board.txt", "XX.X......\n");
    let best = &folder.json("stacklab inspect board.txt --piece O --agent 'formula:file=my, own.txt'")["candidates"][0];
    assert_eq!(best["terms"], serde_json::json!({ "w * gaps": 0.0, "landing": -0.5 }));
    assert_eq!(best["figures"]["gaps"], 0.0);
    let report = folder.text("stacklab inspect board.txt --piece O --agent 'formula:text=r=1/holes;score=r'");
    assert!(report.contains("not finite numbers, because of `r`"), "{report}");
}

#[test]
fn a_wrong_file_is_refused_with_its_name_and_place() {
    let folder = Folder::new();
    folder.write("typo.txt", "w = 1\nscore = hoels");
    folder.write("long.txt", "1+".repeat(100_000));
    folder.fails("stacklab run --agent formula:file=typo.txt", 2, "typo.txt: line 2, column 9: unknown name `hoels`");
    folder.fails(
        "stacklab run --agent formula:file=long.txt",
        2,
        "long.txt: too large: a formula may be at most 16 KB",
    );
    folder.fails("stacklab run --agent formula:file=none.txt", 2, "none.txt: cannot read it");
    folder.fails("stacklab run --agent formula:file=typo.txt,text=1", 2, "only one of");
}

#[test]
fn a_challenge_gives_a_formula_to_start_from_and_judges_it() {
    let folder = Folder::new();
    folder.write("start.txt", folder.json("stacklab challenge two")["challenges"][0]["start"].as_str().unwrap());
    assert_eq!(folder.json("stacklab challenge two --agent formula:file=start.txt")["status"], "failed");
    folder.fails("stacklab challenge two --agent linear", 2, "this challenge is for a formula of your own");
}
