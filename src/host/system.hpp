// What the program asks of the operating system. posix/ and windows/ each answer it, in a file for each part.
// All text is UTF-8, paths too.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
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
// Seconds since 1970.
std::int64_t now();
// Whether the program was started by a double click, so that its window closes when it ends.
bool has_own_window();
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

// What Tab makes of the text before the cursor, and the choices to show if that leaves several.
struct Completion {
  std::string text;
  std::string choices;
};

// Reads lines at a terminal, with editing, history and Tab. Only one may exist at a time.
class LineEditor {
 public:
  using Complete = std::function<Completion(const std::string&)>;

  LineEditor(std::string prompt, Complete complete);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  // Without its line end. Empty at the end of the input.
  std::optional<std::string> read();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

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

// Other programs. A failure throws std::system_error.

// Chrome, Chromium or Edge.
std::optional<std::string> find_browser();
// Whether Chrome's sandbox can work, which for Linux's administrator it does not.
bool allows_sandbox();
// Runs a program without a window, input or output, and ends it if it takes longer than that.
void run_quietly(const std::vector<std::string>& command, int most_seconds);
// In the program that the user has for its kind. It does not wait.
void open_for_user(const std::string& path);

// The user's shell

// What the user types to run this program.
std::string program_word();
// The text as one word of a command, quoted if need be. Empty if no quoting is safe.
std::optional<std::string> shell_word(const std::string& text);
// The files that an argument such as *.txt stands for, where the shell leaves that to the program. Else, and
// if there are none, the argument itself.
std::vector<std::string> expand_wildcards(const std::string& argument);

// Text

struct Encoding {
  const char* name;  // as IANA and iconv know it
  int code_page;     // as Windows knows it
};

inline constexpr Encoding utf16_little_endian{"utf-16le", 1200};
inline constexpr Encoding utf16_big_endian{"utf-16be", 1201};

// Empty if the bytes are not valid in that encoding, or the system lacks it.
std::optional<std::string> to_utf8(std::string bytes, Encoding encoding);

}  // namespace steward::host
