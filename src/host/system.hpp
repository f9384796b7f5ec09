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

// These three throw std::system_error.
void write(Stream stream, std::string_view bytes);
// A reader sees the old content or the new, never a part. Devices and pipes are written in place.
void replace_file(const std::string& path, std::string_view bytes);
std::string make_scratch_folder();

}  // namespace steward::host
