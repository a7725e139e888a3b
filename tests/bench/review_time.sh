#!/usr/bin/env bash
# Compares the processor time of two builds' reviews of the same games: review_time.sh NEW OLD
set -euo pipefail

games=$(mktemp -d)
trap 'rm -rf "$games"' EXIT
for table in stop7,stop10 stop7,stop8,stop9,stop10; do
    "$2" match --players $table --games 8 --seed 261229 --save-dir "$games/$table" >/dev/null
    for program in "$1" "$2"; do
        TIMEFORMAT="8 reviews of $table by $program: %U s"
        time for game in "$games/$table"/*.metro; do
            "$program" review "$game" --threads 1 --json >/dev/null
        done
    done
done
