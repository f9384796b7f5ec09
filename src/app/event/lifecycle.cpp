#include "app/event/lifecycle.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/event/reception.hpp"
#include "app/event/stored_decks.hpp"
#include "app/event_choice.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/event/exported_event.hpp"
#include "formats/event/results.hpp"
#include "store/event_list.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/reporting.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/past/past_event.hpp"
#include "tournament/past/slips.hpp"
#include "tournament/ranking/doubts.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::app {
namespace {

using namespace tournament;

DivisionEntry parse_division(const std::string& text, Plan plan) {
  const auto parts = split(text, ':');
  if (!plan.is_head_to_head() && parts.size() > 1)
    throw bad_input(
        "bad-plan",
        fmt::format("{} has no format or system to follow a colon", events::game_titles[plan.game]),
        "give the division's name alone");
  for (const std::string_view word : std::span(parts).subspan(1)) {
    if (const auto system = match_systems.find(word)) {
      plan = with_system(plan, *system);
    } else {
      std::vector<std::string_view> choices(revival::format_names.words.begin(),
                                            revival::format_names.words.end());
      choices.insert(choices.end(), match_systems.words.begin(), match_systems.words.end());
      plan.format =
          static_cast<revival::Format>(require_word(choices, word, "what follows the colon in a division"));
    }
  }
  return {std::string(parts.front()), plan};
}

// Returns a sentence that says how many rounds a division will take. Nobody is entered yet, so it gives the
// rounds for three sizes of field.
std::string length_forecast(const Event& event, const Division& division) {
  static constexpr std::array multiples{1, 2, 4};
  const Plan& plan = division.plan;
  const int smallest =
      std::max(traits_of(plan.system).meets_everyone ? 4 * plan.pools.value_or(1) : 8, plan.cut.value_or(0));
  const auto lengths =
      mapped(multiples, [&](int times) { return total_length(plan, event.rules, times * smallest); });
  const std::string subject = event.has_divisions() ? division.name : "It";
  if (plan.has_teams() && !plan.rounds)
    return fmt::format("{} will take at least {} for two teams. With more, each team meets every other.",
                       subject, length_line(lengths.front()));
  if (lengths.front() == lengths.back())
    return fmt::format("{} will take {}.", subject, length_line(lengths.front()));
  return fmt::format("{} will take {} for {} players, {} for {}, and {} for {}.", subject,
                     length_line(lengths[0]), smallest, range_line(lengths[1]), multiples[1] * smallest,
                     range_line(lengths[2]), multiples[2] * smallest);
}

Notices unused_rule_notices(const Event& event, const HouseRules& given) {
  std::vector<std::string> idle;
  for (const auto& [rule, value] : given.chosen()) {
    const Topic topic = describe(rule).topic;
    const bool is_for_matches = topic == Topic::revival ||
                                (topic == Topic::events && rule != Rule::points && rule != Rule::tiebreaks);
    if (!event.is_head_to_head() && is_for_matches) idle.emplace_back(describe(rule).key);
  }
  if (idle.empty()) return {};
  return {fmt::format("Without effect on {}: {}.", events::game_titles[event.game()], and_list(idle))};
}

struct Imported {
  Event event;
  Attachments attachments;
  Diagnostics notes;
  Notices notices;
};

void rename_event(Session& session, const std::string& typed) {
  const std::string name = checked_name(typed, "the event's name");
  if (const auto other = event_named(store::list_events(session.database()), name);
      other && other != session.id()) {
    throw refused("duplicate-event", "there is already an event called " + name, "choose another name");
  }
  session.event().name = name;
}

Notices import_notices(const Event& event) {
  Notices notices;
  if (const auto left = std::ranges::count(event.players, false, &Player::active)) {
    notices.push_back(counted(left, "player is", "players are") +
                      " marked as having left, by the file or by their absence from its last round.");
  }
  for (const Division& division : event.divisions) {
    const Stage& stage = current_stage(division);
    const int whole = stage
                          .length_for({.pools = division.plan.pools}, event.rules,
                                      static_cast<int>(event.active_in(division.id).size()))
                          .most;
    if (!stage.traits.meets_everyone || division.plan.rounds.value_or(whole) >= whole) continue;
    notices.push_back(
        fmt::format("The round robin ends with {}, before everyone has met. To play it out, run ",
                    round_name(event, division.id, *division.plan.rounds)) +
        suggest("undo") + ", and import again with " + option("system", "round-robin").with("cycles", 1) +
        ".");
  }
  return notices;
}

// Reads an exported event, and applies the options of `event import` to it as `event set` would.
Imported from_json(const Scope& scope, const Settings& settings, const formats::TextFile& file) {
  auto [event, attachments] = formats::read_exported_event(file);
  if (settings.name) event.name = checked_name(*settings.name, "the event's name");
  event.seed = scope.seed.value_or(event.seed);
  event.date = settings.date.value_or(event.date);
  change_rules(event, event.rules.with(scope.rules));
  Notices notices;
  for (const Division& division : event.divisions) {
    if (const Plan plan = settings.plan.applied_to(division.plan); plan != division.plan)
      append(notices, change_plan(event, division.id, plan));
  }
  return {std::move(event), std::move(attachments), {}, std::move(notices)};
}

Imported from_rows(const Scope& scope, const Settings& settings, const formats::TableFile& file,
                   Seed fresh_seed, Answers& answers) {
  if (!settings.name)
    throw bad_input("usage", "a spreadsheet does not say what the event is called",
                    "add " + option("name", blank("NAME")));
  PlanChange plan = settings.plan;
  if (!plan.game) plan.game = formats::game_in(file);
  formats::MatchRows read =
      formats::read_match_rows(file, formats::RowsOf::past_event, *plan.game, scope.rules);
  correct_slips(read.rows, answers);
  Event event =
      past_event(*settings.name, scope.seed.value_or(fresh_seed), plan, std::move(read.rows), read.rules);
  event.date = settings.date.value_or(today());
  Notices notices = import_notices(event);
  return {std::move(event), {}, read.notes, std::move(notices)};
}

}  // namespace

views::Receipt start_event(const Scope& scope, const Settings& settings) {
  const Plan plan = settings.plan.applied_to({});
  const auto divisions =
      mapped(settings.new_divisions, [&](const std::string& text) { return parse_division(text, plan); });
  Session session = Session::to_start(scope.workspace,
                                      new_event(settings.name.value(), scope.seed.value(), plan, divisions));
  Event& event = session.event();
  event.rules = scope.rules;
  event.in_season = settings.in_season.value_or(true);
  event.date = settings.date.value_or(today());
  event.catalogs = settings.catalogs.value_or(event.catalogs);
  Notices notices = unused_rule_notices(event, scope.rules);
  for (const store::EventEntry& other : store::list_events(session.database())) {
    if (other.finished || other.is_log) continue;
    notices.push_back(other.name + " is unfinished too, so commands now need " + option("event", event.name) +
                      ".");
    break;
  }
  views::Receipt receipt = conclude(session, {"Started " + settings_line(event)}, notices);
  for (const Division& division : event.divisions) receipt.lines.push_back(length_forecast(event, division));
  return with_seed(std::move(receipt), event);
}

views::Receipt import_event(const Scope& scope, const Settings& settings, const formats::TablePath& source,
                            Seed fresh_seed) {
  const formats::TableFile file = formats::read_table_file(source);
  Answers answers(scope.consent);
  Imported read = formats::is_json(file) ? from_json(scope, settings, file)
                                         : from_rows(scope, settings, file, fresh_seed, answers);
  Session session = Session::to_start(scope.workspace, std::move(read.event));
  session.attachments() = std::move(read.attachments);
  session.event().in_season = settings.in_season.value_or(session.event().in_season);
  const Event& event = session.event();
  const auto matches = std::ssize(all_matches(event));
  Registrar registrar(session.event());
  for (const auto& [player, name] : identify_newcomers(session, answers, file.at())) {
    if (!formats::is_json(file) && !registrar.directory().named(name)) registrar.rename(player, name);
  }
  views::Receipt receipt = conclude(
      session,
      {fmt::format("Imported {}: {}, {}{}", settings_line(event),
                   counted(std::ssize(event.entered()), "player"),
                   event.is_head_to_head() ? counted(matches, "match", "matches") : counted(matches, "game"),
                   event.finished ? "; finished" : "")},
      read.notices);
  receipt.diagnostics = read.notes;
  return with_seed(std::move(receipt), event);
}

views::Receipt change_settings(const Scope& scope, const Settings& settings) {
  Session session = Session::to_change_any(scope.workspace);
  Event& event = session.event();
  const auto described = [&] {
    return settings_line(event) + (settings.date ? " on " + to_string(event.date) : "") +
           (scope.seed ? fmt::format(", with --seed {}", number(event.seed)) : "") +
           (settings.catalogs && !event.catalogs.empty() ? ", with the catalog " + and_list(event.catalogs)
                                                         : "");
  };
  const std::string was = described();
  event.in_season = settings.in_season.value_or(event.in_season);
  event.catalogs = settings.catalogs.value_or(event.catalogs);

  event.seed = scope.seed.value_or(event.seed);
  event.date = settings.date.value_or(event.date);
  change_rules(event, event.rules.with(scope.rules));
  for (const std::string& text : settings.new_divisions)
    add_division(event, parse_division(text, event.divisions.front().plan));
  const auto only = division_if_named(event, settings.only_division);
  if (only && settings.plan.game)
    throw bad_input("bad-plan", "all divisions play one game",
                    "leave out " + option("division") + ", or start another event");
  if (settings.name && only) rename_division(event, *only, *settings.name);
  if (settings.name && !only) rename_event(session, *settings.name);
  Notices notices;
  for (const Division& division : event.divisions) {
    if (!only || division.id == only)
      append(notices, change_plan(event, division.id, settings.plan.applied_to(division.plan)));
  }
  append(notices, unused_rule_notices(event, scope.rules));
  append(notices, check_decks_again(session));
  return conclude(session, {"Set " + described(), was}, notices);
}

views::Receipt finish_event(const Scope& scope) {
  Session session = Session::to_change_any(scope.workspace);
  const Notices notices = finish(session.event(), scope.consent);
  const Diagnostics in_doubt = doubts(session.event());
  views::Receipt receipt = conclude(session, {"Finished " + session.event().name}, notices);
  for (Diagnostic doubt : in_doubt) {
    if (session.must_be_named()) doubt.fix.set_event(receipt.event);
    receipt.diagnostics.add(std::move(doubt));
  }
  return receipt;
}

views::Receipt reopen_event(const Scope& scope) {
  Session session = Session::to_reopen(scope.workspace);
  session.event().finished = false;
  return conclude(session, {"Reopened " + session.event().name}, {});
}

}  // namespace steward::app
