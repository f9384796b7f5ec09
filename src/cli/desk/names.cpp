#include "cli/desk/names.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/command.hpp"
#include "cli/parser.hpp"

namespace steward::cli {
namespace {

using Typed = std::vector<std::string>;

std::string without_comma(const std::string& word) {
  return word.ends_with(',') ? word.substr(0, word.size() - 1) : word;
}

bool is_an_option(const std::string& word) {
  return word.starts_with("--") || word == "-o" || word == "-h";
}

// Returns whether words that have nothing to part them could as well be several first names. "Ann Lee", "Sam
// Lee (2)" and "Juan de la Cruz" could not.
bool could_be_several(const Typed& words) {
  const auto is_small = [](const std::string& word) { return word[0] >= 'a' && word[0] <= 'z'; };
  const auto is_a_word = [](const std::string& word) {
    return (word[0] < '!' || word[0] > '@') && !word.ends_with('.') && word != "Jr";
  };
  const bool has_particle = !is_small(words.front()) && std::ranges::any_of(words, is_small);
  return std::ranges::count_if(words, is_a_word) > 2 && !has_particle;
}

class Joiner {
 public:
  Joiner(const DeskLine& line, const NameContext& context, const Command& command)
      : quoted_(line.quoted), context_(context), command_(command), parameters_(parameters_of(command)) {
    for (const Parameter& parameter : parameters_) {
      if (!parameter.is_option()) positional_.push_back(parameter);
    }
  }

  Typed words_from(const Typed& rest) && {
    for (std::size_t at = 0; at < rest.size();) {
      if (is_an_option(rest[at])) {
        at += take_option(std::span(rest).subspan(at));
      } else {
        plain_.push_back(rest[at++]);
      }
    }
    return joined(plain_.empty() || positional_.empty() ? plain_ : arguments(), options_);
  }

 private:
  using Run = std::span<const std::string>;

  static std::string text_of(Run words) { return join({words.begin(), words.end()}, " "); }

  bool is_quoted(const std::string& word) const { return quoted_.contains(word); }

  // Returns the words up to the next option or quoted word. A quoted first word stands alone.
  Run unquoted_start(Run words) const {
    if (is_quoted(words.front())) return words.first(1);
    return {words.begin(), std::find_if(words.begin() + 1, words.end(), [&](const std::string& word) {
              return is_quoted(word) || is_an_option(word);
            })};
  }

  // Takes an option with its value, and returns the number of words that they had.
  std::size_t take_option(Run words) {
    static constexpr std::array<std::string_view, 8> of_several_words{
        "NAME", "NAME[:FORMAT]", "EVENT", "KNOWN", "NEW", "TEXT", "REASON", "GROUP"};
    options_.push_back(words.front());
    const auto option = std::ranges::find_if(parameters_, [&](const Parameter& one) {
      return one.long_name() == words.front() || one.name.starts_with(words.front() + ',');
    });
    if (option == parameters_.end() || option->takes == Parameter::Takes::nothing || words.size() == 1)
      return 1;
    Run value = unquoted_start(words.subspan(1));
    // Before the command has its arguments, the words that follow a value are those arguments.
    const bool has_arguments =
        positional_.empty() ||
        (plain_.size() >= std::max<std::size_t>(1, command_.required.size()) && command_.name != "report");
    if (option->placeholder == "PLAYER") {
      value = value.first(known_run(value));
    } else if (!has_arguments || std::ranges::count(of_several_words, option->placeholder) == 0) {
      value = value.first(1);
    }
    options_.push_back(text_of(value));
    return 1 + value.size();
  }

  Typed arguments() {
    if (command_.name == "report") return scores_by_name();
    const Parameter& first = positional_.front();
    if (first.takes == Parameter::Takes::many)
      return first.name == "NAME" ? new_players() : first.name == "PLAYER" ? known_players() : plain_;
    if (unquoted_start(plain_).size() == 1 && (is_quoted(plain_.front()) || positional_.size() == 1))
      return plain_;
    if (positional_.size() == 1)
      return (first.name == "NAME" || first.name == "PLAYER" || first.name == "FILE") &&
                     unquoted_start(plain_).size() == plain_.size()
                 ? Typed{text_of(plain_)}
                 : plain_;
    return first.name == "PLAYER" && plain_.size() > 1 ? player_and_one_more() : plain_;
  }

  // Joins the words of each name in "Ann Lee=12 Ben Obi=9".
  Typed scores_by_name() const {
    Typed scores;
    Typed name;
    for (const std::string& word : plain_) {
      name.push_back(word);
      const bool is_the_table = scores.empty() && name.size() == 1 && parse_int(word);
      if (is_the_table || word.find('=') != std::string::npos)
        scores.push_back(text_of(std::exchange(name, {})));
    }
    return joined(scores, name);
  }

  Typed player_and_one_more() {
    const bool is_one_word = positional_[1].name != "NAME" && positional_[1].name != "FILE";
    const Run words(plain_);
    const std::size_t length = is_one_word ? words.size() - 1 : known_run(unquoted_start(words));
    Run rest = words.subspan(length);
    if (rest.size() > 1 && rest.front() == "to") rest = rest.subspan(1);
    const Typed player{without_comma(text_of(words.first(length)))};
    return rest.empty() ? player : joined(player, {text_of(rest)});
  }

  // Splits the arguments at each comma, "and" and quoted word.
  std::vector<Typed> parted() const {
    std::vector<Typed> parts(1);
    for (const std::string& word : plain_) {
      if (is_quoted(word) || word == "and" || word == "&") {
        parts.emplace_back(is_quoted(word) ? 1 : 0, word);
        parts.emplace_back();
        continue;
      }
      for (const std::string_view piece : split(word, ',')) {
        if (piece.data() != word.data()) parts.emplace_back();
        if (!piece.empty()) parts.back().emplace_back(piece);
      }
    }
    std::erase(parts, Typed());
    return parts;
  }

  Typed new_players() const {
    const std::vector<Typed> parts = parted();
    const bool has_comma = std::ranges::any_of(plain_, [&](const std::string& word) {
      return !is_quoted(word) && word.find(',') != std::string::npos;
    });
    // Someone who quotes one name parts the others with spaces, as in a shell.
    if (!has_comma && std::ranges::any_of(plain_, [&](const std::string& word) { return is_quoted(word); }))
      return plain_;
    if (parts.size() == 1 && could_be_several(parts.front()) && context_.is_a_child_each(parts.front()))
      return parts.front();
    return mapped(parts, text_of);
  }

  Typed known_players() {
    Typed players;
    for (const Typed& part : parted()) {
      for (Run rest = part; !rest.empty();) {
        std::size_t length = known_run(rest);
        // A word that starts nobody's name is a surname. Taken by itself, it could find another child who has
        // it.
        while (length < rest.size() && !is_whole(text_of(rest.first(length))) &&
               !could_start_a_player(rest[length]))
          ++length;
        players.push_back(text_of(rest.first(length)));
        rest = rest.subspan(length);
      }
    }
    return players;
  }

  const Typed& player_keys() {
    if (!player_keys_) player_keys_ = mapped(context_.players(), spaced_key);
    return *player_keys_;
  }

  // Returns how many of the first words stand together in some player's name, which is at least one.
  std::size_t known_run(Run words) {
    const auto is_in_a_name = [&](Run run) {
      const std::string key = spaced_key(without_comma(text_of(run)));
      return std::ranges::any_of(
          player_keys(), [&](const std::string& name) { return name.find(key) != std::string::npos; });
    };
    std::size_t length = 1;
    while (length < words.size() && !words[length - 1].ends_with(',') &&
           is_in_a_name(words.first(length + 1)))
      ++length;
    return length;
  }

  static bool is_by_number(const std::string& word) {
    return word.find_first_not_of("#-0123456789") == std::string::npos;
  }

  bool is_whole(const std::string& name) {
    return is_by_number(name) || std::ranges::count(player_keys(), spaced_key(name)) > 0;
  }

  bool could_start_a_player(const std::string& word) {
    std::string key = spaced_key(word);
    // A single letter is an initial, unless it is a whole first word.
    if (word.size() > 2) key.pop_back();
    return is_by_number(word) ||
           std::ranges::any_of(player_keys(), [&](const std::string& name) { return name.starts_with(key); });
  }

  const std::set<std::string>& quoted_;
  const NameContext& context_;
  const Command& command_;
  std::vector<Parameter> parameters_;
  std::vector<Parameter> positional_;
  std::optional<Typed> player_keys_;
  Typed plain_;
  Typed options_;
};

}  // namespace

Typed with_names_joined(const DeskLine& line, const NameContext& context) {
  const auto [name, rest] = take_name(line.words);
  const auto command = std::ranges::find(all_commands(), name, &Command::name);
  if (command == all_commands().end() || std::ranges::count(rest, "--") > 0) return line.words;
  return joined(mapped(split(name, ' '), [](std::string_view word) { return std::string(word); }),
                Joiner(line, context, *command).words_from(rest));
}

}  // namespace steward::cli
