use std::error::Error;
use std::num::ParseIntError;

fn sum(text: &str) -> Result<i32, ParseIntError> {
    let mut total = 0;
    for word in text.split(',') {
        total += word.trim().parse::<i32>()?;
        println!("total = {total:?}");
    }
    Ok(total)
}

fn main() -> Result<(), Box<dyn Error>> {
    let good = sum("1, 2")?;
    println!("good = {good:?}");
    let bad = sum("1,x");
    println!("bad = {bad:?}");
    let number: u8 = "7".parse()?;
    println!("number = {number:?}");
    Ok(())
}
