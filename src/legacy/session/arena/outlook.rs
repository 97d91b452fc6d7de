//! The forecast for the slider that moved last.

use super::Arena;
use crate::lab::Player;
use crate::legacy::forecast::Forecast;
use crate::legacy::session::clients::Runner;

/// Moves of one slider that come this close together are one gesture, judged against where it began.
const GESTURE_SECONDS: f64 = 0.8;
/// Slow agents would otherwise keep every core busy for minutes after one touch of a slider.
const FORECAST_SECONDS: f64 = 30.0;

/// The forecast for the last change.
pub(crate) struct Outlook {
    pub seat: usize,
    pub previous: Player,
    pub runner: Runner<Forecast>,
    param: Option<usize>,
    age: f64,
}

impl Arena {
    /// Forecasts a seat's new setting against `previous`, or against where the gesture under way began.
    pub(super) fn judge_change(&mut self, index: usize, previous: Player, param: Option<usize>) {
        let same_gesture = |outlook: &Outlook| {
            outlook.seat == index && param.is_some() && outlook.param == param && outlook.age < GESTURE_SECONDS
        };
        let previous = self.outlook.take().filter(same_gesture).map_or(previous, |outlook| outlook.previous);
        self.forecast(index, previous, param);
    }

    /// Replaces the forecast, so that no result for an older setting can ever show.
    fn forecast(&mut self, seat: usize, previous: Player, param: Option<usize>) {
        let rules = Forecast::rules(&self.setup.rules, self.forecast_height);
        let job = Forecast::new(&self.stage.seats[seat].player, &previous, rules, param);
        self.outlook =
            Some(Outlook { seat, previous, runner: Runner::new(Box::new(job), |job| &mut job.grid), param, age: 0.0 });
    }

    pub fn set_forecast_height(&mut self, height: u8) {
        self.forecast_height = height;
        self.outlook
            .take()
            .into_iter()
            .for_each(|outlook| self.forecast(outlook.seat, outlook.previous, outlook.param));
    }

    /// Lets the forecast grow older, and stops one that has played for long enough.
    pub fn age_forecast(&mut self, seconds: f64) {
        let Some(outlook) = &mut self.outlook else { return };
        outlook.age += seconds;
        if outlook.age > FORECAST_SECONDS && outlook.runner.job.current().is_some() {
            outlook.runner.cancel();
        }
    }
}
