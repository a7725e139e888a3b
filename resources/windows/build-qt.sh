#!/usr/bin/env bash
# Builds Qt Base for Windows from Debian's source, unless the cache has it, and prints where it is.
# A build that was stopped resumes.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
version=$(dpkg-query -W -f '${source:Version}' qt6-base-dev)
sqlite_version=$(dpkg-query -W -f '${source:Version}' libsqlite3-0)

# Debian's source has no wintab.h. direct2d must stay, or printing does not link; direct2d1_1 is
# only a second platform plugin. Metro uses none of the others.
features_off=(
    sql_odbc sqlmodel tabletevent direct2d1_1 network dbus xml vulkan pkg_config
    gif jpeg movie tuiotouch systemtrayicon textodfwriter textmarkdownreader textmarkdownwriter
    sharedmemory systemsemaphore jalalicalendar hijricalendar islamiccivilcalendar
    concatenatetablesproxymodel transposeproxymodel
    style_windowsvista mdiarea wizard lcdnumber dial colordialog fontdialog fontcombobox columnview
    datawidgetmapper undoview splashscreen toolbox keysequenceedit errormessage syntaxhighlighter
)
options=(
    -DCMAKE_BUILD_TYPE=Release -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON
    -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' -DBUILD_WITH_PCH=ON
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no
    -DFEATURE_sql=ON -DFEATURE_sql_sqlite=ON -DFEATURE_system_sqlite=ON
)
for feature in "${features_off[@]}"; do
    options+=("-DFEATURE_$feature=OFF")
done

recipe=$(sha256sum <<<"$version $sqlite_version ${options[*]}")
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/metro/qt-windows-${recipe:0:12}
work=$prefix.build

fetch_source() {
    "$here/debian-source.sh" "$work/apt" "qt6-base=$version" "sqlite3=$sqlite_version"
    cd "$work/apt"
    rm -rf "$work/sqlite"
    mv sqlite3-*/ "$work/sqlite"
    mv qt6-base-*/ "$work/source"
}

# Debian's source of Qt leaves SQLite out, so Debian's own SQLite goes into Qt's driver.
build_sqlite() {
    cd "$work/sqlite"
    ./configure --quiet
    make --silent sqlite3.c >/dev/null
    x86_64-w64-mingw32-gcc-posix -O2 -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION \
        -c sqlite3.c
    x86_64-w64-mingw32-ar rcs libsqlite3.a sqlite3.o
    # A folder of its own keeps the source's other headers out of Qt's sight.
    install -D sqlite3.h include/sqlite3.h
}

build() {
    echo "Building Qt $version for Windows into $prefix. This is done once."
    [[ -d $work/source ]] || fetch_source
    [[ -f $work/sqlite/include/sqlite3.h ]] || build_sqlite
    cmake -S "$work/source" -B "$work/build" -G Ninja --toolchain "$here/toolchain.cmake" \
        --install-prefix "$prefix" --log-level WARNING "${options[@]}" \
        -DSQLite3_INCLUDE_DIR="$work/sqlite/include" -DSQLite3_LIBRARY="$work/sqlite/libsqlite3.a"
    cmake --build "$work/build" --parallel "$(nproc)"
    cmake --install "$work/build" --strip >/dev/null
    # Debian's copyright file names the holder and the licence of every part, bundled libraries too.
    mkdir -p "$prefix/licences"
    cp -r "$work"/source/{LICENSES,debian/copyright} "$prefix/licences"
    echo "$version" >"$prefix/version"
}

[[ -f $prefix/version ]] || {
    (build) >&2
    rm -rf "$work"
}
echo "$prefix"
