//! Quiet synthesized sounds for a person's game.

use std::cell::LazyCell;

use web_sys::{AudioContext, OscillatorType};

use crate::legacy::session::stage::Sound;

thread_local! {
    /// Made at the first sound, which follows a key press, so that the browser lets it play.
    static CONTEXT: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

pub(super) fn play(sound: Sound) {
    let (volume, notes): (f32, &[f32]) = match sound {
        Sound::Move => (0.012, &[330.0]),
        Sound::Lock => (0.05, &[130.0]),
        Sound::Clear => (0.04, &[523.0, 659.0]),
        Sound::BigClear => (0.05, &[523.0, 659.0, 784.0, 1047.0]),
        Sound::End => (0.05, &[392.0, 330.0, 262.0]),
    };
    CONTEXT.with(|context| {
        let context = context.as_ref()?;
        (0..).zip(notes).try_for_each(|(beat, &hertz)| {
            note(context, context.current_time() + 0.06 * f64::from(beat), hertz, volume)
        })
    });
}

fn note(context: &AudioContext, start: f64, hertz: f32, volume: f32) -> Option<()> {
    let (tone, gain, end) = (context.create_oscillator().ok()?, context.create_gain().ok()?, start + 0.12);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(hertz);
    gain.gain().set_value_at_time(volume, start).ok()?.exponential_ramp_to_value_at_time(1e-4, end).ok()?;
    tone.connect_with_audio_node(&gain).ok()?.connect_with_audio_node(&context.destination()).ok()?;
    tone.start_with_when(start).and_then(|()| tone.stop_with_when(end)).ok()
}
