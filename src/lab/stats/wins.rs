//! Wins, where several may share the first place.

/// Those in the first place split one win.
pub fn shares_of_the_win(places: &[usize]) -> Vec<f64> {
    let winners = places.iter().filter(|&&place| place == 1).count() as f64;
    places.iter().map(|&place| if place == 1 { 1.0 / winners } else { 0.0 }).collect()
}
