#include <fmt/format.h>

#include "app/event/stored_decks.hpp"
#include "app/revival/deck_files.hpp"
#include "cli/commands/analysis_options.hpp"
#include "cli/commands/check.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/output_file.hpp"
#include "cli/console.hpp"
#include "views/cards/deck_template.hpp"

namespace steward::cli {
namespace {

constexpr Paths paths{"PATH", "", "The deck lists to check (text, spreadsheets or YAML), or folders of them"};
constexpr Choice format{
    "--format", "FORMAT", revival::format_names,
    "The deck format. Default: the one in the list's `Format:` line, otherwise the one closest to its size"};
constexpr Choice template_format{"--format", "FORMAT", revival::format_names,
                                 "The deck format. Default: basic"};

constexpr Flag stored{"--stored", "Check the deck lists saved with the event. No PATH is needed"};

Exit check_decks(Call& call) {
  if (call.has(stored)) {
    for (const Parameter& other : std::initializer_list<Parameter>{paths, format, collection})
      call.at_most_one_of({stored, other});
    return check::run(call, call.workspace().database, [&] {
      return app::check_stored_decks({call.workspace(), call.rules()}, call.catalogs(), call.get(as_of));
    });
  }
  if (!call.has(paths)) throw call.usage_error("PATH is missing");
  return check::run(call, call.get(paths).front(), [&] {
    const HouseRules rules = rules_and_catalog_for_analysis(call);
    const revival::Catalog catalog = call.catalogs().revival();
    const std::optional<app::OwnedCards> owned = owned_cards_of(call, catalog);
    views::DeckReport report =
        app::check_deck_files({call.get(paths), call.worksheet_for(call.get(paths))},
                              {catalog, call.get(format), rules, owned ? &*owned : nullptr});
    if (owned) report.passed_over.add(owned->remarks());
    return report;
  });
}

Exit write_template(Call& call) {
  const revival::Format chosen = call.get(template_format).value_or(revival::Format::basic);
  views::MadeFile file{views::deck_template(chosen, revival::DeckRules(rules_for_analysis(call))),
                       "a list to fill in"};
  return deliver(call, std::move(file), formats::FileType::text);
}

}  // namespace

Commands deck_commands() {
  return {{.name = "deck check",
           .summary = "Check whether decks are legal, and say how to correct any that are not",
           .optional = {paths, stored, format, collection, as_of, worksheet, check::strict,
                        check::allow_unchecked, check::github, check::sarif},
           .examples = {"steward deck check my-deck.txt", "steward deck check decks/basic --catalog sample",
                        "steward deck check --stored --catalog cards.yaml"},
           .run = check_decks,
           .uses = uses::event | uses::cards | uses::deck_rules,
           .output = Command::Output::table},
          {.name = "deck template",
           .summary = "Make a blank deck list to fill in",
           .optional = {template_format, output_file},
           .examples = {"steward deck template --format basic -o my-deck.txt"},
           .run = write_template,
           .uses = uses::event | uses::deck_rules}};
}

}  // namespace steward::cli
