fn bump(count: &mut i32) {
    *count += 1;
    println!("count = {count:?}");
}

fn main() {
    let mut total = 0;
    bump(&mut total);
    println!("total = {total:?}");
    let mut grid = [[0; 3]; 2];
    for (index, row) in grid.iter_mut().enumerate() {
        for cell in row.iter_mut() {
            *cell += index + 1;
            println!("cell = {cell:?}");
        }
        println!("row = {row:?}");
    }
    println!("grid = {grid:?}");
    let row = &mut grid[1];
    row[2] = 9;
    row.reverse();
    println!("row = {row:?}");
    println!("grid = {grid:?}");
    let (left, right) = grid.split_at_mut(1);
    std::mem::swap(&mut left[0][0], &mut right[0][0]);
    println!("left = {left:?}");
    println!("grid = {grid:?}");
    let mut rest = &grid[0][..];
    let head = &rest[0];
    rest = &rest[1..];
    println!("head = {head:?}");
    println!("rest = {rest:?}");
}
