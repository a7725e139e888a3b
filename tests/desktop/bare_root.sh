#!/usr/bin/env bash
# bare_root.sh [SUITE...]: tries the README's two commands on a fresh clone in a bare root of each
# Debian suite, and in another the package that was built on bookworm. It runs as root under Xvfb,
# with mounts of its own: see `./dev bare-root`.
set -euo pipefail

(($# > 0)) || set -- bookworm trixie
work=$(mktemp -d)
trap 'umount -q "$work"/*/{proc,dev} || true; rm -rf --one-file-system "$work"' EXIT
# shellcheck source=/dev/null
own_suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
# shellcheck disable=SC2016 # apt fills this in.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $own_suite" | sed -n 1p)

# inside ROOT COMMAND...
inside() {
    chroot "$work/$1" env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DISPLAY="$DISPLAY" \
        DEBIAN_FRONTEND=noninteractive "${@:2}"
}

for suite in "$@"; do
    builder=$suite-builder player=$suite-player
    debootstrap --variant=minbase "$suite" "$work/$builder" "$mirror" >/dev/null
    cp "$XAUTHORITY" "$work/$builder/root/.Xauthority"
    cp -a "$work/$builder" "$work/$player"
    for root in "$builder" "$player"; do
        mount -t proc proc "$work/$root/proc"
        mount --bind /dev "$work/$root/dev"
    done

    git clone -q . "$work/$builder/metro"
    git -C "$work/$builder/metro" log --oneline -1
    inside "$builder" /metro/dev play &
    game=$!
    until window=$(xdotool search --onlyvisible --name Metro); do
        kill -0 $game
        sleep 2
    done
    xdotool windowfocus --sync "$window" sleep 2 key ctrl+q
    wait $game
    echo "ok    ./dev play opened the window on $suite"

    if [[ $suite == bookworm ]]; then
        inside "$builder" /metro/dev package
        mkdir -p build/bare-root
        cp "$work/$builder"/metro/build/metro_*.deb build/bare-root/metro.deb
    fi
    cp build/bare-root/metro.deb "$work/$player"
    inside "$player" apt-get update -qq
    inside "$player" apt-get install -y -qq /metro.deb >/dev/null
    python3 -B tests/desktop/installed.py "$work/$player" "build/bare-root/$suite"

    inside "$builder" /metro/dev test
done
