use crate::agents::substate::Brain;
use crate::agents::{LearnedKind, LearnedTable, Models, OwnModel};
use crate::engine::{Game, Rules};
use crate::lab::compare::Compare;
use crate::lab::testing::{complete, play, run_task, spec};
use crate::lab::{Measure, Player, Setup, Task, Training};
use crate::session::brush::BoardInput;
use crate::session::learn::rewards::{KIND, OneMove, Pupils, Window};
use crate::session::learn::{Input, RuleTrial, Section};
use crate::session::tests::tab::Tab;

const PLAIN: &str = "substate:overlap=best,discount=0";

#[test]
fn the_window_shows_the_contour_that_the_learner_sees() {
    let mut tab = Tab::reading(Section::Window);
    assert_eq!(tab.figure::<Window>().twin(), None);
    tab.input(Input::Choose(0));
    assert_eq!(tab.figure::<Window>().twin(), Some(5));
    tab.input(Input::Board(BoardInput::Point { x: 4, y: 0 }));
    let figure: &Window = tab.figure();
    // The columns are 1, 6, 4 and 5 high, and the cliff counts as 3.
    assert_eq!((KIND.heights(Window::contours()[figure.left]), figure.twin()), ([0, 3, 1, 2], None));
}

#[test]
fn teaching_a_move_changes_the_table_as_the_live_learner_does() {
    let learner = spec(PLAIN).learning();
    let tables = Models { learned: Some(LearnedTable::blank(LearnedKind(KIND))), ..Models::default() };
    let mut agent = learner.build_with(tables).unwrap();
    let mut taught = Brain::untrained(KIND);
    for seed in 0..40 {
        let mut game = Game::new(Rules::RESEARCH, seed);
        for _ in 0..3 {
            let mv = agent.choose(&game.view()).unwrap().mv;
            let learned = learner.learned_table_of(&*agent).unwrap();
            // The agent does not say which of the windows around the move it looked through.
            let (left, width) = (mv.placement.left() as usize, mv.placement.shape().width);
            let mut outcomes = ((left + width).saturating_sub(4)..=left.min(6)).map(|window| {
                let mut brain = taught.clone();
                brain.teach(learner.settings(), &game.view(), window, mv.placement);
                brain
            });
            taught = outcomes.find(|brain| brain == learned.brain()).expect("one window should give the agent's table");
            game.apply(mv);
        }
    }
}

#[test]
fn the_arithmetic_of_each_move_gives_the_one_value_that_changes() {
    let mut tab = Tab::reading(Section::Reward);
    let mut moved = 0;
    for option in (0..10).flat_map(|option| [option; 4]) {
        tab.input(Input::Choose(option));
        let figure: &OneMove = tab.figure();
        let (last, (board, _)) = (figure.last.as_ref().unwrap(), figure.board());
        let (after, lines) = board.after(last.placement);
        let update = &last.update;
        assert_eq!((update.amounts.holes, update.amounts.lines), (after.holes() as f32, lines as f32));
        assert_eq!(update.reward.holes, update.amounts.holes * update.rates.holes);
        let reward = update.reward.total();
        let value = update.before.map_or(reward, |before| before + update.step * (reward - before));
        assert_eq!(
            (figure.options()[option].1, last.changed),
            (Some(value), usize::from(update.before != Some(value)))
        );
        moved += usize::from(update.before.is_some_and(|before| before != value));
    }
    assert!(moved > 20, "the boards should differ enough for most repeats to move a value");
    assert_eq!(tab.answer(), "One value");
}

#[test]
fn practice_is_the_labs_training_at_any_speed_and_its_tests_are_the_labs_games() {
    let mut tab = Tab::reading(Section::Training);
    tab.input(Input::Tune("epsilon", 0.3));
    tab.input(Input::Choose(1));
    tab.until(|tab| tab.figure::<Pupils>().pieces() == 2);
    tab.input(Input::Choose(0));
    tab.wait(2.0);
    assert_eq!(tab.figure::<Pupils>().pieces(), 2);
    tab.input(Input::Choose(3));
    tab.until(|tab| tab.figure::<Pupils>().pupils[1].curve.len() == 2);

    let learner = spec(&format!("{PLAIN},epsilon=0.3"));
    let mut training = Training::new(learner.clone(), LearnedTable::blank(LearnedKind(KIND)), Rules::RESEARCH, 1);
    training.goal = Pupils::PIECES_BETWEEN_TESTS;
    let Task::Training(training) = run_task(Task::Training(Box::new(training))) else { panic!() };
    let player = Player::Agent(learner, Some(OwnModel { name: String::new(), model: training.table.into() }));
    let mut test = Compare::new(Setup::new(Rules::RESEARCH, Pupils::GAMES_A_TEST), &[player], Measure::Lines);
    complete(&mut test.grid);
    let mean = test.grid.arms[0].summary().unwrap().mean;
    assert!(mean > 0.0);
    assert_eq!(tab.figure::<Pupils>().pupils[1].curve[1].y, mean);

    // A drag passes many values, and the run before it stays to be compared.
    tab.input(Input::Tune("epsilon", 0.2));
    tab.input(Input::Tune("epsilon", 0.1));
    let (earlier, curve) = tab.figure::<Pupils>().earlier.as_ref().unwrap();
    assert_eq!((earlier, curve[1].y), (&spec(&format!("{PLAIN},epsilon=0.3")), mean));
}

#[test]
fn the_skyscraper_rule_brings_the_piece_down_and_its_games_are_the_labs() {
    let mut tab = Tab::reading(Section::Skyscraper);
    assert_eq!(tab.answer(), "Fewer lines");
    let figure: &RuleTrial = tab.figure();
    let bottoms = [0, 1].map(|learner| figure.choice(learner).unwrap().bottom());
    assert_eq!(bottoms, [6, 0]);
    let (_, summary) = play("substate:floor=0,cull=4", figure.comparison.setup().clone());
    assert_eq!(figure.comparison.summary(1).unwrap().mean, summary.mean);
}
