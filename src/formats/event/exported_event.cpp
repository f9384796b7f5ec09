#include "formats/event/exported_event.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/json_parser.hpp"
#include "rules/commission/setup.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/event/match_row.hpp"
#include "tournament/operations/audit.hpp"
#include "tournament/operations/settings.hpp"

namespace steward::formats {
namespace {

using namespace tournament;

constexpr int any_number = std::numeric_limits<int>::max() / 2;
constexpr const char* export_again = "export the event again, and import that file unchanged";

// Returns the text under `key` exactly as it is written, or "" if the key is missing.
std::string text_at(const Yaml& node, std::string_view key) {
  const Yaml* text = node.find(key);
  return text == nullptr ? "" : text->as_text();
}

std::optional<Seed> seed_at(const Yaml& node) {
  const Yaml* seed = node.find("seed");
  return seed == nullptr ? std::nullopt : std::optional(seed->as_seed());
}

Date date_in(const Yaml& node) {
  return blaming(node, [&] { return parse_date(node.as_text()); });
}

Plan plan_in(const Yaml& node, events::EventGame game) {
  Plan plan{.format = node.required("format").as(revival::format_names),
            .system = node.required("system").as(systems),
            .rounds = node.int_at("chosen_rounds", 1, limits::rounds),
            .cut = node.int_at("cut", 2, limits::players),
            .third_place = node.required("third_place").as_bool(),
            .cycles = node.required("cycles").as_int(1, limits::rounds),
            .pools = node.int_at("pools", 2, most_pools),
            .consolation = node.required("consolation").as_bool(),
            .game = game,
            .table_size = node.int_at("chosen_table_size", 1, limits::players),
            .first_table = node.int_at("first_table", 1, highest_first_table)};
  if (plan.cut) plan.cut_system = node.required("cut_system").as(systems);
  const bool fits_game = plan.is_head_to_head() ? match_systems.find(systems[plan.system]) &&
                                                      cut_systems.find(systems[plan.cut_system])
                                                : plan.system == System::tables && !plan.pools &&
                                                      (!plan.cut || plan.cut_system == System::final_table);
  if (!fits_game && !plan.is_log())
    throw node.fault(fmt::format("this plan does not suit {}", plan.game_traits().title), export_again);
  return plan;
}

RecordedDeal deal_in(const Yaml& node, const Event& event, int seats) {
  RecordedDeal deal{seed_at(node),
                    text_at(node, "fingerprint"),
                    text_at(node, "catalog"),
                    node.required("invented").as_bool(),
                    text_at(node, "rules"),
                    text_at(node, "stacks"),
                    node.int_at("moves", 0, any_number),
                    node.int_at("hints", 0, any_number),
                    node.int_at("undos", 0, any_number)};
  if (!event.is_log()) throw node.fault("only a game in a log has a deal", export_again);
  // Only the rules of The Great Commission are checked, as only they are parsed again to describe the deal.
  for (const std::string_view rule : split(deal.rules, ' ')) {
    if (!rule.empty() && event.game() == events::EventGame::commission)
      blaming(node, [&] { HouseRules().set(rule); });
  }
  for (const Yaml& hand : node.items_at("hands")) {
    deal.hands[hand.required("seat").as_int(1, seats) - 1] = {text_at(hand, "role"), text_at(hand, "colour"),
                                                              text_at(hand, "cards"), text_at(hand, "leader"),
                                                              text_at(hand, "location")};
  }
  return deal;
}

class ExportReader {
 public:
  explicit ExportReader(const Yaml& root) : root_(root) {}

  ExportedEvent read() && {
    read_settings();
    read_players();
    const Directory directory(event_);
    for (const Yaml& node : root_.items_at("rounds")) read_round(node);
    for (const Yaml& node : root_.items_at("matches")) blaming(node, [&] { read_match(node, directory); });
    for (const Yaml& node : root_.items_at("sheets")) read_sheet(node);
    for (const auto& [position, penalty] : penalties_) event_.penalties.push_back(penalty);
    return {std::move(event_), std::move(attachments_)};
  }

 private:
  void read_settings() {
    const events::EventGame game = root_.required("game").as(events::event_games);
    const auto divisions = mapped(root_.required("divisions").items(), [&](const Yaml& node) {
      return DivisionEntry{node.required("name").as_name(), plan_in(node, game)};
    });
    const auto is_log = [](const DivisionEntry& division) { return division.plan.is_log(); };
    if (divisions.empty() || (divisions.size() > 1 && std::ranges::any_of(divisions, is_log)))
      throw root_.required("divisions")
          .fault("an event has at least one division, and a log has exactly one", export_again);
    event_ = blaming(root_.required("divisions"), [&] {
      return new_event(root_.required("event").as_name(), root_.required("seed").as_seed(), {}, divisions);
    });
    event_.finished = root_.required("finished").as_bool();
    event_.date = date_in(root_.required("date"));
    event_.in_season = root_.bool_at("season").value_or(true);
    event_.rules = root_.rules_at("rules");
    event_.sheet = {text_at(root_, "sign_up_file"), text_at(root_, "sign_up_encoding")};
    for (Division& division : event_.divisions) {
      if (const Yaml* end =
              root_.required("divisions").items()[number(division.id) - 1].find("clock_ends_at"))
        division.time_up = Instant{static_cast<std::int64_t>(number(end->as_seed()))};
    }
  }

  DivisionId division_at(const Yaml& node) const {
    const Yaml& name = node.required("division");
    const auto found = std::ranges::find(event_.divisions, name.as_name(), &Division::name);
    if (found == event_.divisions.end())
      throw name.fault(name.text + " is not under `divisions`", "spell the name alike in both places");
    return found->id;
  }

  // Reads the players. A gap in their numbers, left by an entry that was taken out of the file, counts as a
  // removed player.
  void read_players() {
    std::map<int, Player> players;
    const auto number_at = [&](const Yaml& node) {
      const int number = node.required("number").as_int(1, limits::players);
      if (players.contains(number))
        throw node.fault(fmt::format("two players have the number {}", number), export_again);
      return number;
    };
    for (const Yaml& node : root_.items_at("removed_players")) {
      const int number = number_at(node);
      players[number] = removed_player(PlayerId{number}, division_at(node));
    }
    for (const Yaml& node : root_.items_at("players")) {
      const int number = number_at(node);
      players[number] = player_in(node, PlayerId{number});
    }
    for (int number = 1; !players.empty() && number <= players.rbegin()->first; ++number)
      event_.enter(players.contains(number) ? players[number]
                                            : removed_player(PlayerId{number}, DivisionId{1}));
  }

  Player player_in(const Yaml& node, PlayerId id) {
    Player player{.id = id,
                  .name = node.required("name").as_name(),
                  .division = division_at(node),
                  .active = node.required("active").as_bool(),
                  .group = node.name_at("group").value_or(""),
                  .fixed_table = node.int_at("table", 1, most_tables),
                  .seed = node.int_at("bracket_seed", 1, limits::players),
                  .chosen_seed = node.int_at("chosen_seed", 1, limits::players),
                  .pool = blaming(node, [&] { return parse_pool(text_at(node, "pool")); }),
                  .annulled = node.required("annulled").as_bool(),
                  .attendance = node.required("attendance").as(attendances)};
    player.deck_refused = node.bool_at("deck_refused").value_or(false);
    if (const auto other = node.int_at("in_place_of", 1, limits::players))
      player.in_place_of = PlayerId{*other};
    if (player.pool > event_[player.division].plan.pools)
      throw node.fault(player.name + " is in a pool that the plan lacks", export_again);
    if (player.is_removed())
      throw node.fault("a removed player belongs under `removed_players`", export_again);
    for (const Yaml& one : node.items_at("arrangements"))
      player.arrangements[one.required("round").as_int(1, limits::rounds)] =
          one.required("kind").as(arrangements);
    for (const Yaml& one : node.items_at("penalties")) {
      penalties_.emplace(one.required("number").as_int(1, any_number),
                         Penalty{id, one.required("round").as_int(0, limits::rounds),
                                 one.required("kind").as(penalty_kinds), text_at(one, "reason")});
    }
    if (const Yaml* deck = node.find("deck")) {
      attachments_.decks[id] = {
          text_at(*deck, "file"),   text_at(*deck, "list"),
          text_at(*deck, "cards"),  deck->required("verdict").as(revival::deck_verdicts),
          text_at(*deck, "waiver"), text_at(*deck, "catalog")};
    }
    return player;
  }

  TablePlan tables_in(const Yaml& node) const {
    PerPlayer<bool> is_seated(event_);
    const auto seated = [&](const Yaml& one) {
      const PlayerId player{one.as_int(1, static_cast<int>(event_.players.size()))};
      if (is_seated[player]) throw one.fault("a planned round seats this player twice", export_again);
      is_seated[player] = true;
      return player;
    };
    TablePlan tables = mapped(node.items(), [&](const Yaml& table) { return mapped(table.items(), seated); });
    if (tables.empty() || std::ranges::any_of(tables, [](const auto& table) { return table.empty(); }))
      throw node.fault("a planned round or table is empty", export_again);
    return tables;
  }

  void read_round(const Yaml& node) {
    Division& division = event_[division_at(node)];
    const int number =
        node.required("round").as_int(1, event_.is_log() ? limits::games_in_a_log : limits::rounds);
    if (number != division.rounds_paired() + 1)
      throw node.fault(fmt::format("round {} is out of order", number), export_again);
    Round round{.number = number,
                .stage = node.required("stage").as(systems),
                .attempt = node.required("attempt").as_int(0, any_number),
                .seed = seed_at(node),
                .cards = node.int_at("cards", 1, events::most_game_points)};
    if (const Yaml* date = node.find("date")) round.date = date_in(*date);
    for (const Yaml& later : node.items_at("later_rounds")) round.later_rounds.push_back(tables_in(later));
    division.rounds.push_back(std::move(round));
  }

  MatchId id_at(const Yaml& node) const {
    const DivisionId division = division_at(node);
    const Yaml& round = node.required("round");
    if (round.as_int(1, any_number) > event_[division].rounds_paired())
      throw round.fault("this round is not under `rounds`", export_again);
    return {division, round.as_int(1, any_number), node.required("slot").as_int(0, any_number)};
  }

  void read_match(const Yaml& node, const Directory& directory) {
    const MatchId id = id_at(node);
    Round& round = event_[id.division].rounds[id.round - 1];
    Match match{.slot = id.slot,
                .kind = node.required("kind").as(match_kinds),
                .table = node.int_at("table", 1, most_tables),
                .reason = node.required("reason_kind").as(reasons)};
    if (match.reason == Reason::pairing_aims) match.explanation = text_at(node, "reason");
    if (const Yaml* part = node.find("bracket")) match.part = part->as(part_names);
    for (const Yaml& name : node.required("players").items()) {
      const auto player = directory.named(name.as_name());
      if (!player)
        throw name.fault(name.text + " is not under `players`", "spell the name alike in both places");
      match.seats.add(*player);
    }
    const events::GameTraits& game = event_.game_traits();
    const Yaml* result = node.find("result");
    const bool is_whole = match.is_bye()
                              ? game.has_byes && match.seats.size() == 1 && result != nullptr
                              : game.can_seat(match.seats.size()) && (match.table || event_.is_log());
    if (!is_whole || (event_.is_log() && (match.kind != MatchKind::match || id.slot != 0)))
      throw node.fault(fmt::format("this is not a whole {} of {}", game.noun, game.title), export_again);
    if (!round.matches.empty() && round.matches.back().slot >= id.slot)
      throw node.fault("this match is out of order", export_again);

    if (result != nullptr) {
      const Source source = result->required("source").as(sources);
      match.result = game.is_head_to_head() ? Result(match_result_in(*result, match, directory), source)
                                            : Result(checked(table_result_in(*result, match), event_.game(),
                                                             match.seats.size(), round.cards),
                                                     source);
    }
    if (const Yaml* deal = node.find("deal"))
      attachments_.deals[id] = deal_in(*deal, event_, match.seats.size());
    round.matches.push_back(std::move(match));
  }

  static MatchResult match_result_in(const Yaml& node, const Match& match, const Directory& directory) {
    const auto games = mapped(node.required("score").items(),
                              [](const Yaml& one) { return one.as_int(0, events::most_game_points); });
    if (games.size() != 3)
      throw node.fault("a score has three numbers", "give the games won by each side, and then those drawn");
    MatchResult result{{games[0], games[1], games[2]}, node.required("outcome").as(outcomes)};
    const auto name = node.name_at("winner");
    const auto winner = name ? directory.named(*name) : std::nullopt;
    const auto side = winner ? match.side_of(*winner) : std::nullopt;
    if (games[0] == games[1]) result.tiebreak = side;
    if (result.winner() != side || name.has_value() != side.has_value() ||
        (match.is_bye() && side != Side::first))
      throw node.fault("the score contradicts the winner", "correct one of them");
    return result;
  }

  TableResult table_result_in(const Yaml& node, const Match& match) const {
    TableResult result{
        mapped(node.items_at("points"),
               [](const Yaml& one) {
                 return one.kind == Yaml::Kind::empty ? 0 : one.as_int(0, events::most_game_points);
               }),
        std::nullopt, node.int_at("ended", 1, commission::rounds_in_a_game),
        node.int_at("spirit", 0, events::most_spirit), node.int_at("world_left", 0, events::most_spirit)};
    if (event_.game_traits().shape != events::ResultShape::points_by_seat)
      result.won = !node.items_at("winners").empty();
    const auto away = mapped(node.items_at("absent"), &Yaml::as_name);
    for (int seat = 0; seat < match.seats.size(); ++seat) {
      if (std::ranges::count(away, event_[match.seats[seat]].name) > 0) result.empty_seats.push_back(seat);
    }
    return result;
  }

  void read_sheet(const Yaml& node) {
    const MatchId id = id_at(node);
    if (event_[id.division].rounds[id.round - 1].in_slot(id.slot) == nullptr)
      throw node.fault("this sheet has no match", export_again);
    attachments_.sheets[id] = text_at(node, "sheet");
  }

  const Yaml& root_;
  Event event_;
  Attachments attachments_;
  std::multimap<int, Penalty> penalties_;  // In the order in which they were given.
};

}  // namespace

bool is_json(const TextFile& file) {
  return trim(file.text).starts_with('{');
}

ExportedEvent read_exported_event(const TextFile& file) {
  const Yaml root = parse_json(file);
  const auto version = root.int_at("export_version", 1, any_number);
  if (!version) {
    throw bad_input("wrong-file", "this JSON is not a whole event as this release exports one",
                    "write it with " + suggest("event export").with("output", "event.json") +
                        "; an older release's JSON left things out, so export again from its database")
        .at(file.at());
  }
  if (version > export_version)
    throw bad_input("wrong-file", "a newer steward exported this event", "upgrade steward").at(file.at());

  ExportedEvent read = ExportReader(root).read();
  require_sound(read.event, file.name);
  for (const Division& division : read.event.divisions) {
    if (!follows_its_plan(read.event, division.id))
      throw bad_input("bad-history", fmt::format("the rounds of {} do not follow its plan", division.name),
                      export_again)
          .at(file.at());
  }
  return read;
}

}  // namespace steward::formats
