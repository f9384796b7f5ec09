#include "host/system.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

namespace steward::host {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno() {
  throw std::system_error(errno, std::generic_category());
}

int descriptor(Stream stream) {
  if (stream == Stream::input) return STDIN_FILENO;
  return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
}

void write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) throw_errno();
    if (written > 0) bytes.remove_prefix(written);
  }
}

class OutputFile {
 public:
  explicit OutputFile(const fs::path& path)
      : file_(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)) {
    if (file_ < 0) throw_errno();
  }
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() { ::close(file_); }

  void write(std::string_view bytes) const { write_all(file_, bytes); }
  void sync() const {
    if (::fsync(file_) != 0) throw_errno();
  }

 private:
  int file_;
};

// Until its folder is synced, a new name can be lost with a drive that is pulled out. Some file systems
// cannot do this, and the file is in place by now, so a failure is not reported.
void sync_folder(const fs::path& folder) {
  const int handle = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (handle < 0) return;
  ::fsync(handle);
  ::close(handle);
}

}  // namespace

bool is_terminal(Stream stream) {
  return ::isatty(descriptor(stream)) == 1;
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

void set_up_signals() {
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
}

void write(Stream stream, std::string_view bytes) {
  write_all(descriptor(stream), bytes);
}

void replace_file(const std::string& path, std::string_view bytes) {
  const fs::file_status old = fs::status(path);
  if (fs::exists(old) && !fs::is_regular_file(old)) return OutputFile(path).write(bytes);

  const fs::path target = fs::weakly_canonical(path);
  const fs::path draft = target.string() + ".part" + std::to_string(::getpid());
  try {
    const OutputFile file(draft);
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

std::string make_scratch_folder() {
  std::string path = (fs::temp_directory_path() / "steward-XXXXXX").string();
  if (::mkdtemp(path.data()) == nullptr) throw_errno();
  return path;
}

}  // namespace steward::host
