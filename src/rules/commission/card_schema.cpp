#include "rules/commission/card_schema.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "rules/commission/setup.hpp"

namespace steward::commission {
namespace {

// Returns the reason why the referee would never apply this effect on this card, or null if it would.
const char* misplaced(const Effect& effect, const Card& card) {
  const bool trouble = card.type == CardType::trouble;
  const bool gift = card.kind == BlessingKind::gifting;
  const bool on_action = effect.trigger == Trigger::action;
  if (effect.side && card.type != CardType::location) return "only a Location has sides";
  if (effect.is_talent() && !card.is_person()) return "only People have Talents";
  if (card.is_person() && !effect.is_talent() && !on_action)
    return "a Talent starts with `commission to`, `exhaust to` or `on ACTION`";
  if (effect.verb == Verb::stop) {
    const bool miracle = card.kind == BlessingKind::miracle && effect.trigger == Trigger::plain;
    const bool activity = card.type == CardType::activity && effect.trigger == Trigger::immediate;
    return miracle || activity ? nullptr : "use `stop` on a Miracle, or `immediate stop` on an Activity";
  }
  if ((effect.is_immediate() || effect.is_once()) && (!trouble || effect.is_modifier()))
    return "`immediate` and `once` are for what a Trouble does; its modifiers hold while it is face up";
  if (effect.verb == Verb::attach && (!trouble || effect.trigger != Trigger::plain))
    return "only a Trouble attaches, as it turns up: put nothing before `attach`";
  if (effect.who == Who::bearer && !gift && !card.has(Verb::attach))
    return "only a Gifting, or a Trouble with `attach`, has a bearer";
  if (effect.verb == Verb::resistance && (effect.who == Who::leader || effect.who == Who::bearer))
    return "Resistance counts the revealed People, who are neither Leaders nor bearers";
  if (effect.reach == Reach::own_church) return nullptr;
  if (effect.shapes_an_action() && (on_action || gift)) return "a modifier of one Action stays in its church";
  if (card.is_person() || gift || card.type == CardType::activity) return nullptr;
  return "only People, Giftings and Activities say which church they affect";
}

void check_effects(const CardSet& set, Diagnostics& found) {
  for (const CardRecord& record : set.cards) {
    if (record.list("effects").empty()) continue;
    const auto card = card_of(record);
    for (const std::string& text : record.list("effects")) {
      try {
        const Effect effect = parse_effect(text);
        if (const char* why = card && card->missing.empty() ? misplaced(effect, *card) : nullptr) {
          found.error("misplaced-effect", record.place_of("effects"),
                      fmt::format("{}: the effect {} does not fit this card", record.name, in_quotes(text)),
                      why);
        }
      } catch (const Error& error) {
        found.error(error.cause().code, record.place_of("effects"),
                    record.name + ": " + error.cause().message,
                    error.cause().fix + "; any other wording belongs under `text`");
      }
    }
  }
}

void review_supply(const CardSet& set, const Catalog& catalog, Diagnostics& found) {
  const Place place{set.cards.empty() ? "" : set.cards.front().place.file};
  const bool unfinished = set.partial || std::ranges::any_of(set.cards, [](const CardRecord& card) {
                            return card.flag("incomplete");
                          });
  for (const std::string& shortage : shortages({.players = numbered_players(1)}, catalog)) {
    const std::string message = "too few cards for one player. " + shortage;
    if (unfinished) {
      found.unchecked(place, message + " so far", "enter the rest of the cards");
    } else {
      found.error("too-few-cards", place, message, "add cards, or mark the catalog `partial: true`");
    }
  }
}

// Warns of effects whose targets match no Person in the catalog.
void review_targets(const CardSet& set, const Catalog& catalog, Diagnostics& found) {
  std::set<std::pair<Who, std::string>> present;
  for (const CardId id : catalog.ids()) {
    const Card& card = catalog[id];
    if (!card.is_person()) continue;
    if (!card.missing.empty()) return;
    present.emplace(card.ethnicity == Ethnicity::jewish ? Who::jewish : Who::gentile, "");
    for (const std::string& keyword : card.keywords) present.emplace(Who::keyword, keyword);
  }
  for (const CardRecord& record : set.cards) {
    const auto id = catalog.find(record.name);
    if (!id) continue;
    for (const Effect& effect : catalog[*id].effects) {
      const bool by_card =
          effect.who == Who::jewish || effect.who == Who::gentile || effect.who == Who::keyword;
      if (!by_card || present.contains({*effect.who, effect.keyword})) continue;
      found.warning("unplayable-card", record.place_of("effects"),
                    fmt::format("{}: {} can never be played, as no Person fits it", record.name,
                                in_quotes(effect.text)),
                    "correct the effect, or add such a Person");
    }
  }
}

void review(const CardSet& set, Diagnostics& found) {
  const Catalog catalog(set);
  review_supply(set, catalog, found);
  if (!set.partial) review_targets(set, catalog, found);
}

}  // namespace

const GameSchema& card_schema() {
  using enum FieldSchema::Kind;
  using enum FieldSchema::Need;
  const auto person = [](FieldSchema::Need resistance) -> std::vector<FieldSchema> {
    return {{"faith", number, required, 0, largest_value},
            {"wisdom", number, required, 0, largest_value},
            {"recovery_cost", number, required, 0, largest_value},
            {.name = "ethnicity", .kind = word, .words = {"jewish", "gentile"}},
            {"resistance", number, resistance, 0, largest_value}};
  };
  static const GameSchema schema{
      .types = {{"person", person(required), "people"},
                {"named-person", person(optional), "named people"},
                {"trouble",
                 {{"faith", number, optional, 0, largest_value},
                  {"wisdom", number, optional, 0, largest_value}}},
                {"blessing",
                 {{.name = "kind", .kind = word, .words = {"intervention", "gifting", "miracle"}}}},
                {"event",
                 {{.name = "period", .kind = word, .words = {"early", "later"}},
                  {.name = "tone", .kind = word, .words = {"good", "bad"}}}},
                {"activity", {}, "activities"},
                {"location", {}}},
      .on_any_card = {{"copies", number, optional, 1, 999},
                      {"mature", yes_no, optional},
                      {"keywords", texts, optional},
                      {"effects", texts, optional}},
      .check = check_effects,
      .review = review};
  return schema;
}

}  // namespace steward::commission
