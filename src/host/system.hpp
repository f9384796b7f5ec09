// What the program asks of the operating system. posix/ and windows/ each answer it, in a file for each part.
// All text is UTF-8, paths too.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steward::host {

// The process

// Prepares the process, and returns the words after the program's name.
std::vector<std::string> start(int argc, char** argv);

// An empty variable counts as unset.
std::optional<std::string> environment(const char* name);

// By the local clock, for a file's name: "2027-03-06-1415".
std::string time_stamp();

// By the local clock: "2027-03-06".
std::string today();
// Differs from one run to the next.
unsigned random_number();

// While one exists, Ctrl-C and its like wait, so that no half-made file is left behind.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

// The standard streams. A failure throws std::system_error.

enum class Stream { input, output, error };

bool is_terminal(Stream stream);
// A terminal shows ANSI colours. Writing to a closed pipe ends the process quietly.
void write(Stream stream, std::string_view bytes);
// The next part of standard input, which at a terminal is a line. Empty at the end.
std::string read_input();

// Files. A failure throws std::system_error: device_or_resource_busy if another program holds the file.

// Hands the file to `take` in parts, for as long as that returns true.
void read_file(const std::string& path, const std::function<bool(std::string_view)>& take);
// A reader sees the old content or the new, never a part. Links are followed, a read-only file is refused,
// and devices, pipes and the program's own open files are written in place.
void replace_file(const std::string& path, std::string_view bytes);
// Whether a path, such as /dev/stdout, is another name for standard output.
bool is_standard_output(const std::string& path);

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

// The user's shell

// What the user types to run this program.
std::string program_word();
// The text as one word of a command, quoted if need be. Empty if no quoting is safe.
std::optional<std::string> shell_word(const std::string& text);
// The files that an argument such as *.txt stands for, where the shell leaves that to the program. Else, and
// if there are none, the argument itself.
std::vector<std::string> expand_wildcards(const std::string& argument);

// Text

enum class Encoding { utf16_little_endian, utf16_big_endian, windows_1252 };

// Empty if the bytes are not valid in that encoding.
std::optional<std::string> to_utf8(std::string bytes, Encoding encoding);

}  // namespace steward::host
