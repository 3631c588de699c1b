# shellcheck shell=bash
# What the build and the tests need on a Mac, for ./dev and ./package. A Mac's bash is version 3.2.

# The bundle carries these, and what they depend on.
libraries=(qtbase qttranslations qtkeychain poppler-qt6 podofo openssl@3 libsodium libidn libcsv minizip
    fontconfig harfbuzz fribidi)
build_tools=(cmake ninja pkgconf qttools node llvm lld catch2 qpdf)

if ! homebrew=$(brew --prefix); then
    echo "Install Homebrew first: https://brew.sh" >&2
    exit 1
fi
recipes=${FEATHERLOCK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/featherlock}/macos

# As Info.plist and Homebrew's libraries say. The compiler's own choice is this Mac's minor version.
MACOSX_DEPLOYMENT_TARGET=$(sw_vers -productVersion | cut -d. -f1).0
export MACOSX_DEPLOYMENT_TARGET
# Homebrew keeps this Poppler's tools off the PATH, and Apple's openssl is another program.
PATH=$homebrew/opt/poppler-qt6/bin:$homebrew/opt/openssl@3/bin:$PATH

need_formulae() {
    local formula missing=()
    for formula in "$@"; do
        [[ -d $homebrew/opt/$formula ]] || missing+=("$formula")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}"
    brew install --quiet --formula "${missing[@]}"
}

setup_build() {
    need_formulae "${libraries[@]}" "${build_tools[@]}"
    packaging/macos/build-dependencies "$recipes"
}

setup_tests() {
    # The formula mupdf has the same program, and the two conflict.
    command -v mutool >/dev/null || need_formulae mupdf-tools
}

# Each library by its own folder, since Homebrew's shared one lacks Poppler and may hold another OpenSSL.
configure() {
    local formula folders=$recipes/prefix
    for formula in "${libraries[@]}"; do
        folders+=";$homebrew/opt/$formula"
    done
    cmake "$@" -DCMAKE_PREFIX_PATH="$folders;$homebrew" -DFEATHERLOCK_WASM_CLANG="$homebrew/opt/llvm/bin/clang"
}
