# Completion for steward in bash. The program itself names the candidates; with none, files are offered.
_steward() {
  mapfile -t COMPREPLY < <(steward complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _steward steward
