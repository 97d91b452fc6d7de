use super::attempt::Judgement;
use super::{Attempt, CHALLENGES, Challenge, Status};
use crate::agents::AgentSpec;
use crate::formats::testing::refusal;
use crate::lab::Job;
use crate::lab::testing::{complete, complete_in_disorder, spec};

const SEED: u64 = 1001;

fn solution(id: &str) -> AgentSpec {
    let formula = |text: &str| spec("formula").with_source(text).unwrap();
    let looking_ahead = |text| formula(text).with("hold", 1.0).unwrap().with("lookahead", 1.0).unwrap();
    let moved = |sliders: &[(&str, f64)]| {
        let start = Challenge::find(id).unwrap().start();
        sliders.iter().fold(start, |spec, &(key, value)| spec.with(key, value).unwrap())
    };
    match id {
        "half" => moved(&[("v", 20.0), ("greed", 45.0)]),
        "greed" => moved(&[("greed", 50.0)]),
        "tame" => moved(&[("v", 30.0)]),
        "ceiling" => moved(&[("ceiling", 14.0)]),
        "burn" => moved(&[("burn", 1.5)]),
        "reward" => moved(&[("fours", 3.0)]),
        "pupil" => moved(&[("holes", 6.0), ("bumpiness", 0.45), ("fours", 3.0)]),
        "ranks" => moved(&[("rank", 7.0)]),
        "modest" => moved(&[("greed", 0.0), ("v", 5.0)]),
        "champion" => moved(&[("h", 6.0), ("c", 7.0), ("v", 27.0), ("greed", 55.0)]),
        "outlast" => formula(
            "lines - sqrt(121 * height_squares + 100 * crevasse_squares) / 10 - 2 * rows_with_holes - wells / 3",
        ),
        "two" => formula("-landing - row_transitions - 2 * column_transitions"),
        "scratch" => formula(
            "steps = columns(if(x < 9, abs(height - right), 0))
             deep = columns(max(min(left, right) - height, 0)^2)
             score = -landing - 6 * cells(hole) - steps / 2 - deep / 2",
        ),
        "fours" => looking_ahead(
            "-row_transitions - column_transitions - 8 * holes - bumpiness / 2 - crowding / 2
             - 5 * burn + 2 * ready_rows + 3 * attack",
        ),
        "flood" => looking_ahead(
            "-landing - row_transitions - column_transitions - 4 * holes - wells - hole_depth - 2 * rows_with_holes",
        ),
        "record" => spec("linear:preset=champion,lookahead=0").as_formula().unwrap(),
        _ => panic!("`{id}` needs a solution"),
    }
}

fn judge(challenge: &'static Challenge, spec: &AgentSpec) -> Judgement {
    let mut attempt = Attempt::new(challenge, spec, None, SEED).unwrap();
    assert_eq!(attempt.judgement().status, Status::Running);
    complete(&mut attempt);
    attempt.judgement()
}

#[test]
fn every_challenge_can_be_won() {
    for challenge in CHALLENGES {
        let judgement = judge(challenge, &solution(challenge.id));
        assert_eq!(judgement.status, Status::Passed, "{}: {judgement:?}", challenge.id);
        assert!(judgement.mean > judgement.target);
        assert!(judgement.margin.unwrap()[0] > 0.0);
    }
}

#[test]
fn no_challenge_is_won_by_its_start() {
    for challenge in CHALLENGES {
        let judgement = judge(challenge, &challenge.start());
        assert_eq!(judgement.status, Status::Failed, "{}: {judgement:?}", challenge.id);
        assert!(judgement.margin.unwrap()[1] < 0.0);
    }
}

#[test]
fn a_judgement_is_the_same_in_whatever_order_the_games_finish() {
    let challenge = Challenge::find("Outlast").unwrap();
    let mut attempt = Attempt::new(challenge, &challenge.start(), None, SEED).unwrap();
    complete_in_disorder(&mut attempt);
    let judgement = attempt.judgement();
    assert_eq!(judgement, judge(challenge, &challenge.start()));
    // The start plays its rival's own games.
    assert!((judgement.target - 1.5 * judgement.mean).abs() < 1e-9);
    assert!(attempt.sentence().starts_with("Not passed: "));
    assert_eq!(attempt.command().to_string(), "stacklab challenge outlast --agent formula --seed 1001");
}

#[test]
fn a_challenge_with_sliders_admits_no_other_change() {
    let admit = |text: &str| Challenge::find("greed").unwrap().admit(&spec(text));
    assert_eq!(admit("heuristic:v=25,hold=on,greed=3,called=Ada"), Ok(()));
    assert!(refusal(admit("heuristic:v=26,hold=on")).ends_with("and not `v`"));
    assert!(refusal(admit("planner")).ends_with("for the Heuristic agent, not for the Planner one"));
}

#[test]
fn someones_agent_takes_the_place_of_the_target() {
    let challenge = Challenge::find("ceiling").unwrap();
    let (start, passed) = (challenge.start(), solution("ceiling"));
    for (own, rival, status) in [(&start, &passed, Status::Failed), (&passed, &start, Status::Passed)] {
        let mut attempt = Attempt::new(challenge, own, Some(rival), SEED).unwrap();
        complete(&mut attempt);
        assert_eq!((attempt.judgement().status, attempt.judgement().target), (status, 50.0));
    }
}

#[test]
fn only_a_formula_within_a_challenges_terms_may_enter() {
    let admit = |id, text: &str| Challenge::find(id).unwrap().admit(&spec(text));
    assert!(refusal(admit("record", "linear:preset=champion")).contains("a formula of your own"));
    assert!(refusal(admit("scratch", "formula:text=t=learned_value;columns(t)")).ends_with("uses 1: learned_value"));
    assert!(refusal(admit("two", "formula:text=holes+wells+pits")).ends_with("uses 3: holes, wells, pits"));
    assert_eq!(admit("two", "formula:text=shown=pits;holes*holes+wells+landing+lines"), Ok(()));
    assert_eq!(admit("scratch", "formula:text=holes=cells(hole);score=-holes"), Ok(()));
}
