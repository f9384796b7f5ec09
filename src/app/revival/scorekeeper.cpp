#include "app/revival/scorekeeper.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "app/interview.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/revival/terms.hpp"
#include "views/revival/working.hpp"
#include "views/terminal.hpp"

namespace steward::app {

using namespace revival;

namespace {

Error bad_answer(std::string_view answer, std::string wanted) {
  return bad_input(
      "bad-value",
      answer.empty() ? "this needs an answer" : in_quotes(answer) + " does not answer this question",
      "type " + std::move(wanted));
}

bool means_none(std::string_view answer) {
  return answer.empty() || answer == "-" || card_key(answer) == "none" || parse_bool(answer) == false;
}

int number_in(std::string_view answer, int most = largest_value) {
  const auto number = parse_int(answer);
  if (number >= 0 && number <= most) return *number;
  throw bad_answer(
      answer, most == largest_value ? "the number on the card" : fmt::format("a number from 0 to {}", most));
}

int count_in(std::string_view answer, int most) {
  return means_none(answer) ? 0 : number_in(answer, most);
}

bool is_yes(std::string_view answer) {
  if (means_none(answer)) return false;
  if (parse_bool(answer) == true) return true;
  throw bad_answer(answer, "y for yes, or just Enter for no");
}

struct Barrels {
  std::vector<int> all;
  std::vector<int> versatile;
};

Barrels resources_in(std::string_view answer) {
  Barrels barrels;
  const std::string words = tidy(replace_all(replace_all(replace_all(answer, ",", " "), "+", " "), "V", "v"));
  if (means_none(words)) return barrels;
  for (const std::string_view word : split(words, ' ')) {
    const std::string digits = replace_all(word, "v", "");
    barrels.all.push_back(number_in(digits.empty() ? word : digits));
    if (digits != word) barrels.versatile.push_back(barrels.all.back());
  }
  if (barrels.all.size() > resources_per_location)
    throw bad_answer(answer,
                     fmt::format("at most {} values, as a Location lists no more", resources_per_location));
  return barrels;
}

std::vector<FieldEffect> effects_in(std::string_view answer) {
  if (means_none(answer)) return {};
  return mapped(split(answer, ','), [](std::string_view part) {
    const std::string text(trim(part));
    if (card_key(text) == "cost") return FieldEffect{.kind = FieldEffect::Kind::cost};
    const auto effect = parse_field_effect(parse_int(text) ? "impact " + text : text);
    if (effect) return *effect;
    throw bad_answer(text,
                     "a change to Impact such as +3 or -2; or `character +2`, `action -1` or `power-up +1`; "
                     "or `cost` if it changes what Resources cost");
  });
}

// The questions of one game.
class GameQuestions {
 public:
  GameQuestions(Interview& interview, const BySeat<std::string>& players, Format format,
                const HouseRules& rules)
      : interview_(interview),
        players_(players),
        is_competitive_(format == Format::competitive),
        rules_(rules) {}

  views::TableScore ask_all() {
    if (is_competitive_) {
      interview_.ask("Field Event, such as +3, `action -1` or `cost` (Enter for none):",
                     [&](const std::string& answer) { effects_ = effects_in(answer); });
    }
    for (const Seat seat : seats) ask_top_row(seat);
    for (const Seat seat : seats) ask_bottom_row(seat);
    for (const Seat seat : seats) ask_resources(seat);
    if (is_competitive_) {
      for (const Seat seat : seats) ask_disasters(seat);
    }
    return {players_, bare_score(sides_.first, rules_), bare_score(sides_.second, rules_), winner_by(rules_)};
  }

 private:
  using Kind = FieldEffect::Kind;

  void ask(Seat seat, std::string_view prompt, const std::function<void(const std::string&)>& take) {
    interview_.ask(fmt::format("{}: {}", players_[seat], prompt), take);
  }

  // Accepts the changed side only if the rules allow it.
  void lay(Seat seat, const BareSide& side) { sides_[seat] = bare_score(side, rules_).side; }

  void ask_top_row(Seat seat) {
    TopRow& top = sides_[seat].tally.top;
    ask(seat, "Character's value?", [&](const std::string& answer) {
      top.character = changed(number_in(answer), Kind::character, effects_);
    });
    if (is_competitive_)
      ask(seat, "Booster? (y, or Enter for no)", [&, &points = top.bonuses[0]](const std::string& answer) {
        points = is_yes(answer) ? booster_points : 0;
      });
    ask(seat,
        is_competitive_ ? "Partner? (y; 5 or 10 for a Champion or Legend; Enter for no)"
                        : "Partner? (y, or Enter for no)",
        [&, &points = top.bonuses[2]](const std::string& answer) {
          const auto bonus = parse_int(answer);
          const bool is_champion = is_competitive_ && bonus > partner_multiplier && bonus <= largest_value;
          top.multiplier = is_champion || card_key(answer) == "2x" || is_yes(answer) ? partner_multiplier : 1;
          points = is_champion ? *bonus : 0;
        });
    if (top.multiplier != 1)
      ask(seat, "does the Character list it, for +5? (y, or Enter for no)",
          [&, &points = top.bonuses[1]](const std::string& answer) {
            points = parse_int(answer) == listed_partner_points || is_yes(answer) ? listed_partner_points : 0;
          });
    interview_.say(fmt::format("  Top row: {}\n", views::working(top)));
  }

  void ask_bottom_row(Seat seat) {
    constexpr int most_power_ups = 4;  // fewer than 5, so that their points are never taken for their number
    Tally& tally = sides_[seat].tally;
    const auto take_action = [&](const std::string& answer) {
      tally.bottom.action = changed(number_in(answer), Kind::action, effects_);
    };
    ask(seat, "Action's value?", take_action);
    if (is_competitive_) {
      ask(seat, "hit by a Change of Plans? (the new Action's value, or Enter for no)",
          [&](const std::string& answer) {
            if (answer == "0" || !means_none(answer)) take_action(answer);
          });
    }
    ask(seat, "how many Power-Ups?",
        [&](const std::string& answer) { tally.bottom.power_ups = count_in(answer, most_power_ups); });
    tally.bottom.each_power_up = changed(power_up_points, Kind::power_up, effects_);
    tally.field_event = change_in(Kind::impact, effects_);
    interview_.say(fmt::format("  Bottom row: {}\n  Impact Points: {}\n", views::working(tally.bottom),
                               views::working(tally)));
  }

  void ask_resources(Seat seat) {
    interview_.say("  Count only the Resources that the Location lists, and only one copy of each.\n");
    BareSide side = sides_[seat];
    const bool costs_differ = std::ranges::count(effects_, Kind::cost, &FieldEffect::kind) > 0;
    ask(seat,
        is_competitive_ ? "values of the Resources? (such as 2 3 v6, with v for Versatile)"
                        : "values of the Resources? (such as 2 3 6)",
        [&](const std::string& answer) {
          const Barrels barrels = resources_in(answer);
          side.bought = barrels.all;
          side.versatile = barrels.versatile;
          if (!costs_differ || barrels.all.empty()) lay(seat, side);
        });
    if (!costs_differ || side.bought->empty()) return;
    ask(seat, "what do they cost together, with the Field Event?", [&](const std::string& answer) {
      side.cost = number_in(answer);
      lay(seat, side);
    });
  }

  void ask_disasters(Seat seat) {
    BareSide side = sides_[seat];
    ask(seat, "how many Disasters? (Enter for none)", [&](const std::string& answer) {
      side.disasters = count_in(answer, resource_type_count * games_per_match);
      lay(seat, side);
    });
    const Seat target = opposite(seat);
    if (side.disasters == 0 || sides_[target].bought == sides_[target].versatile) return;
    ask(target, "values of the Resources wiped out? (Enter for none)", [&](const std::string& answer) {
      BareSide hit = sides_[target];
      hit.wiped = resources_in(answer).all;
      if (disasters_to_wipe(hit.wiped.size(), rules_) > side.disasters)
        throw refused("unpaid-disaster", "by the house rule, each Disaster wipes out one Resource",
                      fmt::format("give at most {}", side.disasters));
      lay(target, hit);
    });
  }

  Interview& interview_;
  const BySeat<std::string>& players_;
  bool is_competitive_;
  const HouseRules& rules_;
  std::vector<FieldEffect> effects_;
  BySeat<BareSide> sides_;
};

BySeat<std::string> ask_names(Interview& interview, const Scorekeeping& setting) {
  BySeat<std::string> players{setting.names.first.value_or("Player"),
                              setting.names.second.value_or("Opponent")};
  for (const Seat seat : seats) {
    if (setting.names[seat]) continue;
    interview.ask(fmt::format("{} player's name?", seat == Seat::first ? "First" : "Second"),
                  [&](const std::string& answer) {
                    if (seat == Seat::second && card_key(answer) == card_key(players.first))
                      throw bad_answer(answer, "a name that tells the two apart");
                    if (!answer.empty()) players[seat] = checked_name(answer, "a player's name");
                  });
  }
  return players;
}

Format ask_format(Interview& interview) {
  Format format = Format::basic;
  interview.ask("Basic or Competitive? (b or c)", [&](const std::string& answer) {
    const auto starts = [&](Format one) {
      return !card_key(answer).empty() && format_names[one].starts_with(card_key(answer));
    };
    if (!starts(Format::basic) && !starts(Format::competitive)) throw bad_answer(answer, "b or c");
    format = starts(Format::basic) ? Format::basic : Format::competitive;
  });
  return format;
}

}  // namespace

views::TableMatch keep_score(const Scorekeeping& setting, const Dialogue& dialogue) {
  dialogue.say("Type the numbers on the cards. `back` takes back an answer, and `quit` stops.\n");
  views::TableMatch match;
  Interview interview(dialogue);
  interview.run([&] {
    match = {};
    const BySeat<std::string> players = ask_names(interview, setting);
    const Format format = setting.format ? *setting.format : ask_format(interview);
    for (int number = 1; number <= games_per_match; ++number) {
      interview.say(
          fmt::format("\n{}{}\n", ink(views::Ink::bold, fmt::format("Game {}", number)),
                      match.score.settled() ? ". The match is decided, so you may type `quit`." : ""));
      const views::TableScore& game =
          match.games.emplace_back(GameQuestions(interview, players, format, setting.rules).ask_all());
      match.score.add(winner({game.first.haul, game.second->haul}, game.winner_by));
      interview.say(
          fmt::format("\n{}{}", render(game, views::AsText{}), views::games_text(match.score, players)));
    }
  });
  return match;
}

}  // namespace steward::app
