//! Three, two, one, before a person's game.

const BEATS: f64 = 3.0;
const BEAT_SECONDS: f64 = 0.5;

/// By default it has already ended.
#[derive(Clone, Copy, Default)]
pub(super) struct Countdown {
    seconds_left: f64,
}

impl Countdown {
    pub fn start() -> Self {
        Self { seconds_left: BEATS * BEAT_SECONDS }
    }

    pub fn is_running(self) -> bool {
        self.seconds_left > 0.0
    }

    /// The number that it has reached, while it runs.
    pub fn beat(self) -> Option<u32> {
        self.is_running().then(|| (self.seconds_left / BEAT_SECONDS).ceil() as u32)
    }

    /// Lets up to so many seconds pass, and returns how many it used.
    pub fn advance(&mut self, seconds: f64) -> f64 {
        let used = seconds.min(self.seconds_left);
        self.seconds_left -= used;
        used
    }
}
