#include "base/random.hpp"

#include <charconv>

#include "base/error.hpp"
#include "base/prose.hpp"

namespace steward {

Seed parse_seed(std::string_view text) {
  std::uint64_t value = 0;
  const char* last = text.data() + text.size();
  if (const auto [end, failure] = std::from_chars(text.data(), last, value);
      failure == std::errc{} && end == last) {
    return Seed{value};
  }
  throw bad_input("bad-value", "a seed cannot be " + in_quotes(text),
                  "use a whole number from 0, of up to 19 digits");
}

Seed derive(Seed seed, std::uint64_t purpose) {
  return Seed{Random(Seed{Random(seed).next() ^ purpose}).next()};
}

Seed derive(Seed seed, std::string_view purpose) {
  for (const char byte : purpose) seed = derive(seed, static_cast<unsigned char>(byte));
  return seed;
}

}  // namespace steward
