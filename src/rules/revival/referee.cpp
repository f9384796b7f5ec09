#include "rules/revival/referee.hpp"

#include <set>

#include <fmt/format.h>

#include "base/as_typed.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/revival/deck_rules.hpp"
#include "rules/revival/foul_text.hpp"

namespace steward::revival {
namespace {

bool is_left_blank(const Written& name, const Catalog& catalog) {
  return is_placeholder(name.text) && !catalog.find(name.text);
}

std::string fix_for_unknown(const std::string& name, const Catalog& catalog) {
  if (auto fix = fix_for_bare_list(name, [&](const auto& piece) { return catalog.find(piece).has_value(); }))
    return *fix;
  for (std::uint32_t i = 0; i < catalog.size(); ++i) {
    const std::string& whole = catalog[CardId{i}].name;
    if (card_key(whole.substr(0, whole.find(','))) == card_key(name))
      return "put quotes around a name that holds a comma: " + in_quotes(whole);
  }
  const auto nearest = catalog.nearest(name);
  return nearest ? fmt::format("did you mean {}?", *nearest)
                 : "check the spelling, or add the card to the catalog";
}

class Referee {
 public:
  Referee(const Sheet& sheet, const Terms& terms, BySeat<Holding> holdings)
      : sheet_(sheet), terms_(terms), names_(sheet.names()), match_(terms, std::move(holdings)) {}

  RefereedMatch run() && {
    remark_on_decks();
    for (const SheetGame& game : sheet_.games) play(game);
    remark_on_field_events();
    remarks_.sort();
    return {std::move(match_), std::move(remarks_), std::move(doubts_)};
  }

 private:
  void play(const SheetGame& game) {
    if (match_.over()) {
      throw refused("too-many-games",
                    fmt::format("a match has {} games, one for each Location", games_per_match),
                    "put any further game on a sheet of its own")
          .at(sheet_.at(game.line));
    }
    for (const Seat seat : seats) {
      for (const Adjustment& adjustment : game.plays[seat].adjustments) match_.adjust(seat, adjustment);
    }
    if (game.field_event && !is_left_blank(*game.field_event, *terms_.catalog)) {
      turn_up(*game.field_event, game);
    } else if (terms_.format == Format::competitive && !is_stack_used_up()) {
      games_lacking_field_event_.push_back(match_.games().size());
    }

    std::optional<Match> before_buying;
    for (const Step step : steps) {
      if (step == Step::resources) before_buying = match_;
      for (const Seat seat : seats) {
        for (const SheetMove& move : play_for(game, seat).moves) {
          if (move.step == step && !is_left_blank(move.card, *terms_.catalog)) play(seat, move);
        }
        if (step != Step::disasters) continue;
        remark_on_gaps(seat, game.plays[seat].line);
        remark_on_purchase(seat, *before_buying, game.plays[seat].line);
        remark_on_disasters(seat, game.plays[seat].line);
      }
      try {
        match_.end_step();
      } catch (const IllegalPlay& illegal) {
        throw explain(match_, illegal, names_).at(sheet_.at(play_for(game, illegal.seat).line));
      }
    }
  }

  // Returns the part of the sheet that holds this seat's moves for the current step. A Location is written
  // under the player who received it, but it is the opponent's move.
  const SheetPlay& play_for(const SheetGame& game, Seat seat) const {
    return game.plays[match_.step() == Step::location ? opposite(seat) : seat];
  }

  void turn_up(const Written& name, const SheetGame& game) {
    play(Seat::first, {Step::field_event, name});
    const Card& card = terms_[*match_.board().field_event];
    const bool adjusted = !game.plays.first.adjustments.empty() || !game.plays.second.adjustments.empty();
    if (!has_only_text(card) || adjusted) return;
    doubt("text-not-applied", name.line,
          fmt::format("{} says {}, which the referee has not applied", card.name, in_quotes(card.text)),
          "add an `adjustment` with the reason, of 0 if it changes nobody's Impact");
  }

  void doubt(const std::string& code, int line, const std::string& message, const std::string& advice) {
    remarks_.warning(code, sheet_.at(line), message, advice);
    doubts_.push_back(
        question(code, message, {go_on("score the sheet as it is")}, advice).at(sheet_.at(line)));
  }

  // Returns whether the two decks brought Field Events, and every one of them has been turned up.
  bool is_stack_used_up() const {
    const Holding& first = match_.holding(Seat::first);
    const Holding& second = match_.holding(Seat::second);
    return first.known() && second.known() && match_.field_events().empty() &&
           !(first.field_events().empty() && second.field_events().empty());
  }

  // Players may do without Field Events. But if other games have one, a game without one is probably an
  // omission.
  void remark_on_field_events() {
    const std::vector<std::size_t>& lacking = games_lacking_field_event_;
    if (lacking.empty()) return;
    if (lacking.size() == sheet_.games.size()) {
      return remarks_.note("no-field-event", sheet_.at(), "no game has a Field Event",
                           "if any were turned up, add `field_event:` to each game");
    }
    const auto numbers = mapped(lacking, [](std::size_t game) { return std::to_string(game + 1); });
    doubt("no-field-event", sheet_.games[lacking.front()].line,
          fmt::format("the match was played with Field Events, but the sheet has none for {} {}",
                      lacking.size() == 1 ? "game" : "games", and_list(numbers)),
          "add `field_event:` with the card that was turned up");
  }

  void play(Seat seat, const SheetMove& written) {
    Move move{look_up(written.card)};
    if (written.with && !is_left_blank(*written.with, *terms_.catalog)) move.with = look_up(*written.with);
    try {
      match_.play(seat, move);
    } catch (const IllegalPlay& illegal) {
      const Written& blamed = illegal.foul.card == move.card ? written.card : written.with.value();
      throw explain(match_, illegal, names_).at(sheet_.at(blamed.line));
    }
  }

  // Returns an Error if the card cannot be scored, because it is not in the catalog or has missing fields.
  std::optional<Error> card_error(const Written& name) const {
    const auto id = terms_.catalog->find(name.text);
    if (!id) {
      return refused("unknown-card", fmt::format("{} is not in the catalog", in_quotes(name.text)),
                     fix_for_unknown(name.text, *terms_.catalog))
          .at(sheet_.at(name.line));
    }
    const auto gap = describe_gap(terms_[*id]);
    if (!gap) return std::nullopt;
    return bad_input("incomplete-card", *gap,
                     "complete the card, or score the game from bare numbers: see " +
                         suggest("match score").with("help"))
        .at(sheet_.at(name.line));
  }

  // Returns the card of this name. If it is unknown or incomplete, throws an Error that also lists the
  // sheet's other such cards.
  CardId look_up(const Written& name) const {
    const auto first = card_error(name);
    if (!first) return *terms_.catalog->find(name.text);
    constexpr std::size_t most_listed = 100;  // each suggestion scans the whole catalog
    std::set<std::string> seen{card_key(name.text)};
    Diagnostics others;
    for (const Written& other : sheet_.cards()) {
      if (seen.size() > most_listed || is_left_blank(other, *terms_.catalog)) continue;
      const auto gap = seen.insert(card_key(other.text)).second ? card_error(other) : std::nullopt;
      if (gap) others.add(gap->cause());
    }
    throw Error(first->kind(), first->cause(), others);
  }

  void remark_on_decks() {
    std::vector<std::string> unknown;
    for (const Seat seat : seats) {
      if (!match_.holding(seat).known()) unknown.push_back(names_[seat]);
    }
    if (!unknown.empty()) {
      remarks_.note(
          "no-deck", sheet_.at(),
          fmt::format("without a deck for {}, ownership and discards were not checked", or_list(unknown)),
          "add `deck: FILE` beside a player's name");
    }
    const auto stack = std::ssize(match_.field_events());
    if (unknown.empty() && terms_.format == Format::competitive && stack < recommended_field_events) {
      remarks_.note("few-field-events", sheet_.at(),
                    fmt::format("the decks bring {}, and the rulebook recommends at least {}",
                                counted(stack, "Field Event"), recommended_field_events));
    }
  }

  void remark_on_gaps(Seat seat, int line) {
    for (const Step step : {Step::character, Step::action}) {
      if (match_.holding(seat).known() || !match_.board().laid(step, seat).empty()) continue;
      const auto is_playable = [&](CardType type) {
        return belongs_in(step, type) && is_allowed(terms_, match_.board(), type);
      };
      if (std::ranges::none_of(card_types.values(), is_playable)) continue;
      doubt(
          "missing-play", line,
          fmt::format("game {}: {} played no {}", match_.games().size() + 1, names_[seat], step_titles[step]),
          "add it, unless the player had none that was allowed");
    }
  }

  void remark_on_purchase(Seat seat, const Match& before_buying, int line) {
    const Shop shop = before_buying.shop(seat);
    const Mat& mat = match_.board().mats[seat];
    const auto best =
        best_basket_before(static_cast<int>(mat.disasters.size()), shop.offers,
                           tally(terms_, match_.board(), seat).impact(), terms_.winner_by, terms_.hold_back);
    if (!best || !beats(best->haul, haul_of(terms_, mat.resources), terms_.winner_by)) return;

    std::vector<std::string> better;
    for (const Move move : before_buying.purchases(seat, shop, best->picks))
      better.push_back(describe(terms_, move));
    remarks_.note(
        "better-purchase", sheet_.at(line),
        fmt::format("game {}: {} could have bought {} worth {}{}: {}", match_.games().size() + 1,
                    names_[seat], counted(best->haul.count, "Resource"), best->haul.value,
                    match_.holding(seat).known() ? "" : ", if the deck has them", and_list(better)));
  }

  void remark_on_disasters(Seat seat, int line) {
    const Moves& purchases = match_.board().mats[opposite(seat)].resources;
    Moves so_far;
    for (const Move disaster : match_.board().mats[seat].disasters) {
      const Picks before = wiped_by(terms_, so_far, purchases);
      so_far.push_back(disaster);
      if (wiped_by(terms_, so_far, purchases) != before) continue;
      remarks_.note("idle-disaster", sheet_.at(line),
                    fmt::format("game {}: {}'s {} wiped out nothing", match_.games().size() + 1, names_[seat],
                                terms_[disaster.card].name));
    }
  }

  const Sheet& sheet_;
  const Terms& terms_;
  BySeat<std::string> names_;
  Match match_;
  Diagnostics remarks_;
  std::vector<Error> doubts_;
  std::vector<std::size_t> games_lacking_field_event_;
};

}  // namespace

RefereedMatch referee(const Sheet& sheet, const Terms& terms, BySeat<Holding> holdings) {
  return Referee(sheet, terms, std::move(holdings)).run();
}

}  // namespace steward::revival
