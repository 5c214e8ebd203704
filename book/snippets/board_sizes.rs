//! The three designs on a board of any size. Each counts its looks, and gives `None` for an attack.

type Grid = Vec<Vec<bool>>;
type Queen = (usize, usize);
type Way = (isize, isize);

const WAYS: [Way; 8] = [
    (0, -1),
    (0, 1),
    (-1, 0),
    (1, 0),
    (-1, -1),
    (-1, 1),
    (1, 1),
    (1, -1),
];

/// What is on each square from a start to the edge, the start included.
fn line(grid: &Grid, (row, col): Queen, (down, right): Way) -> impl Iterator<Item = bool> {
    (0..).map_while(move |steps| {
        let squares = grid.get(row.checked_add_signed(steps * down)?)?;
        squares.get(col.checked_add_signed(steps * right)?).copied()
    })
}

fn queen_by_queen(grid: &Grid) -> Option<usize> {
    let mut looks = 0;
    for row in 0..grid.len() {
        for col in 0..grid.len() {
            looks += 1;
            if !grid[row][col] {
                continue;
            }
            for way in WAYS {
                for is_queen in line(grid, (row, col), way).skip(1) {
                    looks += 1;
                    if is_queen {
                        return None;
                    }
                }
            }
        }
    }
    Some(looks)
}

fn line_by_line(grid: &Grid) -> Option<usize> {
    let last = grid.len() - 1;
    let mut looks = 0;
    for i in 0..=last {
        let lines = [
            ((i, 0), (0, 1)),
            ((i, 0), (1, 1)),
            ((i, 0), (-1, 1)),
            ((0, i), (1, 0)),
            ((0, i), (1, 1)),
            ((last, i), (-1, 1)),
        ];
        for (start, way) in lines {
            let mut queens = 0;
            for is_queen in line(grid, start, way) {
                looks += 1;
                queens += usize::from(is_queen);
                if queens == 2 {
                    return None;
                }
            }
        }
    }
    Some(looks)
}

fn queen_positions(queens: &[Queen]) -> Option<usize> {
    let mut looks = 0;
    for (first, one) in queens.iter().enumerate() {
        for other in &queens[first + 1..] {
            looks += 1;
            let (down, across) = (one.0.abs_diff(other.0), one.1.abs_diff(other.1));
            if down == 0 || across == 0 || down == across {
                return None;
            }
        }
    }
    Some(looks)
}

fn looks(size: usize, queens: &[Queen]) -> [usize; 3] {
    let mut grid = vec![vec![false; size]; size];
    for &(row, col) in queens {
        grid[row][col] = true;
    }
    let counts = [
        queen_by_queen(&grid),
        line_by_line(&grid),
        queen_positions(queens),
    ];
    counts.map(|count| count.expect("these boards are safe"))
}

/// A safe queen in every row, for any even size from 4 up that is not a multiple of 6.
fn full_board(size: usize) -> Vec<Queen> {
    let mut queens = Vec::new();
    for row in 0..size / 2 {
        let col = (2 * row + size / 2 - 1) % size;
        queens.push((row, col));
        queens.push((size - 1 - row, size - 1 - col));
    }
    queens
}

fn print_table(title: &str, queens_for: fn(usize) -> Vec<Queen>) {
    println!("{title}");
    println!("   n  queen by queen  line by line  queen positions");
    for size in [8, 16, 32, 64, 128] {
        let [queens, lines, positions] = looks(size, &queens_for(size));
        println!("{size:>4}{queens:>16}{lines:>14}{positions:>17}");
    }
    println!();
}

fn main() {
    // On a chessboard, these must take just the looks that chapters 3 to 5 counted.
    assert_eq!(looks(8, &[(2, 2), (6, 5)]), [112, 272, 1]);

    print_table("Looks with two queens", |_| vec![(2, 2), (6, 5)]);
    print_table("Looks with a queen in every row", full_board);
}
