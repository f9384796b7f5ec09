// What the program asks of the operating system. system.cpp is the only POSIX-specific file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace steward::host {

enum class Stream { input, output, error };

bool is_terminal(Stream stream);

// An empty variable counts as unset.
std::optional<std::string> environment(const char* name);

// Makes a closed pipe end the process quietly, and a file-size limit an ordinary write error.
void set_up_signals();

// While one exists, Ctrl-C and its like wait, so that no half-made file is left behind.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

// Whether a path, such as /dev/stdout, is another name for standard output.
bool is_standard_output(const std::string& path);
// By the local clock, for a file's name: "2027-03-06-1415".
std::string time_stamp();

// All below throw std::system_error.
void write(Stream stream, std::string_view bytes);
// A reader sees the old content or the new, never a part. Links are followed, a read-only file is refused,
// and devices, pipes and the program's own open files are written in place.
void replace_file(const std::string& path, std::string_view bytes);

// A new folder, which is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace steward::host
