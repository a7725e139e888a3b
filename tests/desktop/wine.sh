#!/usr/bin/env bash
# wine.sh COMMAND...: runs it with a fresh Wine prefix for the user Łukasz, which is removed after.
# Wine crashes without any font, so it sees Liberation. It sees none of the game's, so that one
# missing from the package would show.
set -euo pipefail

scratch=$(mktemp -d)
echo '<fontconfig><dir>/usr/share/fonts/truetype/liberation</dir></fontconfig>' >"$scratch/fonts.conf"
export HOME=$scratch WINEPREFIX=$scratch/prefix USER=Łukasz LC_ALL=C.UTF-8 WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' PULSE_SERVER=unix:$scratch/sound
export FONTCONFIG_FILE=$scratch/fonts.conf
trap 'wineserver --kill --wait || true; rm -rf "$scratch"' EXIT

mkdir "$WINEPREFIX"
wineserver --persistent
wine wineboot --init >/dev/null 2>&1
# An idle console keeps Wine's desktop alive. Otherwise a test starts it, and ctest waits for both.
exec 3> >(wine cmd >/dev/null 2>&1)
wine winecfg -v win10 >/dev/null 2>&1
"$@"
