# Sourced by the check-* scripts, which then work in a temporary folder.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

ciphers=("$root"/libcrypt/ciphers/*.c "$root"/libcrypt/ciphers/kernels/*.c)
checks=("$here/batches.c" "$here/print_vectors.c")
flags=(-std=c11 -O3 -Wall -Wextra -Wshadow -Werror "-I$root/libcrypt/include")

check_vector_files() {
    sha256sum --check --strict "$here/vectors.sha256"
}
