# Bash completion for featherlock. Commands and options are read from its own --help.

_featherlock_offer() {
    mapfile -t COMPREPLY < <(compgen -P "${2:-}" -W "$1" -- "${cur#"${2:-}"}")
}

_featherlock() {
    # shellcheck disable=SC2034 # _init_completion sets them all.
    local cur prev words cword split
    _init_completion -s || return

    if ((cword == 1)); then
        _featherlock_offer "--help --version $("$1" --help | sed -nE 's/^  ([a-z]+) .*/\1/p')"
        return
    fi
    case $prev in
    --cipher) _featherlock_offer 'ascon xoodyak ascon-v1.2 aes-256 aes-128' ;;
    --deny)
        _featherlock_offer 'none print print-high copy modify annotate fill-forms assemble' \
            "${cur%"${cur##*,}"}"
        ;;
    --drop)
        _featherlock_offer "$("$1" change --help | tr -d '\n' |
            sed -nE 's/.*Go +without +any +of:([^.]*).*/\1/; T; s/,/ /gp')" "${cur%"${cur##*,}"}"
        ;;
    --encoding | --password-encoding)
        _featherlock_offer "$(echo windows-125{0..8}) macintosh koi8-r shift_jis gbk big5"
        ;;
    --study) _featherlock_offer 'pdf ciphers classic pipo' ;;
    --backend) _featherlock_offer 'portable neon avx2 avx512' ;;
    --recipient | --*-recipient | --cover-note | --columns | --kdf-memory | --threads | --runs) ;;
    --list | --generate-passwords) _filedir csv ;;
    --embed) _filedir pdf ;;
    -o | --output | --*-file | --identity | --*certificate | --show) _filedir ;;
    *)
        if [[ $cur == -* ]]; then
            _featherlock_offer "$("$1" "${words[1]}" --help 2>/dev/null |
                sed -nE 's/^  (-[a-z], )?(--[a-z-]+).*/\2/p')"
        else
            _filedir '@(pdf|html)'
        fi
        ;;
    esac
}

complete -F _featherlock featherlock
