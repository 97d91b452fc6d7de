use stacklab::{Layer, Network};

use crate::common::Folder;

/// Dellacherie's sum, passed through a hidden layer as its positive and its negative part.
fn dellacherie() -> Network {
    let sum = [-1.0, 1.0, -1.0, -1.0, -4.0, -1.0];
    let weights = [sum, sum.map(|weight: f32| -weight)].concat();
    let hidden = Layer { inputs: 6, outputs: 2, weights, biases: vec![0.0; 2] };
    let last = Layer { inputs: 2, outputs: 1, weights: vec![1.0, -1.0], biases: vec![0.0] };
    let features = ["landing", "eroded", "row_transitions", "column_transitions", "holes", "wells"];
    Network::new(&[hidden, last], &features).unwrap()
}

#[test]
fn a_file_plays_the_games_of_its_weights_and_its_command_repeats_them() {
    let folder = Folder::new();
    folder.write("a, b.safetensors", dellacherie().bytes());
    let run = |agent| folder.json(&format!("stacklab run --agent '{agent}' --rules research --height 8 --games 10"));
    let result = run("network:file=a, b.safetensors,beam=3");
    assert_eq!(result["games"], run("linear:preset=dellacherie,lookahead=0,hold=off")["games"]);
    assert_eq!(result["agent"], "network:beam=3,file=a, b.safetensors");
    assert_eq!(folder.json(result["command"].as_str().unwrap())["games"], result["games"]);
}

#[test]
fn a_replay_of_a_network_names_no_file() {
    let folder = Folder::new();
    folder.write("secret.safetensors", dellacherie().bytes());
    let replay = folder.text("stacklab run --agent network:file=secret.safetensors --max-pieces 5 --replay -");
    assert!(replay.contains("network:model="), "{replay}");
    assert!(!replay.contains("secret"), "{replay}");
}

#[test]
fn a_file_that_is_damaged_too_large_or_not_given_is_refused() {
    let folder = Folder::new();
    folder.write("cut", &dellacherie().bytes()[..100]);
    folder.fails("stacklab run --agent network:file=cut", 2, "cut: the network's file is cut off or damaged");
    folder.fails("stacklab run --agent network:file=/dev/zero", 2, "at most 8 MB");
    folder.fails("stacklab run --agent network:model=0badf00d", 2, "network:file=PATH");
    folder.fails("stacklab run --agent network:file=cut,model=dellacherie", 2, "only one of");
}
