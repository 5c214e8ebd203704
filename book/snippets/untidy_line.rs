fn main() {
    let line = "  [3,,6]  7";
    let line = line.replace([',', '[', ']'], " ");
    let words: Vec<&str> = line.split_whitespace().collect();
    println!("{}", words.len());
}
