use std::collections::HashMap;

fn main() {
    let mut visits: HashMap<(isize, isize), usize> = HashMap::new();
    visits.insert((0, -7), 10);
    for place in [(2, 5), (0, -7), (2, 5)] {
        *visits.entry(place).or_insert(0) += 1;
    }
    println!("{:?} {:?}", visits.get(&(2, 5)), visits.get(&(5, 2)));
    println!("{} keys", visits.len());
}
