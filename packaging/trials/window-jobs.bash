# shellcheck shell=bash
# Jobs for an installed window, on X11 with a window manager. Source this after common.bash.
# NAME starts the names of the screenshots. HERE and THERE are as in document-jobs.bash, and COMMAND
# starts the window. No other window of Featherlock may be open.
. packaging/trials/user.bash
./dev need qpdf

typed_password=Quiet-Heron-47-lantern

# usage: window_jobs NAME HERE THERE COMMAND...
window_jobs() {
    heavy_job "$@"
    stop_program
    german_job "$@"
    stop_program
    echo "The window outlives a heavy PDF, and speaks German."
}

# Writes a page that no memory is enough for, and then the sample's first page.
# usage: make_heavy_pdf FILE
make_heavy_pdf() {
    qpdf --empty --pages tests/faults/heavy-saved-states.pdf resources/sample.pdf 1 -- "$1"
}

# Leaves the window open, at the sound page.
heavy_job() {
    local name=$1 here=$2 there=$3
    shift 3
    make_heavy_pdf "$here/heavy.pdf"
    start_program env LANGUAGE=en "$@" "$there/heavy.pdf"
    see "$name-heavy" "Showing this took"
    xdotool key ctrl+Down
    see "$name-after-heavy" "The original file stays"
}

# Leaves the window open, at a document that it has decrypted.
german_job() {
    local name=$1 here=$2 there=$3
    shift 3
    qpdf --encrypt $typed_password{,-owner} 256 -- resources/sample.pdf "$here/Vertrag.pdf"
    start_program env LANGUAGE=de "$@" "$there/Vertrag.pdf"
    see "$name-german" "Dieses Dokument ist"
    # The menu of a text box is Qt's own, and so are its words.
    type_in $typed_password Menu
    see "$name-german-qt" "Alles ausw"
    xdotool key Escape sleep 0.5 key Return
    see "$name-german-viewer" "The original file stays"
}
