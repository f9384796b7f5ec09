#compdef steward
# Completion for steward in zsh. The program itself names the candidates; with none, files are offered.
_steward() {
  local -a found
  found=(${(f)"$(steward complete -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _steward ]]; then _steward "$@"; else compdef _steward steward; fi
