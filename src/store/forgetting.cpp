#include "store/forgetting.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <set>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/redaction.hpp"
#include "base/short_names.hpp"
#include "store/events.hpp"
#include "tournament/people/mention.hpp"
#include "tournament/ranking/stand_in.hpp"

namespace steward::store {
namespace {

using namespace tournament;
using Reach = Redaction::Reach;

struct TextColumn {
  std::string_view table;
  std::string_view column;
  Reach reach;
};

// Every column that may hold a child's name, apart from the names of players. A single word stays in labels
// and in cards, where it is more likely to be a church or a card than the child.
constexpr std::array<TextColumn, 18> text_columns{{
    {"history", "summary", Reach::parts},
    {"history", "was", Reach::parts},
    {"penalties", "reason", Reach::parts},
    {"decks", "source", Reach::parts},
    {"decks", "waiver", Reach::parts},
    {"decks", "catalog", Reach::parts},
    {"decks", "list", Reach::whole_names},
    {"decks", "cards", Reach::whole_names},
    {"sheets", "sheet", Reach::parts},
    {"deals", "catalog", Reach::parts},
    {"events", "sheet_name", Reach::parts},
    {"events", "catalogs", Reach::parts},
    {"events", "name", Reach::whole_names},
    {"divisions", "name", Reach::whole_names},
    {"players", "group_name", Reach::whole_names},
    {"sign_ups", "group_name", Reach::whole_names},
    {"group_spellings", "spelling", Reach::whole_names},
    {"group_spellings", "group_name", Reach::whole_names},
}};

// Selects every name that a player of event ?1 has or has had, with the player's number and person.
constexpr std::string_view every_name = R"(
  SELECT player, name, person FROM players WHERE event_id = ?1
  UNION SELECT player, name, NULL FROM sign_ups WHERE event_id = ?1
  UNION SELECT old_row ->> 'player', old_row ->> 'name', old_row ->> 'person' FROM journal
        WHERE event_id = ?1 AND existed AND table_name IN ('players', 'sign_ups'))";

std::vector<Value> events_with_history(Database& database) {
  return mapped(database.rows("SELECT DISTINCT event_id FROM history WHERE event_id > 0"), &Row::front);
}

using Seat = std::pair<std::int64_t, int>;  // an event and a player's number

class Forgetting {
 public:
  Forgetting(Database& database, const Value& event, const std::vector<std::string>& names,
             const std::set<Seat>& namesakes)
      : database_(database), event_(event), names_(names) {
    const auto keys = mapped(names, plain_key);
    bool has_namesake = false;
    database.each(std::string(every_name), {event}, [&](const Row& row) {
      const std::string& name = row["name"].as_text();
      const int player = row["player"].as_int();
      const bool is_spared = namesakes.contains({event.as_int64(), player});
      const bool is_theirs = !name.empty() && std::ranges::count(keys, plain_key(name)) > 0;
      has_namesake = has_namesake || (is_theirs && is_spared);
      if (is_theirs && !is_spared) {
        own_.emplace(player, name);
      } else {
        others_.push_back(name);
      }
    });
    // Where only a namesake has played, the name is the namesake's.
    if (own_.empty() && has_namesake) names_.clear();
  }

  // Returns whether the event held any of the names.
  bool erase() {
    if (names_.empty()) return false;
    const Redaction redact(names_, others_, stand_in());
    for (const auto& [player, name] : own_) rename(player, name, redact);
    bool found = !own_.empty();
    for (const auto& [table, column, reach] : text_columns) {
      // The name of a child who was not entered here can only be told from other words if it is whole.
      const Reach own_reach = own_.empty() ? Reach::whole_names : reach;
      found =
          replace(table, column, "TRUE", [&](const std::string& text) { return redact(text, own_reach); }) ||
          found;
    }
    return found;
  }

 private:
  std::string stand_in() const {
    if (!own_.empty() && !database_.value("SELECT 1 FROM events WHERE event_id = ?", {event_}).is_null()) {
      const Event event = load_event(database_, EventId{event_.as_int64()});
      for (const auto& [player, name] : own_) {
        if (player <= std::ssize(event.players) && event[PlayerId{player}].name == name)
          return stand_in_for(event, PlayerId{player}, others_);
      }
    }
    return unused_stand_in(others_);
  }

  void rename(int player, const std::string& name, const Redaction& redact) {
    const std::vector<Value> values{event_, player, name, redact.stand_in()};
    database_.run(
        "UPDATE players SET name = ?4, link = 'forgotten' WHERE (event_id, player, name) = (?1, ?2, ?3)",
        values);
    database_.run(
        "UPDATE sign_ups SET name = ?4, is_alias = FALSE WHERE (event_id, player, name) = (?1, ?2, ?3)",
        values);
    database_.run(R"(
      UPDATE journal
      SET old_row = iif(table_name = 'players', json_set(old_row, '$.name', ?4, '$.link', 'forgotten'),
                        json_set(old_row, '$.name', ?4, '$.is_alias', 0))
      WHERE table_name IN ('players', 'sign_ups') AND (event_id, old_row ->> 'player', old_row ->> 'name') = (?1, ?2, ?3))",
                  values);
    // A line of their own deck list that starts with no count is a title or a comment, where a first name may
    // be.
    replace("decks", "list", fmt::format("player = {}", player), [&](const std::string& list) {
      return join(mapped(split(list, '\n'),
                         [&](std::string_view line) {
                           const bool is_card = line.find_first_of("0123456789") == 0;
                           const std::size_t remark =
                               is_card ? std::min(line.find_first_of("#("), line.size()) : 0;
                           return std::string(line.substr(0, remark)) + redact(line.substr(remark));
                         }),
                  "\n");
    });
  }

  // Rewrites a column in the event's rows that meet the condition, and in their old states in the journal.
  bool replace(std::string_view table, std::string_view column, const std::string& condition,
               const std::function<std::string(const std::string&)>& rewrite) {
    database_.run("DELETE FROM temp.replacements");
    bool found = false;
    const std::string texts = fmt::format(
        "SELECT {1} FROM {0} WHERE event_id = ?1 AND {2} UNION SELECT text FROM (SELECT old_row ->> '{1}' AS "
        "text, "
        "old_row ->> 'player' AS player FROM journal WHERE event_id = ?1 AND table_name = '{0}') WHERE text "
        "NOT NULL AND {2}",
        table, column, condition);
    database_.each(texts, {event_}, [&](const Row& row) {
      const std::string now = rewrite(row.front().as_text());
      if (now == row.front().as_text()) return;
      database_.run("INSERT INTO temp.replacements VALUES (?, ?)", {row.front(), now});
      found = true;
    });
    if (!found) return false;
    database_.run(
        fmt::format("UPDATE {0} SET {1} = new FROM temp.replacements WHERE event_id = ? AND {1} = old", table,
                    column),
        {event_});
    database_.run(
        fmt::format(
            "UPDATE journal SET old_row = json_set(old_row, '$.{1}', new) FROM temp.replacements WHERE "
            "event_id = ? AND table_name = '{0}' AND old_row ->> '{1}' = old",
            table, column),
        {event_});
    return true;
  }

  Database& database_;
  Value event_;
  std::vector<std::string> names_;
  std::set<std::pair<int, std::string>> own_;
  std::vector<std::string> others_;
};

}  // namespace

bool was_entered(Database& database, const std::string& name) {
  return std::ranges::any_of(events_with_history(database), [&](const Value& event) {
    return std::ranges::any_of(database.rows(std::string(every_name), {event}), [&](const Row& row) {
      return !row["name"].as_text().empty() && plain_key(row["name"].as_text()) == plain_key(name);
    });
  });
}

OtherCopies forget(Database& database, const std::vector<std::string>& names,
                   std::optional<PersonId> person) {
  // People may be numbered differently in a copy that is upgraded by itself, so namesakes are told by their
  // seats.
  const Value own = person ? Value(number(*person)) : Value();
  const auto keys = mapped(names, plain_key);
  std::set<Seat> namesakes;
  std::vector<std::string> all = names;
  for (const Value& event : events_with_history(database)) {
    std::set<int> seats;
    database.each(
        "SELECT * FROM players WHERE event_id = ? AND person NOT NULL", {event}, [&](const Row& row) {
          if (row["person"] == own) {
            seats.insert(row["player"].as_int());
          } else if (std::ranges::count(keys, plain_key(split_tag(row["name"].as_text()).first)) > 0) {
            namesakes.emplace(event.as_int64(), row["player"].as_int());
          }
        });
    // The names that the child had before a correction go too.
    database.each(std::string(every_name), {event}, [&](const Row& row) {
      const std::string& name = row["name"].as_text();
      const bool is_theirs = row["person"].is_null() ? seats.contains(row["player"].as_int()) &&
                                                           is_respelling(name, names.front())
                                                     : row["person"] == own;
      if (is_theirs && !name.empty() && std::ranges::count(all, name) == 0) all.push_back(name);
    });
  }
  return erase_everywhere(database, Barrier::forgetting, [&](Database& copy) {
    copy.run_script("CREATE TEMP TABLE replacements (old TEXT PRIMARY KEY, new TEXT NOT NULL) WITHOUT ROWID");
    bool found = false;
    for (const Value& event : events_with_history(copy))
      found = Forgetting(copy, event, all, namesakes).erase() || found;
    return found;
  });
}

}  // namespace steward::store
