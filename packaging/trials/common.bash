# shellcheck shell=bash
# Shared by the trials, which run from the top of the checkout.
cache=${FEATHERLOCK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/featherlock}
document='年度 报告 (signed).pdf'
password='pässwörd 密码'
ciphers=(ascon xoodyak ascon-v1.2 aes-256 aes-128)

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Makes $root a Debian 12 with nothing in it but the base system. Needs root.
make_clean_root() {
    root=$PWD/build/trials/$1
    ./dev need debootstrap
    if [[ ! -d $cache/debian-root ]]; then
        rm -rf "$cache/debian-root.new"
        debootstrap --variant=minbase bookworm "$cache/debian-root.new"
        mv "$cache/debian-root"{.new,}
    fi
    rm -rf --one-file-system "$root"
    mkdir -p "${root%/*}"
    cp -a "$cache/debian-root" "$root"
    # It reaches the network as this system does, and trusts whom this system trusts.
    cp /etc/resolv.conf "$root/etc"
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/host-certificates.crt"
}

# The mounts live in a namespace of their own, and so end with the command.
in_root() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"; exec chroot "$0" "$@"' \
        "$root" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/local/bin:/usr/bin:/usr/sbin \
        DEBIAN_FRONTEND=noninteractive {NODE_EXTRA_CA_CERTS,PIP_CERT}=/etc/host-certificates.crt "$@"
}

# Puts the sample and a password file in a folder.
make_documents() {
    mkdir -p "$1"
    cp resources/sample.pdf "$1/$document"
    echo "$password" >"$1/password"
}

# Runs the main job with every cipher. The files are named from FOLDER, as the command sees it.
# usage: main_job FOLDER COMMAND...
main_job() {
    local folder=$1 cipher status=0
    shift
    for cipher in "${ciphers[@]}"; do
        # AES-128 can hold only passwords of Western scripts.
        local secret=$folder/password
        [[ $cipher != aes-128 ]] || secret=-
        "$@" encrypt "$folder/$document" -o "$folder/$cipher.pdf" --force --cipher "$cipher" \
            --user-password-file "$secret" <<<plain-password
        "$@" decrypt "$folder/$cipher.pdf" -o "$folder/$cipher.back.pdf" --force \
            --password-file "$secret" <<<plain-password
    done
    "$@" verify "$folder/ascon.pdf" --password-file - <<<wrong 2>/dev/null || status=$?
    ((status == 3)) || fail "a wrong password gave exit status $status"
    "$@" reader -o "$folder/reader.html" --force
}

# Checks that what main_job decrypted in a folder reads as the sample does.
check_decrypted() {
    local cipher
    for cipher in "${ciphers[@]}"; do
        cmp <(pdftotext resources/sample.pdf -) <(pdftotext "$1/$cipher.back.pdf" -) ||
            fail "$cipher changed the text"
    done
}
