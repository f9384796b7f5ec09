// The entries of a log's phases, read as moves.
#pragma once

#include <vector>

#include "formats/yaml.hpp"
#include "rules/commission/replay.hpp"

namespace steward::formats {

// The key that names a move. The Actions come first.
enum class MoveKind {
  outreach,
  discern,
  intercede,
  pray,
  recover,
  send,
  talent,
  play,
  resolve,
  appoint,
  rotate,
  adjust
};

class MoveReader {
 public:
  MoveReader(const commission::Catalog& catalog, const commission::Setup& setup)
      : catalog_(catalog), setup_(setup) {}

  // The entry's own move, if it is more than a `choose`.
  std::optional<commission::Move> move(const Yaml& entry) const;
  // The answers under its `choose`.
  std::vector<commission::Move> choices(const Yaml& entry) const;
  commission::Pile drawn(const Yaml& entry) const;

 private:
  commission::Move::What what(const Yaml& entry, MoveKind kind) const;
  commission::Pick pick(const Yaml& node) const;
  commission::Picks picks(const Yaml& entry, std::string_view key) const;
  std::optional<commission::Seat> seat(const Yaml& entry, std::string_view key) const;
  int revealed(const Yaml& entry) const;

  const commission::Catalog& catalog_;
  const commission::Setup& setup_;
};

}  // namespace steward::formats
