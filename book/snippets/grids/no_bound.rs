fn seven<T>(fill: T) -> Vec<T> {
    vec![fill; 7]
}

fn main() {
    println!("{}", seven(0).len());
}
