# Bash completion for featherlock.

# Prints a line of "COMMAND FLAG KIND WORD..." for each option, and for each command's operands.
# The build fills them in from the table that --help uses.
_featherlock_table() {
    echo '@COMMANDS@'
}

_featherlock_offer() {
    mapfile -t COMPREPLY < <(compgen -P "${2:-}" -W "$1" -- "${cur#"${2:-}"}")
}

_featherlock() {
    # shellcheck disable=SC2034 # _init_completion sets them all.
    local cur prev words cword split
    _init_completion -s || return

    local command flag kind choices commands='' flags='' operand='' value=''
    while read -r command flag kind choices; do
        [[ $flag != operand ]] || commands+=" $command"
        [[ $command == "${words[1]}" ]] || continue
        [[ $flag != operand ]] || operand="$kind $choices"
        [[ $flag != --* ]] || flags+=" $flag"
        [[ $flag != "$prev" || $flag != -* || $kind == none ]] || value="$kind $choices"
    done < <(_featherlock_table)

    if ((cword == 1)); then
        value="one --help --version $commands"
    elif [[ -z $value && $cur == -* ]]; then
        value="one $flags"
    elif [[ -z $value && $operand == one* ]] && ((cword > 2)); then
        value='file' # The action has been named.
    fi
    read -r kind choices <<<"${value:-$operand}"
    case $kind in
    one) _featherlock_offer "$choices" ;;
    some) _featherlock_offer "$choices" "${cur%"${cur##*,}"}" ;;
    file) _filedir ${choices:+"@(${choices// /|})"} ;;
    esac
}

complete -F _featherlock featherlock
