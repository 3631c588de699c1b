# shellcheck shell=bash disable=SC2154
# The parts of the Windows trial that use the installed command.

# Every cipher, with files that cross between the systems.
try_crossing() {
    main_job "$there" "${windows[@]}"
    check_decrypted "$here"
    local cipher secret
    for cipher in "${ciphers[@]}"; do
        secret=$here/password
        [[ $cipher != aes-128 ]] || secret=-
        rm "$here/$cipher.back.pdf"
        "${linux[@]}" decrypt "$here/$cipher.pdf" -o "$work/$cipher.back.pdf" \
            --password-file "$secret" <<<plain-password
        "${linux[@]}" encrypt "$here/$document" -o "$here/$cipher.pdf" --force \
            --cipher "$cipher" --no-envelope --user-password-file "$secret" <<<plain-password
        "${windows[@]}" decrypt "$here/$cipher.pdf" -o "$here/$cipher.back.pdf" \
            --password-file "$secret" <<<plain-password
    done
    check_decrypted "$work"
    check_decrypted "$here"

    further_jobs "$here" "$there" "${windows[@]}"
    read_further "$here" "$here" "${linux[@]}"
    write_further "$here" "$here" "${linux[@]}"
    read_further "$here" "$there" "${windows[@]}"
}

# The installed helper starts, finds that Wine enforces none of its limits, and reads nothing.
try_sandbox() {
    cmp -s {build/windows/stage,"$installed"}/featherlock-renderer.exe || install
    app/bench/make-payroll "$here/sandbox" --people 1 --pages 1 --month may
    ! "${windows[@]}" encrypt "$there/sandbox/payroll-may.pdf" --split --list "$there/sandbox/staff.csv" \
        -o "$there/sandbox/sent" 2>"$work/refusal" || fail "the helper read a document without its sandbox"
    grep -q "refused the sandbox" "$work/refusal" || fail "the helper did not start: $(<"$work/refusal")"
}

try_documents() {
    document_jobs "$here" "$there" "${windows[@]}"
}

try_wildcards() {
    local name
    mkdir -p "$here"/wild/{may,june}
    for name in 'may/[1] a.pdf' may/b.PDF may/c.pdfx 'june/[2].pdf' june/d.pdf; do
        cp resources/sample.pdf "$here/wild/$name"
    done
    (
        cd "$here/wild/may" || exit
        wine cmd /c featherlock encrypt '*.pdf' '..\j*\[?].pdf' -o '..\out' --user-password-file '..\..\password'
        expect_status 1 "${windows[@]}" info 'none*.pdf'
        "${windows[@]}" info '..\june' --json >"$work/names"
        grep -qF '"..\\june\\d.pdf"' "$work/names" || fail "a folder's files are not named as on Windows"
    )
    diff <(ls "$here/wild/out") <(printf '%s.encrypted.pdf\n' '[1] a' '[2]' b) ||
        fail "the patterns matched other files"
}

# A read-only original is neither replaced nor removed, by either system's command.
try_originals() {
    mkdir "$here/originals"
    cp resources/sample.pdf "$here/originals/kept.pdf"
    cp resources/sample.pdf "$here/originals/removed.pdf"
    wine attrib +r "$there\\originals\\kept.pdf"
    keeps_read_only "$there" "${windows[@]}"
    # Root may write to anything, unless it gives up that right.
    local plainly=()
    ((EUID != 0)) || plainly=(setpriv --securebits +noroot)
    cp resources/sample.pdf "$here/originals/removed.pdf"
    keeps_read_only "$here" "${plainly[@]}" "${linux[@]}"
}

# usage: keeps_read_only THERE COMMAND...
keeps_read_only() {
    local folder=$1/originals encrypt=("${@:2}" encrypt --user-password-file "$1/password") found
    expect_status 1 "${encrypt[@]}" "$folder/kept.pdf" --in-place
    found=$("${encrypt[@]}" "$folder"/{kept,removed}.pdf --remove-originals --json |
        jq -cs 'map([.result, .originalRemoved, .findings[].code])')
    [[ $found == '[["done",false,"original-not-removed"],["done",true]]' ]] || fail "$2 said $found"
    cmp resources/sample.pdf "$here/originals/kept.pdf" || fail "$2 touched a read-only original"
    [[ ! -e $here/originals/removed.pdf ]] || fail "$2 kept an ordinary original"
    rm "$here"/originals/{kept,removed}.encrypted.pdf
}

# Wine takes this folder for \\server\share. It has the names of a share, and no server behind them.
try_share() {
    local folder=$WINEPREFIX/dosdevices/unc/server/share share='\\server\share'
    make_documents "$folder"
    write_further "$folder" "$share" "${windows[@]}"
    read_further "$folder" "$share" "${windows[@]}"
    # A list names a file from its own folder if it can, and otherwise in full.
    "${windows[@]}" encrypt "$share\\$document" --generate-passwords "$share\\near.csv"
    grep -qF "\"$document\"" "$folder/near.csv" || fail "a list on the share does not name its neighbour"
    "${windows[@]}" encrypt "$share\\further\\plain" --generate-passwords "$there\\far.csv"
    "${windows[@]}" verify --list "$share\\near.csv"
    "${windows[@]}" verify --list "$there\\far.csv"
}

drafts() {
    find "$here/large" -name '*.part' -size +0 | grep .
}

# The prompt, Ctrl-C and a kill.
try_console() {
    local status=0 at_console=packaging/trials/at-console
    "${linux[@]}" encrypt resources/sample.pdf -o "$here/报告.pdf" --user-password-file "$here/password"
    $at_console 'Password for' "$password"$'\r' -- "${windows[@]}" verify "$there\\报告.pdf" >"$work/screen"
    grep -q '告' "$work/screen" || fail "the console garbled a name"
    ! grep -q 'wörd' "$work/screen" || fail "the console showed the password"
    $at_console 'Password for' $'\3' -- "${windows[@]}" verify "$there\\报告.pdf" >"$work/screen" || status=$?
    # Unix keeps the last byte of STATUS_CONTROL_C_EXIT, C000013A.
    ((status == 1 || status == 0x3A)) || fail "Ctrl-C at a prompt gave exit status $status"

    mkdir "$here/large"
    { cat resources/sample.pdf && head -c 1G /dev/zero; } >"$work/large.pdf"
    "${linux[@]}" encrypt "$work/large.pdf" -o "$here/large/in.pdf" --envelope --quiet \
        --user-password-file "$here/password"
    local decrypt=("${windows[@]}" decrypt "$there\\large\\in.pdf" --threads 1 --password-file "$there\\password")
    status=0
    $at_console % $'\3' -- "${decrypt[@]}" >"$work/screen" || status=$?
    ((status == 0x3A)) || fail "Ctrl-C gave exit status $status"
    [[ $(ls -A "$here/large") == in.pdf ]] || fail "Ctrl-C left a file"

    "${decrypt[@]}" &
    until drafts >"$work/drafts"; do
        kill -0 $! || fail "no draft was seen"
    done
    # Wine turns an access list into a mode, in which the user stands for the group too.
    [[ $(stat -c %a "$(<"$work/drafts")") == ??0 ]] || fail "others can read the draft"
    kill -KILL $!
    await_programs
    [[ $(ls -A "$here/large") == in.pdf ]] || fail "a kill left a file"
    rm -r "$here/large" "$work/large.pdf"
}
