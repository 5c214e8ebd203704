fn main() {
    let line = "3041";
    let digit = |mark: char| mark.to_digit(10).expect("a digit");
    let heights: Vec<u32> = line.chars().map(digit).collect();

    let total: u32 = heights.iter().sum();
    println!("{heights:?} add up to {total}");
    println!("highest: {:?}", heights.iter().max());
    println!("all below 5: {}", heights.iter().all(|&it| it < 5));
    println!("the larger: {}", heights[0].max(heights[1]));
}
