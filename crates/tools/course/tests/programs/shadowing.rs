fn main() {
    let value = " 42 ";
    let value = value.trim();
    println!("value = {value:?}");
    let value: i32 = value.parse().unwrap();
    {
        let value = value * 2;
        println!("value = {value:?}");
    }
    println!("value = {value:?}");
    let mut list = vec![1, 2];
    {
        let list = list.pop();
        println!("list = {list:?}");
    }
    println!("list = {list:?}");
    let (mut a, mut b) = (0, 1);
    for _ in 0..3 {
        (a, b) = (b, a + b);
        println!("a = {a:?}");
        println!("b = {b:?}");
    }
}
