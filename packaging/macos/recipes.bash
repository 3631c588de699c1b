# shellcheck shell=bash
# What a recipe needs to build a library from its source archive into $cache/prefix.
prefix=${cache:?}/prefix

# usage: unpack_from URL SHA-256 [OPTION OF TAR...]
unpack_from() {
    curl --fail --silent --show-error --location -o archive "$1"
    echo "$2  archive" | shasum -a 256 --check --quiet
    tar -xf archive "${@:3}"
}

# The same from Debian's source packages.
# usage: unpack PATH-IN-THE-POOL SHA-256 [OPTION OF TAR...]
unpack() {
    local mirror=${DEBIAN_MIRROR:?set it to the address of any Debian mirror}
    unpack_from "${mirror%/}/pool/main/$1" "${@:2}"
}

cmake_install() {
    cmake -S . -B _build -G Ninja -DCMAKE_BUILD_TYPE="${CMAKE_BUILD_TYPE:-Release}" \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_NAME_DIR="$prefix/lib" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    cmake --build _build
    cmake --install _build
}

# Runs the function build_NAME in an empty folder, for each name that has no stamp in $cache/done.
build_once() {
    local library
    mkdir -p "$cache/done" "$prefix"/{include,lib,licenses}
    for library in "$@"; do
        [[ ! -e $cache/done/$library ]] || continue
        rm -rf "$cache/source"
        mkdir "$cache/source"
        (
            cd "$cache/source" || exit
            "build_$library"
        )
        touch "$cache/done/$library"
    done
}
