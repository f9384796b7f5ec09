#include "rules/core/card_check.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "base/as_typed.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "rules/core/card_diff.hpp"

namespace steward {
namespace {

using Kind = FieldSchema::Kind;

// Returns whether the text holds a control or invisible character. Zero-width joiners and non-joiners are
// part of the spelling of Persian and of emoji, so they are allowed after a non-ASCII character.
bool has_invisible_character(std::string_view text) {
  char32_t before = 0;
  return std::ranges::any_of(unicode::decode(text), [&](char32_t character) {
    const bool joiner =
        std::exchange(before, character) >= 0x80 && (character == 0x200C || character == 0x200D);
    return !joiner && !unicode::is_space(character) &&
           (unicode::is_control(character) || unicode::is_invisible(character));
  });
}

// Returns the limit that a list of this size breaks, such as "exactly 6" or "at least 1".
std::string nearest_size(const FieldSchema& list, int size) {
  if (list.least == list.most) return fmt::format("exactly {}", list.most);
  return size < list.least ? fmt::format("at least {}", list.least) : fmt::format("at most {}", list.most);
}

class CardChecker {
 public:
  CardChecker(CardSet& set, const GameSchema& schema) : set_(set), schema_(schema) {
    for (const TypeSchema& type : schema.types) {
      type_names_.push_back(type.type);
      fields_[type.type] = schema.fields_of(type);
    }
    fields_of_untyped_ = schema.fields_of("");
  }

  Diagnostics run() && {
    for (CardRecord& card : set_.cards) {
      check_characters(card);
      if (check_type(card)) check_fields(card);
    }
    check_set_spellings();
    gather_reprints();
    // Names are registered before aliases, so that when an alias clashes with a name, only the alias is
    // reported.
    for (const CardRecord& card : set_.cards) claim_name(card, card.name, card.place);
    for (const CardRecord& card : set_.cards) {
      for (const CardRecord* printing : card.printings()) claim_aliases_and_id(card, *printing);
    }
    for (const CardRecord& card : set_.cards) check_references(card);
    for (Restriction& restriction : set_.restrictions) check_restriction(restriction);
    return std::move(found_);
  }

 private:
  // Returns what tells one printing of a card from another, such as a foil from the plain card of its set.
  static std::string printing_key(const CardRecord& card) {
    std::string key = card_key(card.text("set"));
    for (const char* field : {"id", "rarity", "image"}) key += '\n' + card_key(card.text(field));
    for (const CardField& field : card.fields) {
      if (is_custom_field(field.name)) key += '\n' + field.name + join(field.values, "\n");
    }
    return key;
  }

  // Moves each reprint under the card's first printing. An entry that repeats a printing is left for
  // claim_name to report.
  void gather_reprints() {
    std::vector<CardRecord> cards;
    std::unordered_map<std::string, std::size_t> positions;
    std::set<std::pair<std::size_t, std::string>> printed;
    for (CardRecord& card : set_.cards) {
      const auto [first, fresh] = positions.emplace(card_key(card.name), cards.size());
      if (!printed.emplace(first->second, printing_key(card)).second || fresh) {
        cards.push_back(std::move(card));
        continue;
      }
      CardRecord& original = cards[first->second];
      if (const auto fields = differences_in_play(original, card, schema_); !fields.empty()) {
        found_.error("duplicate-name", card.place_of(fields.front()),
                     fmt::format("{} already names the card at {}, and is no reprint: they differ in {}",
                                 in_quotes(card.name), to_string(original.place), and_list(fields)),
                     "make the two agree, or give a card that plays differently a name of its own");
      }
      original.reprints.push_back(std::move(card));
    }
    set_.cards = std::move(cards);
  }

  // Warns of each rarer spelling of a set's name, such as "wave3" beside "Wave 3".
  void check_set_spellings() {
    std::map<std::string, std::map<std::string_view, std::vector<const CardRecord*>>> by_key;
    for (const CardRecord& card : set_.cards)
      by_key[card_key(card.text("set"))][card.text("set")].push_back(&card);
    for (const auto& [key, spellings] : by_key) {
      const auto usual =
          std::ranges::max_element(spellings, {}, [](const auto& one) { return one.second.size(); });
      for (const auto& [spelling, cards] : spellings) {
        if (spelling == usual->first) continue;
        found_.warning(
            "set-spelling", cards.front()->place_of("set"),
            fmt::format("the set {} is also spelt {}", in_quotes(spelling), in_quotes(usual->first)),
            "spell it one way");
      }
    }
  }

  void claim_aliases_and_id(const CardRecord& card, const CardRecord& printing) {
    for (const std::string& alias : printing.list("aliases"))
      claim_name(card, alias, printing.place_of("aliases"));
    const std::string_view id = printing.text("id");
    if (id.empty()) return;
    by_id_[id].insert(&card);
    if (const auto [first, fresh] = by_set_and_id_.emplace(printing.set_and_id(), &card);
        first->second != &card) {
      found_.error("duplicate-id", printing.place_of("id"),
                   fmt::format("{} has the id {}, as does {} at {}", card.name, in_quotes(id),
                               first->second->name, to_string(first->second->place)),
                   "give each card of a set its own id");
    }
  }

  void check_restriction(Restriction& restriction) {
    if (const auto named = by_name_.find(card_key(restriction.card)); named != by_name_.end()) {
      restriction.card = named->second->name;
    } else if (const auto numbered = by_id_.find(restriction.card); numbered != by_id_.end()) {
      if (numbered->second.size() > 1) {
        return found_.error("duplicate-id", restriction.place,
                            fmt::format("a restriction names the id {}, which several sets have",
                                        in_quotes(restriction.card)),
                            "give the card's name instead");
      }
      restriction.card = (*numbered->second.begin())->name;
    } else {
      report_unknown(
          restriction.place, "a restriction names " + in_quotes(restriction.card),
          fix_for_unknown(restriction.card, type_names_).value_or("add the card, or check its name"));
    }
  }

  void check_characters(const CardRecord& card) {
    const auto check = [&](std::string_view what, const std::string& text) {
      if (!has_invisible_character(text)) return;
      found_.error("invisible-character", card.place_of(what),
                   fmt::format("{} holds a character that cannot be seen: {}", what, in_quotes(text)),
                   "type it again instead of pasting it");
    };
    check("the name", card.name);
    for (const CardField& field : card.fields) {
      for (const std::string& value : field.values) check(field.name, value);
    }
  }

  void claim_name(const CardRecord& card, const std::string& name, const Place& place) {
    if (card_key(name).empty()) {
      return found_.error("bad-name", place, in_quotes(name) + " is not a name", "use letters or digits");
    }
    if (const auto [first, fresh] = by_name_.emplace(card_key(name), &card);
        !fresh && first->second != &card) {
      found_.error(
          "duplicate-name", place,
          fmt::format("{} already names the card at {}", in_quotes(name), to_string(first->second->place)),
          "remove one of them, rename it, or give a reprint or a foil its own set, id or rarity; case, "
          "accents, spaces and hyphens "
          "make "
          "no difference");
    }
  }

  bool check_type(CardRecord& card) {
    const auto position = find_word(type_names_, card.type);
    if (position) {
      card.type = type_names_[*position];
    } else if (card.type.empty() && card.flag("incomplete") && card.find("value") == nullptr) {
      found_.unchecked(card.place, fmt::format("{} has no type yet", card.name),
                       suggest_word("", type_names_));
      return true;
    } else if (card.type.empty()) {
      found_.error("missing-field", card.place, fmt::format("{} has no type", card.name),
                   suggest_word("", type_names_));
    } else {
      found_.error("unknown-type", card.place,
                   fmt::format("{} has the unknown type {}", card.name, in_quotes(card.type)),
                   suggest_word(card.type, type_names_));
    }
    return position.has_value();
  }

  void check_fields(CardRecord& card) {
    const std::vector<FieldSchema>& schemas = card.type.empty() ? fields_of_untyped_ : fields_.at(card.type);
    const auto names = mapped(schemas, &FieldSchema::name);

    // The fields that misspelt keys probably meant. They are not reported as missing too.
    std::set<std::string, std::less<>> meant;
    for (CardField& field : card.fields) {
      if (const auto known = std::ranges::find(names, field.name); known != names.end()) {
        if (!field.garbled) check_value(card, field, schemas[known - names.begin()]);
        continue;
      }
      if (is_custom_field(field.name)) continue;
      NearestName nearest(field.name);
      for (const std::string_view name : names) nearest.consider(name);
      meant.insert(nearest.best().value_or(""));
      const bool half_a_name = field.values.empty() && !nearest.best();
      found_.error("unknown-key", card.place_of(field.name),
                   fmt::format("{}: a card of {} has no field {}", card.name,
                               card.type.empty() ? "no type" : "type " + card.type, in_quotes(field.name)),
                   half_a_name
                       ? "remove it; if it follows a comma in a name or a text, put quotes around the whole"
                       : suggest_word(field.name, names));
    }

    std::vector<std::string> missing;
    for (const FieldSchema& schema : schemas) {
      const bool absent = card.find(schema.name) == nullptr && !meant.contains(schema.name);
      if (absent && schema.need == FieldSchema::Need::required) missing.emplace_back(schema.name);
    }
    if (missing.empty()) return;
    const std::string message = fmt::format("{} ({}) has no {}", card.name, card.type, or_list(missing));
    if (card.flag("incomplete")) {
      found_.unchecked(card.place, message + " yet", "copy them from the card, then remove `incomplete`");
    } else {
      found_.error("missing-field", card.place, message, "add " + and_list(missing));
    }
  }

  void check_value(const CardRecord& card, CardField& field, const FieldSchema& schema) {
    const auto fault = [&](const char* code, std::string_view what, std::string fix) {
      found_.error(code, card.place_of(field.name), fmt::format("{}: {} {}", card.name, field.name, what),
                   std::move(fix));
    };
    if (schema.is_list()) {
      const int size = static_cast<int>(field.values.size());
      if (size >= schema.least && size <= schema.most) return;
      return fault("list-size", fmt::format("lists {}", size), "list " + nearest_size(schema, size));
    }
    if (field.values.size() != 1) {
      return fault("bad-value", field.values.empty() ? "is empty" : "is a list", "give it one value");
    }
    std::string& value = field.values.front();
    const std::string is_value = "is " + in_quotes(value);
    if (schema.kind == Kind::number) {
      const auto number = parse_int(value);
      if (number && *number >= schema.least && *number <= schema.most) return;
      fault(number ? "out-of-range" : "bad-value", is_value,
            fmt::format("use a whole number from {} to {}", schema.least, schema.most));
    } else if (schema.kind == Kind::yes_no && !parse_bool(value)) {
      fault("bad-value", is_value, "use true or false");
    } else if (schema.kind == Kind::word) {
      // Word matching ignores hyphens, so a negative number is rejected first: -5 must not match 5.
      const auto number = parse_int(value);
      const auto position = number && *number < 0
                                ? std::nullopt
                                : find_word(schema.words, number ? std::to_string(*number) : value);
      if (!position) {
        return fault("bad-value", is_value,
                     number ? "use " + or_list({schema.words.begin(), schema.words.end()})
                            : suggest_word(value, schema.words));
      }
      value = schema.words[*position];
    }
  }

  void check_references(const CardRecord& card) {
    const auto schemas = fields_.find(card.type);
    if (schemas == fields_.end()) return;
    for (const FieldSchema& schema : schemas->second) {
      if (schema.kind != Kind::cards) continue;
      std::set<std::string> listed;
      for (const std::string& name : card.list(schema.name)) {
        const auto target = by_name_.find(card_key(name));
        const CardRecord* found = target == by_name_.end() ? nullptr : target->second;
        if (listed.insert(card_key(found != nullptr ? found->name : name)).second) {
          check_reference(card, schema, name, found);
        } else {
          found_.error("duplicate-reference", card.place_of(schema.name),
                       fmt::format("{}: {} lists {} twice", card.name, schema.name, in_quotes(name)),
                       "list each card once");
        }
      }
    }
  }

  void check_reference(const CardRecord& card, const FieldSchema& schema, const std::string& name,
                       const CardRecord* target) {
    if (target != nullptr &&
        (std::ranges::count(schema.words, target->type) > 0 || !fields_.contains(target->type)))
      return;

    const Place place = card.place_of(schema.name);
    const std::string lists = fmt::format("{}: {} lists {}", card.name, schema.name, in_quotes(name));
    const std::string wanted = or_list({schema.words.begin(), schema.words.end()});
    if (target != nullptr) {
      return found_.error("wrong-type", place, fmt::format("{}, whose type is {}", lists, target->type),
                          "list only cards of type " + wanted);
    }
    const auto is_card = [&](std::string_view piece) { return by_name_.contains(card_key(piece)); };
    const std::string fix =
        fix_for_unknown(name, schema.words).value_or("add it as a card of type " + wanted);
    report_unknown(place, lists, fix_for_bare_list(name, is_card).value_or(fix));
  }

  // Returns a "did you mean" hint for an unknown name. Each hint scans the whole set, so a badly broken
  // catalog gets only the first few.
  std::optional<std::string> fix_for_unknown(const std::string& name, Words types) {
    if (suggestions_left_-- <= 0) return std::nullopt;
    NearestName nearest(name);
    for (const CardRecord& other : set_.cards) {
      if (std::ranges::count(types, other.type) > 0) nearest.consider(other.name);
    }
    return nearest.best() ? std::optional(fmt::format("did you mean {}?", *nearest.best())) : std::nullopt;
  }

  void report_unknown(const Place& place, const std::string& lists, std::string fix) {
    if (set_.partial) {
      found_.unchecked(place, lists + ", which this partial catalog does not have", std::move(fix));
    } else {
      found_.error("unknown-card", place, lists + ", which is not in the catalog", std::move(fix));
    }
  }

  CardSet& set_;
  const GameSchema& schema_;
  std::vector<std::string_view> type_names_;
  std::map<std::string_view, std::vector<FieldSchema>> fields_;
  std::vector<FieldSchema> fields_of_untyped_;
  std::unordered_map<std::string, const CardRecord*> by_name_;
  std::unordered_map<std::string_view, std::set<const CardRecord*>> by_id_;
  std::unordered_map<std::string, const CardRecord*> by_set_and_id_;
  int suggestions_left_ = 100;
  Diagnostics found_;
};

}  // namespace

Diagnostics check_cards(CardSet& set, const GameSchema& schema) {
  Diagnostics found = CardChecker(set, schema).run();
  if (schema.check != nullptr) schema.check(set, found);
  return found;
}

}  // namespace steward
