#!/usr/bin/env bash
# sources.sh BUILD OUTPUT: makes the archive of third-party sources of a Windows build, in OUTPUT.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$(realpath "$1")
output=$(realpath "$2")
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")

# The licences of these ask whoever hands out the program to offer their source.
mapfile -t sources < <(dpkg-query -W -f '${source:Package}=${source:Version}\n' \
    qt6-base-dev qt6-translations-l10n fonts-adf-irianis)
"$here/debian-source.sh" "$build/sources" --download-only "${sources[@]}"
cp "$here"/{build-qt.sh,debian-source.sh,toolchain.cmake} "$build/sources"
tar -C "$build/sources" --exclude={./lists,./cache,./sources.list} \
    -cf "$output/metro-$version-third-party-sources.tar" .
du -h "$output/metro-$version-third-party-sources.tar"
