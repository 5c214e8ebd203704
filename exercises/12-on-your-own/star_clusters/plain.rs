//! A slow way to the right result, for the random tests. Do not read it before you have solved the problem.

pub fn largest_cluster(stars: &[(i64, i64)]) -> usize {
    let touch = |a: &(i64, i64), b: &(i64, i64)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1;
    let size_from = |first| {
        let mut cluster = vec![first];
        while let Some(next) = stars
            .iter()
            .find(|a| !cluster.contains(a) && cluster.iter().any(|b| touch(a, b)))
        {
            cluster.push(next);
        }
        cluster.len()
    };
    stars.iter().map(size_from).max().unwrap_or(0)
}
