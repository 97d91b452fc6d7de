//! One sort for all that is not in a hot loop. Each call of the standard sort would add its own copy to the site.

use std::cmp::Ordering;

/// A stable sort.
pub(crate) fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let before = items.to_vec();
    for (item, index) in items.iter_mut().zip(ranking(before.len(), &|a, b| compare(&before[a], &before[b]))) {
        item.clone_from(&before[index]);
    }
}

/// The indices below `count`, in order.
#[inline(never)]
fn ranking(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}
