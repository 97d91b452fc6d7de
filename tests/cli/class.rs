use crate::common::Folder;

const MARK: &str = "stacklab match --assignment '#/arena?contest=open&rules=research:height=6&seat=linear:holes=9'";

#[test]
fn a_class_is_marked_as_csv_and_its_command_repeats_the_marks() {
    let folder = Folder::new();
    folder.write("class.txt", "Bo: linear:holes=9\n=Ada: #/arena?seat=linear&seat=linear:holes=9,called=To%2520beat\n");
    let csv = folder.text(&format!("{MARK} --roster class.txt --csv"));
    let rows: Vec<Vec<&str>> =
        csv.lines().map(|line| line.split(',').map(|cell| cell.trim_matches('"')).collect()).collect();
    assert_eq!(rows[0][..6], ["name", "place", "figure", "interval low", "interval high", "pass"]);
    assert_eq!([rows[1][0], rows[1][1], rows[1][5]], ["'=Ada", "1", "yes"]);
    assert_eq!([rows[2][0], rows[2][1], rows[2][5]], ["Bo", "2", "no"]);

    let result = folder.json(&format!("{MARK} --roster class.txt"));
    assert_eq!(folder.json(result["command"].as_str().unwrap())["standings"], result["standings"]);
}

#[test]
fn an_assignment_takes_no_other_rules() {
    Folder::new().fails(&format!("{MARK} --agent linear --height 8"), 2, "has its own rules");
}

#[test]
fn an_agent_under_a_pupils_name_takes_the_place_of_their_row() {
    let folder = Folder::new();
    folder.write("class.txt", "Ada: network:model=0badf00d\nBo: linear:holes=9\n");
    let result = folder.json(&format!("{MARK} --roster class.txt --agent linear --name Ada --games 20"));
    let names: Vec<_> = result["standings"].as_array().unwrap().iter().map(|mark| &mark["name"]).collect();
    assert_eq!(names, ["Ada", "Bo"]);
}
