#include "app/event/batch.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "app/event/deck_registrar.hpp"
#include "app/event/reception.hpp"
#include "app/event/stored_decks.hpp"
#include "app/event/tables.hpp"
#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/deck_list.hpp"
#include "formats/event/event_file.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/by_hand.hpp"
#include "tournament/operations/chosen_seeds.hpp"
#include "tournament/operations/rounds.hpp"
#include "tournament/past/as_played.hpp"
#include "tournament/ranking/doubts.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::app {
namespace {

using namespace tournament;
using formats::EventFile;

// Returns a new event that has the file's settings, but no players or results.
Event planned_event(const EventFile& file, Seed seed, const Place& place) {
  const Plan plan = blaming(place, [&] { return file.plan.applied_to({}); });
  const auto divisions = mapped(file.divisions, [&](const EventFile::Division& division) {
    return DivisionEntry{division.name,
                         blaming(division.place, [&] { return division.plan.applied_to(plan); })};
  });
  Event event = blaming(place, [&] { return new_event(file.name, seed, plan, divisions); });
  event.date = file.date.value_or(today());
  return event;
}

class Batch {
 public:
  Batch(const EventFile& file, Session& session, const Scope& scope, const BatchOptions& options)
      : file_(file), session_(session), event_(session.event()), scope_(scope), options_(options) {}

  void apply_settings(const Event& planned) {
    const std::string was = settings_line(event_);
    event_.in_season = file_.in_season.value_or(event_.in_season);
    change_rules(event_, event_.rules.with(file_.rules).with(scope_.rules));
    for (std::size_t i = 0; i < planned.divisions.size(); ++i) {
      const Division& wanted = planned.divisions[i];
      const auto same = std::ranges::find(event_.divisions, person_key(wanted.name),
                                          [](const Division& d) { return person_key(d.name); });
      if (same == event_.divisions.end()) {
        add_division(event_, {wanted.name, wanted.plan});
      } else {
        const Plan plan = file_.plan.applied_to(same->plan);
        append(notices_,
               change_plan(event_, same->id,
                           file_.divisions.empty() ? plan : file_.divisions[i].plan.applied_to(plan)));
      }
    }
    if (file_.date && std::exchange(event_.date, *file_.date) != file_.date)
      done_.push_back("dated it " + to_string(event_.date));
    if (session_.is_new() || settings_line(event_) == was) return;
    done_.push_back("set " + settings_line(event_));
    old_values_.push_back(was);
  }

  void enter_players(DeckRegistrar& desk) {
    Registrar registrar(event_);
    std::map<PlayerId, int> lines;
    std::vector<PlayerId> newcomers;
    Answers answers(scope_.consent);
    all_or_none(with_usual_groups(file_.players, answers), [&](const EventFile::Player& entry) {
      const auto known = registrar.directory().named(entry.name);
      const PlayerId id = known ? *known : newcomers.emplace_back(registrar.add(entry.name, entry.details));
      if (const auto [first, fresh] = lines.emplace(id, entry.place.line); !fresh) {
        throw refused("duplicate-player",
                      fmt::format("{} is already entered on line {}", entry.name, first->second),
                      "if this is someone else, add something that tells them apart");
      }
      const Player before = event_[id];
      change_details(event_, id, entry.details);
      for (const auto& [round, arrangement] : entry.arrangements) {
        // A new player may have missed rounds that are already paired, so the arrangements for those rounds
        // are stored directly.
        if (!known && round <= event_[event_[id].division].rounds_paired())
          event_[id].arrangements[round] = arrangement;
        if (event_[id].arranged_for(round) != arrangement) arrange(event_, id, round, arrangement);
      }
      if (known && event_[id] != before) done_.push_back("changed the details of " + entry.name);
      if (entry.drop_after) leaving_.emplace(id, *entry.drop_after);
      if (entry.annul) annulled_.insert(id);
      if (entry.deck.empty()) return;
      const formats::TableFile list = read_deck_file(entry.deck, entry.place);
      if (const auto kept = session_.deck_of(id); kept && kept->list == formats::deck_text(list)) return;
      desk.hand_in(id, list, entry.waiver);
      if (known) done_.push_back("took a new deck from " + entry.name);
    });
    require_distinct_seeds(event_);
    note_unlisted(lines, newcomers);
    append(notices_, admit(event_, newcomers));
    // The names stay as the file spells them, so that it can be run again.
    identify_newcomers(session_, answers, {file_.players.empty() ? "" : file_.players.front().place.file});
    count("added", std::ssize(newcomers), "player");
  }

  void play() {
    const Directory directory(event_);
    const events::BestOf best_of = event_.scoring().best_of;
    for (const std::deque<MatchRow>& rows : file_.results) {
      for (const MatchRow& row : rows) blaming(row.place, [&] { fitted(*row.result, best_of); });
    }
    for (int round = 1; round <= limits::rounds; ++round) {
      const std::deque<MatchRow>& rows = file_.results.at(static_cast<std::size_t>(round - 1));
      pair(round, directory, rows);
      all_or_none(rows, [&](const MatchRow& row) { report(locate(event_, directory, row)); });
      if (options_.open_tables == BatchOptions::OpenTables::simulate) simulate_round(round);
    }
    count("paired", paired_, "round");
    count("recorded", recorded_, "result");
    count("simulated", simulated_, "result");
    if (event_.finished || !all_divisions_complete(event_)) return;
    // An event with an outdated cut is left unfinished, so that `event finish` can ask about the cut.
    if (!outdated_cuts(event_).empty()) return;
    finish(event_);
    done_.emplace_back("finished");
  }

  store::Description description() const {
    return {fmt::format("Ran {}: {}", event_.name,
                        done_.empty() ? "set it up as the file says" : and_list(done_)),
            join(old_values_, "; ")};
  }

  Notices notices() const {
    std::set<std::string> seen;
    Notices once = notices_;
    std::erase_if(once, [&](const Message& notice) { return !seen.insert(notice.text()).second; });
    return once;
  }

 private:
  std::vector<EventFile::Player> with_usual_groups(std::vector<EventFile::Player> players, Answers& answers) {
    std::vector<std::string*> groups;
    for (EventFile::Player& player : players) {
      if (player.details.group) groups.push_back(&*player.details.group);
    }
    respell_groups(session_, groups, answers);
    return players;
  }

  void count(std::string_view verb, std::ptrdiff_t number, std::string_view noun) {
    if (number > 0) done_.push_back(fmt::format("{} {}", verb, counted(number, noun)));
  }

  // Adds a notice about active players whom the file does not list. If the file also adds players, this
  // throws an Error instead, as a respelt name is more likely than a new player.
  void note_unlisted(const std::map<PlayerId, int>& listed, const std::vector<PlayerId>& newcomers) {
    std::vector<PlayerId> unlisted;
    for (const Player& player : event_.players) {
      if (player.active && !listed.contains(player.id)) unlisted.push_back(player.id);
    }
    if (unlisted.empty()) return;
    if (newcomers.empty())
      return notices_.push_back(
          fmt::format("Still entered, although not in the file: {}.", names_line(event_, unlisted)));
    const bool one_each = newcomers.size() == 1 && unlisted.size() == 1;
    throw refused(
        "unlisted-player",
        fmt::format("the file adds {}, but lacks {}", names_line(event_, newcomers),
                    names_line(event_, unlisted)),
        "list everyone who is entered; to change a name, first use " +
            suggest("player rename", one_each ? std::vector<Operand>{operand_for(event_, unlisted.front()),
                                                                     event_[newcomers.front()].name}
                                              : std::vector{blank("PLAYER"), blank("NAME")}));
  }

  void pair(int round, const Directory& directory, const std::deque<MatchRow>& rows) {
    for (const auto& [player, last_round] : leaving_) {
      if (last_round != round - 1 || event_[event_[player].division].rounds_paired() < last_round) continue;
      const Player before = event_[player];
      if (annulled_.contains(player) && !before.annulled) annul(event_, player);
      event_[player].active = false;
      if (event_[player] != before) done_.push_back("dropped " + before.name);
    }
    if (event_.finished || round > event_.rounds_paired() + 1) return;
    std::vector<DivisionId> ready = divisions_in(event_, Phase::ready);
    std::erase_if(ready, [&](DivisionId id) { return event_[id].rounds_paired() != round - 1; });
    const Notices of_draw = pair_divisions(event_, ready).notices;
    const SeatingsByDivision played = as_played(event_, ready, directory, rows);
    append(notices_, played.empty() ? of_draw : pair_as_played(round, played));
    paired_ += std::ssize(ready);
  }

  Notices pair_as_played(int round, const SeatingsByDivision& played) {
    std::vector<Seating> all;
    for (const auto& [division, seatings] : played) {
      take_back_round(event_, division, Results::keep);
      append(all, seatings);
    }
    Notices notices = pair_by_hand(event_, all, Results::keep).notices;
    for (const auto& [division, seatings] : played) {
      notices.push_back(capitalised(round_name(event_, division, round)) +
                        " is paired as the file's results show it was played.");
    }
    return notices;
  }

  void report(const Located& located) {
    const Recorded recorded = record(event_, located.match, *located.result, options_.overwriting);
    recorded_ += recorded.changed ? 1 : 0;
    if (!recorded.was.empty()) old_values_.push_back(recorded.was);
    append(notices_, recorded.notices);
  }

  void simulate_round(int round) {
    std::vector<MatchId> open = open_matches(event_);
    std::erase_if(open, [&](MatchId match) { return match.round != round; });
    append(notices_, simulate(session_, scope_, open, options_.progress));
    simulated_ += std::ssize(open);
  }

  const EventFile& file_;
  Session& session_;
  Event& event_;
  const Scope& scope_;
  const BatchOptions& options_;
  std::map<PlayerId, int> leaving_;  // the players who drop, each with their last round
  std::set<PlayerId> annulled_;
  std::ptrdiff_t paired_ = 0;
  std::ptrdiff_t recorded_ = 0;
  std::ptrdiff_t simulated_ = 0;
  std::vector<std::string> done_;
  std::vector<std::string> old_values_;
  Notices notices_;
};

}  // namespace

views::Receipt run_event_file(const Scope& scope, Catalogs& catalogs, const std::string& path,
                              const BatchOptions& options) {
  const formats::TextFile text = formats::read_text(path);
  const EventFile file = formats::read_event_file(text);
  if (scope.workspace.event && person_key(*scope.workspace.event) != person_key(file.name)) {
    throw bad_input("usage", "the file is for the event " + file.name,
                    "leave out --event, or change `name` in the file")
        .at(text.at());
  }
  if (catalogs.is_none_for(Game::revival)) {
    std::vector<std::string> paths = file.catalogs;
    for (std::string& own : paths) own = own == sample_catalog ? own : formats::beside(path, own);
    catalogs = Catalogs(paths);
  }

  // If no seed is given, one is derived from the name, so that the same file still gives the same event.
  const auto chosen = scope.seed ? scope.seed : file.seed;
  const Event planned = planned_event(file, chosen.value_or(shortened(derive(Seed{}, file.name))), text.at());
  Session session = Session::to_resume(scope.workspace, planned);
  if (chosen && session.event().seed != chosen) {
    throw refused("other-seed",
                  fmt::format("{} was started with seed {}", file.name, number(session.event().seed)),
                  "use that seed, or give the new event another name");
  }

  Batch batch(file, session, scope, options);
  DeckRegistrar desk(session, catalogs, scope.rules);
  Notices of_decks;
  try {
    batch.apply_settings(planned);
    batch.enter_players(desk);
    of_decks = check_decks_again(session);
    batch.play();
  } catch (const Error& error) {
    throw session.with_usable_advice(error);
  }
  Notices notices = joined(batch.notices(), of_decks);
  if (catalogs.used_invented()) std::erase(notices, views::invented_notice);
  views::Receipt receipt =
      conclude(session, batch.description(), notices, file.name + " is already as the file describes it.");
  receipt.diagnostics = desk.diagnostics();
  return with_seed(std::move(receipt), session.event());
}

}  // namespace steward::app
