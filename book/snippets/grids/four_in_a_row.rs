fn main() {
    let live = [(2, 2), (2, 3), (2, 4), (2, 5)];
    let lives = |&(row, col): &(i32, i32)| {
        let is_near = |it: &&(i32, i32)| (it.0 - row).abs().max((it.1 - col).abs()) == 1;
        let count = live.iter().filter(is_near).count();
        count == 3 || (count == 2 && live.contains(&(row, col)))
    };
    let cells = (0..5).flat_map(|row| (0..8).map(move |col| (row, col)));
    println!("{}", cells.filter(lives).count());
}
