# shellcheck shell=bash
# What the checks away from this checkout share. Source it from the root.

designs=(queen-by-queen line-by-line queen-position)
programs=(queens-board queens-io "${designs[@]}" compare-designs piece-moves eight-queens beyond-chess n-queens any-grid)
# shellcheck disable=SC2034 # The scripts that source this use it.
published=("${programs[@]}" grid-picture queens-cli queens-formats queens-input queens-program)

away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT

fail() {
    echo "error: $*" >&2
    exit 1
}

# Unpacks the last commit into a new folder. Every file is dated now, so cargo trusts no earlier build of it.
unpack() {
    mkdir -p "$1"
    git archive HEAD | tar -x -m -C "$1"
}

# expect STATUS WORDS COMMAND...: the command must exit with STATUS and print WORDS.
expect() {
    local wanted=$1 words=$2 status=0 output
    shift 2
    echo "+ $*"
    output=$("$@" 2>&1 </dev/null) || status=$?
    if [[ $status != "$wanted" || -z $output || $output != *"$words"* ]]; then
        echo "$output"
        fail "wanted status $wanted and '$words', but got status $status and the output above"
    fi
}
