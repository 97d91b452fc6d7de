//! The named opponents: their order of strength, and the visitor's way up through them.

use strum::VariantArray;

use super::tab::{LINEAR, Tab, switch_to};
use crate::engine::{Contest, Record, Referee, Rules, Start, Timing};
use crate::lab::Player;
use crate::lab::testing::TestHost;
use crate::session::history::Direction;
use crate::session::play::{Help, PlayAction};
use crate::session::setups::{Mode, Opponent, Pace, PlaySetup};

/// Beyond so many pieces, attack decides.
const LIMIT: u64 = 5000;

/// Whether the first wins a battle on a simulated clock. As in the page, each chooses its move when its piece appears,
/// and garbage arrives at once.
fn first_wins(opponents: [Opponent; 2], paces: [f64; 2], game: u64) -> bool {
    let mut agents = opponents.map(|opponent| Player::from(opponent.agent()).build(&TestHost::default()).unwrap());
    let mut records = vec![Record::new(Contest::Battle.start(&Start::new(Rules::GUIDELINE, 1001, game))); 2];
    let mut referee = Referee::new(Contest::Battle, LIMIT, Timing::RealTime, 2);
    let mut plans = [None; 2];
    while !referee.is_decided(&records) {
        let playing: Vec<usize> = (0..2).filter(|&seat| records[seat].game().end().is_none()).collect();
        for &seat in &playing {
            plans[seat].get_or_insert_with(|| agents[seat].choose(&records[seat].game().view()).unwrap().chosen());
        }
        let locks_at = |seat: usize| (records[seat].game().pieces() + 1) as f64 / paces[seat];
        // The weaker moves first when both are due, which is to its advantage.
        let seat = playing.into_iter().rev().min_by(|&one, &other| locks_at(one).total_cmp(&locks_at(other))).unwrap();
        let sent = records[seat].play(plans[seat].take().unwrap()).sent;
        referee.after_move(&mut records, seat, sent);
    }
    referee.places(&records) == [1, 2]
}

fn check_against_the_one_below(opponent: Opponent, battles: u64) {
    let pair = [opponent, Opponent::VARIANTS[opponent as usize - 1]];
    let wins = |paces| (0..battles).filter(|&game| first_wins(pair, paces, game)).count() as u64;
    let (at_own_paces, at_equal_pace) = (wins(pair.map(|opponent| opponent.pace().pieces_a_second())), wins([1.0; 2]));
    println!("{opponent} wins {at_own_paces} of {battles} at their own paces, and {at_equal_pace} at equal pace");
    assert!(100 * at_own_paces >= 70 * battles);
    assert!(100 * at_equal_pace >= 55 * battles);
}

#[test]
fn each_opponent_beats_the_one_below() {
    use Opponent::{Hasty, Planner, Spinner, Stacker, Tidy};
    for (opponent, battles) in [(Hasty, 40), (Tidy, 20), (Stacker, 20), (Spinner, 5), (Planner, 2)] {
        check_against_the_one_below(opponent, battles);
    }
}

#[test]
#[ignore = "it takes minutes; docs/benchmarks.md has its figures"]
fn each_opponent_beats_the_one_below_in_100_battles() {
    for &opponent in &Opponent::VARIANTS[1..] {
        check_against_the_one_below(opponent, 100);
    }
}

fn in_versus() -> Tab {
    let mut tab = Tab::open("#/play");
    tab.act(PlayAction::SetMode(Mode::Versus));
    tab
}

fn start(tab: &mut Tab) {
    tab.act(PlayAction::Start);
    tab.frame(0.0);
    tab.wait_out_countdown();
}

/// Plays a piece a second until the game ends.
fn win(tab: &mut Tab) {
    while tab.game().result().is_none() {
        tab.steer_like(LINEAR, 1);
        tab.wait(1.0);
    }
    assert_eq!(tab.game().result().unwrap().outcome, "You win");
}

#[test]
fn a_win_is_kept_and_the_next_opponent_is_due() {
    let mut tab = in_versus();
    assert_eq!(tab.game().setup().opponent(), Some(Opponent::Greedy));
    start(&mut tab);
    win(&mut tab);
    let result = tab.game().result().unwrap();
    assert_eq!((result.beaten, result.is_new_best), (Some(Opponent::Greedy), false));
    assert_eq!(result.played().boards[1].name, "Greedy");

    tab.reload();
    assert_eq!(tab.app.settings().bests.wins, [1, 0, 0, 0, 0, 0]);
    tab.act(PlayAction::SetMode(Mode::Marathon));
    assert_eq!(*tab.game().setup(), PlaySetup::default());
    tab.act(PlayAction::SetMode(Mode::Versus));
    assert_eq!(tab.game().setup().opponent(), Some(Opponent::Hasty));
}

#[test]
fn a_win_with_help_or_over_a_changed_opponent_does_not_count() {
    let ways: [fn(&mut Tab); 2] = [
        |tab| {
            tab.act(PlayAction::AskFor(Help::Hint));
            tab.act(PlayAction::AcceptHelp);
        },
        |tab| {
            tab.act(PlayAction::EditAgent(switch_to("linear")));
            tab.wait(6.0);
            tab.act(PlayAction::AgentHistory(Direction::Undo));
            assert_eq!(tab.game().setup().opponent(), Some(Opponent::Greedy));
        },
    ];
    for way in ways {
        let mut tab = in_versus();
        start(&mut tab);
        way(&mut tab);
        win(&mut tab);
        assert_eq!(tab.app.settings().bests.wins, [0; 6]);
    }
}

#[test]
fn another_pace_is_another_battle_and_the_unfinished_one_is_kept() {
    let mut tab = Tab::open("#/play");
    tab.act(PlayAction::Challenge(Opponent::Hasty.agent(), Pace::Beginner));
    start(&mut tab);
    tab.drop_pieces(2);
    let slow_battle = tab.app.address();
    tab.act(PlayAction::SetPace(Opponent::Hasty.pace()));
    assert_eq!(tab.game().setup().opponent(), Some(Opponent::Hasty));
    assert!(!tab.game().has_started());
    tab.go_to(&slow_battle);
    assert_eq!((tab.game().setup().pace, tab.pieces()[0]), (Pace::Beginner, 2));
}

#[test]
fn an_opponents_link_holds_its_agent_and_pace_and_any_other_agent_stays_chosen() {
    for &opponent in Opponent::VARIANTS {
        let mut tab = Tab::open("#/play");
        tab.act(PlayAction::Challenge(opponent.agent(), opponent.pace()));
        let address = tab.app.address();
        assert!(address.ends_with(&format!("&pace={}", opponent.pace())), "{address}");
        assert_eq!(Tab::open(&address).game().setup().opponent(), Some(opponent));
    }
    let mut tab = Tab::open("#/play?agent=heuristic&pace=expert");
    tab.act(PlayAction::SetMode(Mode::Versus));
    assert_eq!(tab.game().setup().link().to_string(), "#/play?v=1&mode=versus&agent=heuristic&pace=expert");
}
