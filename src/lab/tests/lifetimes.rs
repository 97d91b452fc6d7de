use crate::engine::Rules;
use crate::formats::testing::refusal;
use crate::lab::estimate::Estimate;
use crate::lab::lifetime::{Effort, Lifetime};
use crate::lab::tasks::splitting::Repeat;
use crate::lab::testing::{complete, play, run_task, setup, spec, tune_for_lifetime};
use crate::lab::tune::TuneOptions;
use crate::lab::{Job, Schedule};

fn estimate(agent: &str, rules: &str, effort: Effort) -> Estimate {
    let mut job = Lifetime::new(spec(agent).into(), rules.parse().unwrap(), 2024, effort).unwrap();
    complete(&mut job);
    job.estimate().unwrap()
}

#[test]
fn dt10_lasts_its_published_29_million_lines() {
    let found = estimate("linear:preset=dt10", "research", Effort { paths: 150, precision: 0.35, ..Effort::default() });
    let [low, high] = found.ci95.unwrap();
    assert!(low < 29e6, "{found:?}");
    assert!(29e6 < high, "{found:?}");
    assert!(found.pieces < 5_000_000, "{found:?}");
}

#[test]
fn estimates_agree_with_direct_play() {
    let cases = [
        ("linear:preset=dellacherie", "research:height=9"),
        ("substate", "research:height=14"),
        ("heuristic:depth=1", "guideline:height=10"),
        ("heuristic", "research:height=8"),
        ("linear:lookahead=0", "guideline:rising=on"),
    ];
    for (agent, rules) in cases {
        let direct = play(agent, setup(rules, 200, u64::MAX)).1.ci95;
        let found = estimate(agent, rules, Effort { paths: 60, precision: 0.15, ..Effort::default() }).ci95.unwrap();
        assert!(found[0] < direct[1], "{agent}: {found:?} against {direct:?}");
        assert!(direct[0] < found[1], "{agent}: {found:?} against {direct:?}");
    }
}

#[test]
fn where_nothing_tops_out_more_paths_give_a_finite_lower_bound() {
    let effort = Effort { paths: 20, ..Effort::default() };
    let job = || Lifetime::new(spec("linear").into(), Rules::GUIDELINE, 1, effort).unwrap();
    let (mut whole, mut crowded) = (job(), job());
    complete(&mut whole);
    // Tasks of the first round are still out when the second begins.
    while crowded.progress() < 1.0 {
        let tasks: Vec<_> = (0..3).filter_map(|_| crowded.next_task()).collect();
        for (id, task) in tasks.into_iter().rev() {
            crowded.finish_task(id, run_task(task));
        }
    }
    let found = whole.estimate().unwrap();
    assert!(found.lower_bound, "{found:?}");
    assert!(found.ci95.is_none(), "{found:?}");
    assert!((20.0..f64::MAX).contains(&found.mean_lines), "{found:?}");
    assert!(found.in_words().starts_with("at least"));
    assert_eq!(whole.json()["paths"], 80);
    assert_eq!(crowded.estimate(), Some(found));
}

#[test]
fn a_dig_race_has_no_lifetime() {
    let race = Rules { dig: 10, ..Rules::GUIDELINE };
    assert!(refusal(Lifetime::new(spec("linear").into(), race, 1, Effort::default())).contains("no lifetime"));
    assert!(
        refusal(tune_for_lifetime("guideline:dig=10", "linear", TuneOptions::default(), 20)).contains("no lifetime")
    );
}

#[test]
fn repeats_are_averaged_by_their_rates() {
    let repeat = |top_outs| Repeat { lines: 1000.0, top_outs, unseen_top_outs: 0.5, pieces: 10 };
    let found = Estimate::of(&[repeat(0.0), repeat(0.1), repeat(0.5)]).unwrap();
    assert!((found.mean_lines - 5000.0).abs() < 1e-6);
    assert!(!found.lower_bound);
    assert_eq!(found.pieces, 30);
}

#[test]
fn tuning_for_lifetime_mends_bad_weights() {
    let plan = TuneOptions { generations: 6, population: 16, ..TuneOptions::default() };
    let start = "linear:preset=dellacherie,holes=0,wells=0.5";
    let mut job = tune_for_lifetime("research:height=8", start, plan, 20).unwrap();
    complete(&mut job);
    let test = &job.json()["test"];
    assert!(test[0]["mean_lines"].as_f64().unwrap() > 5.0 * test[1]["mean_lines"].as_f64().unwrap(), "{test}");
    assert!(job.command().to_string().ends_with("--measure lifetime --paths 20"));
}
