# shellcheck shell=bash
# Clean Debian roots. Part of common.bash.

# Makes $root a Debian with nothing in it but the base system. Needs root.
# usage: make_clean_root NAME [RELEASE]      (default: bookworm)
make_clean_root() {
    local release=${2:-bookworm}
    local base=${cache:?}/debian-$release
    root=$PWD/build/trials/$1
    ./dev need debootstrap
    mkdir -p "$cache"
    {
        flock 9
        if [[ ! -d $base ]]; then
            rm -rf --one-file-system "$base.new"
            debootstrap --variant=minbase "$release" "$base.new"
            mv "$base"{.new,}
        fi
    } 9>"$base.lock"
    rm -rf --one-file-system "$root"
    mkdir -p "${root%/*}"
    cp -a "$base" "$root"
    # Debian's installer sets these up, and debootstrap does not. The tests need a current Firefox.
    echo "127.0.0.1 localhost" >"$root/etc/hosts"
    sed -i "p; s| $release |-security $release-security |" "$root/etc/apt/sources.list"
    # It reaches the network as this system does, and trusts whom this system trusts.
    cp /etc/resolv.conf "$root/etc"
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/host-certificates.crt"
}

# The mounts live in a namespace of their own, and so end with the command. If $mounted names a
# folder, it is /mnt there.
in_root() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"
        [ -z "$1" ] || mount --bind "$1" "$0/mnt"; shift; exec chroot "$0" "$@"' \
        "$root" "${mounted:-}" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/local/bin:/usr/bin:/usr/sbin \
        DEBIAN_FRONTEND=noninteractive {NODE_EXTRA_CA_CERTS,PIP_CERT}=/etc/host-certificates.crt "$@"
}

install_packages() {
    in_root apt-get update -qq
    in_root apt-get install -y -qq --no-install-recommends -o DPkg::Options::=--force-unsafe-io \
        "$@" >/dev/null
}
