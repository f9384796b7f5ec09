#include "cli/file_keeper.hpp"

#include <chrono>
#include <condition_variable>
#include <exception>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "formats/text_file.hpp"

namespace steward::cli {
namespace {

constexpr std::chrono::seconds between_refreshes{1};

}  // namespace

void FileKeeper::keep(const std::string& path, std::string written, Make make) {
  files_[path] = {std::move(make), std::move(written)};
}

void FileKeeper::refresh() {
  for (auto& [path, file] : files_) {
    try {
      if (std::string now = file.make(); now != file.written) {
        if (const auto copy = formats::write_text_keeping_old(path, formats::with_checksum(now)))
          print_to_stderr(fmt::format("What was in {} is now in {}.\n", path, *copy));
        file.written = std::move(now);
      }
      file.trouble.clear();
    } catch (const std::exception& failure) {
      if (std::exchange(file.trouble, failure.what()) != failure.what())
        print_to_stderr(fmt::format("{} is not up to date: {}.\n", path, failure.what()));
    }
  }
}

void FileKeeper::run_forever() {
  for (;; std::this_thread::sleep_for(between_refreshes)) refresh();
}

void FileKeeper::run_in_background() {
  if (thread_.joinable()) return;
  thread_ = std::jthread([this](const std::stop_token& stop) {
    std::condition_variable_any stopping;
    std::unique_lock lock(mutex_);
    while (!stopping.wait_for(lock, stop, between_refreshes, [&] { return stop.stop_requested(); }))
      refresh();
  });
}

}  // namespace steward::cli
