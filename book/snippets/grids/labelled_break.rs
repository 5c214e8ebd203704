fn main() {
    let map = ["....", "..#.", "#..."];
    let mut looks = 0;
    'rows: for line in map {
        for mark in line.chars() {
            looks += 1;
            if mark == '#' {
                break 'rows;
            }
        }
    }
    println!("{looks}");
}
