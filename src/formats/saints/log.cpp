#include "formats/saints/log.hpp"

#include <algorithm>

#include "base/prose.hpp"
#include "rules/core/seating.hpp"

namespace steward::formats {
namespace {

using saints::Answer;

Answer read_answer(const Yaml& node) {
  static constexpr std::array<std::string_view, 4> words{"right", "wrong", "correct", "incorrect"};
  const auto plain = parse_bool(node.as_text());
  return plain.value_or(false) || (!plain && node.as_word(words) % 2 == 0) ? Answer::right : Answer::wrong;
}

class TurnReader {
 public:
  TurnReader(SaintsReader& cards, std::span<const saints::Player> players)
      : cards_(cards), names_(player_names(players)) {}

  saints::LoggedTurn read(const Yaml& node) {
    turn_ = {.place = node.place()};
    if (node.is_text()) {
      turn_.seat = seat(&node);
      return turn_;
    }
    node.only({"player", "drew", "take", "trade", "draw"});
    turn_.seat = seat(node.find("player"));
    if (const Yaml* drew = node.find("drew")) turn_.drew = cards_.card(*drew);
    for (const Yaml& entry : node.entries()) {
      static constexpr auto actions = keywords<Action>("take", "trade", "draw");
      if (const auto action = actions.find(entry.key)) read_action(*action, entry);
    }
    return turn_;
  }

 private:
  enum class Action { take, trade, draw };

  void read_action(Action action, const Yaml& node) {
    if (!std::holds_alternative<saints::Pass>(turn_.action)) {
      throw refused("second-action", "this turn has more than one action", "keep one of take, trade and draw")
          .at(node.place());
    }
    if (action == Action::take) {
      node.only({"card", "from", "wager", "answer"});
      turn_.opponent = seat(node.find("from"));
      turn_.action = saints::Take{cards_.card(node.required("card")), cards_.card(node.required("wager")),
                                  read_answer(node.required("answer"))};
    } else if (action == Action::trade) {
      node.only({"with", "give", "get"});
      turn_.opponent = seat(node.find("with"));
      turn_.action = saints::Trade{cards_.cards(node.required("give")), cards_.cards(node.required("get"))};
    } else if (node.is_text()) {
      turn_.action = saints::Draw{read_answer(node)};
    } else {
      const Yaml* card = node.only({"card", "answer"}).find("card");
      turn_.action = saints::Draw{read_answer(node.required("answer")),
                                  card != nullptr ? std::optional(cards_.card(*card)) : std::nullopt};
    }
  }

  std::optional<std::size_t> seat(const Yaml* name) const {
    if (name == nullptr) return std::nullopt;
    return blaming(*name, [&] { return seat_among(names_, name->as_text()); });
  }

  SaintsReader& cards_;
  std::vector<std::string> names_;
  saints::LoggedTurn turn_;
};

std::optional<saints::Deck> read_deck(const Yaml& root, const SaintsSheet& start, SaintsReader& reader,
                                      const history::Catalog& catalog) {
  if (const Yaml* deck = root.find("deck")) {
    constexpr int largest_deck = 9999;
    if (deck->is_text() && parse_int(deck->text)) return saints::Deck(deck->as_int(0, largest_deck));
    const auto cards = reader.claim(*deck, "the deck");
    return saints::Deck(cards.begin(), cards.end());
  }
  std::size_t held = 0;
  for (const saints::Player& player : start.players) held += player.hand.cards().size();
  if (held == 0) return std::nullopt;
  if (!catalog.partial()) return saints::Deck(catalog.cards().size() - held);
  throw root.fault("the log does not say what is left in the deck",
                   "add `deck:` with the number of cards, or with the cards from the top down");
}

}  // namespace

SaintsLog read_saints_log(const Yaml& root, const history::Catalog& catalog) {
  root.only({"seed", "table", "rules", "artifacts", "players", "deck", "turns", "stopped"});
  SaintsReader reader(catalog);
  if (const Yaml* artifacts = root.find("artifacts")) reader.learn_artifacts(*artifacts);

  SaintsLog log{.start = reader.sheet(root)};
  blaming(root.required("players"), [&] { saints::check_table(log.start.players); });
  log.deck = read_deck(root, log.start, reader, catalog);
  log.stopped = root.bool_at("stopped").value_or(false);
  log.rules = root.rules_at("rules");
  TurnReader turns(reader, log.start.players);
  for (const Yaml& turn : root.required("turns").items()) log.turns.push_back(turns.read(turn));
  return log;
}

}  // namespace steward::formats
