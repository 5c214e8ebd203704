struct Countdown(u32);

impl Iterator for Countdown {
    type Item = u32;
    fn next(&mut self) -> Option<u32> {
        self.0 = self.0.checked_sub(1)?;
        Some(self.0)
    }
}

fn evens<I>(items: I) -> Vec<u32>
where
    I: Iterator<Item = u32>,
{
    items.filter(|it| it % 2 == 0).collect()
}

fn main() {
    let mut list = evens(Countdown(7));
    println!("list = {list:?}");
    let total = list.iter().fold(0, |sum, it| sum + it);
    println!("total = {total:?}");
    let gone: Vec<_> = list.drain(1..3).collect();
    println!("gone = {gone:?}");
    println!("list = {list:?}");
    let mut range = 0..3;
    while let Some(at) = range.next() {
        println!("range = {range:?}");
        list.push(at);
    }
    for pair in list.windows(2) {
        println!("pair = {pair:?}");
    }
    for pair in list.chunks_mut(2) {
        pair[0] = 0;
    }
    println!("list = {list:?}");
}
