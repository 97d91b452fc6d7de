//! Addresses: those of the first release, wrong ones and damaged ones.

use proptest::prelude::*;

use super::tab::Tab;
use crate::engine::testing::cases;
use crate::formats::testing::{Edit, mutate};
use crate::session::app::Page;

const LINKS: &str = include_str!("../../../tests/samples/links-v1.txt");

#[test]
fn links_of_format_1_restore_their_views() {
    for link in LINKS.lines() {
        let tab = Tab::open(link);
        assert_eq!((tab.app.address(), tab.notices()), (link.to_owned(), vec![]));
    }
}

#[test]
fn a_wrong_link_is_named_and_changes_nothing() {
    let cases = [
        ("#/arena?v=2&seed=3", "newer version"),
        ("#/arena?sed=3", "did you mean `seed`?"),
        ("#/arena?seed=3&seat=tbp:command=x", "only on the command line"),
        ("#/position?fumen=v115@vh", "cut off"),
        ("#/learn?section=rewards", "did you mean `reward`?"),
        ("#/position?tour=3", "`tour`"),
        ("#/labs", "did you mean `lab`?"),
        ("#/replay?game=1", "does not keep that game"),
    ];
    for (link, cause) in cases {
        let tab = Tab::open(link);
        assert!(tab.says(cause), "{link}: {:?}", tab.notices());
        assert_eq!(tab.app.address(), Tab::open("").app.address());
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_mutated_link_is_refused_or_leads_to_a_view_that_works(
        link in proptest::sample::select(LINKS.lines().collect::<Vec<_>>()),
        edits in proptest::collection::vec(any::<Edit>(), 1..3),
    ) {
        let app = Tab::open(&mutate(link, &edits)).app;
        if let Some(stage) = app.stage() {
            prop_assert!(stage.scene(stage.seats()[0].id()).is_some());
        }
        if app.page() == Page::Position {
            prop_assert!(app.position().opinion_scene(1).is_some());
        }
        let again = Tab::open(&app.address()).app;
        prop_assert_eq!(again.link_of(again.page()), app.link_of(app.page()));
    }
}
