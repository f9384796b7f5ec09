#include <csignal>
#include <cstdlib>

#include <sys/random.h>
#include <unistd.h>

#include "host/posix/descriptors.hpp"
#include "host/system.hpp"

namespace steward::host {
namespace {

void mask_interruptions(int how) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals, signal);
  ::pthread_sigmask(how, &signals, nullptr);
}

}  // namespace

std::vector<std::string> start(int argc, char** argv) {
  // A closed pipe ends the process quietly, and a file-size limit is an ordinary write error.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::optional<std::string> folder_if_started_by_mouse() {
  return std::nullopt;
}

// std::random_device is avoided because it may need /dev/urandom, which a bare container lacks.
unsigned random_number() {
  unsigned number = 0;
  if (::getentropy(&number, sizeof number) != 0) throw_errno();
  return number;
}

InterruptGuard::InterruptGuard() {
  mask_interruptions(SIG_BLOCK);
}

InterruptGuard::~InterruptGuard() {
  mask_interruptions(SIG_UNBLOCK);
}

}  // namespace steward::host
