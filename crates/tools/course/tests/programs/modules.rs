mod geometry {
    pub fn transpose<T: Copy + Default, const R: usize, const C: usize>(
        grid: [[T; C]; R],
    ) -> [[T; R]; C] {
        let mut turned = [[T::default(); R]; C];
        for row in 0..R {
            for col in 0..C {
                turned[col][row] = grid[row][col];
            }
        }
        turned
    }
}

fn main() {
    fn describe(row: &[i32]) -> i32 {
        match row {
            [] => 0,
            [only] => *only,
            [first, rest @ ..] => {
                println!("rest = {rest:?}");
                first + describe(rest)
            }
        }
    }
    let turned = geometry::transpose([[1, 2, 3], [4, 5, 6]]);
    println!("turned = {turned:?}");
    let sum = describe(&turned.concat());
    println!("sum = {sum:?}");
    let kind = match sum {
        small @ 0..10 => small,
        large if large % 2 == 1 => large / 2,
        _ => 0,
    };
    println!("kind = {kind:?}");
}
