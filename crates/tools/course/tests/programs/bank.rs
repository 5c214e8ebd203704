#[derive(Debug)]
struct Account {
    owner: String,
    balance: i64,
}

#[derive(Debug)]
enum Refusal {
    Poor(i64),
}

fn transfer(accounts: &mut [Account], from: usize, to: usize, amount: i64) -> Result<(), Refusal> {
    if accounts[from].balance < amount {
        return Err(Refusal::Poor(accounts[from].balance));
    }
    accounts[from].balance -= amount;
    accounts[to].balance += amount;
    Ok(())
}

fn main() {
    let mut accounts: Vec<_> = ["a", "b"]
        .map(|owner| Account {
            owner: owner.into(),
            balance: 10,
        })
        .into();
    for amount in [7, 7] {
        let result = transfer(&mut accounts, 0, 1, amount);
        println!("result = {result:?}");
        println!("accounts = {accounts:?}");
    }
    accounts.sort_by_key(|it| -it.balance);
    println!("accounts = {accounts:?}");
    let Account { owner, .. } = accounts.remove(0);
    println!("owner = {owner:?}");
}
