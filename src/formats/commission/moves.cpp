#include "formats/commission/moves.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

using namespace commission;

using Kind = MoveKind;
constexpr auto kinds = keywords<Kind>("outreach", "discern", "intercede", "pray", "recover", "send", "talent",
                                      "play", "resolve", "appoint", "rotate", "adjust");

constexpr std::size_t most_effects = 20;

std::vector<std::string_view> keys_of(Kind kind) {
  std::vector<std::string_view> keys{kinds[kind], "by"};
  if (kind == Kind::appoint || kind == Kind::rotate) return keys;
  keys.insert(keys.end(), {"drawn", "choose", "reason"});
  if (kind != Kind::resolve) keys.emplace_back(kind == Kind::send ? "to" : "for");
  if (kind != Kind::adjust) keys.emplace_back("adjust");
  if (kind == Kind::outreach) keys.emplace_back("reveal");
  if (kind == Kind::intercede) keys.emplace_back("against");
  if (kind == Kind::pray) keys.emplace_back("blessings");
  if (kind == Kind::send) keys.emplace_back("paid_by");
  if (kind == Kind::talent) keys.emplace_back("cost");
  return keys;
}

std::optional<Kind> kind_of(const Yaml& entry) {
  std::vector<Kind> found;
  for (const Yaml& field : entry.entries()) {
    if (const auto kind = kinds.find(field.key)) found.push_back(*kind);
  }
  std::ranges::sort(found);
  if (found.size() > 1 && found[1] != Kind::adjust) {
    throw entry.fault(fmt::format("{} and {} are two moves", kinds[found[0]], kinds[found[1]]),
                      "start each move with its own dash");
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

Effect adjustment_effect(const Yaml& node, Kind kind) {
  Effect effect = blaming(node, [&] { return parse_effect(node.as_text()); });
  const bool timed =
      effect.trigger != Trigger::plain && (effect.trigger != Trigger::action || kind <= Kind::send);
  const bool strays = kind <= Kind::send && effect.shapes_an_action() && effect.reach != Reach::own_church;
  if (timed || strays || effect.side || effect.verb == Verb::stop || effect.who == Who::bearer) {
    throw node.fault(fmt::format("the effect {} makes sense only on a card", in_quotes(effect.text)),
                     "say just what happens now, as in `spirit -1` or `faith +2`");
  }
  return effect;
}

std::optional<Adjustment> adjustment_of(const Yaml& entry, Kind kind) {
  if (kind != Kind::adjust && entry.find("adjust") == nullptr && entry.find("reason") == nullptr)
    return std::nullopt;
  Adjustment adjustment{.reason = tidy(entry.required("reason").as_text())};
  if (adjustment.reason.empty()) throw entry.fault("reason is empty", "say which card's text this applies");
  if (entry.items_at("adjust").size() > most_effects)
    throw entry.fault(fmt::format("an adjustment has at most {} effects", most_effects), "split it in two");
  for (const Yaml& effect : entry.items_at("adjust"))
    adjustment.effects.push_back(adjustment_effect(effect, kind));
  return adjustment;
}

std::optional<Trigger> cost_of(const Yaml& entry) {
  const Yaml* cost = entry.find("cost");
  if (cost == nullptr) return std::nullopt;
  static constexpr std::array<std::string_view, 2> costs{"commission", "exhaust"};
  return cost->as_word(costs) == 0 ? Trigger::commission : Trigger::exhaust;
}

}  // namespace

std::optional<Move> MoveReader::move(const Yaml& entry) const {
  const auto kind = kind_of(entry);
  if (!kind) {
    std::vector<std::string_view> keys(kinds.words.begin(), kinds.words.end());
    keys.insert(keys.end(), {"by", "choose", "drawn"});
    if (!entry.only(keys).items_at("choose").empty()) return std::nullopt;
    throw entry.fault("this entry makes no move", suggest_word("", kinds.words));
  }
  entry.only(keys_of(*kind));
  const auto by = seat(entry, "by");
  if (!by && setup_.size() > 1)
    throw entry.fault("this move does not say whose it is", "add `by:` with the player's name");
  if (*kind == Kind::send) entry.required("to");
  return Move{.what = what(entry, *kind),
              .by = by.value_or(Seat{0}),
              .target = seat(entry, *kind == Kind::send ? "to" : "for"),
              .adjustment = adjustment_of(entry, *kind),
              .drawn = drawn(entry)};
}

Move::What MoveReader::what(const Yaml& entry, Kind kind) const {
  const std::string_view key = kinds[kind];
  switch (kind) {
    case Kind::outreach: return moves::Outreach{picks(entry, key), revealed(entry)};
    case Kind::discern: return moves::Discern{picks(entry, key)};
    case Kind::intercede:
      entry.required("against");
      return moves::Intercede{picks(entry, key), picks(entry, "against")};
    case Kind::pray:
      return moves::Pray{picks(entry, key), entry.int_at("blessings", 0, limits::copies).value_or(0)};
    case Kind::recover: return moves::Recover{picks(entry, key)};
    case Kind::send: return moves::Send{picks(entry, key), seat(entry, "paid_by")};
    case Kind::talent: return moves::UseTalent{pick(entry.required(key)), cost_of(entry)};
    case Kind::play: return moves::Play{pick(entry.required(key)).card};
    case Kind::resolve: return moves::Resolve{pick(entry.required(key))};
    case Kind::appoint: return moves::Appoint{pick(entry.required(key))};
    case Kind::rotate: return moves::Rotate{picks(entry, key)};
    case Kind::adjust: break;
  }
  return moves::Adjust{};
}

std::vector<Move> MoveReader::choices(const Yaml& entry) const {
  std::vector<Move> answers;
  for (const Yaml& name : entry.items_at("choose")) {
    const bool declines = card_key(name.as_text()) == "none";
    answers.push_back({moves::Choose{declines ? std::nullopt : std::optional(pick(name))}});
  }
  return answers;
}

Pile MoveReader::drawn(const Yaml& entry) const {
  Pile cards;
  for (const Yaml& name : entry.items_at("drawn")) cards.push_back(pick(name).card);
  return cards;
}

int MoveReader::revealed(const Yaml& entry) const {
  const auto named = std::ranges::count_if(drawn(entry), [this](CardId id) {
    return catalog_[id].is_person() || catalog_[id].type == CardType::activity;
  });
  if (named > 0 && entry.find("reveal") == nullptr) return static_cast<int>(named);
  return entry.required("reveal").as_int(0, limits::copies);
}

// "Baker", or "Baker (2)" for the second copy. The whole text is tried as a name first.
Pick MoveReader::pick(const Yaml& node) const {
  const std::string name = node.as_name();
  const auto open = name.rfind('(');
  if (!catalog_.find(name) && open != std::string::npos && name.ends_with(')')) {
    const auto copy = parse_int(std::string_view(name).substr(open + 1, name.size() - open - 2));
    const auto card = catalog_.find(name.substr(0, open));
    if (card && copy > 0) return {*card, *copy};
  }
  return {blaming(node, [&] { return catalog_.require(name); })};
}

Picks MoveReader::picks(const Yaml& entry, std::string_view key) const {
  Picks all;
  for (const Yaml& name : entry.items_at(key)) all.push_back(pick(name));
  return all;
}

std::optional<Seat> MoveReader::seat(const Yaml& entry, std::string_view key) const {
  const Yaml* node = entry.find(key);
  if (node == nullptr) return std::nullopt;
  return blaming(*node, [&] { return setup_.seat_of(node->as_name()); });
}

}  // namespace steward::formats
