#include "analysis/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace steward::analysis {

void for_each_index(std::size_t count, const Workers& workers, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t done = 0;
  std::exception_ptr failure;

  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        job(index);
        if (!workers.progress) continue;
        const std::scoped_lock lock(mutex);
        workers.progress(++done, count);
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
      next = count;
    }
  };

  const std::size_t wanted = workers.threads > 0 ? workers.threads : std::thread::hardware_concurrency();
  std::vector<std::future<void>> helpers;  // destroying one of these futures waits for its thread
  for (std::size_t i = 1; i < std::min(wanted, count); ++i)
    helpers.push_back(std::async(std::launch::async, work));
  work();
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace steward::analysis
