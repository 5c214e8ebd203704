#!/usr/bin/env bash
# Times a save to its verdict, beside testing an empty crate, in a copy of the last commit. It needs bash 5.
# Usage: verdict.sh [EXERCISE...]
set -euo pipefail
cd "$(dirname "$0")/../../../.."
source .ci/common.sh
unset CARGO_TARGET_DIR
unpack "$away/course"
cd "$away/course"
cargo new --quiet --lib "$away/empty"
(($# > 0)) || mapfile -t -d '' names < <(find exercises/key/* -maxdepth 0 -type d -printf '%f\0')

save() { { cat "exercises/key/$name/solution.rs"; echo "const _: u32 = $RANDOM;"; } >"$file"; }
until_it_says() { while read -r line <&3 && [[ $line != *"$1"* ]]; do :; done; }

with_empty() { (cd "$away/empty" && echo "const _: u32 = $RANDOM;" >>src/lib.rs && cargo test --lib); }
with_test() { save && cargo test -p exercises --test "$name"; }
with_watch() { save && until_it_says "$name passes"; }
with_check() { save && cargo course check "$name"; }
with_replay() { save && cargo course replay "$name" --no-open; }

microseconds() {
    local start=${EPOCHREALTIME/./}
    "with_$1" >"$away/log" 2>&1 </dev/null || fail "$1 of $name: $(cat "$away/log")"
    echo $((${EPOCHREALTIME/./} - start))
}

# The median of five ratios, in tenths. Each time is set beside one taken just before it.
tenths() {
    local base own
    for _ in 1 2 3 4 5; do
        base=$(microseconds "$2")
        own=$(microseconds "$1")
        echo $(((10 * own + base / 2) / base))
        [[ $1 != watch ]] || until_it_says "Save an exercise"
    done | sort -n | sed -n 3p
}

printf '%-20s %6s %6s %6s %13s\n' exercise test watch check replay/check
for name in "${@:-${names[@]}}"; do
    file=$(echo exercises/[0-9]*/"$name"/exercise.rs)
    exec 3< <(exec cargo course watch "$name" </dev/null 2>&1)
    until_it_says "Save an exercise"
    watch=$(tenths watch empty)
    kill $!
    replay=0
    grep -q write-tests "${file%/*}/about.toml" || replay=$(tenths replay check)
    echo "$name $(tenths test empty) $watch $(tenths check empty) $replay" |
        awk '{ printf "%-20s %6.1f %6.1f %6.1f %13s\n", $1, $2 / 10, $3 / 10, $4 / 10, $5 ? $5 / 10 : "-" }'
    cargo course reset "$name" >/dev/null
done
name=empty
echo "The empty crate takes $(($(microseconds empty) / 1000)) ms."

# A replay's cost should grow in step with its steps.
with_passes() { cargo course replay passes.rs --no-open; }
for rows in 30 300; do
    echo "fn main() { let mut grid = vec![vec![0; 100]; $rows];
        for row in 0..$rows { for col in 0..100 {
            grid[row][col] = row + col;
        } } }" >passes.rs
    microseconds passes >/dev/null
    echo "A replay of $rows by 100: $(($(microseconds passes) / 1000)) ms, $(($(wc -c <"$(tail -n 1 "$away/log")") / 1000)) kB"
done
