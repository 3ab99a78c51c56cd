# shellcheck shell=bash
# Commands, options and choices come from the program's own --help, so they cannot go stale. Its indents and line
# breaks differ between versions of CLI11, but a description always starts in column 31.

# PROGRAM COMMAND PARAMETER: the words of a description such as "a, b or c: a remark".
_dominoscope_choices() {
    "$1" "$2" --help |
        awk -v name="$3" 'substr($0, 1, 30) ~ /[^ ]/ { found = $1 == name } found { print substr($0, 31) }' |
        tr '\n' ' ' | sed -E 's/: .*//; s/,| or / /g'
}

_dominoscope() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=() commands choices=
    commands=$("$1" --help | sed -nE '/^Commands/,$s/^ *([a-z]+) +[A-Z].*/\1/p')
    ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands" && command=("${COMP_WORDS[1]}")
    if [[ $word == -* ]]; then
        choices=$("$1" "${command[@]}" --help | sed -nE 's/^ {2,10}(-[a-z], *)?(--[a-z-]+).*/\2/p')
    elif [[ $previous == --grid ]]; then
        choices=$(_dominoscope_choices "$1" count --grid)
    elif [[ $previous =~ ^--(theme|view|paper)$ ]]; then
        choices=$(_dominoscope_choices "$1" "${command[0]:-render}" "$previous")
    elif [[ ${command[0]:-} =~ ^(solve|check|stress)$ ]]; then
        ((COMP_CWORD == 2)) && choices=$(_dominoscope_choices "$1" solve PROBLEM)
    elif ((COMP_CWORD == 2)) && [[ $previous == ask ]]; then
        choices=$(_dominoscope_choices "$1" ask QUESTION)
    else
        ((COMP_CWORD == 1)) && choices=$commands
        # Names such as rect: are offered only where they hide no file.
        if [[ -n $word && $previous != [-:]* && ${command[0]:-} != results && -z $(compgen -f -- "$word") ]]; then
            choices+=" $(_dominoscope_choices "$1" count SOURCE | grep -oE '[a-z]+:')"
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    if [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *: ]]; then compopt -o nospace; fi
}
complete -o default -F _dominoscope dominoscope
