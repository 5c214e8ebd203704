#!/usr/bin/env bash
# Times the README's first commands, and then rebuilds of the book, on a copy of the last commit.
# It takes a few minutes, and wants an idle machine.
set -euo pipefail
cd "$(dirname "$0")/../../../.."
source .ci/common.sh
unset CARGO_TARGET_DIR
TIMEFORMAT=%R

# The seconds that a command takes. An unsolved exercise gives status 1.
seconds() {
    { time "$@" >"$away/log" 2>&1 </dev/null; } 2>&1 || (($? == 1)) || fail "$* failed: $(cat "$away/log")"
}

# row NAME SECONDS
row() {
    awk -v name="$1" '{ printf "%-30s %7.1f s  %5.2f x the empty crate\n", name, $1, $1 / $2 }' <<<"$2 $empty"
}

# Downloads are not timed. The empty crate gets the same versions, and Cargo's default settings.
unpack "$away/course"
cargo new --quiet --vcs none "$away/empty"
echo 'mdbook-driver = "0.5"' >>"$away/empty/Cargo.toml"
cp Cargo.lock "$away/empty"
cd "$away/empty"
cargo fetch --quiet
empty=$(seconds cargo build)
row "The empty crate" "$empty"

cd "$away/course"
cargo fetch --quiet
total=0
for command in "book build" course "course check" "run -p queen-by-queen" test; do
    read -ra words <<<"$command"
    taken=$(seconds cargo "${words[@]}")
    total=$(awk '{ print $1 + $2 }' <<<"$total $taken")
    row "cargo $command" "$taken"
done
row "In all" "$total"

row "The book, nothing changed" "$(seconds cargo book build)"
printf '\nOne more line.\n' >>book/src/03-queen-by-queen/rays.md
row "The book, one page edited" "$(seconds cargo book build)"
printf '\n// One more line.\n' >>crates/queen-by-queen/src/lib.rs
row "The book, one crate edited" "$(seconds cargo book build)"
