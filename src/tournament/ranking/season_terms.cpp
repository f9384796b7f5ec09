#include "tournament/ranking/season_terms.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::tournament {

SeasonPoints SeasonPoints::parse(std::string_view text) {
  constexpr int most_points = 10'000;
  SeasonPoints points;
  if (card_key(text) == "matches") points.kind_ = Kind::matches;
  if (card_key(text) == "ahead" || card_key(text) == "matches") return points;
  points.kind_ = Kind::by_place;
  const std::string figures = tidy(replace_all(text, ",", " "));
  for (const std::string_view word : split(figures, ' ')) {
    const auto figure = parse_int(word);
    if (!figure || *figure < 0 || *figure > most_points)
      throw bad_input("bad-value", "a season's points cannot be " + in_quotes(text),
                      fmt::format("use ahead, matches, or the points by place from 0 to {}, as in 10,8,6,5,1",
                                  most_points));
    points.by_place_.push_back(*figure);
  }
  if (!std::ranges::is_sorted(points.by_place_, std::greater()))
    throw bad_input("bad-value",
                    fmt::format("with {}, a better place would earn fewer points", in_quotes(text)),
                    "start with the winner's points, as in 10,8,6,5,1");
  return points;
}

int SeasonPoints::operator()(const Finish& finish) const {
  switch (kind_) {
    case Kind::ahead: return 1 + finish.players_behind;
    case Kind::matches: return finish.match_points;
    case Kind::by_place: break;
  }
  return finish.place <= std::ssize(by_place_) ? by_place_[finish.place - 1] : by_place_.back();
}

std::string SeasonPoints::description() const {
  switch (kind_) {
    case Kind::ahead: return "An event gives 1 point for playing, and 1 for each player finished ahead of.";
    case Kind::matches: return "An event gives its match points.";
    case Kind::by_place: break;
  }
  return fmt::format("An event gives points by place: {}, with the last for all the rest.",
                     join(mapped(by_place_, [](int points) { return std::to_string(points); }), ", "));
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
  const std::string key = person_key(name);
  const auto pieces = mapped(split(pattern, '*'), person_key);
  if (pieces.size() == 1) return key == pieces.front();
  if (!key.starts_with(pieces.front())) return false;
  std::size_t at = 0;
  for (const std::string& piece : std::span(pieces).first(pieces.size() - 1)) {
    at = key.find(piece, at);
    if (at == std::string::npos) return false;
    at += piece.size();
  }
  return key.substr(at).ends_with(pieces.back());
}

bool SeasonTerms::takes(const std::string& name, Date date) const {
  const auto fits = [&](const std::string& pattern) { return fits_pattern(name, pattern); };
  return period.has(date) && (patterns.empty() || std::ranges::any_of(patterns, fits));
}

}  // namespace steward::tournament
