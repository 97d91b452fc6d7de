//! Quiet synthesized sounds for a person's game.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::session::stage::Sound;

const SECONDS_BETWEEN_NOTES: f64 = 0.06;
const NOTE_SECONDS: f64 = 0.12;

#[derive(Default)]
pub(super) struct Audio {
    /// Made at the first sound, which follows a key press, so that the browser lets it play.
    context: OnceCell<Option<AudioContext>>,
}

impl Audio {
    pub fn play(&self, sound: Sound) {
        let (volume, notes): (f32, &[f32]) = match sound {
            Sound::Move => (0.012, &[330.0]),
            Sound::Lock => (0.05, &[130.0]),
            Sound::Clear => (0.04, &[523.0, 659.0]),
            Sound::BigClear => (0.05, &[523.0, 659.0, 784.0, 1047.0]),
            Sound::End => (0.05, &[392.0, 330.0, 262.0]),
        };
        let Some(context) = self.context.get_or_init(|| AudioContext::new().ok()) else { return };
        self.wake();
        for (beat, &hertz) in notes.iter().enumerate() {
            note(context, context.current_time() + SECONDS_BETWEEN_NOTES * beat as f64, hertz, volume).ok();
        }
    }

    /// iOS suspends sound after a call or a switch of app, and lets it resume only in answer to a touch or a key.
    pub fn wake(&self) {
        if let Some(Some(context)) = self.context.get()
            && context.state() != AudioContextState::Running
        {
            context.resume().ok();
        }
    }
}

fn note(context: &AudioContext, start: f64, hertz: f32, volume: f32) -> Result<(), JsValue> {
    let end = start + NOTE_SECONDS;
    let tone = context.create_oscillator()?;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(hertz);
    let fade = context.create_gain()?;
    fade.gain().set_value_at_time(volume, start)?.exponential_ramp_to_value_at_time(1e-4, end)?;
    tone.connect_with_audio_node(&fade)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
