# Completion for steward in PowerShell. The program itself names the candidates; with none, files are offered.
Register-ArgumentCompleter -Native -CommandName steward, steward.exe, .\steward, .\steward.exe -ScriptBlock {
    param([string] $typed, [System.Management.Automation.Language.CommandAst] $command, [int] $cursor)
    [string[]] $words = @($command.CommandElements | Select-Object -Skip 1 |
        Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
    & $command.GetCommandName() complete '--' @words "$typed " 2>$null
}
