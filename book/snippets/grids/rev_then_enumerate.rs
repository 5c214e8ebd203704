fn main() {
    let rows = ["top", "middle", "bottom"];
    for (index, row) in rows.iter().rev().enumerate() {
        if index == 0 {
            println!("{row}");
        }
    }
}
