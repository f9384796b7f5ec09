#include "store/season_options.hpp"

#include <string_view>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::store {

SeasonOptions load_season_options(Database& database) {
  SeasonOptions options;
  database.each("SELECT name, value FROM season_options", {}, [&](const Row& row) {
    for (const std::string_view value : split(row["value"].as_text(), '\n'))
      options[row["name"].as_text()].emplace_back(value);
  });
  return options;
}

void save_season_options(Change& change, const SeasonOptions& before, const SeasonOptions& after) {
  for (const auto& [name, values] : before) {
    if (!after.contains(name)) change.erase("season_options", {{"name", name}});
  }
  for (const auto& [name, values] : after)
    change.put("season_options", {{"name", name}, {"value", join(mapped(values, tidy), "\n")}});
}

}  // namespace steward::store
