#include "views/revival/odds.hpp"

#include <fmt/format.h>

#include "analysis/interval.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/revival/chances.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

struct OddsLine {
  const char* key;
  const char* title;
  std::size_t matches;
  double share;
  analysis::Interval interval;
};

std::array<OddsLine, 3> lines_of(const MatchOdds& odds) {
  const auto line = [&, all = odds.outcomes.matches()](const char* key, const char* title,
                                                       std::size_t matches) {
    const double share = static_cast<double>(matches) / static_cast<double>(all);
    return OddsLine{key, title, matches, share,
                    odds.seed ? analysis::wilson_interval(matches, all) : analysis::Interval{share, share}};
  };
  return {line("win", "Win", odds.outcomes.wins), line("draw", "Draw", odds.outcomes.draws),
          line("loss", "Loss", odds.outcomes.losses)};
}

}  // namespace

std::string render(const MatchOdds& odds, const AsText& style) {
  const auto all = static_cast<std::int64_t>(odds.outcomes.matches());
  Table table({{}, right("Chance"), {odds.seed ? "95% interval" : "Line-ups"}});
  for (const OddsLine& line : lines_of(odds)) {
    table.add({line.title, percent(line.share),
               odds.seed ? fmt::format("{} to {}", percent(line.interval.low), percent(line.interval.high))
                         : fmt::format("{} of {}", line.matches, all)});
  }
  return fmt::format("{}{}\n\n{}\n{}\n", diagnostics_text(odds.remarks, style),
                     wrap(fmt::format("{} against {}", odds.decks.first, odds.decks.second)), laid_out(table),
                     wrap(method_text(odds.outcomes, odds.seed)));
}

void render(const MatchOdds& odds, const AsJson& out) {
  Json fields = Json::object();
  Json intervals = Json::object();
  for (const OddsLine& line : lines_of(odds)) {
    fields[line.key] = line.share;
    intervals[line.key] = Json::array({line.interval.low, line.interval.high});
  }
  fields.update({{"exact", !odds.seed},
                 {"intervals", std::move(intervals)},
                 {"matches", odds.outcomes.matches()},
                 {"seed", odds.seed},
                 {"format", revival::format_names[odds.format]},
                 {"decks", std::vector{odds.decks.first, odds.decks.second}},
                 {"diagnostics", diagnostics_json(odds.remarks, out)}});
  out.add(std::move(fields));
}

}  // namespace steward::views
