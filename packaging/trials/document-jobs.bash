# shellcheck shell=bash
# Signatures, a payroll and a form with an installed command, judged by Poppler and qpdf. Part of
# common.bash. Each function takes a folder that make_documents filled, under two names: HERE is as
# this script sees it, and THERE as the command does.

# usage: document_jobs HERE THERE COMMAND...
document_jobs() {
    ./dev need jq poppler-utils python3 qpdf
    signature_job "$@"
    payroll_job "$@"
    form_job "$@"
    echo "A signature, a payroll and a form's reply work."
}

# usage: pdfsig_says TEXT ARGUMENT...
pdfsig_says() {
    local said
    said=$(pdfsig -nocert "${@:2}" 2>&1) || true
    [[ $said == *"$1"* ]] || fail "pdfsig did not say \"$1\" of ${*: -1}: $said"
}

signature_job() {
    local here=$1/signature there=$2/signature name
    local signer=(--signer "$there/p256.pem") secret=$there/password
    shift 2
    rm -rf "$here"
    mkdir "$here"
    cp resources/sample.pdf tests/stored/signing/p256.pem "$here"
    cp tests/stored/certificates/signing.crt "$here/stranger.crt"
    sed -n '/BEGIN CERTIFICATE/,/END CERTIFICATE/p' "$here/p256.pem" >"$here/signer.crt"
    echo plain-password >"$here/password"

    "$@" sign "$there/sample.pdf" -o "$there/plain.pdf" "${signer[@]}"
    "$@" verify "$there/plain.pdf" --signed-by "$there/signer.crt"
    for name in ascon aes-256; do
        "$@" encrypt "$there/sample.pdf" -o "$there/$name.pdf" --cipher $name "${signer[@]}" \
            --user-password-file "$secret"
        "$@" verify "$there/$name.pdf" --password-file "$secret" --signed-by "$there/signer.crt"
    done
    "$@" decrypt "$there/ascon.pdf" -o "$there/back.pdf" --password-file "$secret"
    for name in plain back aes-256; do
        pdfsig_says "Signature is Valid" -upw plain-password "$here/$name.pdf"
        pdfsig_says "Total document signed" -upw plain-password "$here/$name.pdf"
    done

    expect_status 4 "$@" verify "$there/plain.pdf" --signed-by "$there/stranger.crt"
    { printf %%PDF-1.1 && tail -c +9 "$here/plain.pdf"; } >"$here/altered.pdf"
    pdfsig_says "Digest Mismatch" "$here/altered.pdf"
    expect_status 4 "$@" verify "$there/altered.pdf" --signed-by "$there/signer.crt"
}

# Three people have two pages each. The helper reads the pages' text, so this fails without it.
payroll_job() {
    local here=$1/payroll there=$2/payroll people own other file secret number
    shift 2
    rm -rf "$here"
    app/bench/make-payroll "$here" --people 3 --pages 2 --month may
    "$@" encrypt "$there/payroll-may.pdf" --split --list "$there/staff.csv" -o "$there/sent" \
        --match-after "Staff number" --cipher aes-256

    mapfile -t people < <(tail -n +2 "$here/staff.csv" | tr -d '\r')
    [[ $(find "$here/sent" -type f | wc -l) == 3 ]] || fail "$here/sent has not one file for each person"
    for own in 0 1 2; do
        file=$here/sent/payroll-may_${people[own]%%,*}.encrypted.pdf secret=${people[own]##*,}
        cmp <(pdftotext -f $((2 * own + 1)) -l $((2 * own + 2)) "$here/payroll-may.pdf" -) \
            <(pdftotext -upw "$secret" "$file" -) || fail "$file has other pages than its person's"
        # This shows every object, also one that no page uses.
        qpdf --password="$secret" --decrypt --qdf --preserve-unreferenced "$file" "$here/objects"
        for other in 0 1 2; do
            number=${people[other]%%,*}
            if ((other == own)); then
                grep -qaF "($number)" "$here/objects" || fail "qpdf does not find $number in $file"
            else
                ! grep -qaF "($number)" "$here/objects" || fail "$file holds a page of $number"
                expect_status 2 qpdf --password="${people[other]##*,}" --show-npages "$file"
            fi
        done
    done
}

# The form adds its fields a and b. It is sent with 1000 and 250.
form_job() {
    local here=$1/form there=$2/form secret=$2/password judged=$1/password cipher found
    local wanted='{"a":"1200","b":"250","total":"1450"}'
    shift 2
    rm -rf "$here"
    mkdir "$here"
    cp tests/stored/filled-form.pdf "$here/form.pdf"
    echo '{"a": 1200}' >"$here/values.json"

    for cipher in ascon aes-256; do
        "$@" encrypt "$there/form.pdf" -o "$there/sent.pdf" --force --cipher $cipher \
            --user-password-file "$secret"
        "$@" form "$there/sent.pdf" --fill "$there/values.json" -o "$there/$cipher.pdf" \
            --password-file "$secret"
        expect_status 3 "$@" form "$there/$cipher.pdf" --password-file - <<<wrong
        found=$("$@" form "$there/$cipher.pdf" --password-file "$secret" | jq -cS .entries)
        [[ $found == "$wanted" ]] || fail "the reply under $cipher holds $found"
        found=$("$@" compare "$there/sent.pdf" "$there/$cipher.pdf" --password-file "$secret" --json |
            jq -c '[.documentChanged, ([.differences[].name] | sort)]')
        [[ $found == '[false,["a","total"]]' ]] || fail "compare under $cipher found $found"
    done

    qpdf --password-file="$judged" --decrypt "$here/aes-256.pdf" "$here/reply.pdf"
    found=$(qpdf --json=2 --json-key=acroform "$here/reply.pdf" |
        jq -cS '.acroform.fields | map({(.fullname): (.value | ltrimstr("u:"))}) | add')
    [[ $found == "$wanted" ]] || fail "qpdf finds $found in the reply"
    [[ $(pdftotext "$here/reply.pdf" -) == *1,450.00* ]] || fail "the reply does not show its total"

    qpdf "$here/reply.pdf" --rotate=180 "$here/changed.pdf"
    expect_status 4 "$@" compare "$there/sent.pdf" "$there/changed.pdf" --password-file "$secret"
}
