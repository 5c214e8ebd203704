fn twice(mut action: impl FnMut()) {
    action();
    action();
}

fn adder(amount: i32) -> impl Fn(i32) -> i32 {
    move |number| number + amount
}

fn main() {
    let mut count = 0;
    let mut bump = || count += 1;
    bump();
    bump();
    println!("count = {count:?}");
    let mut log = Vec::new();
    twice(|| log.push(count));
    println!("log = {log:?}");
    let mut own = move || {
        count += 10;
        count
    };
    let got = own();
    println!("got = {got:?}");
    println!("count = {count:?}");
    let add = adder(5);
    let sums: Vec<i32> = log.iter().map(|&item| add(item)).collect();
    println!("sums = {sums:?}");
    log.iter_mut().for_each(|item| *item *= 3);
    println!("log = {log:?}");
}
