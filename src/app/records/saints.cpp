#include "app/records/saints.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/event/names.hpp"
#include "app/session.hpp"
#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/core/seating.hpp"
#include "store/names.hpp"
#include "store/saints_records.hpp"

namespace steward::app {
namespace {

using saints::Record;

constexpr const char* first_event = "SAINTS";

std::vector<Record> games_of(Session& session) {
  return store::load_saints_records(session.database(), session.id());
}

int next_number(const std::vector<Record>& games) {
  return games.empty() ? 1 : games.back().number + 1;
}

// In the place of an earlier record. Its set-up stays, if the players are the same.
Record scored_as(Record earlier, Record scored) {
  if (!earlier.may_be(scored)) {
    scored.number = earlier.number;
    scored.date = earlier.date;
    return scored;
  }
  earlier.complete_from(scored);
  return earlier;
}

// The slip may have been typed before: just now, or with others of that day in between.
void ask_about_repeat(const std::vector<Record>& games, const Record& record, const Consent& consent) {
  const auto same = std::find_if(games.rbegin(), games.rend(), [&](const Record& game) {
    return (&game == &games.back() || game.date == record.date) && record.repeats(game);
  });
  if (same != games.rend()) consent.require(same_game_as(same->number));
}

Record typed_scores(const std::vector<std::string>& words) {
  Record record;
  std::vector<saints::Player> players;
  for (const std::string& word : words) {
    const auto equals = word.rfind('=');
    const auto points = equals == std::string::npos ? std::nullopt : parse_int(trim(word.substr(equals + 1)));
    if (!points || *points < 0 || *points > events::most_game_points) {
      throw bad_input("usage", in_quotes(word) + " is not a player's score",
                      "write NAME=POINTS for each player, as in Ann=12 Ben=9, or name one file");
    }
    players.push_back({.name = checked_name(word.substr(0, equals), "a player's name")});
    record.seats.push_back({.name = players.back().name, .points = points});
  }
  saints::check_table(players);
  return record;
}

}  // namespace

void record_saints_setup(const Workspace& workspace, views::SaintsSetup& setup, const Catalogs& catalogs) {
  Session session = Session::to_record(workspace, first_event);
  store::Change& change = session.change();
  std::vector<std::string> names;
  for (const saints::Table& table : setup.tables) append(names, player_names(table.players));
  setup.notes.add(names_like_others(store::all_names(session.database()), names, names));
  const int first = next_number(games_of(session));
  Record record{
      .number = first - 1, .seed = setup.seed, .invented = catalogs.used_invented(), .date = today()};
  for (const saints::Table& table : setup.tables) {
    ++record.number;
    record.table = table.number;
    record.seats.clear();
    for (const saints::Player& player : table.players) {
      record.seats.push_back({player.name, player.role ? player.role->name : "",
                              std::string(saints::colours[player.colour]),
                              join(views::labels_of(player.hand.cards()), ", ")});
    }
    store::save_record(change, record);
  }
  const std::string games = record.number == first ? fmt::format("game {}", first)
                                                   : fmt::format("games {} to {}", first, record.number);
  session.commit({fmt::format("SAINTS {} set up{}", games,
                              record.number == first ? ": " + views::summary_of(record) : "")});
  setup.notes.note("recorded", {}, fmt::format("recorded as {} in {}", games, session.event().name));
}

views::Receipt record_saints_scores(const Workspace& workspace, const std::vector<std::string>& words,
                                    Catalogs& catalogs, const SaintsTerms& terms, const LogTerms& log) {
  Diagnostics notes;
  const auto equals = words.front().rfind('=');
  const bool is_file =
      words.size() == 1 && (equals == std::string::npos || !parse_int(words.front().substr(equals + 1)));
  Record record = is_file ? scored_saints_game(words.front(), catalogs, terms, notes) : typed_scores(words);
  if (terms.seed) record.seed = terms.seed;

  Session session = session_for(workspace, log, first_event);
  store::Change& change = session.change();
  const std::vector<Record> games = games_of(session);
  notes.add(warnings_before_recording(session, events::EventGame::saints, player_names(record.seats)));
  const auto waiting = std::find_if(games.rbegin(), games.rend(), [&](const Record& game) {
    return !game.is_scored() && game.may_be(record);
  });
  std::string was;
  if (log.corrects()) {
    const Record old = game_among(session, games, log.game, suggest("saints results").with("games"));
    was = views::summary_of(old);
    store::erase_record(change, old);
    record = scored_as(old, record);
  } else if (waiting != games.rend()) {
    record = scored_as(*waiting, record);
  } else {
    record.number = next_number(games);
    record.date = log.date.value_or(today());
    ask_about_repeat(games, record, log.consent);
  }
  if (log.date) record.date = log.date;
  store::save_record(change, record);
  session.commit({fmt::format("SAINTS game {}: {}", record.number, views::summary_of(record)), was});
  views::Receipt receipt = views::receipt_of(session.event().name, record, std::move(notes));
  if (!was.empty()) receipt.lines.push_back("Was: " + was);
  return receipt;
}

views::Receipt remove_saints_game(const Workspace& workspace, int number) {
  Session session = Session::to_change(workspace, Wanted::any);
  const Record game = game_among(session, games_of(session), number, suggest("saints results").with("games"));
  store::erase_record(session.change(), game);
  return conclude_removal(session, fmt::format("SAINTS game {}", number), views::summary_of(game));
}

views::Leaderboard saints_results(const Workspace& workspace, NameStyle names) {
  Session session = Session::to_read(workspace, Wanted::any);
  return views::leaderboard_of(session.event().name, with_names(names, games_of(session)));
}

}  // namespace steward::app
