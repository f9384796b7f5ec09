// Random commands against a real database, for every kind of stage. The model is the stack of states that
// undo must walk back through. On the way, no final certificate may contradict the results.
#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "app/event/entries.hpp"
#include "app/event/history.hpp"
#include "app/event/lifecycle.hpp"
#include "app/event/maintenance.hpp"
#include "app/event/names.hpp"
#include "app/event/players.hpp"
#include "app/event/results.hpp"
#include "app/event/rounds.hpp"
#include "app/event/seeds.hpp"
#include "app/records/logs.hpp"
#include "base/as_typed.hpp"
#include "base/error.hpp"
#include "base/prose.hpp"
#include "formats/tables/csv.hpp"
#include "formats/text_file.hpp"
#include "support/scratch.hpp"
#include "tournament/operations/audit.hpp"
#include "tournament/operations/penalties.hpp"
#include "tournament/ranking/doubts.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/event/export.hpp"
#include "views/print/event_pages.hpp"

namespace steward::app {
namespace {

using namespace tournament;

const std::vector<PlanChange> plans{
    {},
    {.cut = 5, .third_place = true},
    {.cut = 4, .cut_system = CutSystem::double_elimination, .consolation = true},
    {.system = System::round_robin},
    {.system = System::round_robin, .cut = 2, .cycles = 2},
    {.pools = 2},
    {.cut = 3, .pools = 2, .consolation = true},
    {.cut = 6, .cycles = 2, .pools = 3, .cut_system = CutSystem::double_elimination},
    {.system = System::knockout, .third_place = true},
    {.system = System::knockout, .consolation = true},
    {.system = System::knockout, .third_place = true, .consolation = true},
    {.system = System::double_elimination},
    {.cut = 4, .game = events::EventGame::saints},
    {.rounds = 4, .game = events::EventGame::commission, .table_size = 3},
    {.game = events::EventGame::timeline},
    {.format = revival::Format::competitive, .rounds = 2, .cut = 4},
    {.rounds = 1, .cut = 2},
    {.system = System::round_robin, .rounds = 3, .cut = 4},
    {.system = System::teams},
    {.system = System::teams, .cycles = 2},
};

const std::vector<std::string> house_rules{
    "best-of=1",        "best-of=3",      "best-of=5",          "points=2,1,0",   "final-reset=false",
    "final-reset=true", "rest-round=win", "rest-round=nothing", "tiebreaks=none", "max-copies=2"};

// Every row of the export, without the source of a result and the numbers of the players, which an import
// gives anew.
std::string exported_rows(const Event& event) {
  const Table table = render(views::Export{event}, views::AsTable{});
  std::vector<std::string> rows;
  for (const Table::Row& row : table.rows()) {
    std::string& text = rows.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i)
      text += table.headings()[i].text == "source" || table.headings()[i].text.starts_with("number")
                  ? ""
                  : row[i].text + ',';
  }
  std::ranges::sort(rows);
  return join(rows, "\n");
}

// Returns each division's players with their points, best first. An export leaves out those who never came.
std::map<std::string, std::vector<std::pair<std::string, int>>> places_in(const Event& event,
                                                                          const Event& other) {
  const Directory there(other);
  std::map<std::string, std::vector<std::pair<std::string, int>>> places;
  for (const Division& division : event.divisions) {
    for (const Standing& row : standings(event, division.id)) {
      if (there.named(event[row.player].name))
        places[division.name].emplace_back(event[row.player].name, row.tally.points());
    }
  }
  return places;
}

// Those who were ever dropped count as having left, as their match may have gone by.
void expect_two_losses(const Event& event, const Division& division, const std::set<PlayerId>& leavers) {
  const Stage& stage = stage_for(System::double_elimination);
  if (&current_stage(division) != &stage || division.rounds.empty()) return;
  std::map<PlayerId, int> losses;
  for (const Round& round : rounds_of(division, stage)) {
    for (const Match& match : round.matches) {
      for (const PlayerId player : match.part == Part::consolation ? Seats() : match.seats)
        losses[player] += !match.winner() ? 2 : match.winner() == player ? 0 : 1;
    }
  }
  const std::vector<Standing> table = standings(event, division.id);
  // A disqualification moves the players behind it up.
  if (!table.back().is_ranked()) return;
  losses.erase(table.front().player);
  const auto lost_the_only_final =
      event.rules.is_on(Rule::final_reset) ? std::nullopt : std::optional(table.at(1).player);
  for (const auto& [player, count] : losses)
    EXPECT_TRUE(count >= 2 || leavers.contains(player) || player == lost_the_only_final)
        << event[player].name;
}

// Nobody who is still there missed the cut with more points than someone who made it.
void expect_an_earned_cut(const Event& event, const Division& division) {
  const std::vector<PlayerId> cut = in_the_cut(division);
  if (cut.empty() || division.plan.pools) return;
  const std::vector<Standing> rows = standings(event, division.id);
  const auto made_it = [&](const Standing& row) { return std::ranges::count(cut, row.player) > 0; };
  const auto gave_up_place = [&](PlayerId player) {
    return std::ranges::count(event.players, player, &Player::in_place_of) > 0;
  };
  for (const Standing& in : rows) {
    for (const Standing& out : rows) {
      if (!made_it(in) || made_it(out) || !event[out.player].active || in.beat_everyone ||
          event[in.player].in_place_of || gave_up_place(out.player) || event.is_disqualified(in.player))
        continue;
      EXPECT_GE(in.tally.points(), out.tally.points())
          << event[out.player].name << " should have made the cut";
    }
  }
}

// Without a bracket the first has the most points, and with one the first won the last match that they played
// in it.
void expect_an_earned_first_place(const Event& event, const Division& division,
                                  const std::vector<Standing>& rows) {
  const Standing& first = rows.front();
  if (!is_eliminating(division)) {
    for (const Standing& row : rows) {
      if (event[row.player].pool != event[first.player].pool || first.beat_everyone ||
          event.is_disqualified(row.player))
        continue;
      EXPECT_GE(first.tally.points(), row.tally.points()) << event[row.player].name;
    }
    return;
  }
  if (!event.is_head_to_head() || phase_of(event, division.id) != Phase::complete) return;
  std::optional<Match> final;
  for (const Round& round : rounds_of(division, current_stage(division))) {
    for (const Match& match : round.matches) {
      if (match.kind != MatchKind::third_place && (match.part == Part::main || match.part == Part::final))
        final = match;
    }
  }
  if (final && final->winner() && !final->is_bye() && event[*final->winner()].active &&
      (final->part == Part::final || &current_stage(division) == &stage_for(System::knockout))) {
    EXPECT_EQ(first.player, final->winner());
  }
}

void check_certificates(const Event& event) {
  for (const Division& division : event.divisions) {
    const views::Standings table = views::standings_of(event, division.id);
    for (const Standing& row : table.sections.front().rows) {
      if (!event.is_disqualified(row.player)) continue;
      EXPECT_FALSE(row.is_ranked());
      EXPECT_TRUE(views::certificates(table, {.only = event[row.player].name}).empty());
    }
    const views::Pages pages = views::certificates(table, {.top = 1});
    if (pages.empty() || pages.front().markup.find("Provisional") != std::string::npos) continue;
    EXPECT_TRUE(open_matches(event, division.id).empty());
    if (division.plan.has_teams()) continue;
    expect_an_earned_cut(event, division);
    expect_an_earned_first_place(event, division, table.sections.front().rows);
  }
}

Scope imported_copy(const Scope& scope, const std::string& text, const Settings& settings,
                    std::optional<Seed> seed) {
  const std::string file = scope.workspace.database + ".export";
  formats::write_text(file, text);
  std::filesystem::remove(file + ".db");
  Scope copy{.workspace = {file + ".db", {}}, .seed = seed};
  import_event(copy, settings, {file});
  return copy;
}

// Each database numbers its own people.
Event without_people(Event event) {
  for (Player& player : event.players) player.identity = {};
  return event;
}

void expect_json_to_import_whole(const Scope& scope) {
  const views::Export whole = export_event(scope, Names::keep);
  const views::Export copy = export_event(imported_copy(scope, views::as_json(whole), {}, {}), Names::keep);
  EXPECT_TRUE(without_people(copy.event) == without_people(whole.event));
  EXPECT_TRUE(copy.attachments == whole.attachments);
}

void expect_csv_to_import_with_its_plan(const Scope& scope) {
  const views::Export whole = export_event(scope, Names::keep);
  const Event& event = whole.event;
  if (event.rounds_paired() == 0) return;
  const Event copy = read_event(imported_copy(scope, formats::write_csv(render(whole, views::AsTable{})),
                                              {.name = "Copy"}, event.seed));
  EXPECT_EQ(exported_rows(copy), exported_rows(event));
  EXPECT_EQ(places_in(copy, event), places_in(event, copy));
  EXPECT_TRUE(copy.rules == event.rules);
  for (const Division& division : copy.divisions) {
    const DivisionId original = find_division(event, division.name);
    // A spreadsheet does not say who sat out round 1, and they count towards the number of Swiss rounds.
    if (division.plan.system == System::swiss && !division.plan.rounds) continue;
    EXPECT_EQ(total_length(copy, division.id), total_length(event, original)) << division.name;
  }
}

Result random_result(Random& random, events::EventGame game, int seats) {
  const events::ResultShape shape = events::traits_of(game).shape;
  if (shape == events::ResultShape::games_won) {
    return random.pick(std::vector<MatchResult>{{{2, 0}},
                                                {{0, 2}},
                                                {{2, 1}},
                                                {{1, 2}},
                                                {{2, 0}},
                                                {{0, 2}},
                                                {{1, 1, 1}},
                                                MatchResult::agreed_draw(),
                                                MatchResult::both_absent(),
                                                MatchResult::forfeit_by(Side::first)});
  }
  if (shape == events::ResultShape::shared_outcome)
    return TableResult{
        .won = random.below(2) == 0, .ended = 7, .spirit = seats + static_cast<int>(random.below(9))};
  TableResult result;
  for (; seats > 0; --seats) result.points.push_back(static_cast<int>(random.below(5)));
  return result;
}

class Organiser {
 public:
  Organiser(Seed seed, const std::string& database) : random_(seed), scope_{{database, "Day"}, {}, seed} {
    if (chance(3)) scope_.rules.set("rest-round", chance(2) ? "win" : "nothing");
    const PlanChange& plan = plans[number(seed) % plans.size()];
    if (plan.system == System::teams) teams_ = 2 + static_cast<int>(number(seed) / plans.size());
    if (!plan.game && chance(3)) scope_.rules.set("tiebreaks=head-to-head,sonneborn-berger,gw");
    start_event(scope_, {.name = "Day",
                         .plan = plan,
                         .new_divisions = {
                             "A", std::array{"B", "B:round-robin", "B:knockout"}[plan.game ? 0 : below(3)]}});
    scope_.seed.reset();
    scope_.rules = {};
    for (int i = 4 + 6 * plan.pools.value_or(0) + below(26); i > 0; --i) add();
    states_ = {state()};
  }

  // The plan can change most freely before round 1, which the random commands soon leave behind.
  void change_plans_early() {
    attempt([&] { arrange_round(scope_, anyone(), {}, Arrangement::awarded_bye); });
    attempt([&] { arrange_round(scope_, anyone(), {}, Arrangement::sits_out); });
    attempt([&] { change_plan(); });
  }

  void step() {
    if (states_.size() > 1 && chance(9)) return take_back();
    attempt([&] { act(); });
  }

  void play_to_the_end() {
    const auto keep = [&](const auto&) {
      if (const Event now = state(); now != states_.back()) states_.push_back(now);
    };
    keep(reopen_event(scope_));
    for (const DivisionId id : {DivisionId{1}, DivisionId{2}}) {
      for (;;) {
        for (const MatchId open : open_matches(states_.back(), id)) keep(report_without_fuss(open));
        if (phase_of(states_.back(), id) != Phase::ready || obstacle_to_pairing(states_.back(), id)) break;
        const bool was_eliminating = is_eliminating(states_.back()[id]);
        Scope without_outsiders = scope_;
        without_outsiders.consent = Consent::to_everything();
        keep(pair_round(without_outsiders, states_.back()[id].name));
        if (!was_eliminating && is_eliminating(states_.back()[id])) judge_the_cut(id);
        if (was_eliminating && chance(4)) send_in_a_substitute(id);
      }
      expect_two_losses(states_.back(), states_.back()[id], leavers_);
    }
    ASSERT_EQ(audit(states_.back()), std::vector<std::string>{});
    check_certificates(states_.back());
    attempt([&] { ask(finish_event); });
  }

  // Late corrections are what most often leave a cut behind.
  void correct_the_first_rounds() {
    for (int i = 0; i < 6; ++i) attempt([&] { correct_a_result(1 + below(2), {Overwriting::Correct::yes}); });
    attempt([&] { ask(finish_event); });
  }

  void export_and_import() {
    expect_json_to_import_whole(scope_);
    expect_csv_to_import_with_its_plan(scope_);
  }

  void take_everything_back() {
    while (states_.size() > 1 && !::testing::Test::HasFailure()) take_back();
  }

  int refusals = 0;
  int most_rounds = 0;

 private:
  int below(int bound) { return static_cast<int>(random_.below(bound)); }
  bool chance(int one_in) { return below(one_in) == 0; }
  Event state() const { return read_event(scope_); }
  std::string anyone() { return std::to_string(1 + below(entered_)); }
  Results results() { return chance(2) ? Results::keep : Results::discard; }
  Overwriting overwriting() {
    return {chance(2) ? Overwriting::Correct::yes : Overwriting::Correct::no, results()};
  }
  std::optional<std::string> division() {
    return chance(2) ? std::nullopt : std::optional(chance(2) ? "A" : "B");
  }

  void attempt(const std::function<void()>& command) {
    const std::string file = testing::bytes_of(scope_.workspace.database);
    try {
      command();
    } catch (const Error& refusal) {
      ++refusals;
      ASSERT_EQ(refusal.cause().code.find("database"), std::string::npos) << refusal.what();
      ASSERT_TRUE(testing::bytes_of(scope_.workspace.database) == file)
          << "changed although refused: " << refusal.what();
      return try_ways_out(refusal);
    }
    const Event now = state();
    ASSERT_EQ(audit(now), std::vector<std::string>{});
    for (const Division& division : now.divisions) ASSERT_TRUE(follows_its_plan(now, division.id));
    const PerPlayer<bool> seated = ever_seated(now);
    const auto is_ranked = [&](const Player& player) {
      return player.has_come() && (player.active || seated[player.id]);
    };
    ASSERT_EQ(standings(now, DivisionId{1}).size() + standings(now, DivisionId{2}).size(),
              static_cast<std::size_t>(std::ranges::count_if(now.players, is_ranked)));
    check_certificates(now);
    if (now != states_.back()) states_.push_back(now);
    for (const Player& player : now.players) {
      if (!player.active) leavers_.insert(player.id);
    }
    for (const Penalty& penalty : now.penalties)
      ASSERT_TRUE(penalty.kind != PenaltyKind::disqualification || !now[penalty.player].active);
    most_rounds = std::max(most_rounds, now.rounds_paired());
  }

  // Each must work on a copy of the database.
  void try_ways_out(const Error& question) {
    for (const Suggestion& way : question.cause().fix.ways_out()) {
      Scope copy = scope_;
      copy.workspace.database += ".copy";
      formats::write_bytes(copy.workspace.database, testing::bytes_of(scope_.workspace.database));
      copy.consent = Consent::to_everything();
      EXPECT_NO_THROW(is_go_on(way) ? asked_(copy) : follow(way, copy))
          << question.what() << ": " << way.purpose;
    }
  }

  static void follow(const Suggestion& way, const Scope& scope) {
    const auto value_of = [&](std::string_view name) -> std::optional<std::string> {
      const auto found = std::ranges::find(way.options, name, &Suggestion::Option::name);
      return found == way.options.end() ? std::nullopt : std::optional(found->value.value_or("").text);
    };
    if (way.command == "player sit-out") {
      arrange_round(scope, way.arguments.front().text, {}, std::nullopt);
    } else if (way.command == "player set") {
      change_players(scope, {way.arguments.front().text}, {.group = value_of("group")});
    } else if (way.command == "event set") {
      change_settings(scope, {.plan = {.rounds = parse_int(value_of("rounds").value())},
                              .only_division = value_of("division")});
    } else if (!value_of("redo")) {
      pair_round(scope, value_of("division"));
    } else {
      redo_round(scope, {value_of("division"), parse_int(value_of("round").value_or(""))},
                 value_of("discard") ? Results::discard : Results::keep);
    }
  }

  // For a command that may ask, so that it can be run again with an answer.
  void ask(std::function<void(const Scope&)> command) {
    asked_ = std::move(command);
    asked_(scope_);
  }

  void change_plan() {
    const std::vector<PlanChange> changes{
        {.rounds = below(6)},
        {.system = random_.pick(
             std::vector{System::swiss, System::round_robin, System::knockout, System::double_elimination})},
        {.game = random_.pick(events::event_games.values())},
        {.cut = 2 * below(3)},
        {.pools = below(3)},
        {.first_table = 2 * below(4)},
        {.format = random_.pick(revival::format_names.values())}};
    const PlanChange& change = random_.pick(changes);
    change_settings(scope_, {.plan = change, .only_division = change.game ? std::nullopt : division()});
  }

  void correct_a_result(int round, Overwriting how) {
    MatchRow claim{.round = round, .result = any_result(3)};
    if (claim.result->is_match()) {
      claim.names = {anyone()};
    } else {
      claim.table = 1 + below(4);
    }
    ask([=](const Scope& scope) { report_result(scope, claim, how); });
  }

  // The random commands seldom come at the moment after a cut, when a judge has the most to decide.
  void judge_the_cut(DivisionId id) {
    Scope judge = scope_;
    judge.consent = Consent::to_everything();
    const Division division = states_.back()[id];
    const auto member = [&] { return std::to_string(number(random_.pick(division.members))); };
    const bool was_earned = !outdated_cut(states_.back(), id);
    for (int i = below(4); i > 0; --i)
      attempt([&] { swap_players(judge, member(), member(), Results::keep); });
    if (chance(2))
      attempt(
          [&] { change_settings(judge, {.plan = {.consolation = true}, .only_division = division.name}); });
    EXPECT_EQ(!outdated_cut(states_.back(), id), was_earned);
  }

  void send_in_a_substitute(DivisionId id) {
    const Division division = states_.back()[id];
    const std::string leaver = std::to_string(number(random_.pick(division.rounds.back().matches).seats[0]));
    attempt([&] { drop_players(scope_, {leaver}, TheirMatches::keep); });
    const PlayerId substitute = random_.pick(division.members);
    // A substitute takes over a seat, but not the losses that led to it.
    leavers_.insert(substitute);
    attempt([&] {
      ask([leaver, other = std::to_string(number(substitute))](const Scope& scope) {
        swap_players(scope, leaver, other, Results::keep);
      });
    });
  }

  void change_a_rule() {
    Scope with_rule = scope_;
    with_rule.rules.set(random_.pick(house_rules));
    change_settings(with_rule, {});
  }

  void take_back() {
    undo(scope_.workspace);
    states_.pop_back();
    ASSERT_TRUE(state() == states_.back()) << "undo did not restore the state before";
  }

  std::string any_group() {
    if (teams_ == 0) return chance(3) ? "Siblings" : "";
    return chance(20) ? "" : "Team " + std::to_string(below(teams_));
  }

  void add() {
    const Details details{chance(2) ? "A" : "B", any_group(), chance(8) ? 1 + below(6) : 0};
    add_players(
        scope_, catalogs_, {"P" + std::to_string(++entered_)}, {},
        {.defaults = details, .arrival = chance(4) ? Arrival::from_next_round : Arrival::seat_if_possible});
  }

  Result any_result(int seats) {
    Result result = random_result(random_, states_.back().game(), seats);
    if (result.is_match() || !chance(5)) return result;
    TableResult& table = result.as_table();
    table.empty_seats = {below(seats)};
    if (!table.points.empty()) table.points[table.empty_seats.front()] = 0;
    if (seats == 1) table.won.reset();
    return result;
  }

  // A loss for both is in order whatever the penalties are.
  views::Receipt report_without_fuss(MatchId id) {
    const Event& event = states_.back();
    const int games = event.scoring().best_of.awarded();
    const MatchResult win{chance(2) ? Score{games, games - 1} : Score{games - 1, games}};
    const Result of_two = has_penalty(event, id) ? MatchResult::both_absent() : win;
    return report_result(scope_,
                         {.round = id.round,
                          .table = event[id].table,
                          .result = event.is_head_to_head() ? of_two : any_result(event[id].seats.size())},
                         {});
  }

  void pair() {
    Scope scope = scope_;
    if (teams_ > 0 && chance(2)) scope.consent = Consent::to_everything();
    asked_ = [only = division()](const Scope& own) { expect_seated(pair_round(own, only)); };
    asked_(scope);
  }

  void report_open_table() {
    const Event& event = states_.back();
    const auto open = open_matches(event);
    if (open.empty()) return pair();
    const Match& match = event[random_.pick(open)];
    report_result(scope_, {.table = match.table, .result = any_result(match.seats.size())}, {});
  }

  static void expect_seated(const views::Pairings& pairings) {
    const Event& event = pairings.event;
    for (const views::RoundId id : pairings.rounds) {
      const Round& round = views::round_at(event, id);
      const Stage& stage = views::stage_at(event, id);
      if (stage.traits.eliminates || !stage.gives_byes(event, id.division) || event[id.division].plan.pools)
        continue;
      if (std::ranges::any_of(event.players, &Player::annulled)) continue;
      for (const Player& player : event.players) {
        const bool due = player.plays() && player.division == id.division &&
                         player.arranged_for(id.number) != Arrangement::sits_out;
        EXPECT_EQ(std::ranges::count_if(round.matches, [&](const Match& m) { return m.has(player.id); }),
                  due ? 1 : 0)
            << player.name << " in round " << id.number;
      }
    }
  }

  void act() {
    if (!chance(3)) return report_open_table();
    const std::vector<std::function<void()>> actions{
        [&] { add(); },
        [&] { drop_players(scope_, {anyone()}, chance(3) ? TheirMatches::annul : TheirMatches::keep); },
        [&] {
          seed_players(scope_, {anyone(), anyone(), anyone()});
        },
        [&] {
          chance(4) ? cancel_check_ins(scope_, {anyone()})
                    : check_in_players(
                          scope_, chance(2) ? std::vector{anyone(), anyone()} : std::vector<std::string>());
        },
        [&] { remove_players(scope_, {anyone()}); },
        [&] { reinstate_player(scope_, anyone()); },
        [&] { rename_player(scope_, anyone(), "Q" + anyone()); },
        [&] {
          change_players(scope_, {anyone()}, {division(), "Club", below(4)});
        },
        [&] {
          arrange_round(scope_, anyone(), {}, chance(2) ? Arrangement::sits_out : Arrangement::awarded_bye);
        },
        [&] { pair(); },
        [&] {
          const Selection selection{division(), chance(4) ? std::optional(1 + below(3)) : std::nullopt};
          ask([selection, earlier = results()](const Scope& scope) {
            expect_seated(redo_round(scope, selection, earlier));
          });
        },
        [&] {
          ask([a = anyone(), b = anyone(), earlier = results()](const Scope& scope) {
            swap_players(scope, a, b, earlier);
          });
        },
        [&] { seat_player(scope_, anyone(), 1 + below(6)); },
        [&] {
          arrange_round(scope_, anyone(), 1 + below(3),
                        chance(3) ? std::nullopt : std::optional(Arrangement::awarded_bye));
        },
        [&] { change_settings(scope_, {.plan = {.consolation = true}, .only_division = division()}); },
        [&] { set_clock(scope_, 10 * below(3), division()); },
        [&] { correct_a_result(1 + below(5), overwriting()); },
        [&] {
          give_penalty(scope_, anyone(), {}, random_.pick(penalty_kinds.values()), "late", overwriting());
        },
        [&] { take_back_penalty(scope_, anyone(), {}, random_.pick(penalty_kinds.values())); },
        [&] { change_plan(); },
        [&] { change_a_rule(); },
        [&] { chance(2) ? ask(finish_event) : static_cast<void>(reopen_event(scope_)); },
    };
    random_.pick(actions)();
  }

  Random random_;
  Scope scope_;
  Catalogs catalogs_{{}};
  int entered_ = 0;
  int teams_ = 0;
  std::vector<Event> states_;
  std::set<PlayerId> leavers_;
  std::function<void(const Scope&)> asked_;
};

class EventModel : public ::testing::TestWithParam<std::uint64_t> {};

TEST_P(EventModel, SeatsEveryoneOnceRefusesCleanlyExportsWholeAndUndoesExactly) {
  const testing::Scratch folder;
  Organiser organiser(Seed{GetParam()}, folder / "model.db");
  if (GetParam() >= 2 * plans.size()) organiser.change_plans_early();
  for (int step = 1; step <= 200 && !HasFailure(); ++step) {
    organiser.step();
    if (step % 50 == 0) organiser.export_and_import();
  }
  organiser.play_to_the_end();
  organiser.correct_the_first_rounds();
  organiser.export_and_import();
  organiser.take_everything_back();
  EXPECT_GT(organiser.refusals, 0);
  EXPECT_GT(organiser.most_rounds, 0);
}

class LogModel : public ::testing::TestWithParam<events::EventGame> {};

LoggedGame random_game(Random& random, events::EventGame game) {
  const events::GameTraits& traits = events::traits_of(game);
  std::vector<std::string> names{"Ann", "Ben", "Cy", "Di", "Zoë 😀", "null"};
  random.shuffle(names);
  names.resize(std::clamp(1 + static_cast<int>(random.below(4)), traits.fewest_seats, traits.most_seats));
  return {
      .names = names,
      .result = random_result(random, game, static_cast<int>(names.size())),
      .deal = {.seed = Seed{~random.below(9)}, .catalog = "Our \"box\"", .hands = {{0, {.role = "Scribe"}}}}};
}

TEST_P(LogModel, RanksEveryGameExportsWholeAndUndoesExactly) {
  const testing::Scratch folder;
  const Scope scope{.workspace = {folder / "log.db", "Home"}};
  Random random(Seed{7});
  std::vector<views::Export> states;
  for (int step = 0; step < 60; ++step) {
    const int number =
        states.empty() ? 0 : 1 + static_cast<int>(random.below(states.back().event.rounds_paired() + 1));
    LogTerms terms{.date = parse_date("2027-03-0" + std::to_string(1 + random.below(9))),
                   .consent = Consent::to_everything()};
    try {
      switch (states.size() < 3 ? 0 : random.below(8)) {
        case 1: remove_game(scope.workspace, GetParam(), number); break;
        case 2:
          if (!rename_player(scope, "Ann", random.below(2) == 0 ? "Ben" : "Anne").changed) continue;
          break;
        case 3:
          terms.corrects = true;
          terms.number = number;
          [[fallthrough]];
        default: record_game(scope.workspace, GetParam(), random_game(random, GetParam()), terms);
      }
    } catch (const Error& refusal) {
      ASSERT_EQ(refusal.cause().code.find("database"), std::string::npos) << refusal.what();
      continue;
    }
    const Event& log = states.emplace_back(export_event(scope, Names::keep)).event;
    ASSERT_EQ(audit(log), std::vector<std::string>{});
    int seats = 0;
    for (const MatchId id : all_matches(log)) seats += log[id].seats.size();
    for (const Standing& row : standings(log, DivisionId{1})) seats -= row.tally.rounds();
    EXPECT_EQ(seats, 0);
    EXPECT_EQ(standings(log, DivisionId{1}).size(), log.entered().size());
  }
  ASSERT_GT(states.size(), 30U);
  expect_json_to_import_whole(scope);
  expect_csv_to_import_with_its_plan(scope);
  for (; !states.empty(); states.pop_back()) {
    const views::Export now = export_event(scope, Names::keep);
    ASSERT_TRUE(now.event == states.back().event && now.attachments == states.back().attachments);
    undo(scope.workspace);
  }
}

INSTANTIATE_TEST_SUITE_P(Games, LogModel, ::testing::ValuesIn(events::event_games.values()),
                         [](const auto& test) { return std::string(events::event_games[test.param]); });
INSTANTIATE_TEST_SUITE_P(Seeds, EventModel, ::testing::Range<std::uint64_t>(0, 4 * plans.size()));

}  // namespace
}  // namespace steward::app
