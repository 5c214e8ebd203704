fn main() {
    // ANCHOR: totals
    let sales = [4, 0, 7, 2, 5];
    let mut totals = vec![0];
    for day in 0..sales.len() {
        totals.push(totals[day] + sales[day]);
    }
    // ANCHOR_END: totals
    println!("{totals:?}");
}
