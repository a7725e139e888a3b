#!/usr/bin/env bash
# package.sh BUILD OUTPUT: makes the installer and the portable zip of a Windows build, in OUTPUT.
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
du -h "$output/metro-$version"-{setup.exe,windows.zip}
