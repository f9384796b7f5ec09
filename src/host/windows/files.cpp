#include <memory>

#include "host/paths.hpp"
#include "host/system.hpp"
#include "host/windows/win32.hpp"

namespace steward::host {
namespace {

using File = std::unique_ptr<void, decltype(&CloseHandle)>;

bool is_folder(const std::wstring& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

// Returns null on failure, with the cause in GetLastError(). Throws if the path is a folder.
File open(const std::wstring& path, DWORD access, DWORD creation) {
  constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  if (is_folder(path)) throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  HANDLE file = CreateFileW(path.c_str(), access, shared, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
  return {file == INVALID_HANDLE_VALUE ? nullptr : file, CloseHandle};
}

// Returns the file's path with all links resolved, or nullopt on the virtual drives that cannot report it.
std::optional<std::wstring> final_path(const File& file) {
  std::wstring path(longest_path, L'\0');
  path.resize(GetFinalPathNameByHandleW(file.get(), path.data(), longest_path, FILE_NAME_NORMALIZED));
  return path.empty() ? std::nullopt : std::optional(path);
}

void write_durably(const std::wstring& path, std::string_view bytes) {
  const File file = open(path, GENERIC_WRITE, CREATE_ALWAYS);
  if (!file) throw_error();
  write_all(file.get(), bytes);
  if (!FlushFileBuffers(file.get())) throw_error();
}

// Renames `draft` over `target`. Windows cannot replace a file that is open, and usually reports that as
// "access denied". A virus scanner or a browser soon closes the file again, so the move is retried.
void move_over(const std::wstring& draft, const std::wstring& target) {
  constexpr int tries = 20;
  constexpr DWORD pause_ms = 50;
  for (int tried = 0; tried < tries; ++tried, Sleep(pause_ms)) {
    if (MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
      return;
    if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION) throw_error();
  }
  throw_error(ERROR_SHARING_VIOLATION);
}

}  // namespace

void read_file(const std::string& path, const std::function<bool(std::string_view)>& take) {
  const File file = open(wide(path), GENERIC_READ, OPEN_EXISTING);
  if (!file) throw_error();
  for (std::string part = read_some(file.get()); !part.empty() && take(part);) part = read_some(file.get());
}

void replace_file(const std::string& path, std::string_view bytes) {
  std::wstring target = wide(path);
  // Opening the old file for writing fails if it is read-only, or if a program such as Excel has it open.
  if (const File old = open(target, GENERIC_WRITE, OPEN_EXISTING)) {
    if (GetFileType(old.get()) != FILE_TYPE_DISK) return write_all(old.get(), bytes);
    target = final_path(old).value_or(target);
  } else if (GetLastError() != ERROR_FILE_NOT_FOUND) {
    throw_error();
  }

  const InterruptGuard until_in_place;
  const std::wstring draft = target + L".part" + std::to_wstring(GetCurrentProcessId());
  try {
    write_durably(draft, bytes);
    move_over(draft, target);
  } catch (const std::system_error&) {
    DeleteFileW(draft.c_str());
    throw;
  }
}

bool is_online_only(const std::string& path) {
  constexpr DWORD recall_on_data_access = 0x40'0000;
  const DWORD attributes = GetFileAttributesW(wide(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES &&
         (attributes & (recall_on_data_access | FILE_ATTRIBUTE_OFFLINE)) != 0;
}

bool is_standard_output(const std::string& /*path*/) {
  return false;
}

ScratchFolder::ScratchFolder() {
  do {
    path_ = as_text(std::filesystem::temp_directory_path() / ("steward-" + std::to_string(random_number())));
  } while (!std::filesystem::create_directory(as_path(path_)));
}

}  // namespace steward::host
