# shellcheck shell=bash
# Commands and options come from the program's own --help, so they cannot go stale.
_dominoscope() {
    local word=${COMP_WORDS[COMP_CWORD]} command=() choices
    local commands
    commands=$("$1" --help | sed -n '/^Commands/,$s/^  \([a-z]*\) .*/\1/p')
    ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands" && command=("${COMP_WORDS[1]}")
    if [[ $word == -* ]]; then
        choices=$("$1" "${command[@]}" --help | grep '^  -' | cut -c 1-30 | grep -oE -- '--[a-z-]+')
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == --grid ]]; then
        choices=$("$1" count --help | sed -n 's/^ *--grid GRID *\([^:]*\):.*/\1/p' | sed 's/,\| or / /g')
    elif ((COMP_CWORD == 1)); then
        choices=$commands
    elif ((COMP_CWORD == 2)) && [[ ${COMP_WORDS[1]} =~ ^(solve|check|stress)$ ]]; then
        choices=$("$1" solve --help | sed -n 's/^ *PROBLEM.*  //p' | sed 's/,\| or / /g')
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
}
complete -o default -F _dominoscope dominoscope
