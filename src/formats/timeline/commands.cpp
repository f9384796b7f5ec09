#include "formats/timeline/commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

using timeline::Game;
using timeline::Move;
using timeline::Spot;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> spellings) {
  return find_word(spellings, word).has_value();
}

std::optional<Request> request_of(std::string_view word) {
  if (is_one_of(word, {"u", "undo"})) return Request::undo;
  if (is_one_of(word, {"h", "hint"})) return Request::hint;
  if (is_one_of(word, {"show", "table"})) return Request::show;
  if (is_one_of(word, {"?", "help"})) return Request::help;
  if (is_one_of(word, {"q", "quit", "exit"})) return Request::quit;
  return std::nullopt;
}

// Splits a command into words, dropping filler such as "to". A card's label stays one word, even if it is
// typed with a space as it is printed: "B 1/3".
std::vector<std::string> words_of(std::string_view typed) {
  std::vector<std::string> words;
  const std::string plain = tidy(replace_all(replace_all(typed, "->", " "), ">", " "));
  for (const std::string_view word : split(plain, ' ')) {
    const auto label =
        words.empty() ? std::nullopt : history::parse_label(words.back() + ' ' + std::string(word));
    if (label && label->of > 0) {
      words.back() += word;
    } else if (!is_one_of(word, {"move", "to", "on"})) {
      words.emplace_back(word);
    }
  }
  return words;
}

// Converts a typed number, which counts from 1, to an index from 0. Returns nullopt for any other word.
std::optional<std::size_t> index_of(std::string_view word) {
  const auto number = parse_int(word);
  return number > 0 ? std::optional<std::size_t>(*number - 1) : std::nullopt;
}

Spot spot_of(const history::Label& typed, const Game& game) {
  for (const Spot spot : game.layout().sources()) {
    const timeline::Pile& pile = *game.layout().pile(spot);
    if (pile.empty()) continue;
    const history::Label& top = pile.back();
    if (top.stack == typed.stack && top.position == typed.position && (typed.of == 0 || top.of == typed.of))
      return spot;
  }
  const bool placed = typed.position > 0 && typed.position <= game.layout().row_length(typed.stack);
  throw refused(
      "illegal-move",
      to_string(typed) + (placed ? " is in the Timeline, and stays there" : " is not on top of a pile"),
      "only the top card of a column, the Waste or the Stock can be used");
}

std::optional<Spot> spot_of(std::string_view word, const Game& game) {
  if (const auto index = index_of(word)) return timeline::column(*index);
  if (const auto label = history::parse_label(word)) return spot_of(*label, game);
  if (is_one_of(word, {"t", "timeline"})) return timeline::the_timeline;
  if (is_one_of(word, {"s", "stock"})) return timeline::the_stock;
  if (!is_one_of(word, {"w", "waste"})) return std::nullopt;
  if (game.variant().waste_piles == 1) return timeline::waste();
  throw bad_input("bad-move", "there are several Waste piles",
                  "name the card, or draw with the pile's number: d 2");
}

// Returns the move for a card that was given no destination: to the Timeline if that is legal, and otherwise
// to the first column that takes it. If there is none, returns the illegal move to the Timeline.
Move best_move_from(Spot from, const Game& game) {
  const std::vector<Move> moves = game.legal_moves();
  const auto found = std::ranges::find_if(moves, [&](const Move& move) {
    return move.from == from && !move.is_draw() && move != timeline::redeal;
  });
  return found == moves.end() ? Move{from, timeline::the_timeline} : *found;
}

std::optional<Move> move_of(const std::vector<std::string>& words, const Game& game) {
  if (words.empty() || words.size() > 2) return std::nullopt;
  if (is_one_of(words[0], {"d", "draw"})) {
    const auto pile = words.size() == 1 ? 0 : index_of(words[1]);
    return pile ? std::optional(timeline::draw(*pile)) : std::nullopt;
  }
  if (words.size() == 1 && is_one_of(words[0], {"r", "redeal"})) return timeline::redeal;
  const auto from = spot_of(words[0], game);
  if (!from) return std::nullopt;
  if (words.size() == 1) return best_move_from(*from, game);
  const auto to = spot_of(words[1], game);
  return to ? std::optional(Move{*from, *to}) : std::nullopt;
}

}  // namespace

std::vector<std::string_view> split_commands(std::string_view line) {
  std::vector<std::string_view> commands;
  for (const std::string_view part : split(line.substr(0, line.find('#')), ';')) {
    for (const std::string_view command : split(part, ',')) {
      if (!tidy(command).empty()) commands.push_back(trim(command));
    }
  }
  return commands;
}

TimelineCommand read_timeline_command(std::string_view typed, const Game& game) {
  if (const auto request = request_of(typed)) return *request;
  if (const auto move = move_of(words_of(typed), game)) return *move;
  throw bad_input("bad-move", in_quotes(typed) + " is not a move",
                  "type a card and where it goes, as in `B1 t` or `C2 4`; d draws, and ? lists the rest");
}

}  // namespace steward::formats
