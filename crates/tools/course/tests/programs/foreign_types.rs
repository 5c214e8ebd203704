use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::path::PathBuf;
use std::time::Duration;

fn wait(times: &mut Vec<Duration>) {
    times.push(Duration::from_secs(2));
}

fn main() {
    let mut times: Vec<Duration> = Vec::new();
    wait(&mut times);
    println!("times = {times:?}");
    let mut path = PathBuf::from("a");
    path.set_extension("rs");
    println!("path = {path:?}");
    let mut heap = BinaryHeap::new();
    for cost in [3, 1, 2] {
        heap.push(Reverse(cost));
    }
    let cheapest = heap.pop();
    println!("cheapest = {cheapest:?}");
    let mut groups: BTreeMap<bool, Vec<u8>> = BTreeMap::new();
    for it in 1..5 {
        groups.entry(it % 2 == 0).or_default().push(it);
    }
    println!("groups = {groups:?}");
    let mut later = Vec::new();
    later.push(path);
    println!("later = {later:?}");
}
