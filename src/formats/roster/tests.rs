use super::*;
use crate::formats::testing::{refusal, retyped};
use crate::text;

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
    for bytes in retyped("# Class 7\nname,agent\n1,linear\n,\n2,heuristic:v=5\n") {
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
        "name,agent,remarks\nAda,heuristic:h=5,v=2",
        "| Name | Agent |\n| --- | --- |\n| Ada | heuristic:h=5,v=2 |",
    ];
    for table in tables {
        let roster = parse(table).unwrap();
        assert_eq!(entrants(&roster), ["Ada | heuristic:h=5,v=2"], "{table}");
        assert_eq!(roster.bad_lines, [], "{table}");
    }
}

const LINK: &str = "https://example.org/#/arena?v=1&seat=";

/// Writes `@` before an agent as a link to it.
fn with_links(table: &str) -> String {
    table.replace("@heuristic", &format!("{LINK}heuristic")).replace("@linear", &format!("{LINK}linear"))
}

fn read(text: &str, name: &str, agent: &str) -> Result<Roster> {
    let choice = ColumnChoice { name, agent };
    let table = Table::read(&with_links(text), &choice.headings())?;
    Roster::of(&table, &table.columns(choice)?)
}

#[test]
fn every_pupil_of_a_class_list_is_read_by_name() {
    let tables = [
        "First name,Last name,Agent\nAda,Lovelace,@heuristic:v=5,h=3\nAda,Young,@linear",
        "Surname;Forename;Agent\nLovelace;Ada;@heuristic:v=5,h=3\nYoung;Ada;linear",
        "Name,Surname,Link\nAda,Lovelace,@heuristic:v=5,h=3\nAda,Young,@linear",
        "Team,Name,Link\nRed,Ada Lovelace,@heuristic:v=5,h=3\nBlue,Ada Young,@linear",
        "Pupil,Class,Link\nAda Lovelace,7B,@heuristic:v=5,h=3\nAda Young,7B,@linear",
        "Timestamp,Email Address,Your name,Link to your agent\n\
         1/2/2026 9:00:00,al@example.org,Ada Lovelace,\"@heuristic:v=5,h=3\"\n1/2/2026 9:01:00,ay@example.org,Ada Young,@linear",
        "1/2/2026 9:00 AM,al@example.org,Ada Lovelace,@heuristic:v=5,h=3\n1/2/2026 9:01 AM,ay@example.org,Ada Young,@linear",
        "Ada Lovelace,@heuristic:v=5,h=3,7B\nAda Young,@linear,7B",
        "Ada Lovelace,@heuristic:v=5,h=3,7\nAda Young,@linear,7",
        "@heuristic:v=5,h=3\tAda Lovelace\n@linear\tAda Young",
        "#,Student ID,Student,Name of your agent,Link\n1,s1,Ada Lovelace,Tall,@heuristic:v=5,h=3\n2,s2,Ada Young,Flat,@linear",
        "sep=;\nAgent contest;;\n;;\n;Name;Link\n;Ada Lovelace;@heuristic:v=5,h=3\n;Name;Link\n;Ada Young;@linear",
        "Name,Agent,Link\nAda Lovelace,\"heuristic:h=3,v=5\",@heuristic:v=5,h=3\nAda Young,,@linear",
        "Name,Link\n\"Ada Lovelace,@heuristic:v=5,h=3\nAda Young,@linear",
        "Name,Link\n\"Ada Lovelace,@heuristic:v=5,h=3\n\"Ada Young,@linear",
        "Name,Remarks,Link\nAda Lovelace,\"late,\nbut fine\",@heuristic:v=5,h=3\nAda Young,,@linear",
        "Name: Agent\nAda Lovelace: heuristic:v=5,h=3\nAda Young: linear",
    ];
    for table in tables {
        let roster = read(table, "", "").unwrap();
        assert_eq!(entrants(&roster), ["Ada Lovelace | heuristic:h=3,v=5", "Ada Young | linear"], "{table}");
        assert_eq!(roster.bad_lines, [], "{table}");
    }
}

#[test]
fn it_says_which_columns_it_took() {
    let roster = read("First name,Last name,Agent\nAda,Lovelace,linear", "", "").unwrap();
    let taken =
        "Names are from column 1 (`First name`) and column 2 (`Last name`), and agents from column 3 (`Agent`).";
    assert_eq!(roster.columns_taken.unwrap(), taken);
}

#[test]
fn columns_that_are_in_doubt_are_not_guessed_and_can_be_chosen() {
    let cases = [
        ("Nom,Classe,Link\nAda,7B,@linear", "column 1 (`Nom`) or column 2 (`Classe`)", ["nom", ""]),
        ("Red,Ada,@linear\nRed,Bo,@linear", "column 1 or column 2", ["2", ""]),
        ("7B,@linear,Ada\n7B,@linear,Bo", "column 1 or column 3", ["3", ""]),
        (
            "Name,Agent,Link\nAda,heuristic,@linear",
            "line 2: column 2 (`Agent`) and column 3 (`Link`) disagree",
            ["", "link"],
        ),
        ("Name,Agent,Link\nAda,linear,#/arena?seat=lin", "line 2: column 2", ["", "2"]),
    ];
    for (table, cause, [name, agent]) in cases {
        let message = refusal(read(table, "", ""));
        assert!(message.contains(cause), "{table}: {message}");
        assert!(entrants(&read(table, name, agent).unwrap()).contains(&"Ada | linear".to_owned()), "{table}");
    }
    assert!(refusal(read("Email,Link\nada@example.org,@linear", "", "")).contains("no column seems to hold names"));
    assert!(refusal(read("Time,Class,Link\n9:00,7B,@linear\n9:01,7B,@linear", "", "")).contains("no column seems"));
    assert!(refusal(read("Name,Link\nAda,@linear", "3", "")).contains("there is no column `3`"));
    let joined = read("Nom,Prénom,Lien\nLovelace,Ada,@linear", "Prénom, Nom", "").unwrap();
    assert_eq!(entrants(&joined), ["Ada Lovelace | linear"]);
    assert_eq!(joined.bad_lines, []);
}

#[test]
fn a_row_of_a_table_that_cannot_be_used_is_named() {
    let cases = [
        ("Bo,heurstic,7B\nAda,linear,7B", "line 1 (`Bo`): unknown agent `heurstic`"),
        ("Name,Agent\nBo,no link yet\nAda,linear", "line 2 (`Bo`): unknown agent"),
        ("Name,Agent\nBo,\nAda,linear", "line 2 (`Bo`): there is no agent"),
        ("Name,Agent\nAda,linear\n\nBo,heuristic:v=2,5", "line 4 (`Bo`): a number follows"),
        ("Name,Agent\nAda,linear\nSmith, Bo,linear", "line 3 (`Smith`): its agent is in column 3, not in column 2"),
    ];
    for (table, cause) in cases {
        let roster = read(table, "", "").unwrap();
        assert_eq!(entrants(&roster), ["Ada | linear"], "{table}");
        assert!(roster.bad_lines[0].to_string().starts_with(cause), "{table}: {}", roster.bad_lines[0]);
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_kept() {
    let cases = [
        ("Bo: heurstic:v=5", "(`Bo`): unknown agent `heurstic`; did you mean `heuristic`?"),
        ("Bo: heuristic:v=lots", "(`Bo`): `v`: `lots` is not a finite number"),
        ("Bo:", "(`Bo`): there is no agent"),
        ("Cleo", "line 3 (`Cleo`): there is no agent"),
        ("Cleo de Vries", "line 3 (`Cleo de Vries`): there is no agent"),
        ("Ada: substate", "(`Ada`): an earlier line has the same name"),
        ("Bo: tbp:command=stacklab bot --agent linear", "(`Bo`): `tbp:`"),
        ("tbp:command=stacklab bot --agent linear", "only on the command line"),
        ("Bo: formula:file=mine.txt", "only on the command line"),
        ("Bo: substate:brain=t.brain", "only on the command line"),
        ("Bo: https://example.org/", "(`Bo`): the link is cut short"),
        ("Bo: #/arena?seat=linear&seat=substate", "(`Bo`): the link has 2 agents; Share has"),
        (&format!("{}: linear", "o".repeat(81)), "at most 80 characters"),
    ];
    for (line, cause) in cases {
        let roster = parse(&format!("Ada: linear\n\n{line}\nCy: heuristic")).unwrap();
        assert_eq!(entrants(&roster), ["Ada | linear", "Cy | heuristic"], "{line}");
        let message = roster.bad_lines[0].to_string();
        assert!(message.starts_with("line 3"), "{line}: {message}");
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_roster_has_at_most_64_entrants() {
    let roster = |count| parse(&(0..count).map(|number| format!("{number}: linear\n")).collect::<String>());
    assert_eq!(roster(64).unwrap().entrants.len(), 64);
    assert!(refusal(roster(65)).contains("at most 64 entrants"));
    assert!(refusal(parse(&"prose\n".repeat(65))).contains("the first is line 1"));
}
