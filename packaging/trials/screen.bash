# shellcheck shell=bash
# Displays for the programs in $root. They run outside the root, so that none can bring it a library
# that it lacks. Source this after common.bash.
. packaging/trials/window-jobs.bash
./dev need xvfb openbox sway grim wtype

sockets=$(mktemp -d)
# shellcheck disable=SC2034 # For in_root.
mounted=$sockets
# Everything is drawn at twice the usual size, at which Tesseract can read a menu.
width=2200 height=1500
servers=()

stop_display() {
    stop_program
    ((${#servers[@]} == 0)) || kill "${servers[@]}" 2>/dev/null || true
    wait "${servers[@]}" 2>/dev/null || true
    servers=()
}
trap 'stop_display; rm -rf "$sockets"' EXIT

# Makes start_program run its command in the root, on a new display.
# It draws no title bars, which would show a file's name in a font from outside the root.
# usage: start_display x11 | wayland
start_display() {
    display=$1
    if [[ $display == x11 ]]; then
        local number=60
        while [[ -e /tmp/.X$number-lock ]]; do ((++number)); done
        # Its abstract socket is in reach from any root.
        export DISPLAY=:$number
        Xvfb "$DISPLAY" -noreset -screen 0 "${width}x${height}x24" &>"$shots/x11.log" &
        servers=($!)
        eventually "Xvfb did not start" quietly xdotool getmouselocation
        echo '<openbox_config><applications><application class="*"><decor>no</decor></application>
            </applications></openbox_config>' >"$sockets/openbox.xml"
        openbox --config-file "$sockets/openbox.xml" &>>"$shots/x11.log" &
        servers+=($!)
        eventually "Openbox did not start" quietly xdotool get_desktop
        launcher=(in_root env "DISPLAY=$DISPLAY" XDG_SESSION_TYPE=x11 QT_SCALE_FACTOR=2 GDK_SCALE=2)
    else
        printf '%s\n' 'xwayland disable' 'default_border none' 'default_floating_border none' \
            "output * resolution ${width}x$height scale 2" >"$sockets/sway.conf"
        # Sway does not run as root.
        chown nobody "$sockets"
        setpriv --reuid nobody --regid nogroup --clear-groups env -i XDG_RUNTIME_DIR="$sockets" \
            SWAYSOCK="$sockets/sway" WLR_BACKENDS=headless WLR_RENDERER=pixman \
            sway --config "$sockets/sway.conf" &>"$shots/wayland.log" &
        servers=($!)
        export SWAYSOCK=$sockets/sway WAYLAND_DISPLAY=$sockets/wayland-1
        eventually "Sway did not start" quietly swaymsg nop
        # A window can have the focus only while there is a keyboard.
        wtype -s 3600000 &>>"$shots/wayland.log" &
        servers+=($!)
        launcher=(in_root env WAYLAND_DISPLAY=/mnt/wayland-1 XDG_SESSION_TYPE=wayland)
    fi
}
