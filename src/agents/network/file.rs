//! A network, its limits, and its safetensors file. docs/formats.md describes that.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use safetensors::tensor::{Metadata, TensorView};
use safetensors::{Dtype, SafeTensors};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::inputs::Inputs;
use crate::agents::CRC;
use crate::error::{Error, Result, bad_input, check_version, quoted};
use crate::text::{Limit, grouped};

const MAX_LAYERS: usize = 8;
/// Biases are not counted.
const MAX_WEIGHTS: usize = 1_000_000;

/// The key in a file's metadata whose value is a [`Description`].
const METADATA_KEY: &str = "stacklab";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Description {
    version: u64,
    #[serde(default)]
    features: Vec<String>,
}

/// One layer of a [`Network`].
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// How many numbers it reads.
    pub inputs: usize,
    /// How many it gives.
    pub outputs: usize,
    /// For each output in turn, the weight of each input.
    pub weights: Vec<f32>,
    /// One for each output.
    pub biases: Vec<f32>,
}

/// A small neural network that scores a move from its features, with ReLU between its layers and one output at the end.
/// It never changes, and its clones share it.
///
/// ```
/// use stacklab::{Game, Layer, Network, Rules};
///
/// let layer = Layer { inputs: 2, outputs: 1, weights: vec![-1.0, -4.0], biases: vec![0.0] };
/// let network = Network::new(&[layer], &["landing", "holes"])?;
/// assert_eq!(Network::read(network.bytes())?, network);
///
/// let mut agent = network.agent(&"network:lookahead=1".parse()?)?;
/// let mut game = Game::new(Rules::RESEARCH, 1);
/// game.play(agent.choose(&game.view())?.chosen())?;
/// # Ok::<(), stacklab::Error>(())
/// ```
#[derive(Clone)]
pub struct Network(Arc<Contents>);

struct Contents {
    layers: Vec<Layer>,
    features: Vec<String>,
    /// The file as it came, so that a copy of it has the same checksum.
    bytes: Vec<u8>,
    checksum: u32,
}

impl Network {
    #[doc(hidden)]
    pub const FILE_ENDING: &str = ".safetensors";

    /// `features` names the inputs in order: keys of the `linear` agent, or `heights` for the ten columns.
    ///
    /// # Errors
    /// If a feature is unknown, the shapes do not fit, a number is not finite, or there are more than 8 layers or a
    /// million weights.
    pub fn new(layers: &[Layer], features: &[impl AsRef<str>]) -> Result<Self> {
        let features: Vec<String> = features.iter().map(|key| key.as_ref().to_owned()).collect();
        check(layers, &features)?;
        let bytes = write(layers, &features)?;
        Ok(Self::of(layers.to_vec(), features, bytes))
    }

    /// Reads a safetensors file.
    ///
    /// # Errors
    /// If the file is damaged, holds anything but such a network, or is refused as by [`Network::new`].
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Limit::NETWORK.check(bytes.len() as u64)?;
        let (header_length, header) = SafeTensors::read_metadata(bytes).map_err(|error| unreadable(bytes, error))?;
        let features = read_features(&header)?;
        let layers = read_layers(&header, &bytes[size_of::<u64>() + header_length..])?;
        check(&layers, &features)?;
        Ok(Self::of(layers, features, bytes.to_vec()))
    }

    fn of(layers: Vec<Layer>, features: Vec<String>, bytes: Vec<u8>) -> Self {
        Self(Arc::new(Contents { layers, features, checksum: CRC.checksum(&bytes), bytes }))
    }

    /// Its safetensors file.
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// From the inputs to the output.
    pub fn layers(&self) -> &[Layer] {
        &self.0.layers
    }

    /// The keys of its inputs, in order.
    pub fn features(&self) -> &[String] {
        &self.0.features
    }

    pub(crate) fn weights(&self) -> usize {
        count_weights(self.layers())
    }

    pub(super) fn checksum(&self) -> u32 {
        self.0.checksum
    }

    /// Whether a file begins as safetensors files do: with the length of a header, and then that header's brace.
    pub(crate) fn is_like_file(bytes: &[u8]) -> bool {
        matches!(bytes, [_, _, _, _, 0, 0, 0, 0, b'{', ..])
    }
}

fn count_weights(layers: &[Layer]) -> usize {
    layers.iter().map(|layer| layer.weights.len()).sum()
}

fn check(layers: &[Layer], features: &[String]) -> Result<()> {
    if !(1..=MAX_LAYERS).contains(&layers.len()) {
        return Err(bad_input!("a network needs 1 to {MAX_LAYERS} layers, and this has {}", layers.len()));
    }
    if count_weights(layers) > MAX_WEIGHTS {
        let [most, found] = [MAX_WEIGHTS, count_weights(layers)].map(|count| grouped(count as f64, 0));
        return Err(bad_input!("a network may have {most} weights, and this has {found}"));
    }
    let mut given = Inputs::new(features)?.len();
    for (number, layer) in (1..).zip(layers) {
        if layer.inputs != given {
            let giver = if number == 1 { "the features give" } else { "the layer before gives" };
            return Err(bad_input!("wrong shape: layer {number} takes {} inputs, but {giver} {given}", layer.inputs));
        }
        check_layer(layer).map_err(|error| error.at(format_args!("layer {number}")))?;
        given = layer.outputs;
    }
    if given != 1 {
        return Err(bad_input!("wrong shape: the last layer must have 1 output, and it has {given}"));
    }
    Ok(())
}

fn check_layer(&Layer { inputs, outputs, ref weights, ref biases }: &Layer) -> Result<()> {
    if outputs == 0 {
        return Err(bad_input!("wrong shape: it has no outputs"));
    }
    if inputs.checked_mul(outputs) != Some(weights.len()) {
        return Err(bad_input!("wrong shape: {} weights are not {outputs} rows of {inputs}", weights.len()));
    }
    if biases.len() != outputs {
        return Err(bad_input!("wrong shape: it has {outputs} outputs, but {} biases", biases.len()));
    }
    for (name, numbers) in [("weight", weights), ("bias", biases)] {
        if let Some(number) = numbers.iter().find(|number| !number.is_finite()) {
            return Err(bad_input!("a {name} is {number}, which is not a finite number"));
        }
    }
    Ok(())
}

/// The tensors are named as in a `torch.nn.Sequential`, where each ReLU takes a number too.
fn write(layers: &[Layer], features: &[String]) -> Result<Vec<u8>> {
    let little_endian = |numbers: &[f32]| numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<u8>>();
    let mut tensors = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        tensors.push((
            format!("{}.weight", 2 * index),
            vec![layer.outputs, layer.inputs],
            little_endian(&layer.weights),
        ));
        tensors.push((format!("{}.bias", 2 * index), vec![layer.outputs], little_endian(&layer.biases)));
    }
    let failed = |error| Error::Failed(format!("cannot write the network: {error}"));
    let mut views = Vec::new();
    for (name, shape, data) in &tensors {
        views.push((name, TensorView::new(Dtype::F32, shape.clone(), data).map_err(failed)?));
    }
    let description = Description { version: VERSION, features: features.to_vec() };
    let description = serde_json::to_string(&description).expect("it holds only a number and strings");
    let metadata = std::iter::once((METADATA_KEY.to_owned(), description)).collect();
    safetensors::serialize(views, Some(metadata)).map_err(failed)
}

fn unreadable(bytes: &[u8], error: impl fmt::Display) -> Error {
    if Network::is_like_file(bytes) {
        let cause: String = error.to_string().chars().filter(|c| !c.is_control()).take(120).collect();
        bad_input!("the network's file is cut off or damaged ({cause})")
    } else {
        bad_input!("this is not a safetensors file; write a network with `stacklab.save_network`")
    }
}

fn read_features(header: &Metadata) -> Result<Vec<String>> {
    let Some(text) = header.metadata().as_ref().and_then(|metadata| metadata.get(METADATA_KEY)) else {
        return Err(bad_input!("this file does not name its features; write it with `stacklab.save_network`"));
    };
    let description: Description = serde_json::from_str(text)
        .map_err(|_| bad_input!("the metadata `{METADATA_KEY}` must be JSON with a `version` and `features`"))?;
    check_version("network", description.version, VERSION)?;
    Ok(description.features)
}

struct Tensor {
    shape: Vec<usize>,
    numbers: Vec<f32>,
}

/// The layers in the order of the numbers in their tensors' names.
fn read_layers(header: &Metadata, data: &[u8]) -> Result<Vec<Layer>> {
    let (mut weights, mut biases) = (BTreeMap::new(), BTreeMap::new());
    // In the order of their names, so that a file with several faults always gets the same message.
    for (name, info) in header.tensors().into_iter().collect::<BTreeMap<_, _>>() {
        let numbered = name.split_once('.').and_then(|(number, part)| Some((number.parse::<u32>().ok()?, part)));
        let (number, list) = match numbered {
            Some((number, part @ "weight")) if name == format!("{number}.{part}") => (number, &mut weights),
            Some((number, part @ "bias")) if name == format!("{number}.{part}") => (number, &mut biases),
            _ => return Err(bad_input!("the tensor {} is not named like `0.weight` or `0.bias`", quoted(&name))),
        };
        if info.dtype != Dtype::F32 {
            return Err(bad_input!("the tensor `{name}` holds {}, and must hold F32", info.dtype));
        }
        let (start, end) = info.data_offsets;
        let bytes = data.get(start..end).ok_or_else(|| bad_input!("the tensor `{name}` lies outside the file"))?;
        let numbers = bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect();
        list.insert(number, Tensor { shape: info.shape.clone(), numbers });
    }

    let mut layers = Vec::new();
    for (number, weight) in weights {
        let bias = biases.remove(&number).ok_or_else(|| bad_input!("the tensor `{number}.bias` is missing"))?;
        let (&[outputs, inputs], [_]) = (&weight.shape[..], &bias.shape[..]) else {
            return Err(bad_input!("wrong shape: `{number}.weight` must have two dimensions, and `{number}.bias` one"));
        };
        layers.push(Layer { inputs, outputs, weights: weight.numbers, biases: bias.numbers });
    }
    match biases.keys().next() {
        Some(number) => Err(bad_input!("the tensor `{number}.weight` is missing")),
        None => Ok(layers),
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.bytes() == other.bytes()
    }
}

/// Shows its shape, such as `6-32-1`.
impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.layers()[0].inputs)?;
        self.layers().iter().try_for_each(|layer| write!(f, "-{}", layer.outputs))
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({self}, {:08x})", self.checksum())
    }
}

impl Serialize for Network {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.bytes())
    }
}

impl<'de> Deserialize<'de> for Network {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&serde_bytes::ByteBuf::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
