fn main() {
    let mut waiting = vec![4];
    let mut done = Vec::new();
    while let Some(job) = waiting.pop() {
        done.push(job);
        if job > 2 {
            waiting.push(job - 2);
            waiting.push(job - 1);
        }
    }
    println!("{done:?}");
}
