#!/usr/bin/env bash
# Runs clang-tidy on the default build, where each target is one unit, so that Qt's headers are
# parsed once for it and not for each file.
set -euo pipefail

source=tests/lint/own_code_only.cpp
plugin=build/own_code_only.so
flags=(-std=c++17 -fno-rtti -isystem "$(llvm-config --includedir)")
[[ $plugin -nt $source ]] || clang++ "${flags[@]}" -Wall -Werror -shared -fPIC $source -o $plugin

# Empty files stand in for what moc writes, which is not ours to lint.
mkdir -p build/no-moc
git grep -h -o 'moc_[a-z_]*\.cpp' -- '*.cpp' | (cd build/no-moc && xargs touch)

tidy=(clang-tidy -quiet -load "$plugin" -checks=metro-own-code-only "-extra-arg=-iquote$PWD/build/no-moc")
{
    "${tidy[@]}" $source -- "${flags[@]}"
    grep -o '"file": ".*/Unity/.*"' build/compile_commands.json | cut -d '"' -f 4 |
        xargs -d '\n' -n 1 -P "$(nproc)" "${tidy[@]}" -p build
} 2>&1 | sed '/ warnings\? generated.$/d'
