#pragma once

#include <cstddef>
#include <functional>

namespace steward::analysis {

// A callback that reports the progress of a long job. Calls never overlap.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

struct Workers {
  int threads = 0;  // 0 means one thread for each core
  Progress progress;
};

// Runs job(0) to job(count - 1), in no fixed order, and rethrows the first exception. A job that takes its
// seed from its index and writes only its own result gives the same answer for any number of threads.
void for_each_index(std::size_t count, const Workers& workers, const std::function<void(std::size_t)>& job);

}  // namespace steward::analysis
