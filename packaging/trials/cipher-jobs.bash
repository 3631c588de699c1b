# shellcheck shell=bash
# Encrypting and decrypting with an installed command. Part of common.bash.
document='年度 报告 (signed).pdf'
password='pässwörd 密码'
ciphers=(ascon xoodyak ascon-v1.2 aes-256 aes-128)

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
            --no-envelope --user-password-file "$secret" <<<plain-password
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

# The functions below take a folder that make_documents filled, under two names: HERE is as this
# script sees it, and THERE as the command does.

# A batch, a change in place, an AES file with its MAC, a certificate and the browser reader.
# usage: further_jobs HERE THERE COMMAND...
further_jobs() {
    write_further "$@"
    read_further "$@"
    judge_further "$1"
}

batch=("$document" 'café/one.pdf' 'café/deeper/two.pdf')

# Encrypts into HERE/further, which it empties first.
# usage: write_further HERE THERE COMMAND...
write_further() {
    local here=$1/further there=$2/further secret=$2/password name
    shift 2
    rm -rf "$here"
    mkdir -p "$here/plain/café/deeper"
    for name in "${batch[@]}"; do
        # Each differs, so that a mix-up shows.
        { cat resources/sample.pdf && echo "% $name"; } >"$here/plain/$name"
    done
    cp tests/stored/certificates/{rsa,p256}.{crt,p12} "$here"
    echo "$password, changed" >"$here/new-password"

    "$@" encrypt "$there/plain" -o "$there/batch" --envelope --user-password-file "$secret"
    cp "$here/batch/${document%.pdf}.encrypted.pdf" "$here/changed.pdf"
    "$@" change "$there/changed.pdf" --password-file "$secret" \
        --user-password-file "$there/new-password"
    "$@" encrypt "$there/plain/$document" -o "$there/mac.pdf" --cipher aes-256 \
        --user-password-file "$secret"
    "$@" encrypt "$there/plain/$document" -o "$there/certificate.pdf" --cipher aes-256 \
        --certificate "$there/rsa.crt" --certificate "$there/p256.crt"
    "$@" reader -o "$there/reader.html"
}

# Opens what write_further left, which another system's command may have written.
# usage: read_further HERE THERE COMMAND...
read_further() {
    local here=$1/further there=$2/further secret=$2/password name
    shift 2
    rm -rf "$here/back"
    "$@" decrypt "$there/batch" -o "$there/back" --password-file "$secret"
    for name in "${batch[@]}"; do
        cmp "$here/plain/$name" "$here/back/${name%.pdf}.decrypted.pdf" || fail "the batch changed $name"
    done

    expect_status 3 "$@" verify "$there/changed.pdf" --password-file "$secret"
    "$@" decrypt "$there/changed.pdf" -o "$there/back/changed.pdf" --password-file "$there/new-password"
    cmp "$here/plain/$document" "$here/back/changed.pdf" || fail "a new password changed the document"

    "$@" verify "$there/mac.pdf" --password-file "$secret"
    # The version in the header is no part of any ciphertext, so only the MAC can notice this.
    { printf %%PDF-1.9 && tail -c +9 "$here/mac.pdf"; } >"$here/back/altered.pdf"
    expect_status 4 "$@" verify "$there/back/altered.pdf" --password-file "$secret"

    for name in rsa p256; do
        "$@" decrypt "$there/certificate.pdf" -o "$there/back/$name.pdf" \
            --identity "$there/$name.p12" --passphrase-file - <<<test
    done
    expect_status 3 "$@" verify "$there/certificate.pdf" --password-file "$secret"
}

# Has Poppler and Chromium read what write_further and read_further left.
# usage: judge_further HERE
judge_further() {
    local here=$1/further modules name
    ./dev need poppler-utils qpdf chromium
    command -v npm >/dev/null || ./dev need nodejs npm
    qpdf --password-file="$1/password" --decrypt "$here/mac.pdf" "$here/back/mac.pdf"
    for name in mac rsa p256; do
        cmp <(pdftotext resources/sample.pdf -) <(pdftotext "$here/back/$name.pdf" -) ||
            fail "$name.pdf has other text than the sample"
    done

    modules=$(mktemp -d)
    cp tests/web/package{,-lock}.json "$modules"
    npm ci --prefix "$modules" --ignore-scripts --prefer-offline --no-audit --no-fund --silent
    NODE_PATH=$modules/node_modules node tests/web/trial.js "$here/reader.html" "$here/changed.pdf" \
        "$here/new-password" "$here/plain/$document" || fail "the browser reader did not open changed.pdf"
    rm -r "$modules"
}
