use strum::VariantArray;

use crate::engine::Piece;
use crate::session::app::{Event, Page};
use crate::session::arena::ArenaAction;
use crate::session::brush::BoardInput;
use crate::session::learn::{Chapter, Guess, Input, LearnAction, Section};
use crate::session::position::PositionAction;
use crate::session::tests::tab::{FIRST, HEURISTIC, Tab};

#[test]
fn every_section_has_an_address_and_can_be_embedded() {
    let links = Section::ALL.iter().map(|&section| (Some(section), section.link().to_string()));
    for (section, link) in links.chain([(None, "#/learn".to_owned())]) {
        let tab = Tab::open(&link);
        assert_eq!((tab.app.page(), tab.app.learn().section(), tab.app.address()), (Page::Learn, section, link));
        let embedded = Tab::open(&tab.app.embedding_link());
        assert_eq!((embedded.app.is_embedded(), embedded.app.learn().section()), (true, section));
        assert!(embedded.notices().is_empty());
    }
}

#[test]
fn workers_are_asked_only_after_a_guess_and_only_for_the_section_in_view() {
    let mut tab = Tab::open("#/learn?section=interval");
    tab.wait(0.1);
    assert_eq!(tab.workers.starts, 0);
    tab.act(LearnAction::Guess(Guess::Option(1)));
    tab.frame(0.01);
    assert!(!tab.workers.debts.is_empty());
    tab.go_to("#/learn?section=millions");
    tab.frame(0.01);
    assert!(tab.workers.debts.is_empty());
    tab.go_back();
    assert!(!tab.workers.debts.is_empty());
    assert_eq!(tab.app.learn().lesson().unwrap().guess(), Some(Guess::Option(1)));
}

#[test]
fn no_input_in_any_section_fails_or_changes_what_the_visitor_owns() {
    let inputs = [
        Input::Board(BoardInput::Point { x: 3, y: 2 }),
        Input::Board(BoardInput::Point { x: -500, y: 500 }),
        Input::Board(BoardInput::Point { x: 500, y: -500 }),
        Input::Board(BoardInput::Release),
        Input::Board(BoardInput::Nudge { dx: 1, dy: -1 }),
        Input::Press,
        Input::Choose(1),
        Input::Choose(500),
        Input::ChoosePiece(Piece::Z),
        Input::Slide(500),
        Input::Slide(0),
        Input::Another,
        Input::Restart,
    ];
    let mut tab = Tab::owning("pieces=20", &[HEURISTIC, "substate"]);
    tab.go_to("#/position?board=XXX&queue=I&agent=linear");
    tab.act(PositionAction::Clear);
    tab.go_to("#/learn");
    let owned = |tab: &Tab| (tab.disk().records(), [Page::Arena, Page::Position].map(|page| tab.app.link_of(page)));
    let before = owned(&tab);
    for &section in Section::ALL {
        tab.go_to(&section.link().to_string());
        assert!(tab.app.left_out_of_link().is_empty());
        tab.act(LearnAction::Guess(Guess::Option(0)));
        for input in inputs {
            tab.input(input);
        }
        tab.frame(0.1);
        assert_eq!(tab.app.learn().lesson().unwrap().error(), None, "{section}");
        assert_eq!(tab.app.left_out_of_link(), ["It opens this section without your changes."]);
    }
    tab.handle(Event::Closing);
    assert_eq!(owned(&tab), before);
}

#[test]
fn a_slider_that_moves_before_the_games_end_does_not_change_the_answer() {
    for (section, input) in [(Section::CoverUp, Input::Tune("v", 0.0)), (Section::Skyscraper, Input::Tune("cull", 9.0))]
    {
        let mut tab = Tab::reading(section);
        tab.input(input);
        tab.input(input);
        assert_eq!(tab.answer(), "Fewer lines", "{section}");
    }
}

#[test]
fn a_chapters_assignment_comes_along_to_the_arena_and_ends_when_that_is_left() {
    let mut tab = Tab::owning("pieces=20", &[HEURISTIC]);
    let owned = tab.disk().records();
    for &chapter in Chapter::VARIANTS {
        tab.go_to(&chapter.arena_link().to_string());
        let (assignment, address) = (tab.arena().assignment().unwrap(), tab.app.address());
        assert_eq!(assignment.text, chapter.assignment());
        tab.go_to(&assignment.way_back.clone());
        assert_eq!(tab.app.learn().section(), Some(chapter.last_section()));
        tab.go_to(&address);
        assert!(tab.arena().assignment().is_some());
        tab.go_to("#/arena");
        assert!(tab.arena().assignment().is_none());
    }
    assert_eq!(tab.disk().records(), owned);
}

#[test]
fn a_newcomers_assignment_outlasts_their_first_change_until_it_is_dismissed() {
    let mut tab = Tab::open(&Chapter::Luck.arena_link().to_string());
    tab.set(FIRST, "v", 3.0);
    assert!(tab.arena().assignment().is_some());
    tab.act(ArenaAction::DismissAssignment);
    assert!(tab.arena().assignment().is_none());
}
