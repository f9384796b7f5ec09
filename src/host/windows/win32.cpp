#include "host/windows/win32.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include "host/system.hpp"

namespace steward::host {

std::wstring wide(std::string_view text, UINT code_page, DWORD flags) {
  const int size = static_cast<int>(text.size());
  std::wstring units(size, L'\0');
  units.resize(MultiByteToWideChar(code_page, flags, text.data(), size, units.data(), size));
  return units;
}

std::string narrow(std::wstring_view text) {
  constexpr int most_growth = 3;
  const int size = static_cast<int>(text.size());
  std::string bytes(most_growth * text.size(), '\0');
  bytes.resize(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), most_growth * size, nullptr, nullptr));
  return bytes;
}

void throw_error(DWORD error) {
  if (error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION)
    throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
  // A name with a character such as * or ? is invalid. No such file can exist, so it counts as not found.
  if (error == ERROR_INVALID_NAME || error == ERROR_PATH_NOT_FOUND) error = ERROR_FILE_NOT_FOUND;
  const std::error_condition portable =
      std::system_category().default_error_condition(static_cast<int>(error));
  throw std::system_error(portable.value(), portable.category());
}

std::string read_some(HANDLE file) {
  std::array<char, 16'384> block;
  DWORD size = 0;
  if (!ReadFile(file, block.data(), block.size(), &size, nullptr) && GetLastError() != ERROR_BROKEN_PIPE)
    throw_error();
  return {block.data(), size};
}

void write_all(HANDLE file, std::string_view bytes) {
  constexpr std::size_t most = 1 << 20;
  constexpr UINT as_by_sigpipe = 141;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    if (WriteFile(file, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), most)), &written, nullptr))
      continue;
    const DWORD error = GetLastError();
    if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
      ExitProcess(as_by_sigpipe);
    throw_error(error);
  }
}

// At Ctrl-C, ReadConsoleW succeeds with no characters, while another thread is about to end the process. To
// take that for the end of the input would let a command go on with half of what was typed.
void read_console(std::wstring& line, CONSOLE_READCONSOLE_CONTROL* control) {
  DWORD size = 0;
  SetLastError(ERROR_SUCCESS);
  const bool is_read = ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line.data(),
                                    static_cast<DWORD>(line.size()), &size, control);
  if (size == 0 && GetLastError() == ERROR_OPERATION_ABORTED) {
    const InterruptGuard until_files_are_whole;
    ExitProcess(STATUS_CONTROL_C_EXIT);
  }
  if (!is_read) throw_error();
  line.resize(size);
}

}  // namespace steward::host
