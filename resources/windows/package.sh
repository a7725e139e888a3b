#!/usr/bin/env bash
# package.sh BUILD OUTPUT: makes the installer, the portable zip and the archive of third-party
# sources of a Windows build, in OUTPUT.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$(realpath "$1")
output=$(realpath "$2")
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
stage=$build/package

rm -rf "$stage" "$output/metro-$version-windows.zip"
cmake --install "$build" --prefix "$stage/Metro" --strip >/dev/null
cd "$stage"
x86_64-w64-mingw32-strip Metro/lib*.dll
zip -q -r -9 "$output/metro-$version-windows.zip" Metro

# The uninstaller names each file, and removes a folder only if that leaves it empty.
# shellcheck disable=SC2016 # The variable is NSIS's.
find Metro -mindepth 1 -depth \
    \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
    tr / '\134' >remove.nsh
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DSTAGE="$stage" \
    -DKIBIBYTES="$(du -sk Metro | cut -f1)" -DOUTPUT="$output/metro-$version-setup.exe" \
    "$here/installer.nsi"

# The licences of these ask whoever hands out the program to offer their source.
mapfile -t sources < <(dpkg-query -W -f '${source:Package}=${source:Version}\n' \
    qt6-base-dev qt6-translations-l10n fonts-adf-irianis)
"$here/debian-source.sh" "$build/sources" --download-only "${sources[@]}"
cp "$here"/{build-qt.sh,debian-source.sh,toolchain.cmake} "$build/sources"
tar -C "$build/sources" --exclude={./lists,./cache,./sources.list} \
    -cf "$output/metro-$version-third-party-sources.tar" .
du -h "$output/metro-$version"-{setup.exe,windows.zip,third-party-sources.tar}
