//! Whether a lead in wins is more than luck, at any number of looks.

/// Whether wins against losses show the better player: a uniform mixture over the chance of winning must explain them
/// 20 times as well as a fair coin does.
pub fn is_clear_lead(wins: u64, losses: u64) -> bool {
    let log_factorial = |n: u64| libm::lgamma(n as f64 + 1.0);
    let mixture = log_factorial(wins) + log_factorial(losses) - log_factorial(wins + losses + 1);
    let fair_coin = -((wins + losses) as f64) * std::f64::consts::LN_2;
    wins > losses && mixture - fair_coin > libm::log(20.0)
}

/// Who is ahead after some rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub seat: usize,
    /// The seat that it is least ahead of. Among equals, it is the one with the best places.
    pub runner_up: usize,
    /// The rounds in which it finished before the runner-up, and those in which it finished behind.
    pub wins: u64,
    pub losses: u64,
    /// Its record against every other seat is more than luck.
    pub is_clear: bool,
}

/// The seat that has a winning record against every other, if there is one. Each round gives each seat's place.
pub fn lead(rounds: &[Vec<usize>]) -> Option<Lead> {
    let seats = rounds.iter().map(Vec::len).min()?;
    let wins = |seat: usize, other: usize| rounds.iter().filter(|places| places[seat] < places[other]).count() as u64;
    let sum_of_places = |seat: usize| rounds.iter().map(|places| places[seat]).sum::<usize>();
    for seat in 0..seats {
        let others: Vec<usize> = (0..seats).filter(|&other| other != seat).collect();
        if others.iter().any(|&other| wins(seat, other) <= wins(other, seat)) {
            continue;
        }
        let margin = |other: usize| wins(seat, other) - wins(other, seat);
        let runner_up = *others.iter().min_by_key(|&&other| (margin(other), sum_of_places(other)))?;
        let is_clear = others.iter().all(|&other| is_clear_lead(wins(seat, other), wins(other, seat)));
        return Some(Lead { seat, runner_up, wins: wins(seat, runner_up), losses: wins(runner_up, seat), is_clear });
    }
    None
}
