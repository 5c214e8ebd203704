//! Each call to `extend` fills one place in the list, and leaves the rest to the next call.
//!
//! The calls share one list, so each must leave it as it found it: every `push`
//! has its `pop`. A finished list is cloned, because the shared one is about to change.

pub fn permutations(n: usize) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    extend(n, &mut Vec::new(), &mut found);
    found
}

fn extend(n: usize, chosen: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if chosen.len() == n {
        found.push(chosen.clone());
        return;
    }
    for next in 0..n {
        if !chosen.contains(&next) {
            chosen.push(next);
            extend(n, chosen, found);
            chosen.pop();
        }
    }
}
