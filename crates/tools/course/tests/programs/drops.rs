#[derive(Debug)]
struct Noisy(&'static str);

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("self = {self:?}");
    }
}

fn count() -> usize {
    let guard = Noisy("inner");
    guard.0.len()
}

fn main() {
    let first = Noisy("first");
    let mut second = Noisy("second");
    drop(first);
    println!("second = {second:?}");
    second = Noisy("third");
    println!("second = {second:?}");
    let length = count();
    println!("length = {length:?}");
}
