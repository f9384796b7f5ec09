// The Windows console edits lines and keeps their history by itself. For completion, it is asked to return
// the unfinished line when Tab is pressed.
#include "host/system.hpp"
#include "host/windows/win32.hpp"

namespace steward::host {
namespace {

// Erases the line that has just been typed, so that it can be written again. If the line may have wrapped,
// starts a new line instead.
void go_back(std::size_t characters) {
  HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  const bool is_one_row =
      GetConsoleScreenBufferInfo(console, &screen) && static_cast<int>(characters) < screen.dwSize.X / 2;
  write(Stream::output, is_one_row ? '\r' + std::string(2 * characters, ' ') + '\r' : "\n");
}

}  // namespace

struct LineEditor::State {
  Complete complete;
};

LineEditor::LineEditor(Complete complete) : state_(std::make_unique<State>(State{std::move(complete)})) {}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  constexpr DWORD room = 8192;
  constexpr wchar_t control_z = 0x1A;
  for (std::string typed;;) {
    write(Stream::output, prompt + typed);
    std::wstring line = wide(typed).substr(0, room / 2);
    CONSOLE_READCONSOLE_CONTROL control{sizeof control, static_cast<ULONG>(line.size()), 1 << '\t', 0};
    line.resize(room);
    read_console(line, &control);
    if (line.empty() || line.starts_with(control_z)) return std::nullopt;
    const std::size_t tab = line.find(L'\t');
    if (tab == std::wstring::npos) return narrow(line.substr(0, line.find_first_of(L"\r\n")));

    const Completion completion = state_->complete(narrow(line.substr(0, tab)));
    typed = completion.text;
    completion.choices.empty() ? go_back(prompt.size() + line.size())
                               : write(Stream::output, '\n' + completion.choices);
  }
}

}  // namespace steward::host
