// The interface to the operating system. posix/ and windows/ each implement it, with one source file for each
// section below. All text is UTF-8, including paths.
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

// Prepares the process, and returns the command-line arguments after the program's name.
std::vector<std::string> start(int argc, char** argv);

// Returns the value of an environment variable. An empty variable counts as unset.
std::optional<std::string> environment(const char* name);

// Returns the local date and time in a form that suits a file name: "2027-03-06-1415".
std::string time_stamp();

// Returns the local date: "2027-03-06".
std::string today();
// Returns the number of seconds since the start of 1970 (Unix time).
std::int64_t now();
// Returns the program's own folder if it was started by a double click, or by dropping a file on it. Its
// window then closes when it ends.
std::optional<std::string> folder_if_started_by_mouse();
// Returns an unseeded random number, which differs from one run to the next.
unsigned random_number();

// While an object of this class exists, Ctrl-C and similar requests to end the process are deferred, so that
// no half-written file is left behind.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();
};

// The standard streams. A failure throws std::system_error.

enum class Stream { input, output, error };

bool is_terminal(Stream stream);
// Writes to a stream. On a terminal, ANSI colour codes are shown as colours. Writing to a closed pipe ends
// the process quietly.
void write(Stream stream, std::string_view bytes);
// Returns the next part of standard input, which at a terminal is one line. Returns an empty string at the
// end of the input.
std::string read_input();

// Returns whether more has been typed or pasted at the terminal than has been read. It waits a moment for the
// rest of a paste.
bool is_input_waiting();

// The result of pressing Tab: the text that replaces everything before the cursor, and the choices to show if
// several completions remain.
struct Completion {
  std::string text;
  std::string choices;
};

// Reads lines at a terminal, with editing, history and Tab. Only one may exist at a time.
class LineEditor {
 public:
  using Complete = std::function<Completion(const std::string&)>;

  explicit LineEditor(Complete complete);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  // Returns the next line without its line ending, or nullopt at the end of the input.
  std::optional<std::string> read(const std::string& prompt);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Files. A failure throws std::system_error: device_or_resource_busy if another program holds the file.

// Reads the file block by block and passes each block to `take`, until the file ends or `take` returns false.
void read_file(const std::string& path, const std::function<bool(std::string_view)>& take);
// Replaces a file atomically: a reader sees the old content or the new, never a part. Links are followed and
// a read-only file is refused. Devices, pipes and the program's own open files are written in place.
void replace_file(const std::string& path, std::string_view bytes);
// Returns whether a file or folder is kept only online, as by OneDrive, so that opening it would download it.
bool is_online_only(const std::string& path);

// Whether a path, such as /dev/stdout, is another name for standard output.
bool is_standard_output(const std::string& path);

// A new temporary folder. The destructor removes it with all its contents.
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

// Returns the paths of Chrome, Chromium and Edge, as far as they are installed.
std::vector<std::string> find_browsers();
// Returns whether Chrome's sandbox can work. On POSIX systems it is taken not to work for root.
bool allows_sandbox();
// Runs a program without a window, input or output, and waits for it. If it takes longer than `most_seconds`,
// kills it and throws.
void run_quietly(const std::vector<std::string>& command, int most_seconds);
// Opens a file in the user's default program for its type, and returns without waiting.
void open_for_user(const std::string& path);

// The user's shell

// Returns what the user types to run this program.
std::string program_word();
// Returns the text as one word of a shell command, quoted if necessary, or nullopt if no quoting is safe.
std::optional<std::string> shell_word(const std::string& text);
// Returns the files that match an argument such as *.txt, on systems whose shell leaves wildcards to the
// program. On other systems, or if nothing matches, returns the argument itself.
std::vector<std::string> expand_wildcards(const std::string& argument);

// Text

struct Encoding {
  const char* name;  // as IANA and iconv know it
  int code_page;     // as Windows knows it
};

inline constexpr Encoding utf16_little_endian{"utf-16le", 1200};
inline constexpr Encoding utf16_big_endian{"utf-16be", 1201};

// Converts the bytes to UTF-8. Returns nullopt if they are not valid in `encoding`, or if the system does not
// support it.
std::optional<std::string> to_utf8(std::string bytes, Encoding encoding);

// Paths

std::string absolute_path(const std::string& path);
bool is_absolute(const std::string& path);

// Returns whether there is an ordinary file at this path.
bool is_file(const std::string& path);

// Makes this the current folder. If that fails, the current folder stays as it is.
void enter_folder(const std::string& path);

}  // namespace steward::host
