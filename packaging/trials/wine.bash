# shellcheck shell=bash
# What the Windows trial does in Wine, as a user or Explorer would. Source this after window-jobs.bash.
work=$PWD/build/trials/wine
export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
classes='HKCU\Software\Classes'
# shellcheck disable=SC2034
shots=$work magnify=2

make_prefix() {
    rm -rf "$work"
    mkdir -p "$work"
    wine winecfg -v win10 2>/dev/null
    # Wine has no fonts of its own. Poppler needs Arial, the tests Hebrew, and Tesseract a plain one.
    local fonts=$WINEPREFIX/drive_c/windows/Fonts
    cp /usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf "$fonts/arial.ttf"
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf "$fonts"
    wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v Tahoma /d 'Liberation Sans' /f >/dev/null
}

await_programs() {
    timeout 600 wineserver -w || fail "a program did not end"
}

# `see` watches a process. This gives it one for a program that Windows has started.
watch_programs() {
    start_program wineserver -w
}

close_window() {
    xdotool key alt+F4 # Sent to one window, the keys would stay down once it has closed.
    await_programs
    stop_program
}

# usage: registry_value KEY [NAME]
registry_value() {
    local which=(/ve)
    [[ -z ${2:-} ]] || which=(/v "$2")
    wine reg query "$1" "${which[@]}" | sed -nE 's/\r//; s/^ .* REG_\w+ +//p'
}

# Everything of the user's that an installer could leave behind.
snapshot() {
    await_programs
    sed -nE 's/^(\[.*\]) [0-9]+$/\1/p; /^["@]/p' "$WINEPREFIX/user.reg"
    find "$WINEPREFIX/drive_c/users" -ipath '*featherlock*'
}

# Runs an entry's plain command on one file.
# usage: run_entry KEY FILE
run_entry() {
    local command
    command=$(registry_value "$classes\\$1\\command")
    # xargs splits at spaces outside double quotes, as Windows does.
    xargs wine <<<"${command/'%1'/"$2"}" &
}

# Clicks an entry with all that a folder holds selected.
# usage: click_entry KEY FOLDER
click_entry() {
    local class
    class=$(registry_value "$classes\\$1\\DropTarget" Clsid)
    # Unlike Windows, Wine's COM does not look among the user's own classes.
    wine reg copy "$classes\\CLSID\\$class" "HKLM\\Software\\Classes\\CLSID\\$class" /s /f >/dev/null
    build_for_windows click-entry
    wine_built build/windows/bin/click-entry.exe "$class" "$2"
}

build_for_windows() {
    WINDOWS_PREFIX=${cache:?}/windows/prefix cmake --build build/windows --target "$@" >"$work/build.log" ||
        fail "$* did not build: see $work/build.log"
}

# Gives a folder's programs a helper that draws although Wine has no sandbox for it.
use_helper_for_wine() {
    build_for_windows renderer-under-wine
    cp build/windows/bin/renderer-under-wine.exe "$1/featherlock-renderer.exe"
}

# Runs a program that is not installed.
wine_built() {
    WINEPATH="$PWD/build/windows/stage;${cache:?}/windows/prefix/bin" wine "$@"
}

# A search fails if any window closes meanwhile.
focus_window() {
    eventually "no window is named $1" \
        quietly timeout 10 xdotool search --onlyvisible --name "$1" windowactivate --sync
}

windows_named() {
    xdotool search --onlyvisible --name "$1" | wc -l
}

# Takes a picture of the window that has the focus, and tells whether a third of it or more is dark.
is_dark() {
    import -silent -window "$(xdotool getactivewindow)" "$work/$1.png"
    (($(convert "$work/$1.png" -colorspace Gray -threshold 30% -format '%[fx:mean < 2 / 3]' info:)))
}
