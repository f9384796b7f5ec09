#include "app/event/deck_lists.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "app/event/deck_registrar.hpp"
#include "app/revival/deck_files.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/decks/deck_list.hpp"
#include "formats/file_type.hpp"
#include "host/paths.hpp"
#include "store/attachments.hpp"
#include "tournament/event/list_owner.hpp"
#include "tournament/event/lookup.hpp"
#include "views/json.hpp"

namespace steward::app {

using namespace tournament;

namespace {

std::vector<std::string> names_on(const formats::TableFile& list) {
  Diagnostics unused;
  return formats::read_deck_list(list, {}, unused).names;
}

std::vector<std::string> names_of(const Event& event, const std::vector<PlayerId>& players) {
  return mapped(players, [&](PlayerId player) { return event[player].name; });
}

class FolderIntake {
 public:
  FolderIntake(Session& session, DeckRegistrar& desk)
      : session_(session), event_(session.event()), desk_(desk), owners_(event_) {}

  void sort_in(const formats::TablePath& source) {
    std::optional<formats::TableFile> list;
    std::vector<std::string> names;
    collect(source.path, [&] {
      formats::TableFile file = read_deck_file(source);
      names = names_on(file);
      list = std::move(file);
    });
    const std::vector<PlayerId> owners =
        owners_.owners_of(names, host::as_text(host::as_path(source.path).stem()));
    if (owners.size() == 1) return lists_[owners.front()].push_back({source.path, std::move(list)});
    unmatched_.push_back(source.path);
    if (!list) return;
    found_.error("no-owner", {source.path},
                 !owners.empty() ? "this list could belong to " + or_list(names_of(event_, owners))
                 : names.empty() ? "this list has no `Name:` line, and its file is not named for a player"
                                 : fmt::format("no one player fits both {} and the file's name",
                                               in_quotes(names.front())),
                 "hand it in with " + suggest("player deck", {blank("PLAYER"), source.path}));
  }

  void hand_in_all() {
    for (const auto& [player, lists] : lists_) {
      const bool is_kept =
          has_one_list(player) && lists.front().second && hand_in(player, *lists.front().second);
      (is_kept ? kept_ : refused_).push_back(player);
      event_[player].deck_refused = !is_kept;
    }
  }

  views::Receipt finish(const std::string& folder) && {
    const std::string summary =
        fmt::format("Kept {} from {}", counted(std::ssize(kept_), "deck list"), folder);
    const views::WantedLists wanted = wanted_lists(session_, event_);
    Notices notices = views::notices_on(wanted, event_);
    for (const PlayerId player : refused_) {
      if (session_.deck_of(player))
        notices.emplace_back(fmt::format("The earlier list of {} is still on file.", event_[player].name));
    }
    if (!unmatched_.empty())
      notices.emplace_back(fmt::format("No player was found for {}.", join(unmatched_, ", ")));
    views::Receipt receipt = conclude(session_, {summary}, notices, summary + ", as before.");
    if (!kept_.empty()) receipt.lines.push_back(join(names_of(event_, kept_), ", ") + '.');
    for (const Diagnostic& one : desk_.diagnostics()) {
      if (one.severity == Severity::warning) found_.add(one);
    }
    if (const auto note = std::ranges::find(desk_.diagnostics(), "not-checked", &Diagnostic::code);
        note != desk_.diagnostics().end())
      found_.note(note->code, {folder}, "some lists could not be checked in full",
                  suggest("deck check").with("stored") + " says what to check by eye");
    found_.put_errors_first();
    receipt.diagnostics = std::move(found_);
    receipt.details = views::json_part({{"kept", names_of(event_, kept_)},
                                        {"refused", names_of(event_, refused_)},
                                        {"missing", names_of(event_, wanted.missing)},
                                        {"unmatched", unmatched_}});
    return receipt;
  }

  void add(const Diagnostics& found) { found_.add(found); }

 private:
  // Runs the step, and returns whether it succeeded. Its errors are kept for the receipt.
  bool collect(const std::string& path, const std::function<void()>& step) {
    try {
      step();
      return true;
    } catch (const Error& error) {
      if (error.details().empty()) found_.add(error.or_at({path}).cause());
      for (const Diagnostic& fault : error.details()) {
        if (fault.severity == Severity::error) found_.add(fault);
      }
      return false;
    }
  }

  bool has_one_list(PlayerId player) {
    const auto& lists = lists_.at(player);
    const auto text_of = [](const Handed& one) {
      return one.second ? formats::deck_text(*one.second) : one.first;
    };
    if (std::ranges::count(lists, text_of(lists.front()), text_of) == std::ssize(lists)) return true;
    found_.error("two-lists", {lists.back().first},
                 fmt::format("{} has {} lists: {}", event_[player].name, lists.size(),
                             and_list(mapped(lists, &Handed::first))),
                 "keep one of them in the folder");
    return false;
  }

  bool hand_in(PlayerId player, const formats::TableFile& list) {
    // A list that a judge has let in keeps its waiver.
    const auto old = session_.deck_of(player);
    const bool is_waived = old && !old->waiver.empty() && old->list == formats::deck_text(list);
    return collect(list.name, [&] {
      desk_.hand_in(player, list, is_waived ? std::optional(old->waiver) : std::nullopt);
    });
  }

  using Handed = std::pair<std::string, std::optional<formats::TableFile>>;  // no file if it is unreadable

  Session& session_;
  Event& event_;
  DeckRegistrar& desk_;
  ListOwners owners_;
  std::map<PlayerId, std::vector<Handed>> lists_;
  std::vector<PlayerId> kept_;
  std::vector<PlayerId> refused_;
  std::vector<std::string> unmatched_;
  Diagnostics found_;
};

}  // namespace

views::Receipt replace_deck(const Scope& scope, Catalogs& catalogs, const std::string& player,
                            const formats::TablePath& deck, const std::optional<std::string>& waiver) {
  const formats::TableFile list = read_deck_file(deck);
  Session session = Session::to_change(scope.workspace);
  const Event& event = session.event();
  const PlayerId id = find_player(event, player);
  const std::vector<PlayerId> named = ListOwners(event).owners_of(names_on(list), "");
  if (!named.empty() && std::ranges::count(named, id) == 0) {
    scope.consent.require(question("other-player",
                                   fmt::format("{} bears the name of {}, not of {}", list.name,
                                               or_list(names_of(event, named)), event[id].name),
                                   {go_on("keep it as the deck of " + event[id].name)},
                                   "name the player whose list it is"));
  }
  const auto old = session.deck_of(id);
  DeckRegistrar desk(session, catalogs, scope.rules);
  const std::string label = desk.hand_in(id, list, waiver);
  views::Receipt receipt =
      conclude(session,
               {fmt::format("Deck of {}: {}, {}", event[id].name, list.name, label),
                old ? fmt::format("{}, {}", old->source, revival::deck_verdicts[old->verdict]) : ""},
               {});
  receipt.diagnostics = desk.diagnostics();
  return receipt;
}

views::Receipt take_deck_folder(const Scope& scope, Catalogs& catalogs, const std::string& folder,
                                const std::optional<std::string>& worksheet) {
  const formats::Listing listing = deck_paths({folder});
  Session session = Session::to_change(scope.workspace);
  require_decks(session.event());
  DeckRegistrar desk(session, catalogs, scope.rules);
  desk.load_catalog();
  FolderIntake intake(session, desk);
  intake.add(listing.unreadable);
  intake.add(listing.passed_over);
  for (const std::string& path : listing.files) intake.sort_in({path, worksheet});
  intake.hand_in_all();
  return std::move(intake).finish(folder);
}

views::WantedLists wanted_lists(Session& session, const Event& event) {
  if (!event.game_traits().has_decks || event.finished) return {};
  auto decks = store::load_deck_labels(session.database(), session.id());
  for (const auto& [player, deck] : session.attachments().decks) decks[player] = deck;
  views::WantedLists wanted;
  for (const Player& player : event.players) {
    if (!player.active || player.is_removed()) continue;
    const auto deck = decks.find(player.id);
    const bool is_illegal = deck != decks.end() && deck->second.verdict == revival::DeckVerdict::illegal &&
                            deck->second.waiver.empty();
    if (player.deck_refused || is_illegal) {
      wanted.refused.push_back(player.id);
    } else if (deck == decks.end()) {
      wanted.missing.push_back(player.id);
    }
  }
  return decks.empty() && wanted.refused.empty() ? views::WantedLists() : wanted;
}

}  // namespace steward::app
