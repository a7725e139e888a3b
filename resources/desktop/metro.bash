# shellcheck shell=bash
# Completion for metro(6). The options come from the program's own help.

_metro() {
    local current=${COMP_WORDS[COMP_CWORD]} words=""
    local commands="show print hint match review rate daily puzzles jobs people games backup restore"
    local levels="random beginner casual skilled expert master"
    levels+=$(printf ' stop%d' {1..16})
    local word command=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ ${#command[@]} -eq 0 && " $commands " == *" $word "* ]] && command=("$word")
    done
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --language) words="en fr nl" ;;
    --level) words=$levels ;;
    --players)
        mapfile -t COMPREPLY < <(compgen -P "${current%"${current##*,}"}" -W "$levels" -- "${current##*,}")
        return
        ;;
    --date) words=$(date +%F) ;;
    --paper) words="a4 letter" ;;
    --hand-size) words="1 2 3" ;;
    --short-lines) words="lastResort drawnTile allowed" ;;
    *)
        if [[ $current == -* ]]; then
            words=$("$1" "${command[@]}" --help | grep -o '^  --[a-z-]*')
        elif ((COMP_CWORD == 1)); then
            words=$commands
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _metro metro
