# shellcheck shell=bash disable=SC2154
# The parts of the Windows trial that use the installed window.
pdf_entries='SystemFileAssociations\.pdf\shell'

# usage: encrypt_in_dialog PICTURE
encrypt_in_dialog() {
    focus_window Encrypt
    watch_programs
    see "$1" "Who must open"
    (($(windows_named 'Encrypt|Featherlock') == 1)) || fail "more than the dialog opened"
    type_in "$typed_password" Tab "$typed_password" Return
    await_programs
}

# usage: expect_encrypted COUNT FOLDER
expect_encrypted() {
    local results
    mapfile -t results < <(find "$2" -name '*.encrypted.pdf')
    ((${#results[@]} == $1)) || fail "${#results[@]} results in $2, not $1"
    "${linux[@]}" verify "${results[@]}" --password-file - <<<"$typed_password" &>"$work/verified" ||
        fail "a result does not open: see $work/verified"
}

# The right-click entries, and a change to a file that is open.
try_entries() {
    mkdir -p "$here"/{one,many,parent/案件/deeper,several}
    cp resources/sample.pdf "$here/one/$document"
    run_entry "$pdf_entries\\Featherlock.Encrypt" "$there\\one\\$document"
    encrypt_in_dialog dialog
    expect_encrypted 1 "$here/one"

    local number
    for number in {1..500}; do
        cp resources/sample.pdf "$here/many/$number $document"
    done
    click_entry "$pdf_entries\\Featherlock.Encrypt" "$there\\many"
    encrypt_in_dialog many
    expect_encrypted 500 "$here/many"

    cp resources/sample.pdf "$here/parent/案件/a.pdf"
    cp resources/sample.pdf "$here/parent/案件/deeper/b.pdf"
    click_entry 'Directory\shell\Featherlock.Encrypt' "$there\\parent"
    encrypt_in_dialog folder
    expect_encrypted 2 "$here/parent"

    cp "$here"/many/[123]' '*.encrypted.pdf "$here/several"
    click_entry "$pdf_entries\\Featherlock.Open" "$there\\several"
    focus_window Featherlock
    cp "$here"/one/*.encrypted.pdf "$here/open.pdf"
    run_entry "$pdf_entries\\Featherlock.Open" "$there\\open.pdf"
    focus_window '^open.pdf'
    watch_programs
    (($(windows_named Featherlock) == 1)) || fail "the files opened in several windows"
    see locked "This document is encrypted"
    type_in "$typed_password" Return
    see viewer "The original file stays"

    "${windows[@]}" change "$there\\open.pdf" --password-file - --user-password-file "$there\\password" \
        <<<"$typed_password"
    "${linux[@]}" verify "$here/open.pdf" --password-file "$here/password"
    see replaced "has been replaced"
    close_window
    [[ -z $(find "$here" -name '*.old' -o -name '*.part') ]] || fail "a spare file stayed"
}

try_heavy() {
    heavy_job window "$here" "$there" "${window[@]}"
    close_window
}

try_german() {
    german_job window "$here" "$there" "${window[@]}"
    close_window
    # Wine takes Windows' own language from LC_ALL, which the programs must not see.
    LC_ALL=de_DE.UTF-8 wine cmd /c 'set LC_ALL=& set LANG=& set LANGUAGE=&' \
        "$(winepath -w "$installed")\\featherlock.exe" --help >"$work/help"
    grep -q '^Aufruf' "$work/help" || fail "the command does not follow a German Windows"
    await_programs
    LC_ALL=de_DE.UTF-8 wine "$installer" /S
    [[ $(registry_value "$classes\\$pdf_entries\\Featherlock.Open") == "In Featherlock "* ]] ||
        fail "the installer does not follow a German Windows"
}

try_benchmark() {
    start_program "${window[@]}"
    focus_window Featherlock
    xdotool key ctrl+4
    see benchmark "Press Run"
    xdotool key alt+r
    see benchmark "Measured figures"
    close_window
}
