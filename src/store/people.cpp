#include "store/people.hpp"

#include <string_view>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "store/failure.hpp"

namespace steward::store {
namespace {

using namespace tournament;

// Selects entries with what a Mention needs. The name of a sole division is left out.
constexpr std::string_view entries = R"(
  SELECT event_id, player, person, link, players.name AS name, group_name, date,
         iif(EXISTS (SELECT 1 FROM divisions WHERE (event_id, division) = (players.event_id, 2)), divisions.name, '')
           AS division_name
  FROM players JOIN divisions USING (event_id, division) JOIN events USING (event_id)
  WHERE attendance <> 'removed')";

Mention mention_in(const Row& row) {
  return {row["name"].as_text(), row["group_name"].as_text(), row["division_name"].as_text()};
}

std::vector<std::string> lines_in(const Value& text) {
  if (text.as_text().empty()) return {};
  return mapped(split(text.as_text(), '\n'), [](std::string_view line) { return std::string(line); });
}

void link_entries(Database& database, People& people, const Value& event) {
  Entered entered;
  std::vector<Newcomer> newcomers;
  std::vector<Value> numbers;
  database.each(fmt::format("{} AND event_id = ? ORDER BY player", entries), {event}, [&](const Row& row) {
    if (const auto person = row["person"].as_optional_int()) {
      entered.all.insert(PersonId{*person});
    } else {
      newcomers.push_back({.as = mention_in(row)});
      numbers.push_back(row["player"]);
    }
  });
  entered.listed = entered.all;
  Answers none = Answers::unasked();
  const std::vector<Recognised> found = people.recognise(newcomers, entered, none);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto& [person, link] = found[i].identity;
    database.run("UPDATE players SET person = ?, link = ? WHERE event_id = ? AND player = ?",
                 {number(person), links[link], event, numbers[i]});
    database.run("UPDATE last_person SET person = ?1 WHERE person < ?1", {number(person)});
    people.add(found[i].identity, newcomers[i].as);
  }
}

}  // namespace

People load_people(Database& database) {
  People people(PersonId{database.value("SELECT person FROM last_person").as_int()});
  database.each(
      fmt::format("SELECT *, max(format('%s %012d', date, event_id)) AS latest FROM ({} AND person NOT NULL) "
                  "GROUP BY person, link, name, group_name, division_name ORDER BY latest",
                  entries),
      {}, [&](const Row& row) {
        people.add({PersonId{row["person"].as_int()}, row["link"].as(links)}, mention_in(row));
      });
  // CROSS JOIN makes SQLite look each player up. It would otherwise scan the sign-ups once for each player.
  database.each(R"(
    SELECT DISTINCT person, sign_ups.name AS name, players.group_name AS group_name, '' AS division_name, is_alias
    FROM sign_ups CROSS JOIN players USING (event_id, player)
    WHERE link = 'sure' AND person NOT NULL AND sign_ups.name <> players.name ORDER BY is_alias DESC)",
                {}, [&](const Row& row) {
                  people.add_alias({PersonId{row["person"].as_int()},
                                    row["is_alias"].as_bool() ? Link::sure : Link::doubted},
                                   mention_in(row));
                });
  return people;
}

std::vector<SignUp> load_sign_ups(Database& database, EventId event) {
  std::vector<SignUp> all;
  database.each(
      "SELECT sign_ups.* FROM sign_ups CROSS JOIN players USING (event_id, player) WHERE event_id = ? ORDER "
      "BY "
      "sign_up",
      {value_of(event)}, [&](const Row& row) {
        if (row["sign_up"].as_int() != std::ssize(all) + 1) throw damaged("a sign-up is missing");
        const auto division = row["division"].as_optional_int();
        all.push_back({PlayerId{row["player"].as_int()}, row["name"].as_text(), row["group_name"].as_text(),
                       division ? std::optional(DivisionId{*division}) : std::nullopt,
                       row["fixed_table"].as_optional_int(), row["seed"].as_optional_int(),
                       row["is_row"].as_bool(), row["is_alias"].as_bool()});
      });
  return all;
}

std::vector<std::string> all_groups(Database& database) {
  return mapped(database.rows("SELECT group_name FROM players WHERE group_name <> '' GROUP BY group_name "
                              "ORDER BY max(event_id) DESC"),
                [](const Row& row) { return row.front().as_text(); });
}

GroupNames load_group_names(Database& database, EventId id, const Event& event) {
  std::vector<GroupSpelling> spellings;
  database.each(
      "SELECT * FROM group_spellings WHERE event_id = ?1 OR is_for_all_events ORDER BY event_id = ?1, "
      "event_id, answer",
      {value_of(id)}, [&](const Row& row) {
        spellings.push_back({row["spelling"].as_text(), row["group_name"].as_text()});
      });
  return {event, all_groups(database), spellings};
}

std::vector<FormOptions> load_forms(Database& database) {
  return mapped(database.rows("SELECT * FROM forms ORDER BY event_id DESC, length(shape) DESC, shape DESC"),
                [](const Row& row) {
                  return FormOptions{row["shape"].as_text(), lines_in(row["columns"]), lines_in(row["ages"])};
                });
}

void save_remembered(Change& change, const Remembered& remembered) {
  for (const auto& [position, one] : remembered.sign_ups) {
    change.put("sign_ups", {{"sign_up", static_cast<int>(position) + 1},
                            {"player", number(one.player)},
                            {"name", one.name},
                            {"group_name", one.group},
                            {"division", one.division ? Value(number(*one.division)) : Value()},
                            {"fixed_table", one.fixed_table},
                            {"seed", one.seed},
                            {"is_row", one.is_row},
                            {"is_alias", one.is_alias}});
  }
  for (const GroupSpelling& one : remembered.spellings) {
    const Value answer =
        change.database().value("SELECT coalesce(max(answer), 0) + 1 FROM group_spellings WHERE event_id = ?",
                                {value_of(change.event())});
    change.put("group_spellings", {{"answer", answer},
                                   {"spelling", one.spelling},
                                   {"group_name", one.group},
                                   {"is_for_all_events", one.is_for_all_events}});
  }
  if (const auto& form = remembered.form)
    change.put(
        "forms",
        {{"shape", form->shape}, {"columns", join(form->columns, "\n")}, {"ages", join(form->ages, "\n")}});
}

std::vector<EventId> events_of(Database& database, PersonId person) {
  return mapped(database.rows("SELECT DISTINCT event_id FROM players WHERE person = ? ORDER BY event_id",
                              {number(person)}),
                [](const Row& row) { return EventId{row.front().as_int64()}; });
}

std::vector<std::string> names_also_elsewhere(Database& database, EventId event) {
  return mapped(database.rows("SELECT name FROM players WHERE event_id = ?1 AND link <> 'forgotten' AND "
                              "person IN (SELECT person FROM "
                              "players WHERE event_id <> ?1) ORDER BY name",
                              {value_of(event)}),
                [](const Row& row) { return row.front().as_text(); });
}

void link_people(Database& database, std::optional<EventId> event) {
  const std::vector<Row> unlinked = database.rows(
      fmt::format(
          "SELECT DISTINCT event_id FROM players JOIN events USING (event_id) WHERE person IS NULL AND "
          "attendance <> 'removed' AND {} ORDER BY date, event_id",
          event ? "event_id = ?" : "? IS NULL"),
      {event ? value_of(*event) : Value()});
  if (unlinked.empty()) return;
  People people = load_people(database);
  for (const Row& row : unlinked) link_entries(database, people, row.front());
}

}  // namespace steward::store
