// Keeps files current, such as the board, by making them again every second.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>

namespace steward::cli {

class FileKeeper {
 public:
  using Make = std::function<std::string()>;

  // From now on, writes what `make` returns to this path whenever that differs from `written`.
  void keep(const std::string& path, std::string written, Make make);

  // Brings every file up to date. A failure is printed once, and then tried again each time.
  void refresh();

  // These refresh every second: the first until the process ends, and the second on a thread of its own until
  // this object is destroyed.
  [[noreturn]] void run_forever();
  void run_in_background();

  // The thread does nothing while the result exists. Hold it to use the database, or to call keep() or
  // refresh().
  [[nodiscard]] std::unique_lock<std::mutex> pause() { return std::unique_lock(mutex_); }

 private:
  struct File {
    Make make;
    std::string written;
    std::string trouble;
  };

  std::map<std::string, File> files_;
  std::mutex mutex_;
  std::jthread thread_;
};

}  // namespace steward::cli
