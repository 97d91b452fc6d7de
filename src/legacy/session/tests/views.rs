use proptest::prelude::*;

use super::{Disk, Tab};
use crate::agents::Mark;
use crate::engine::testing::cases;
use crate::engine::{Cell, ColouredGame, Orientation};
use crate::formats::replay;
use crate::formats::tests::mutate;
use crate::lab::testing::spec;
use crate::legacy::session::app::{App, Feed, Owner, Page};
use crate::legacy::session::viewer::Viewer;

const LINKS: &str = include_str!("../../../../tests/samples/links-v1.txt");

fn best_moves(tab: &mut Tab) -> Vec<crate::engine::Placement> {
    tab.until(|app| app.editor.opinions.iter().all(|opinion| !opinion.query.is_open()));
    tab.app.editor.opinions.iter().map(|opinion| opinion.candidates()[0].mv.placement).collect()
}

#[test]
fn links_of_format_1_restore_their_views() {
    for link in LINKS.lines() {
        let app = Tab::open(link).app;
        assert!(app.notices.is_empty(), "{link}");
        assert_eq!(app.address(), link);
    }
}

#[test]
fn a_wrong_link_is_named_and_changes_nothing() {
    let cases = [
        ("#/arena?v=2&seed=3", "newer version"),
        ("#/arena?sed=3", "did you mean `seed`?"),
        ("#/arena?seed=3&seat=tbp:command=x", "only on the command line"),
        ("#/position?fumen=v115@vh", "cut off"),
        ("#/labs", "did you mean `lab`?"),
    ];
    for (link, cause) in cases {
        let tab = Tab::open(link);
        assert!(tab.says(cause) && tab.app.address() == "#/arena", "{link}");
    }
}

#[test]
fn edits_can_be_undone_and_re_rank_the_moves() {
    let mut tab = Tab::open("#/position?board=XXXXXX....&queue=I&agent=linear");
    assert_eq!(best_moves(&mut tab)[0].left(), 6);
    tab.act(|app| (0..4).for_each(|x| app.editor.paint(x, 0, x == 0)));
    tab.act(|app| (6..10).for_each(|x| app.editor.paint(x, 0, x == 6)));
    assert_eq!(best_moves(&mut tab)[0].left(), 0);
    tab.act(|app| (0..2).for_each(|_| app.editor.travel(true)));
    assert_eq!(best_moves(&mut tab)[0].left(), 6);
    tab.act(|app| app.editor.travel(false));
    assert_eq!(tab.app.editor.position.field.rows[0].iter().filter(|&&cell| cell == Cell::Garbage).count(), 2);
}

#[test]
fn an_agents_board_is_cropped_but_holds_every_move_and_no_digit_covers_one() {
    for step in [1, 2, 3] {
        let mut tab = Tab::open(&format!("#/position?tour={step}"));
        best_moves(&mut tab);
        let scene = tab.app.scene(Feed::Opinion(1), false).unwrap();
        let top = scene.ghosts.iter().map(|ghost| ghost.placement.top()).max().unwrap();
        let digits = scene.marks.iter().filter(|mark| matches!(mark, Mark::Label { y, .. } if *y > f32::from(top)));
        assert!(scene.rows < 10 && top < scene.rows as i8 && digits.count() == 10, "step {step}");
    }
}

#[test]
fn a_setting_from_a_sweep_is_confirmed_on_another_seed_by_a_link_that_holds_it() {
    let mut tab = Tab::open("#/lab?job=sweep&rules=research:height=6&seed=4");
    let form = tab.app.lab.form().clone();
    tab.act(|app| app.confirm(&form, &spec("heuristic:h=0").into()).unwrap());
    tab.until(|app| !app.lab.run().unwrap().runner.is_running());
    assert_eq!(tab.app.lab.run().unwrap().runner.job.json()["verdict"], "worse");
    let link = tab.app.address();
    assert!(link.contains("job=compare&agent=heuristic:h=0&agent=heuristic&rules=research:height=6"), "{link}");
    assert!(link.contains("seed=5"), "{link}");
}

#[test]
fn each_step_of_the_tour_shows_what_it_says() {
    let step = |number: usize| {
        let mut tab = Tab::open(&format!("#/position?tour={number}"));
        let (moves, board) = (best_moves(&mut tab), tab.app.editor.position.field.board());
        tab.until(|app| app.editor.evidence.as_ref().is_none_or(|evidence| evidence.progress > 0.5));
        let means = tab
            .app
            .editor
            .evidence
            .iter()
            .flat_map(|evidence| &evidence.job.grid.arms)
            .map(|arm| arm.summary().unwrap().mean_lines)
            .collect::<Vec<_>>();
        ([0, 1].map(|agent| (moves[agent], board.after(moves[agent]))), means, tab)
    };
    let ([(flat, (holed, _)), (upright, (sound, _))], lines, _) = step(1);
    assert_eq!(
        (flat.orientation, upright.orientation, holed.has_holes(), sound.has_holes()),
        (Orientation::North, Orientation::East, true, false)
    );
    assert!(lines[0] > lines[1]);

    let ([(_, (careless, _)), (_, (careful, _))], lines, _) = step(2);
    let crevasses = |board| crate::agents::eval::board_features(&board, 23)[crate::agents::eval::Feature::DeepPits];
    assert!(crevasses(careless) > crevasses(careful) && lines[0] < lines[1]);

    let ([(_, (_, missed)), (_, (_, cleared))], lines, _) = step(3);
    assert!((missed, cleared) == (0, 4) && 10.0 * lines[0] < lines[1]);

    let (.., tab) = step(4);
    assert_eq!(tab.app.editor.opinions[0].query.explanation().unwrap().insight.facts[0].1, "45244345");

    let ([(on_top, _), (below, _)], lines, _) = step(5);
    assert!(on_top.bottom() >= below.bottom() + 4 && lines[0] > lines[1]);
}

#[test]
fn leaving_the_tour_keeps_its_position() {
    let mut tab = Tab::open("#/position?tour=2");
    let link = tab.app.editor.link().to_string();
    tab.act(|app| app.open(&link));
    assert_eq!((tab.app.editor.lesson, tab.app.address()), (None, link));
}

#[test]
fn a_lab_job_carries_on_while_hidden_and_keeps_what_it_has_when_cancelled() {
    let mut tab = Tab::open("#/lab?job=compare&games=100000");
    tab.act(|app| app.lab.start().unwrap());
    tab.act(|app| app.set_hidden(true));
    tab.until(|app| app.lab.run().unwrap().runner.finished > 20);
    tab.act(|app| app.lab.run_mut().unwrap().runner.cancel());
    let kept = tab.app.lab.run().unwrap().runner.job.json();
    tab.wait(0.2);
    assert!(kept["agents"][0]["games_played"].as_u64() > Some(5) && tab.inbox.is_empty());
    assert_eq!(tab.app.lab.run().unwrap().runner.job.json(), kept);
}

#[test]
fn a_job_may_mix_agents_that_need_the_table_with_others() {
    let mut tab = Tab::open("#/lab?job=compare&games=60&cap=60&agent=pagerank:range=2&agent=heuristic");
    tab.act(|app| app.lab.start().unwrap());
    tab.until(|app| !app.lab.run().unwrap().runner.is_running());
    assert_eq!(tab.app.lab.run().unwrap().runner.job.json()["agents"][0]["games_played"], 60);
}

#[test]
fn the_scrubber_reaches_any_move_from_any_other() {
    let mut tab = Tab::open("#/arena?contest=open&pieces=1500&speed=max&seat=linear");
    tab.until(|app| app.arena.stage.is_over());
    let record = replay::read(replay::write(&tab.app.arena.stage.seats[0].record).as_bytes()).unwrap();
    let mut viewer = Viewer::new(vec![(String::new(), record.clone())]);
    for pieces in [1100, 3, 1500, 512, 1024, 0] {
        viewer.seek(pieces);
        let mut plain = ColouredGame::new(&record.start);
        record.events.iter().for_each(|&event| drop((plain.game.pieces() < pieces).then(|| plain.apply(event))));
        assert_eq!(viewer.reels[0].table, plain);
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn a_mutated_link_is_refused_or_leads_to_a_view_that_works(line in 0..5_usize, edits in proptest::collection::vec(any::<(usize, u8, u8)>(), 1..3)) {
        let link = mutate(&LINKS.lines().nth(line).unwrap().replace("pagerank:range=3", "linear"), &edits);
        let mut app = App::new(Box::new(Disk::default()), 2, &link);
        app.settle();
        let feed = if matches!(app.page, Page::Arena | Page::Play) { Feed::Seat(0) } else { Feed::Opinion(0) };
prop_assert!(app.scene(feed, true).is_some());
        prop_assert!(app.agent(Owner::Seat(0)).is_some());
        prop_assert_eq!(App::new(Box::new(Disk::default()), 2, &app.address()).link(), app.link());
    }
}
