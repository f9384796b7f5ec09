#include "app/event/entries.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "app/event/deck_registrar.hpp"
#include "app/event/players.hpp"
#include "app/event/reception.hpp"
#include "app/event/roster_divisions.hpp"
#include "app/event/stored_decks.hpp"
#include "base/all_or_none.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/short_names.hpp"
#include "formats/decks/deck_list.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/check_in.hpp"
#include "tournament/operations/chosen_seeds.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/event/players.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;
using formats::Roster;
using formats::RosterLine;

// Fills in the details that a roster line leaves empty. The division comes from the heading above the line,
// if that names one, or else from `defaults`. The group and the fixed table come from `defaults`.
void fill_in(RosterLine& line, const Event& event, const Details& defaults) {
  Details& details = line.details;
  const auto is_heading = [&](const Division& division) {
    return person_key(division.name) == person_key(line.heading);
  };
  if (!details.division && !line.heading.empty() && std::ranges::any_of(event.divisions, is_heading))
    details.division = line.heading;
  if (!details.division && (!line.age_fault || line.age_fault->cause().code == "no-age"))
    details.division = defaults.division;
  if (!details.group) details.group = defaults.group;
  if (!details.fixed_table) details.fixed_table = defaults.fixed_table;
}

class Entry {
 public:
  Entry(Session& session, DeckRegistrar& desk, const Intake& intake, const EntryTerms& terms)
      : session_(session),
        event_(session.event()),
        desk_(desk),
        roster_(intake.roster),
        lists_(intake.deck_lists),
        terms_(terms),
        registrar_(event_),
        lengths_(mapped(event_.divisions,
                        [&](const Division& division) {
                          return division.rounds.empty() ? 0 : planned_rounds(event_, division.id);
                        })),
        notices_(intake.notices) {}

  void add_known(const std::vector<Identity>& identities) {
    all_or_none(roster_.lines,
                [&](const RosterLine& line) { add(line, identities[&line - roster_.lines.data()]); });
  }

  void add_or_update(const Consent& consent) {
    const std::vector<Applicant> list = applicants();
    Reception reception(session_, consent);
    const Admission admission = reception.recognise(list, terms_.list);
    warnings_ = admission.warnings;
    struct Newcomer {
      Place place;
      const Entrant* entrant;
    };
    std::vector<Newcomer> newcomers;
    std::vector<PlayerId> listed;
    for (const Entrant& entrant : admission.entrants) {
      const Applicant& applicant = list[entrant.row];
      if (!entrant.player) {
        newcomers.push_back({applicant.place, &entrant});
        continue;
      }
      listed.push_back(*entrant.player);
      blaming(applicant.place, [&] { meet_again(entrant, applicant, reception); });
    }
    if (!changed_.empty()) append(notices_, check_decks_again(session_));
    if (terms_.list == ListKind::changes || (terms_.list == ListKind::sheet && !listed.empty()))
      note_unlisted(listed);
    note_passed_over();
    all_or_none(newcomers, [&](const Newcomer& one) {
      const PlayerId id = add(line_of(*one.entrant), one.entrant->identity);
      reception.remember(*one.entrant, id, list[one.entrant->row].says);
    });
  }

  views::Receipt conclude(const std::string& divisions_made) && {
    seat();
    views::Receipt receipt = terms_.run == EntryTerms::Run::dry ? preview() : commit();
    if (!divisions_made.empty()) receipt.lines.push_back(divisions_made);
    receipt.diagnostics = roster_.notes;
    receipt.diagnostics.add(warnings_);
    receipt.diagnostics.add(desk_.diagnostics());
    const auto json_of = [&](const std::vector<PlayerId>& players) {
      return views::players_json(event_, players, session_.attachments().decks);
    };
    receipt.details = views::json_part({{"players", json_of(added_)}, {"updated", json_of(changed_)}});
    return receipt;
  }

 private:
  std::vector<Applicant> applicants() {
    std::vector<Applicant> list;
    std::set<std::string> typed;
    all_or_none(roster_.lines, [&](const RosterLine& line) {
      const std::string name = checked_name(line.name, "a player's name");
      const Details& details = line.details;
      if (terms_.list == ListKind::typed) {
        registrar_.require_unused(name);
        if (!typed.insert(person_key(name)).second)
          throw refused("duplicate-player", name + " is named twice",
                        "if these are two people, add something that tells them apart");
      }
      const std::string group =
          trim(details.group.value_or("")).empty() ? "" : checked_name(*details.group, "a group's name");
      list.push_back({line.place,
                      {{},
                       name,
                       group,
                       division_if_named(event_, details.division),
                       details.fixed_table,
                       details.seed,
                       terms_.list != ListKind::typed},
                      line.age,
                      line.has_cancelled});
    });
    return list;
  }

  RosterLine line_of(const Entrant& entrant) const {
    RosterLine line = roster_.lines[entrant.row];
    line.name = entrant.name;
    if (line.details.group) line.details.group = entrant.group;
    return line;
  }

  std::string hand_in(PlayerId id, const RosterLine& line) {
    return "deck " + desk_.hand_in(id, lists_.at(line.deck), terms_.waiver);
  }

  void require_division(const RosterLine& line) const {
    if (line.details.division) return;
    if (line.age_fault) throw Error(*line.age_fault);
    if (!event_.has_divisions() || !roster_.has_unread_ages) return;
    throw bad_input("no-division",
                    event_.name + " has several divisions, and nothing says which ages play in each",
                    "add " + option("ages", event_.divisions.front().name + "=7-10") +
                        ", and the like for each division");
  }

  PlayerId add(const RosterLine& line, Identity identity) {
    require_division(line);
    const PlayerId id = added_.emplace_back(registrar_.add(line.name, line.details));
    event_[id].identity = identity;
    std::vector<std::string> facts;
    if (event_[id].is_awaited()) {
      if (terms_.attendance == Attendance::present) event_[id].attendance = Attendance::present;
      facts.emplace_back(event_[id].has_come() ? "checked in" : "not checked in");
    }
    if (terms_.run == EntryTerms::Run::dry) facts.push_back(details_line(event_, id));
    if (!line.deck.empty()) facts.push_back(hand_in(id, line));
    lines_.push_back(fmt::format("#{} {}{}", number(id), event_[id].name,
                                 facts.empty() ? "" : " (" + join(facts, ", ") + ')'));
    return id;
  }

  // Deals with the line of someone who has been entered before. What the organiser has changed since then
  // stays, except where the line has changed too.
  void meet_again(const Entrant& entrant, const Applicant& applicant, Reception& reception) {
    const PlayerId id = *entrant.player;
    const Player& player = event_[id];
    if (player.is_removed()) {
      if (!applicant.has_cancelled) removed_before_.push_back(applicant.says.name);
      return;
    }
    if (applicant.has_cancelled) return cancel(entrant, reception);
    if (terms_.list == ListKind::typed) greet(id, applicant.says.name, entrant.sign_up.has_value());

    RosterLine line = line_of(entrant);
    SignUp news = news_in(applicant.says, reception.earlier(entrant));
    if (!news.group.empty()) news.group = entrant.group;
    news = news_in(news, as_signed_up(player));
    line.details = {news.division ? line.details.division : std::nullopt,
                    news.group.empty() ? std::nullopt : std::optional(news.group), news.fixed_table,
                    news.seed};
    const auto kept = line.deck.empty() ? std::nullopt : session_.deck_of(id);
    if (kept && kept->list == formats::deck_text(lists_.at(line.deck))) line.deck.clear();

    if (terms_.list == ListKind::sheet && (has_news(news, {}) || !line.deck.empty())) {
      waiting_.push_back(id);
      line = {.name = line.name};
    } else {
      reception.remember(entrant, id, applicant.says);
    }
    update(id, line);
  }

  // A name that was typed at the door has turned out to be an entered player's.
  void greet(PlayerId id, const std::string& typed, bool was_remembered) {
    notices_.push_back(
        fmt::format("{} is {}, who is already entered as player {}.", typed, event_[id].name, number(id)) +
        (was_remembered ? " For another child, add " + option("different", typed) + "." : Message()));
    if (!event_[id].is_awaited()) return;
    append(notices_, check_in(event_, {id}));
    notices_.emplace_back(event_[id].name + " is now checked in.");
  }

  void cancel(const Entrant& entrant, Reception& reception) {
    const PlayerId id = *entrant.player;
    if (!event_[id].active) return;
    if (has_played(event_, id))
      return notices_.push_back(event_[id].name + " has cancelled, but has been paired; " +
                                suggest("player drop", {operand_for(event_, id)}) + " takes them out.");
    if (terms_.list != ListKind::changes) return waiting_.push_back(id);
    lines_.push_back(fmt::format("#{} {} has cancelled, and is removed", number(id), event_[id].name));
    ++cancelled_;
    reception.cancel(entrant);
    registrar_.remove(id);
  }

  void update(PlayerId id, RosterLine line) {
    const Player before = event_[id];
    const std::string was = before.name + ": " + details_line(event_, id);
    const DivisionId wanted = division_if_named(event_, line.details.division).value_or(before.division);
    if (wanted != before.division && has_played(event_, id)) {
      notices_.emplace_back(fmt::format("{} stays in {}, and does not move to {}, having been paired there.",
                                        before.name, event_[before.division].name, event_[wanted].name));
      line.details.division.reset();
    }
    const bool was_tagged = mention_of(event_, before).untagged() != before.name;
    change_details(event_, id, line.details);
    // A tag that named the player's old group follows them to the new one.
    if (was_tagged && line.details.group && mention_of(event_, event_[id]).untagged() == before.name) {
      const std::string retagged = fmt::format("{} ({})", split_tag(before.name).first, event_[id].group);
      if (!registrar_.directory().named(retagged)) line.name = retagged;
    }
    if (person_key(line.name) != person_key(before.name)) registrar_.rename(id, line.name);
    if (event_[id] == before && line.deck.empty()) return;
    if (event_[id].division != before.division && before.active) moved_.push_back(id);
    changed_.push_back(id);
    old_values_.push_back(was);
    lines_.push_back(fmt::format("#{} {} is now: {}{}", number(id), event_[id].name, details_line(event_, id),
                                 line.deck.empty() ? "" : ", " + hand_in(id, line)));
  }

  void note_passed_over() {
    if (!removed_before_.empty())
      notices_.emplace_back(
          fmt::format("Removed before, and so not entered again: {}.", and_list(removed_before_)));
    if (!waiting_.empty())
      notices_.push_back(
          fmt::format("The file has changes for {}; to apply them, add ", names_line(event_, waiting_)) +
          option("update") + ".");
  }

  void note_unlisted(const std::vector<PlayerId>& listed) {
    PerPlayer<bool> is_listed(event_);
    for (const PlayerId player : listed) is_listed[player] = true;
    std::vector<PlayerId> unlisted;
    for (const Player& player : event_.players) {
      if (player.active && !is_listed[player.id]) unlisted.push_back(player.id);
    }
    if (!unlisted.empty())
      notices_.emplace_back(
          fmt::format("Still entered, although not in the file: {}.", names_line(event_, unlisted)));
  }

  void seat() {
    require_distinct_seeds(event_);
    std::set<DivisionId> seeded;
    for (const PlayerId id : joined(added_, changed_)) {
      if (event_[id].chosen_seed) seeded.insert(event_[id].division);
    }
    append(notices_, unused_seeds(event_, {seeded.begin(), seeded.end()}));
    const std::vector<PlayerId> arrivals = joined(added_, moved_);
    for (const PlayerId id : arrivals) {
      const int round = event_[event_[id].division].rounds_paired();
      if (terms_.arrival == Arrival::from_next_round && round > 0)
        event_[id].arrangements[round] = Arrangement::sits_out;
    }
    append(notices_, admit(event_, arrivals));
    for (const Division& division : event_.divisions) {
      const int length = lengths_[number(division.id) - 1];
      if (length > 0 && planned_rounds(event_, division.id) != length)
        notices_.push_back("With more players, the event needs more rounds; " +
                           to_set_rounds(event_, division.id, length) + " keeps their number.");
    }
  }

  std::string summary(std::string_view add, std::string_view change) const {
    const std::string added = fmt::format("{} {}", add, counted(std::ssize(added_), "player"));
    const std::size_t changed = changed_.size() + cancelled_;
    return changed == 0 ? added : fmt::format("{} and {} {}", added, change, changed);
  }

  views::Receipt commit() {
    if (!lines_.empty())
      return conclude_list(session_, summary("Added", "changed"), lines_, and_list(old_values_), notices_);
    views::Receipt receipt = app::conclude(session_, {"Read a list that entered nobody new"}, notices_);
    receipt.lines = {"Nothing new: nobody was entered."};
    return receipt;
  }

  views::Receipt preview() const {
    std::vector<std::string> lines =
        joined({summary("Would add", "change") + (lines_.empty() ? "." : ":")}, lines_);
    lines.emplace_back("This was a dry run, so nothing was saved.");
    Notices notices = notices_;
    std::erase_if(notices, [](const Message& notice) { return notice.has_command(); });
    return {.event = event_.name, .lines = std::move(lines), .notices = std::move(notices)};
  }

  Session& session_;
  Event& event_;
  DeckRegistrar& desk_;
  const Roster& roster_;
  const std::map<std::string, formats::TableFile>& lists_;
  const EntryTerms& terms_;
  Registrar registrar_;
  std::vector<int> lengths_;  // the planned rounds of each division, or 0 if it has not begun
  Notices notices_;
  std::vector<PlayerId> added_;
  std::vector<PlayerId> changed_;
  std::vector<PlayerId> moved_;
  std::vector<PlayerId> waiting_;  // Their rows have changed, and the changes wait for --update.
  std::vector<std::string> removed_before_;
  std::size_t cancelled_ = 0;
  std::vector<std::string> lines_;
  std::vector<std::string> old_values_;
  Diagnostics warnings_;
};

}  // namespace

views::Receipt enter(Session& session, const Scope& scope, Catalogs& catalogs, Intake intake,
                     const EntryTerms& terms) {
  Event& event = session.event();
  event.require_running();
  const std::string divisions_made = make_divisions(event, intake.divisions);
  settle_divisions(intake.roster, event);
  division_if_named(event, terms.defaults.division);
  for (RosterLine& line : intake.roster.lines) fill_in(line, event, terms.defaults);

  DeckRegistrar desk(session, catalogs, scope.rules);
  Entry entry(session, desk, intake, terms);
  intake.identities ? entry.add_known(*intake.identities) : entry.add_or_update(scope.consent);
  return std::move(entry).conclude(divisions_made);
}

views::Receipt add_players(const Scope& scope, Catalogs& catalogs, const std::vector<std::string>& names,
                           const std::optional<formats::TablePath>& deck, const EntryTerms& terms) {
  // The deck is read before the session opens, because standard input may be slow and a session locks the
  // database.
  Intake intake;
  if (deck) intake.deck_lists[deck->path] = read_deck_file(*deck);
  for (const std::string& name : names)
    intake.roster.lines.push_back({.name = name, .deck = deck ? deck->path : ""});
  Session session = Session::to_change(scope.workspace);
  return enter(session, scope, catalogs, std::move(intake), terms);
}

}  // namespace steward::app
