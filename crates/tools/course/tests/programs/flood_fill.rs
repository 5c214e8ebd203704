fn fill(picture: &mut Vec<Vec<u8>>, row: i32, col: i32) {
    if row < 0 || col < 0 {
        return;
    }
    let Some(cell) = picture
        .get_mut(row as usize)
        .and_then(|it| it.get_mut(col as usize))
    else {
        return;
    };
    if *cell != 0 {
        return;
    }
    *cell = 2;
    for (down, across) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
        fill(picture, row + down, col + across);
    }
}

fn main() {
    let mut picture = vec![vec![0; 12]; 12];
    for row in &mut picture {
        row[3] = 1;
    }
    fill(&mut picture, 0, 0);
    println!("picture = {picture:?}");
    picture[11].fill(7);
    picture.last_mut().unwrap().push(8);
    println!("picture = {picture:?}");
}
