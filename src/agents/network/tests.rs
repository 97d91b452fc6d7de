use fearless_simd::Level;
use proptest::prelude::*;

use super::forward::Forward;
use super::*;
use crate::agents::spec_text::preset;
use crate::agents::{AgentSpec, Features};
use crate::engine::Game;
use crate::engine::testing::{any_board, cases, game_on};
use crate::lab::testing::spec;

const DELLACHERIE: [&str; 6] = ["landing", "eroded", "row_transitions", "column_transitions", "holes", "wells"];

fn layer(inputs: usize, outputs: usize, weights: &[f32]) -> Layer {
    Layer { inputs, outputs, weights: weights.to_vec(), biases: vec![0.0; outputs] }
}

/// A network of these widths, whose numbers are drawn from a list over and over.
fn network(features: &[&str], widths: &[usize], numbers: &[f32]) -> Network {
    let mut numbers = numbers.iter().copied().cycle();
    let mut layers = Vec::new();
    for pair in widths.windows(2) {
        let weights = numbers.by_ref().take(pair[0] * pair[1]).collect();
        layers.push(Layer {
            inputs: pair[0],
            outputs: pair[1],
            weights,
            biases: numbers.by_ref().take(pair[1]).collect(),
        });
    }
    Network::new(&layers, features).unwrap()
}

/// The output for one move, a number at a time.
fn plain_output(network: &Network, view: &View<'_>, mv: Move) -> f32 {
    let mut values = Vec::new();
    for key in network.features() {
        match key.as_str() {
            "heights" => values.extend(view.board().after(mv.placement).0.heights().map(f32::from)),
            key => values.push(Features::of_move(view, mv).get(key).unwrap() as f32),
        }
    }
    for (index, layer) in network.layers().iter().enumerate() {
        if index > 0 {
            values = values.iter().map(|value| value.max(0.0)).collect();
        }
        let unit = |(row, &bias): (&[f32], &f32)| row.iter().zip(&values).fold(bias, |sum, (w, x)| sum + w * x);
        values = layer.weights.chunks(layer.inputs).zip(&layer.biases).map(unit).collect();
    }
    values[0]
}

fn moves_of(mut agent: Box<dyn Agent>, rules: &str) -> Vec<Move> {
    let mut game = Game::new(rules.parse().unwrap(), 7);
    let mut moves = Vec::new();
    while game.end().is_none() && moves.len() < 300 {
        moves.push(agent.choose(&game.view()).unwrap().mv);
        game.play(moves[moves.len() - 1]).unwrap();
    }
    moves
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn it_plays_the_first_safe_move_with_the_highest_plain_output_on_every_processor(
        board in prop_oneof![any_board(20), any_board(6)],
        seed: u64,
        rules in proptest::sample::select(&["research", "guideline", "tetrix"][..]),
        hidden in proptest::collection::vec(1..20_usize, 0..4),
        numbers in proptest::collection::vec(-1.0..1.0_f32, 101),
    ) {
        let features = ["holes", "heights", "landing", "eroded"];
        let network = network(&features, &[&[13], &hidden[..], &[1]].concat(), &numbers);
        let game = game_on(rules.parse().unwrap(), board, seed);
        let view = game.view();
        let moves = View { can_hold: false, ..view }.moves();
        let plain: Vec<f32> = moves.iter().map(|&mv| plain_output(&network, &view, mv)).collect();

        let mut inputs = Inputs::new(&features).unwrap();
        let count = inputs.measure_in(&view, view.current);
        for level in [Level::new(), Level::baseline()] {
            let mut forward = Forward::new(network.layers()).at_level(level);
            forward.run(&inputs, count);
            prop_assert_eq!(forward.outputs(), &plain[..]);
        }

        let rank = |index: &usize| (!view.is_fatal(moves[*index]), plain[*index]);
        let best = (0..moves.len()).rev().max_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap()).unwrap();
        let mut agent = network.agent(&spec("network")).unwrap();
        prop_assert_eq!(agent.choose(&view).unwrap().mv, moves[best]);
        let explained = agent.explain(&view).candidates.remove(0);
        prop_assert_eq!((explained.mv, explained.score()), (moves[best], f64::from(plain[best])));
    }
}

#[test]
fn the_built_in_dellacherie_is_his_weights_and_plays_his_games() {
    let written = Network::new(&[layer(6, 1, &[-1.0, 1.0, -1.0, -1.0, -4.0, -1.0])], &DELLACHERIE).unwrap();
    assert_eq!(built_in(NetworkId::parse("dellacherie").unwrap()), Some(written));
    let moves = |text| moves_of(spec(text).build().unwrap(), "research:height=10");
    assert_eq!(moves("network:model=dellacherie"), moves("linear:preset=dellacherie,lookahead=0,hold=off"));
}

#[test]
fn every_preset_plays() {
    for (_, settings) in DESIGN.presets {
        assert_eq!(moves_of(preset(&DESIGN, settings).build().unwrap(), "research").len(), 300);
    }
}

#[test]
fn it_looks_ahead_and_holds_as_a_formula_does() {
    let features = ["landing", "eroded", "lines", "attack", "burn", "holes", "bumpiness"];
    let network = Network::new(&[layer(7, 1, &[-1.0, 1.0, 2.0, 5.0, -3.0, -8.0, -1.0])], &features).unwrap();
    let text = "-landing + eroded + 2 * lines + 5 * attack - 3 * burn - 8 * holes - bumpiness";
    for settings in ["hold=on", "lookahead=2,beam=3,hold=on"] {
        let formula = spec(&format!("formula:{settings}")).with_source(text).unwrap();
        let agent = network.agent(&spec(&format!("network:{settings}"))).unwrap();
        assert_eq!(moves_of(agent, "guideline"), moves_of(formula.build().unwrap(), "guideline"), "{settings}");
    }
}

#[test]
fn outputs_that_overflow_count_as_fallback_moves() {
    let layers = [layer(1, 2, &[f32::MAX, f32::MAX]), layer(2, 1, &[2.0, -2.0])];
    let mut agent = Network::new(&layers, &["max_height"]).unwrap().agent(&spec("network")).unwrap();
    let game = Game::new(Rules::RESEARCH, 1);
    assert_eq!(agent.choose(&game.view()).unwrap(), Choice::fallback(game.view().moves()[0]));
    assert_eq!(agent.explain(&game.view()).candidates[0].not_finite.as_deref(), Some("Output"));
}

#[test]
fn a_wrong_network_is_refused_by_name() {
    let one = || layer(1, 1, &[1.0]);
    let cases: [(Vec<Layer>, &[&str], &str); 11] = [
        (vec![], &["holes"], "1 to 8 layers, and this has 0"),
        (vec![one(); 9], &["holes"], "1 to 8 layers, and this has 9"),
        (vec![layer(1, 1_000_001, &vec![0.0; 1_000_001])], &["holes"], "1,000,000 weights, and this has 1,000,001"),
        (vec![one()], &["hoels"], "did you mean `holes`?"),
        (vec![one()], &["holes", "holes"], "`holes` is given twice"),
        (vec![one()], &[], "at least one feature"),
        (vec![one()], &["heights"], "layer 1 takes 1 inputs, but the features give 10"),
        (vec![layer(1, 2, &[1.0, 1.0]), one()], &["holes"], "layer 2 takes 1 inputs, but the layer before gives 2"),
        (vec![layer(1, 2, &[1.0, 1.0])], &["holes"], "must have 1 output, and it has 2"),
        (vec![one(), layer(1, 1, &[f32::NAN])], &["holes"], "layer 2: a weight is NaN"),
        (vec![Layer { biases: vec![], ..one() }], &["holes"], "1 outputs, but 0 biases"),
    ];
    for (layers, features, cause) in cases {
        let error = Network::new(&layers, features).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_wrong_file_is_refused_by_name() {
    let good = Network::new(&[layer(2, 1, &[1.0, 2.0])], &["holes", "wells"]).unwrap().bytes().to_vec();
    let with = |old: &str, new: &str| {
        let at = good.windows(old.len()).position(|bytes| bytes == old.as_bytes()).unwrap();
        [&good[..at], new.as_bytes(), &good[at + old.len()..]].concat()
    };
    let cases = [
        (Vec::new(), "not a safetensors file"),
        (b"PK\x03\x04 as torch.save writes".to_vec(), "not a safetensors file"),
        (good[..good.len() - 1].to_vec(), "cut off or damaged"),
        (vec![0; (8 << 20) + 1], "at most 8 MB"),
        (with("stacklab", "stockpot"), "does not name its features"),
        (with(r#"version\":1"#, r#"version\":2"#), "from a newer version"),
        (with("0.bias", "1.bias"), "`0.bias` is missing"),
        (with("0.bias", "0.gain"), "`0.gain` is not named like"),
        (with("F32", "I32"), "holds I32, and must hold F32"),
        (with("[1,2]", "[2]  "), "must have two dimensions"),
        ([&good[..good.len() - 4], &f32::INFINITY.to_le_bytes()].concat(), "is inf, which is not a finite number"),
    ];
    for (bytes, cause) in cases {
        let error = Network::read(&bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_search_that_would_hold_up_a_worker_is_refused() {
    let large = network(&["heights"], &[10, 300, 300, 1], &[0.5]);
    assert!(large.agent(&spec("network:lookahead=2,hold=on")).is_ok());
    let error = large.agent(&spec("network:lookahead=6,beam=256")).err().unwrap();
    assert!(error.to_string().starts_with("too slow"), "{error}");
}

#[test]
fn a_spec_names_its_network_and_never_plays_another() {
    let own = network(&["holes"], &[1, 1], &[-1.0]);
    let named = spec("network:hold=on").with_network(NetworkId::of(&own)).unwrap();
    assert_eq!(named.to_string().parse::<AgentSpec>(), Ok(named.clone()));
    let error = named.build().err().unwrap().to_string();
    assert!(error.contains(&NetworkId::of(&own).to_string()), "{error}");
    assert!(AgentSpec::parse("network:file=x").unwrap_err().to_string().contains("only on the command line"));
}
