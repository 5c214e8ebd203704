const SIZE: usize = 3;

const fn area(side: usize) -> usize {
    side * side
}
static NAMES: [&str; area(1)] = ["x"];

fn main() {
    let grid = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
    let mut steps = 0;
    let found = 'search: loop {
        for row in 0..SIZE {
            for col in 0..SIZE {
                steps += 1;
                if grid[row][col] == 5 {
                    break 'search (row, col);
                }
            }
        }
    };
    println!("found = {found:?}");
    println!("steps = {steps:?}");
    let size = if steps > 9 {
        "big"
    } else if steps > 4 || NAMES.is_empty() {
        "middle"
    } else {
        "small"
    };
    println!("size = {size:?}");
    let flat = [0u8; area(2)];
    println!("flat = {flat:?}");
}
