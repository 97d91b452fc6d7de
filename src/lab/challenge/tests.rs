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
    match id {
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
    let mut attempt = Attempt::new(challenge, spec, SEED).unwrap();
    assert_eq!(attempt.judgement().status, Status::Running);
    complete(&mut attempt);
    attempt.judgement()
}

#[test]
fn every_challenge_can_be_won() {
    for challenge in CHALLENGES {
        let judgement = judge(challenge, &solution(challenge.id));
        assert_eq!(judgement.status, Status::Passed, "{}: {judgement:?}", challenge.id);
        assert!(judgement.mean > judgement.target && judgement.margin.unwrap()[0] > 0.0);
    }
}

#[test]
fn no_challenge_is_won_by_its_starting_formula() {
    for challenge in CHALLENGES {
        let judgement = judge(challenge, &challenge.start());
        assert_eq!(judgement.status, Status::Failed, "{}: {judgement:?}", challenge.id);
        assert!(judgement.margin.unwrap()[1] < 0.0);
    }
}

#[test]
fn a_judgement_is_the_same_in_whatever_order_the_games_finish() {
    let challenge = Challenge::find("Outlast").unwrap();
    let mut attempt = Attempt::new(challenge, &challenge.start(), SEED).unwrap();
    complete_in_disorder(&mut attempt);
    let judgement = attempt.judgement();
    assert_eq!(judgement, judge(challenge, &challenge.start()));
    // The start plays its rival's own games.
    assert!((judgement.target - 1.5 * judgement.mean).abs() < 1e-9);
    assert!(attempt.sentence().starts_with("Not passed: "));
    assert_eq!(attempt.command(), "stacklab challenge outlast --agent formula --seed 1001");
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
