#!/bin/sh
# Checks that the input validator accepts each input in valid/, and refuses each in invalid/.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"${CXX:-g++}" -o "$work/validate" ../input_validators/validate.cpp

count=0
for input in valid/*.in invalid/*.in; do
    case $input in valid/*) expected=42 ;; *) expected=43 ;; esac
    status=0
    "$work/validate" <"$input" 2>"$work/said" || status=$?
    if [ $status != $expected ]; then
        echo "$input: expected status $expected, got $status" >&2
        cat "$work/said" >&2
        exit 1
    fi
    count=$((count + 1))
done
echo "the validator is right on $count inputs"
