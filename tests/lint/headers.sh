#!/usr/bin/env bash
# Compiles each header named on the command line alone. The unity build would hide a header that
# leans on what was included before it.
set -euo pipefail

qt=$(qmake6 -query QT_INSTALL_HEADERS)
flags=(-std=c++20 -fPIC -I. -DQT_GUI_LIB -DQT_WIDGETS_LIB)
for module in "$qt" "$qt"/Qt{Concurrent,Core,Gui,PrintSupport,Sql,Test,Widgets}; do
    flags+=(-isystem "$module")
done
# Parsing these takes most of the time. A header gets the first one that it includes anyway.
precompiled=(qwidget.h qcoreapplication.h qobject.h qstring.h)
folder=build/headers

if [[ $1 == --one ]]; then
    included=$(clang++ "${flags[@]}" -M -x c++-header "$2")
    for name in "${precompiled[@]}"; do
        if [[ $included == *"/$name"* ]]; then
            flags+=(-include-pch "$folder/$name.pch")
            break
        fi
    done
    exec clang++ "${flags[@]}" -fsyntax-only -x c++-header "$2"
fi

mkdir -p "$folder"
for name in "${precompiled[@]}"; do
    echo "#include <$name>" >"$folder/all_of_$name"
    clang++ "${flags[@]}" -fpch-instantiate-templates -x c++-header "$folder/all_of_$name" \
        -o "$folder/$name.pch"
done
printf '%s\n' "$@" | xargs -n 1 -P "$(nproc)" "$0" --one
