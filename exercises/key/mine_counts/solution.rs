//! All four edges are dealt with in `cell`, which gives `None` off the map. The loop over
//! offsets includes (0, 0). That does no harm here, since the cell itself is free.

pub fn mine_counts(field: &[Vec<char>]) -> Vec<Vec<char>> {
    let mut counts = field.to_vec();
    for (row, line) in counts.iter_mut().enumerate() {
        for (col, mark) in line.iter_mut().enumerate() {
            if *mark == '.' {
                let mines = mines_around(field, row, col);
                *mark = char::from_digit(mines, 10).expect("there are at most eight");
            }
        }
    }
    counts
}

fn mines_around(field: &[Vec<char>], row: usize, col: usize) -> u32 {
    let mut mines = 0;
    for down in -1..=1 {
        for right in -1..=1 {
            if cell(
                field,
                row.checked_add_signed(down),
                col.checked_add_signed(right),
            ) == Some('#')
            {
                mines += 1;
            }
        }
    }
    mines
}

fn cell(field: &[Vec<char>], row: Option<usize>, col: Option<usize>) -> Option<char> {
    Some(*field.get(row?)?.get(col?)?)
}
