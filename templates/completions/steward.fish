# Completion for steward in fish. The program itself names the candidates; with none, files are offered.
function __steward_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l found (steward complete -- $words[2..] "$current" 2>/dev/null)
    if set -q found[1]
        printf '%s\n' $found
    else
        __fish_complete_path "$current"
    end
end
complete -c steward -f -a '(__steward_complete)'
