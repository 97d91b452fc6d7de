//! A mean, and three kinds of 95% interval around it.

const Z95: f64 = 1.959_963_985;
/// An exponential value lies between these multiples of its mean 95 times in 100.
const EXPONENTIAL_95: [f64; 2] = [0.025_32, 3.689];

/// All that the intervals need to know of some values.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    pub count: u64,
    pub mean: f64,
    /// With divisor `count`.
    variance: f64,
}

impl Moments {
    pub fn of(values: &[f64]) -> Self {
        if values.is_empty() {
            return Self::default();
        }
        let n = values.len() as f64;
        let mean = values.iter().sum::<f64>() / n;
        let variance = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / n;
        Self { count: values.len() as u64, mean, variance }
    }

    /// Takes in more values.
    pub fn extend(&mut self, values: &[f64]) {
        let more = Self::of(values);
        if self.count == 0 {
            *self = more;
            return;
        }
        let count = self.count + more.count;
        let share = more.count as f64 / count as f64;
        let gap = more.mean - self.mean;
        // The variance within the two parts, and that between their means.
        let variance = (1.0 - share) * self.variance + share * more.variance + share * (1.0 - share) * gap * gap;
        *self = Self { count, mean: self.mean + share * gap, variance };
    }

    fn standard_error(&self) -> f64 {
        (self.variance / (self.count - 1) as f64).sqrt()
    }

    /// For values that cannot be negative and have a long upper tail: it treats their sum as gamma-distributed (Wilson
    /// and Hilferty). A single value is taken to be exponential.
    pub fn skewed_interval(&self) -> [f64; 2] {
        if self.count <= 1 || self.mean == 0.0 {
            return [self.mean / EXPONENTIAL_95[1], self.mean / EXPONENTIAL_95[0]];
        }
        let relative_error = self.standard_error() / self.mean;
        let bound = |sign: f64| {
            // The cube root of a gamma variable is close to normal.
            let centre = 1.0 - relative_error * relative_error / 9.0;
            let root = (centre + sign * t95(self.count - 1) * relative_error / 3.0).max(0.2);
            self.mean / (root * root * root)
        };
        [bound(1.0), bound(-1.0)]
    }

    /// Student's interval, which needs two values and is meant for one look.
    pub fn student_interval(&self) -> Option<[f64; 2]> {
        (self.count > 1).then(|| self.around(t95(self.count - 1) * self.standard_error()))
    }

    /// An interval that holds at every count at once: the confidence sequence of the sequential t-test with a unit
    /// Gaussian mixture. There is none for the first four values.
    pub fn anytime_interval(&self) -> Option<[f64; 2]> {
        let n = self.count as f64;
        let q = libm::pow(0.05 * 0.05 / (n + 1.0), 1.0 / n);
        let room = q * (n + 1.0) - 1.0;
        (room > 0.0).then(|| self.around((self.variance * (n + 1.0) * (1.0 - q) / room).sqrt()))
    }

    fn around(&self, margin: f64) -> [f64; 2] {
        [self.mean - margin, self.mean + margin]
    }
}

/// The 97.5th percentile of Student's t: from the table, then by the Cornish-Fisher expansion.
fn t95(freedom: u64) -> f64 {
    const TABLE: [f64; 8] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306];
    if freedom <= TABLE.len() as u64 {
        return TABLE[freedom as usize - 1];
    }
    let n = freedom as f64;
    let z2 = Z95 * Z95;
    Z95 * (1.0 + (z2 + 1.0) / (4.0 * n) + ((5.0 * z2 + 16.0) * z2 + 3.0) / (96.0 * n * n))
}
