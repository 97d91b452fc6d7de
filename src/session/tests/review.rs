//! Reviews in the replay view: the ways in, the address, and the way out to practice.

use super::tab::{FIRST, LINEAR, Tab};
use crate::engine::Aim;
use crate::formats::position::game_to_fumen;
use crate::session::app::Page;
use crate::session::arena::ArenaAction;
use crate::session::controls::Control::{Clockwise, HardDrop, Right};
use crate::session::play::PlayAction;
use crate::session::position::PositionAction;
use crate::session::replay::{ReplayAction, Reviewer, Side};
use crate::session::setups::Mode;

fn reviewer(tab: &Tab) -> &Reviewer {
    tab.app.replay().reviewer().expect("a review should be on show")
}

fn reviewing(options: &str) -> Tab {
    let mut tab = Tab::watching(&format!("{options}&speed=max"), &[LINEAR]);
    tab.finish_round();
    tab.act(ArenaAction::Review(FIRST));
    tab
}

#[test]
fn a_review_fills_in_survives_a_crash_and_is_found_again_after_a_retry() {
    let mut tab = reviewing("contest=dig&pieces=3");
    assert_eq!((tab.app.page(), reviewer(&tab).review().accuracy()), (Page::Replay, None));
    tab.crash();
    tab.until(|tab| reviewer(tab).progress() == 1.0);
    assert_eq!((reviewer(&tab).review().graded().count(), reviewer(&tab).review().aim()), (3, Aim::Dig));

    tab.act(ReplayAction::ShowTurn(2));
    let turn = reviewer(&tab).turn().clone();
    assert_eq!(reviewer(&tab).scene(Side::Played).ghosts[0].placement, turn.played.placement.canonical());
    tab.act(ReplayAction::ShowStep(1));
    assert_eq!(reviewer(&tab).scene(Side::Played).field.board(), turn.before.game.board.after(turn.played.placement).0);

    tab.act(ReplayAction::TryAgain);
    assert_eq!((tab.game().setup().mode, tab.game().seat().game()), (Mode::Practice, &turn.before.game));
    tab.go_back();
    assert_eq!((reviewer(&tab).progress(), reviewer(&tab).turn()), (1.0, &turn));
    tab.act(ReplayAction::CloseReview);
    assert_eq!(tab.app.replay().viewer().unwrap().at(), 2);
}

#[test]
fn a_retry_grades_each_try_at_its_move_and_leads_back_to_the_review() {
    let mut tab = Tab::open("#/play?mode=sprint");
    tab.go_to(&format!("#/position?board={}&queue=IOZSZSO", ["XXXXXXXXX."; 4].join("/")));
    tab.act(PositionAction::PlayFromHere);
    tab.drop_pieces(1);
    tab.act(PlayAction::GiveUp);
    tab.act(PlayAction::Review);
    tab.until(|tab| reviewer(tab).progress() == 1.0);

    tab.act(ReplayAction::TryAgain);
    let verdict = |tab: &Tab| tab.app.play().retry().unwrap().verdict();
    let is_graded = |tab: &Tab| tab.app.play().retry().unwrap().grade().is_some();
    assert!(verdict(&tab).starts_with("It was a"));
    tab.drop_pieces(2);
    tab.until(is_graded);
    assert!(verdict(&tab).contains("misses a perfect clear"), "{}", verdict(&tab));
    tab.act(PlayAction::Restart);
    assert!(!is_graded(&tab));
    for key in [Clockwise, Right, Right, Right, Right, HardDrop] {
        tab.tap(key);
    }
    tab.until(is_graded);
    assert_eq!(verdict(&tab), "Mended: that is the best move.");

    tab.act(PlayAction::BackToReview);
    assert_eq!((tab.app.page(), reviewer(&tab).progress()), (Page::Replay, 1.0));
    tab.go_back();
    tab.act(PlayAction::NewPractice);
    assert!(tab.app.play().retry().is_none());
}

#[test]
fn the_address_holds_the_aim_and_the_stretch_of_a_long_game() {
    let mut tab = reviewing("contest=open&rules=research&pieces=620");
    assert_eq!(reviewer(&tab).review().omissions(), ["This review covers moves 1 to 500 of 620."]);
    tab.act(ReplayAction::ReviewFrom(501));
    tab.act(ReplayAction::JudgeBy(Aim::Battle));
    tab.reload();
    let review = reviewer(&tab).review();
    assert_eq!((review.first(), review.turns().len(), review.aim()), (501, 120, Aim::Battle));
    assert!(review.turns().iter().all(|turn| turn.before.game.view().aim == Aim::Battle));
}

#[test]
fn a_fumen_is_reviewed_from_a_file_or_its_address_and_a_bad_one_changes_nothing() {
    let source = reviewing("pieces=4");
    let fumen = game_to_fumen(&source.app.replay().viewer().unwrap().played().boards[0].record).unwrap();
    let mut tab = Tab::open("#/replay");
    tab.act(ReplayAction::OpenFiles(vec![("game.txt".to_owned(), format!("{fumen}\r\n").into_bytes())]));
    assert!(tab.refusal(ReplayAction::ReviewFumen("v115@vhAAgH".to_owned())).contains("places a piece"));

    let mut elsewhere = Tab::open(&tab.app.address());
    assert_eq!(reviewer(&elsewhere).review().turns().len(), 4);
    elsewhere.act(ReplayAction::ShowTurn(3));
    let board = reviewer(&elsewhere).turn().before.game.board;
    elsewhere.act(ReplayAction::TryAgain);
    assert_eq!(elsewhere.game().seat().game().board, board);
}
