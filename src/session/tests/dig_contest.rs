//! The dig race as a contest: in the arena, in its forecast and replays, and in the lab.

use super::tab::{FIRST, HEURISTIC, LINEAR, SECOND, Tab};
use crate::engine::{Aim, Contest, End, Rules};
use crate::formats::replay::{read_match, write_match};
use crate::lab::forecast::Verdict;
use crate::session::arena::{ArenaAction, Standing, headline, reason};
use crate::session::lab::{FormField, LabAction};

const RECKLESS: &str = "heuristic:depth=1,h=0,c=0";

fn aim_on_screen(tab: &Tab) -> Aim {
    tab.arena().stage().seats()[0].game().view().aim
}

#[test]
fn the_fewest_pieces_win_and_a_top_out_comes_last_however_early_it_is() {
    let mut tab = Tab::watching("rules=guideline:dig=10&speed=max", &[RECKLESS, LINEAR, "linear:lookahead=1"]);
    tab.finish_round();
    let standings = tab.arena().round().standings();
    let [first, second, last] = standings.ranked()[..] else { panic!("three seats played") };
    assert_eq!([first.end, second.end, last.end], [End::Cleared, End::Cleared, End::ToppedOut].map(Some));
    assert!(first.pieces < second.pieces);
    assert_eq!(last.badge.id, FIRST);
    assert_eq!([first.place, second.place, last.place], [1, 2, 3]);
    assert_eq!(
        [standings.figure(first), standings.figure(last)],
        [(first.pieces, "pieces"), (last.rows_left, "rows left")]
    );
    assert_eq!(
        [standings.gap(second), standings.gap(last)],
        [format!("+{}", second.pieces - first.pieces), "out".to_owned()]
    );
    assert_eq!(headline(&standings), format!("{} wins", first.badge.name));
    let expected = format!("it cleared the garbage in {} pieces, against {} for", first.pieces, second.pieces);
    assert!(reason(&standings).starts_with(&expected), "{}", reason(&standings));

    tab.act(ArenaAction::Replay(vec![FIRST, SECOND]));
    let played = tab.app.replay().viewer().unwrap().played().clone();
    assert_eq!(read_match(write_match(&played).as_bytes()).unwrap(), played);
    tab.reload();
    assert_eq!(tab.app.replay().viewer().unwrap().played(), &played);
}

#[test]
fn the_standings_count_rows_left_until_all_have_finished_and_then_pieces() {
    let mut tab = Tab::watching("rules=guideline:dig=10&speed=max", &[LINEAR, "linear:lookahead=1"]);
    let standings = tab.arena().round().standings();
    let seat = &standings.seats[0];
    assert_eq!((standings.figure(seat), standings.bar(seat)), ((10, "rows left"), 0.0));
    assert_eq!(standings.figure(&Standing { rows_left: 1, ..seat.clone() }), (1, "row left"));

    tab.finish_round();
    let standings = tab.arena().round().standings();
    let [first, second] = standings.ranked()[..] else { panic!("two seats played") };
    assert_eq!(
        [standings.figure(first), standings.figure(second)],
        [(first.pieces, "pieces"), (second.pieces, "pieces")]
    );
    assert_eq!(
        [standings.gap(first), standings.gap(second)],
        ["winner", &format!("+{}", second.pieces - first.pieces)]
    );
    assert_eq!(standings.bar(first), 1.0);
    assert!(standings.bar(second) < 1.0);
}

#[test]
fn at_the_limit_the_rows_left_decide() {
    let mut tab = Tab::watching("rules=guideline:dig=100&pieces=60&speed=max", &[RECKLESS, LINEAR]);
    tab.finish_round();
    let standings = tab.arena().round().standings();
    let [reckless, linear] = &standings.seats[..] else { panic!("two seats played") };
    assert!(linear.rows_left < reckless.rows_left);
    assert_eq!((linear.place, reckless.place), (1, 2));
    assert!(reason(&standings).starts_with(&format!("it has {} rows left", linear.rows_left)));
}

#[test]
fn the_rows_come_and_go_with_the_contest_and_every_game_knows_its_aim() {
    let mut tab = Tab::owning("rules=tetrix:rising=on", &[LINEAR]);
    tab.act(ArenaAction::SetContest(Contest::Dig));
    assert_eq!((tab.arena().setup().rules.to_string(), aim_on_screen(&tab)), ("tetrix:dig=18".to_owned(), Aim::Dig));
    tab.act(ArenaAction::SetRules(Rules { dig: 100, ..Rules::GUIDELINE }));
    tab.reload();
    assert_eq!((tab.arena().setup().rules.dig, tab.arena().setup().pieces), (100, 1000));
    for (contest, aim) in [(Contest::Battle, Aim::Battle), (Contest::Open, Aim::Survival), (Contest::Race, Aim::Points)]
    {
        tab.act(ArenaAction::SetContest(contest));
        assert_eq!((tab.arena().setup().rules, aim_on_screen(&tab)), (Rules::GUIDELINE, aim));
    }
}

#[test]
fn the_forecast_calls_more_pieces_worse() {
    let mut tab = Tab::watching("rules=research:dig=10&speed=0.25", &[HEURISTIC]);
    tab.set(FIRST, "h", 0.0);
    tab.until(|tab| tab.arena().forecast().unwrap().games().reading().verdict != Verdict::Running);
    let reading = tab.arena().forecast().unwrap().games().reading();
    assert_eq!((reading.verdict, reading.quantity.to_string()), (Verdict::Worse, "pieces".to_owned()));
    assert!(reading.sentence("before").contains("more pieces a game than before"));
}

#[test]
fn a_tournament_keeps_the_arenas_rows_until_its_contest_changes() {
    let mut tab = Tab::watching("rules=research:dig=10&pieces=5", &[LINEAR, HEURISTIC]);
    tab.act(ArenaAction::HoldTournament);
    tab.finish_run();
    assert_eq!([&tab.run_json()["contest"], &tab.run_json()["rules"]], ["dig", "research:dig=10"]);
    tab.act(LabAction::SetField(FormField::Contest, "race".to_owned()));
    assert_eq!(tab.app.lab().form().rules(), Some(Rules::RESEARCH));
}

#[test]
fn an_experiments_game_is_watched_with_the_aim_that_it_was_played_for() {
    for (options, aim) in [("measure=attack", Aim::Battle), ("measure=pieces&rules=guideline:dig=10", Aim::Dig)] {
        let mut tab = Tab::having_run(&format!("games=1&cap=3&{options}&agent={LINEAR}&agent={HEURISTIC}"));
        tab.act(LabAction::Choose(0));
        tab.act(LabAction::Watch { lineup: 0, game: "0".to_owned() });
        tab.reload();
        assert_eq!(aim_on_screen(&tab), aim);
    }
}
