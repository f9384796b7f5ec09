#include "rules/commission/effect.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::commission {
namespace {

class EffectParser {
 public:
  explicit EffectParser(std::string_view text)
      : effect_{.text = tidy(text)}, words_(split(effect_.text, ' ')) {}

  Effect run() && {
    effect_.side = take(sides);
    read_trigger();
    effect_.verb = require(verbs, "an effect");
    read_arguments();
    if (take("in any church")) effect_.reach = Reach::any_church;
    if (take("in every church")) effect_.reach = Reach::every_church;
    if (next_ < words_.size()) throw fault("nothing more", "end the effect before that word");
    return std::move(effect_);
  }

 private:
  void read_trigger() {
    static constexpr auto openings =
        keywords<Trigger>("", "immediate", "once", "immediate once", "commission to", "exhaust to", "on");
    for (const Trigger trigger : {Trigger::immediate_once, Trigger::immediate, Trigger::once,
                                  Trigger::commission, Trigger::exhaust, Trigger::action}) {
      if (!take(openings[trigger])) continue;
      effect_.trigger = trigger;
      break;
    }
    if (effect_.trigger == Trigger::action && !take("action"))
      effect_.on = require(action_verbs, "an Action");
  }

  void read_arguments() {
    switch (effect_.verb) {
      using enum Verb;
      case faith:
      case wisdom:
      case resistance:
      case spirit:
        read_change();
        if (take("per")) read_who(require(whos, "those who count"));
        break;
      case team:
      case actions: read_change(); break;
      case bar:
      case allow: effect_.action = require(action_verbs, "an Action"); break;
      case bonus:
        effect_.amount = number(1).value_or(1);
        effect_.action = take(action_verbs);
        break;
      case draw:
        effect_.amount = number(1).value_or(1);
        read_deck();
        break;
      case discern:
      case discard: read_count(); break;
      case stop: break;
      case attach: read_who(take(whos)); break;
      default:
        read_count();
        read_who(take(whos));
        if (take("up to")) effect_.up_to = required_number(0);
    }
  }

  void read_change() {
    if (!peek().starts_with('+') && !peek().starts_with('-'))
      throw fault("a change", "write it with its sign, as in +2 or -1");
    effect_.amount = required_number(-largest_value);
  }

  void read_count() { effect_.amount = take("all") ? Effect::all : number(1).value_or(1); }

  void read_deck() {
    if (take("blessing") || take("blessings")) {
      effect_.deck = CardType::blessing;
    } else if (take("trouble") || take("troubles")) {
      effect_.deck = CardType::trouble;
    } else if (!take("world")) {
      throw fault("a deck", "use blessing, trouble or world");
    }
  }

  void read_who(std::optional<Who> who) {
    effect_.who = who;
    if (who != Who::keyword) return;
    if (peek().empty()) throw fault("a keyword", "add it, as in `keyword elder`");
    effect_.keyword = card_key(words_[next_++]);
  }

  std::string_view peek() const { return next_ < words_.size() ? words_[next_] : ""; }

  bool take(std::string_view phrase) {
    std::size_t after = next_;
    for (const std::string_view word : split(phrase, ' ')) {
      if (after == words_.size() || card_key(words_[after++]) != word) return false;
    }
    next_ = after;
    return true;
  }

  template <class Enum, std::size_t Size>
  std::optional<Enum> take(const Keywords<Enum, Size>& choices) {
    const auto found = choices.find(peek());
    if (found) ++next_;
    return found;
  }

  template <class Enum, std::size_t Size>
  Enum require(const Keywords<Enum, Size>& choices, std::string_view what) {
    if (const auto found = take(choices)) return *found;
    throw fault(what, suggest_word(peek(), choices.words));
  }

  std::optional<int> number(int least) {
    return parse_int(peek()) ? std::optional(required_number(least)) : std::nullopt;
  }

  int required_number(int least) {
    const auto value = parse_int(peek());
    if (!value || *value < least || *value > largest_value)
      throw fault("a number", fmt::format("use a whole number from {} to {}", least, largest_value));
    ++next_;
    return *value;
  }

  Error fault(std::string_view wanted, const std::string& fix) const {
    return bad_input("unknown-effect",
                     fmt::format("the effect {} {} where {} belongs", in_quotes(effect_.text),
                                 peek().empty() ? "ends" : "has " + in_quotes(peek()), wanted),
                     fix + " (`man steward-commission-log` has the vocabulary)");
  }

  Effect effect_;
  std::vector<std::string_view> words_;  // views into effect_.text
  std::size_t next_ = 0;
};

}  // namespace

Effect parse_effect(std::string_view text) {
  return EffectParser(text).run();
}

}  // namespace steward::commission
