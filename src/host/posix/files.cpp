#include <charconv>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>

#include "host/posix/descriptors.hpp"
#include "host/system.hpp"

namespace steward::host {
namespace {

namespace fs = std::filesystem;

constexpr int afresh = O_WRONLY | O_CREAT | O_TRUNC;

class File {
 public:
  File(const fs::path& path, int flags) : file_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    if (file_ < 0) throw_errno();
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { ::close(file_); }

  std::string read() const { return read_some(file_); }
  void write(std::string_view bytes) const { write_all(file_, bytes); }
  void sync() const {
    if (::fsync(file_) != 0) throw_errno();
  }

 private:
  int file_;
};

// Flushes a folder to disk. Until then, a file's new name can be lost if the drive is unplugged. Some file
// systems cannot do this, and the file is already in place, so a failure is not reported.
void sync_folder(const fs::path& folder) {
  const int handle = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (handle < 0) return;
  ::fsync(handle);
  ::close(handle);
}

// Returns the descriptor if the path names a file that this process already has open, such as /dev/fd/1, or
// on Linux /proc/PID/fd/1.
std::optional<int> descriptor_named(const fs::path& path) {
  std::error_code absent;
  const std::string name = path.filename().string();
  int number = 0;
  const bool is_number = std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc{};
  return is_number && fs::equivalent(path.parent_path(), "/dev/fd", absent) ? std::optional(number)
                                                                            : std::nullopt;
}

// Follows a chain of symbolic links and returns its target, which need not exist yet.
fs::path followed(fs::path path) {
  constexpr int most_links = 40;
  std::error_code no_link;
  for (int links = 0; links < most_links && !descriptor_named(path) && fs::is_symlink(path, no_link); ++links)
    path = path.parent_path() / fs::read_symlink(path);
  return path;
}

void require_writable(const fs::path& path, fs::perms permissions) {
  using enum fs::perms;
  // Root may write to any file, but a file that is marked read-only is refused for root too.
  if ((permissions & (owner_write | group_write | others_write)) == none)
    throw std::system_error(std::make_error_code(std::errc::permission_denied));
  if (::access(path.c_str(), W_OK) != 0) throw_errno();
}

}  // namespace

void read_file(const std::string& path, const std::function<bool(std::string_view)>& take) {
  const File file(path, O_RDONLY);
  for (std::string part = file.read(); !part.empty() && take(part);) part = file.read();
}

void replace_file(const std::string& path, std::string_view bytes) {
  const fs::path target = followed(path);
  if (const auto open_file = descriptor_named(target)) return write_all(*open_file, bytes);
  const fs::file_status old = fs::status(target);
  if (fs::exists(old) && !fs::is_regular_file(old)) return File(target, afresh).write(bytes);
  if (fs::exists(old)) require_writable(target, old.permissions());

  const InterruptGuard until_in_place;
  const fs::path draft = target.string() + ".part" + std::to_string(::getpid());
  try {
    const File file(draft, afresh);
    if (fs::exists(old)) fs::permissions(draft, old.permissions());
    file.write(bytes);
    file.sync();
    fs::rename(draft, target);
    sync_folder(fs::absolute(target).parent_path());
  } catch (const std::system_error&) {
    ::unlink(draft.c_str());
    throw;
  }
}

bool is_online_only(const std::string& /*path*/) {
  return false;
}

bool is_standard_output(const std::string& path) {
  return descriptor_named(followed(path)) == STDOUT_FILENO;
}

// If the system has no folder for temporary files, temp_directory_path returns an empty path, and so the
// working folder is used.
ScratchFolder::ScratchFolder() {
  std::error_code absent;
  path_ = fs::absolute(fs::temp_directory_path(absent) / "steward-XXXXXX").string();
  if (::mkdtemp(path_.data()) == nullptr) throw_errno();
}

}  // namespace steward::host
