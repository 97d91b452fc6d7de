use super::*;
use crate::formats::testing::{refusal, resaved};

/// Each entrant as `name | agent`.
fn entrants(roster: &Roster) -> Vec<String> {
    roster.entrants.iter().map(|entrant| format!("{} | {}", entrant.name, entrant.agent)).collect()
}

#[test]
fn a_line_is_read_as_people_and_spreadsheets_write_it() {
    let cases = [
        ("Ada: heuristic:h=5,v=2", "Ada | heuristic:h=5,v=2"),
        ("Ada = heuristic:h=5,v=2", "Ada | heuristic:h=5,v=2"),
        ("Ada Lovelace\theuristic:h=5,v=2\t", "Ada Lovelace | heuristic:h=5,v=2"),
        ("Ada,heuristic:h=5,v=2,,", "Ada | heuristic:h=5,v=2"),
        ("Zoë;h5:c10:v2", "Zoë | heuristic:h=5,v=2"),
        ("#1 Ada - Linear", "#1 Ada | linear"),
        ("\"Lovelace, \"\"linear\"\"\",\"heuristic:h=5,v=2\"", "Lovelace, \"linear\" | heuristic:h=5,v=2"),
        ("Linear: heuristic", "Linear | heuristic"),
        ("Linear Larry linear", "Linear Larry | linear"),
        ("=1+1, substate", "=1+1 | substate"),
        ("linear:preset=dt10", "linear:preset=dt10 | linear:preset=dt10"),
        ("heuristic:h5:c10:v2", "heuristic:h=5,v=2 | heuristic:h=5,v=2"),
        ("Ada https://example.org/x/#/arena?v=1&seed=3&seat=heuristic%3Av=2", "Ada | heuristic:v=2"),
        ("Ada: <https://example.org/#/play?agent=linear:preset=dt10>", "Ada | linear:preset=dt10"),
        ("Ada: formula:text=score%20=%20-holes", "Ada | formula:text=score%20=%20-holes"),
        ("#/arena?seat=substate&seat=substate", "substate | substate"),
    ];
    for (line, expected) in cases {
        assert_eq!(entrants(&parse(line).unwrap()), [expected], "{line}");
    }
}

#[test]
fn headings_comments_and_empty_rows_are_passed_over_however_it_was_saved() {
    for bytes in resaved("# Class 7\nname,agent\n1,linear\n,\n2,heuristic:v=5\n") {
        let roster = parse(&text::decode(&bytes).unwrap()).unwrap();
        assert_eq!(entrants(&roster), ["1 | linear", "2 | heuristic:v=5"]);
        assert_eq!(roster.bad_lines, []);
    }
}

#[test]
fn headings_say_which_columns_to_read() {
    let tables = [
        "Class 7\nTimestamp,Link,Name,Remarks\n9:00,\"heuristic:h=5,v=2\",Ada,\"fine,\nreally\"",
        "Agent\tPupil\nheuristic:h=5,v=2\tAda",
        "name,agent\nAda,heuristic:h=5,v=2,",
        "| Name | Agent |\n| --- | --- |\n| Ada | heuristic:h=5,v=2 |",
    ];
    for table in tables {
        let roster = parse(table).unwrap();
        assert_eq!(entrants(&roster), ["Ada | heuristic:h=5,v=2"], "{table}");
        assert_eq!(roster.bad_lines, [], "{table}");
    }
    let split = parse("name,agent,remarks\nBo,linear\n\nAda,heuristic:h=5,v=2").unwrap();
    assert!(split.bad_lines[0].to_string().starts_with("line 4 (`Ada`): the agent seems to go on"));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_kept() {
    let cases = [
        ("Bo: heurstic:v=5", "(`Bo`): unknown agent `heurstic`; did you mean `heuristic`?"),
        ("Bo: heuristic:v=lots", "(`Bo`): `v`: `lots` is not a finite number"),
        ("Bo:", "(`Bo`): there is no agent"),
        ("Cleo", "line 3: `Cleo` has no agent"),
        ("Cleo de Vries", "line 3: `Cleo de Vries` has no agent"),
        ("Ada: substate", "(`Ada`): an earlier line has the same name"),
        ("Bo: tbp:command=stacklab bot --agent linear", "(`Bo`): `tbp:`"),
        ("tbp:command=stacklab bot --agent linear", "only on the command line"),
        ("Bo: formula:file=mine.txt", "only on the command line"),
        ("Bo: substate:brain=t.brain", "only on the command line"),
        ("Bo: #/arena?seat=linear&seat=substate", "(`Bo`): the link has 2 agents; “Copy link”"),
        (&format!("{}: linear", "o".repeat(81)), "at most 80 characters"),
    ];
    for (line, cause) in cases {
        let roster = parse(&format!("Ada: linear\n\n{line}\nCy: heuristic")).unwrap();
        assert_eq!(entrants(&roster), ["Ada | linear", "Cy | heuristic"], "{line}");
        let message = roster.bad_lines[0].to_string();
        assert!(message.starts_with("line 3") && message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_roster_has_at_most_64_entrants() {
    let roster = |count| parse(&(0..count).map(|number| format!("{number}: linear\n")).collect::<String>());
    assert_eq!(roster(64).unwrap().entrants.len(), 64);
    assert!(refusal(roster(65)).contains("at most 64 entrants"));
    assert!(refusal(parse(&"prose\n".repeat(65))).contains("the first is line 1"));
}
