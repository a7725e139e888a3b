#!/usr/bin/env bash
# debian-source.sh FOLDER ARGUMENT...: runs `apt-get source` with these arguments in FOLDER. It
# keeps lists of its own there, so that the system's sources stay as they are.
set -euo pipefail

mkdir -p "$1/lists/partial"
cd "$1"
# shellcheck disable=SC2016 # apt fills these in.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' 'Origin: Debian' | sort -u >sources.list
apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache")
"${apt[@]}" update
"${apt[@]}" source "${@:2}"
