#include "app/revival/deck_files.hpp"
#include "cli/commands/check.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/output_file.hpp"
#include "views/cards/deck_template.hpp"

namespace steward::cli {
namespace {

constexpr Texts paths{"PATH", "", "Deck lists as text, CSV or YAML, or folders of them"};
constexpr Choice format{"--format", "FORMAT", revival::format_names,
                        "The format; else the list's `Format:` line, else the nearer size"};
constexpr Choice template_format{"--format", "FORMAT", revival::format_names,
                                 "The format; basic unless given"};

Exit check_decks(Call& call) {
  return check::run(call, [&] {
    return app::check_deck_files(call.get(paths), call.catalogs().revival(), call.get(format), call.rules());
  });
}

Exit write_template(Call& call) {
  const revival::Format chosen = call.get(template_format).value_or(revival::Format::basic);
  return deliver(call, {views::deck_template(chosen, revival::DeckRules(call.rules())), "a list to fill in"});
}

}  // namespace

Commands deck_commands() {
  return {{.name = "deck check",
           .summary = "Say whether decks are legal, and how to mend them",
           .required = {paths},
           .optional = {format, check::strict, check::allow_unchecked, check::github, check::sarif},
           .examples = {"steward deck check my-deck.txt", "steward deck check decks/basic --catalog sample"},
           .run = check_decks,
           .output = Command::Output::table},
          {.name = "deck template",
           .summary = "Write a deck list to fill in",
           .optional = {template_format, output_file},
           .examples = {"steward deck template --format basic -o my-deck.txt"},
           .run = write_template}};
}

}  // namespace steward::cli
