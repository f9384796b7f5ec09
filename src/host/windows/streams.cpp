// A console reads and writes UTF-16, whatever its code page. Files and pipes carry our UTF-8 unchanged.
#include <algorithm>
#include <array>

#include "host/system.hpp"
#include "host/windows/win32.hpp"

namespace steward::host {
namespace {

HANDLE handle_of(Stream stream) {
  if (stream == Stream::input) return GetStdHandle(STD_INPUT_HANDLE);
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

void show(HANDLE console, std::string_view text) {
  const std::wstring units = wide(text);
  DWORD written = 0;
  for (std::wstring_view rest = units; !rest.empty(); rest.remove_prefix(written)) {
    if (!WriteConsoleW(console, rest.data(), static_cast<DWORD>(rest.size()), &written, nullptr))
      throw_error();
  }
}

WORD attributes_for(std::string_view ansi_code, WORD plain) {
  constexpr WORD white = FOREGROUND_RED | FOREGROUND_GREEN | FOREGROUND_BLUE;
  const WORD bright = (plain & ~white) | FOREGROUND_INTENSITY;
  if (ansi_code == "31") return bright | FOREGROUND_RED;
  if (ansi_code == "32") return bright | FOREGROUND_GREEN;
  if (ansi_code == "33") return bright | FOREGROUND_RED | FOREGROUND_GREEN;
  // Bold brightens grey letters, but would fade black ones.
  return ansi_code == "1" && (plain & white) != 0 ? plain | FOREGROUND_INTENSITY : plain;
}

// Writes the text, translating ANSI colour codes ("ESC [ code m") into console attributes. Every console
// supports attributes, while only some understand the codes.
void show_in_colour(HANDLE console, std::string_view text) {
  constexpr std::string_view escape = "\x1B[";
  const InterruptGuard until_plain_again;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(console, &screen)) throw_error();
  for (std::size_t start = text.find(escape); start != std::string_view::npos; start = text.find(escape)) {
    show(console, text.substr(0, start));
    text.remove_prefix(start + escape.size());
    const std::string_view code = text.substr(0, text.find('m'));
    SetConsoleTextAttribute(console, attributes_for(code, screen.wAttributes));
    text.remove_prefix(std::min(code.size() + 1, text.size()));
  }
  show(console, text);
  SetConsoleTextAttribute(console, screen.wAttributes);
}

}  // namespace

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode);
}

void write(Stream stream, std::string_view bytes) {
  is_terminal(stream) ? show_in_colour(handle_of(stream), bytes) : write_all(handle_of(stream), bytes);
}

std::string read_input() {
  constexpr wchar_t control_z = 0x1A;
  HANDLE input = handle_of(Stream::input);
  if (!is_terminal(Stream::input)) return read_some(input);
  std::wstring line;
  constexpr std::size_t room = 4096;
  while (!line.ends_with(L'\n')) {
    std::wstring part(room, L'\0');
    read_console(part);
    if (part.empty()) break;
    line += part;
  }
  std::erase(line, L'\r');
  return line.starts_with(control_z) ? "" : narrow(line);
}

// The console's queue also holds the releases of keys, and events of the mouse and the window.
bool is_input_waiting() {
  constexpr DWORD patience_ms = 50;
  Sleep(patience_ms);
  std::array<INPUT_RECORD, 64> events;
  DWORD count = 0;
  if (!PeekConsoleInputW(handle_of(Stream::input), events.data(), events.size(), &count)) throw_error();
  return std::any_of(events.begin(), events.begin() + count, [](const INPUT_RECORD& event) {
    return event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown &&
           event.Event.KeyEvent.uChar.UnicodeChar != 0;
  });
}

}  // namespace steward::host
