use std::thread;

fn main() {
    let mut left = vec![1, 2];
    let mut total = 0;
    thread::scope(|scope| {
        scope.spawn(|| left.push(3));
        scope.spawn(|| total += 5);
    });
    println!("left = {left:?}");
    println!("total = {total:?}");
    let worker = thread::spawn(move || left.iter().sum::<i32>());
    let sum = worker.join().unwrap();
    println!("sum = {sum:?}");
}
