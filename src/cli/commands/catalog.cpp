#include <fmt/format.h>

#include "app/catalog/tools.hpp"
#include "base/lists.hpp"
#include "cli/commands/analysis_options.hpp"
#include "cli/commands/check.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/output_file.hpp"
#include "cli/console.hpp"
#include "formats/catalog/table.hpp"
#include "views/cards/catalog_json_schema.hpp"

namespace steward::cli {
namespace {

using formats::FileType;

constexpr Paths paths{
    "PATH", "",
    "Catalog files or folders, or `sample` for the invented cards. Default: those given with --catalog"};
constexpr Path spreadsheet{"FILE", "", "A spreadsheet (.xlsx, .ods or CSV), with one card in each row"};
constexpr Paths decks{"DECK", "", "The deck lists to take card names from, or folders of them"};
constexpr Texts names{"NAME", "", "A card's name, or part of it. Default: every card"};
constexpr Choice game{"--game", "GAME", games, "The game that the cards belong to"};
constexpr Text name{"--name", "NAME", "The name to give the catalog"};
constexpr Text type{"--type", "TYPE", "Show only cards of this type, such as location"};
constexpr Text workbook{output_file.name, "FILE", "The .xlsx file to save"};
constexpr Path old_cards{"OLD", "", "The earlier catalog: a file or a folder"};
constexpr Path new_cards{"NEW", "", "The changed catalog"};
constexpr Paths decks_to_check{"--decks", "PATH",
                               "A deck list to check against both catalogs, or a folder of them"};
constexpr Flag markdown{"--markdown", "Show the changes as Markdown text, to paste into a pull request"};
constexpr Flag partial{"--partial",
                       "Mark the catalog as incomplete, because the spreadsheet does not list every card"};

// Returns the catalogs to read. PATH arguments add to --catalog, and take the place of $STEWARD_CATALOG.
app::Catalogs& with_paths(Call& call) {
  if (call.has(paths)) call.catalogs() = app::Catalogs(joined(call.get(global::catalog), call.get(paths)));
  call.use_worksheet_for_catalogs();
  return call.catalogs();
}

Exit write_template(Call& call) {
  if (!call.output_path()) throw call.usage_error("a workbook needs a file: give -o FILE.xlsx");
  formats::type_to_write(*call.output_path(), FileType::xlsx, {FileType::xlsx});
  views::MadeFile file{
      formats::catalog_template(*call.get(game)), "a workbook to fill in", {}, call.output_path()};

  return deliver(call, std::move(file), FileType::xlsx);
}

Exit compare(Call& call) {
  call.at_most_one_of({markdown, global::json});
  const HouseRules rules = rules_for_analysis(call);
  app::Catalogs before = call.catalogs().with_paths({*call.get(old_cards)});
  call.catalogs() = before.with_paths({*call.get(new_cards)});
  const views::CatalogDiff diff =
      app::compare_catalogs(before, call.catalogs(), {call.get(decks_to_check)}, rules);
  if (call.has(markdown)) {
    call.remark(diff.remarks);
    print(as_markdown(diff) +
          (call.catalogs().used_invented() ? fmt::format("\n{}\n", views::invented_notice) : ""));
  } else {
    call.show(diff);
  }
  return diff.breaks_a_deck() ? Exit::no : Exit::done;
}

Exit check_catalogs(Call& call) {
  if (with_paths(call).paths().empty()) throw call.usage_error("PATH is missing");
  return check::run(call, call.catalogs().paths().front(),
                    [&] { return app::check_catalogs(call.catalogs()); });
}

Exit import_cards(Call& call) {
  const CardSet wanted{
      .game = *call.get(game), .name = call.get(name).value_or(""), .partial = call.has(partial)};
  return deliver(call, app::import_catalog(call.table_path(*call.get(spreadsheet)), wanted, call.catalogs()),
                 FileType::yaml);
}

Exit export_cards(Call& call) {
  return deliver(call, app::export_catalog(with_paths(call), call.get(game)), FileType::csv);
}

Exit show_cards(Call& call) {
  return call.answer(app::look_up_cards(with_paths(call), {call.get(names), call.get(game), call.get(type)}));
}

Exit learn_cards(Call& call) {
  return deliver(call,
                 app::learn_catalog(call.get(decks), call.worksheet_for(call.get(decks)), call.catalogs(),
                                    call.get(name)),
                 FileType::yaml);
}

Exit write_schema(Call& call) {
  return deliver(call, {views::catalog_json_schema(), "the schema"}, FileType::json);
}

}  // namespace

Commands catalog_commands() {
  return {
      {.name = "catalog template",
       .summary = "Make a spreadsheet in which to enter your cards",
       .required = {game, workbook},
       .examples = {"steward catalog template --game revival -o my-cards.xlsx"},
       .run = write_template,
       .uses = uses::nothing},
      {.name = "catalog check",
       .summary = "Check catalogs (card lists), and list every problem found",
       .optional = {paths, worksheet, check::strict, check::allow_unchecked, check::github, check::sarif},
       .examples = {"steward catalog check sample", "steward catalog check decks/catalogs --strict --github"},
       .run = check_catalogs,
       .uses = uses::catalog},
      {.name = "catalog show",
       .summary = "Look up cards in a catalog",
       .optional = {names, game, type, worksheet},
       .examples = {"steward catalog show water --catalog sample",
                    "steward catalog show --game revival --type location --catalog sample"},
       .run = show_cards,
       .uses = uses::cards,
       .output = Command::Output::table},
      {.name = "catalog diff",
       .summary = "List what changed between two catalogs, and which decks the changes make illegal",
       .required = {old_cards, new_cards},
       .optional = {decks_to_check, as_of, markdown},
       .examples = {"steward catalog diff old.yaml cards.yaml --decks decks --markdown"},
       .run = compare,
       .uses = uses::event | uses::deck_rules},
      {.name = "catalog import",
       .summary = "Make a catalog from a spreadsheet",
       .required = {spreadsheet, game},
       .optional = {name, partial, worksheet, output_file},
       .examples = {"steward catalog import cards.csv --game revival -o cards.yaml"},
       .run = import_cards,
       .uses = uses::nothing},
      {.name = "catalog export",
       .summary = "Save a catalog as a .csv or .xlsx spreadsheet",
       .optional = {paths, game, worksheet, output_file},
       .examples = {"steward catalog export sample --game revival -o cards.csv"},
       .run = export_cards,
       .uses = uses::cards,
       .output = Command::Output::table},
      {.name = "catalog learn",
       .summary =
           "Start an incomplete catalog from the cards named in deck lists, or add them to an existing one",
       .required = {decks},
       .optional = {name, worksheet, output_file},
       .examples = {"steward catalog learn decks/basic -o cards.yaml"},
       .run = learn_cards,
       .uses = uses::cards},
      {.name = "catalog schema",
       .summary = "Make a JSON Schema file, which lets a text editor check a catalog as you type",
       .optional = {output_file},
       .examples = {"steward catalog schema -o catalog.schema.json"},
       .run = write_schema,
       .uses = uses::nothing}};
}

}  // namespace steward::cli
