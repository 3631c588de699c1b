# shellcheck shell=bash
# Does what a user does: starts a program, reads the screen, clicks and types.
./dev need xdotool imagemagick tesseract-ocr

shots=$PWD/build/trials/screenshots
mkdir -p "$shots"
display=x11 launcher=() program=
# Tesseract needs letters of twice the usual size. Set this to 2 on an X11 display that has not.
magnify=1

# Repeats a command until it succeeds, for two minutes at most.
# usage: eventually COMPLAINT COMMAND...
eventually() {
    local complaint=$1 end=$((SECONDS + 120))
    shift
    until "$@"; do
        ((SECONDS < end)) || fail "$complaint"
        sleep 0.5
    done
}

quietly() {
    "$@" &>/dev/null
}

# Starts a command, after the words of $launcher, as a process group of its own.
start_program() {
    set -m
    "${launcher[@]}" "$@" </dev/null &>"$shots/program.log" &
    program=$!
    set +m
}

stop_program() {
    [[ -n $program ]] || return 0
    kill -- "-$program" 2>/dev/null || true
    wait "$program" 2>/dev/null || true
    program=
}

# Takes a screenshot, and prints the middle of each place where a text is on it, from the top down.
# usage: places SHOT TEXT [LANGUAGE]
places() {
    local shot=$shots/$1.png
    kill -0 "$program" 2>/dev/null || fail "the program ended: $(<"$shots/program.log")"
    if [[ $display == x11 ]]; then
        import -silent -window root -resize "${magnify}00%" -quality 10 "$shot"
    else
        grim -l 1 "$shot"
    fi
    OMP_THREAD_LIMIT=1 tesseract "$shot" - -l "${3:-eng}" --psm 11 tsv 2>/dev/null |
        awk -F '\t' -v text="${2// /}" -v magnify="$magnify" '
            $1 == 4 { line = "" }
            $1 == 5 && index(line = line $12, text) {
                print int(($7 + $9 / 2) / magnify), int(($8 + $10 / 2) / magnify)
                line = ""
            }' | grep .
}

# Waits for a text to show, and sets $x and $y to its place. It takes the arguments of `places`.
see() {
    local found
    found=$(eventually "\"$2\" is not in $shots/$1.png" places "$@") || exit
    read -r x y <<<"$found"
}

# Clicks on a text, on X11. Button 1 is the left one, and 3 the right.
# usage: click BUTTON SHOT TEXT
click() {
    local before=
    # A menu may still be moving into place.
    while see "$2" "$3"; [[ $before != "$x $y" ]]; do
        before="$x $y"
        sleep 1
    done
    xdotool mousemove "$x" "$y" sleep 0.3 click "$1"
}

# Types each text into the window that has the focus, and a key after it.
# usage: type_in TEXT KEY [TEXT KEY]...
type_in() {
    while (($#)); do
        if [[ $display == x11 ]]; then
            xdotool type "$1"
            xdotool key "$2"
        else
            wtype -s 500 -d 20 "$1" -k "$2" -s 200
        fi
        shift 2
    done
}
