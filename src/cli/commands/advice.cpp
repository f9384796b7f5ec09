#include "app/revival/advice.hpp"

#include "app/revival/odds.hpp"
#include "cli/commands/analysis_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/output_file.hpp"
#include "cli/console.hpp"

namespace steward::cli {

namespace {

using formats::FileType;

constexpr Number swaps{"--swaps", 0, 40, "The most card swaps to suggest. Default: 5"};
constexpr Choice built_format{deck_format.name, "FORMAT", revival::format_names,
                              "The deck format: basic has 30 cards and competitive has 40"};
constexpr Texts keep{"--keep", "CARD", "A card that the deck must include. Name it once for each copy"};
constexpr Text list_file{output_file.name, "FILE", "Save the deck list to this .txt, .csv or .xlsx file"};
constexpr Path old_deck{"OLD", "", "The earlier deck list"};
constexpr Path new_deck{"NEW", "", "The changed deck list"};

Exit advise(Call& call) {
  constexpr int usual_swaps = 5;
  const app::Question question = question_of(call, {deck_file});
  const app::Analysis setting = analysis_of(call, "Trying swaps");
  // The default seed is fixed, so that the same question always gets the same advice.
  const app::Simulation simulation{simulation_of(call).matches, call.given_seed().value_or(Seed{1})};
  return call.answer(app::advise(question, cards_to_choose_from(call, setting.catalog),
                                 call.get(swaps).value_or(usual_swaps), setting, simulation));
}

Exit build(Call& call) {
  call.at_most_one_of({against, location});
  const FileType type = formats::type_to_write(call.output_path().value_or(""), FileType::text,
                                               {FileType::text, FileType::csv, FileType::xlsx});
  call.use_worksheet_for_catalogs();
  app::Question question = question_of(call, {});
  question.cards = call.get(keep);
  const app::Analysis setting = analysis_of(call, "Searching");
  views::BuiltDeck built =
      app::build_deck(question, cards_to_choose_from(call, setting.catalog), setting, call.seed());
  built.saved_as = call.output_path();
  if (built.saved_as) {
    const std::string bytes =
        type == FileType::text ? deck_list_text(built) : table_bytes(deck_list_table(built), type);
    built.remarks.add(call.save(*built.saved_as, bytes));
  }
  if (!call.has(global::json)) call.remark(built.remarks);
  if (built.saved_as || call.has(global::json)) return call.answer(built);
  print(deck_list_text(built));
  return Exit::done;
}

Exit plan(Call& call) {
  const app::Question question = question_of(call, {deck_file});
  const app::Analysis setting = analysis_of(call, "Playing");
  return call.answer(app::plan_deck(question, setting));
}

Exit compare(Call& call) {
  const app::Question question = question_of(call, {old_deck, new_deck});
  const bool catalog_is_optional = question.rivals.empty() && call.catalogs().is_none_for(Game::revival);
  const app::Analysis setting =
      catalog_is_optional ? app::Analysis({.partial = true}, {}, {}, {}) : analysis_of(call, "Playing");
  return call.answer(app::compare_decks(question, setting, simulation_of(call)));
}

}  // namespace

Commands advice_commands() {
  constexpr Uses playing = uses::event | uses::cards | uses::match_rules;
  return {
      {.name = "deck build",
       .summary = "Make the best deck from the cards that you own",
       .required = {built_format},
       .optional = {collection, keep, location, against, as_of, list_file, worksheet, threads},
       .examples =
           {"steward deck build --format basic --catalog sample",
            "steward deck build --format competitive --catalog my-cards.xlsx --against club -o my-deck.txt"},
       .run = build,
       .uses = playing | uses::seed},
      {.name = "deck advise",
       .summary = "Show how well a deck plays, and suggest the card swaps that help it most",
       .required = {deck_file},
       .optional = {location, against, collection, swaps, matches, deck_format, as_of, worksheet, threads},
       .examples = {"steward deck advise decks/basic/first-deck.txt --catalog sample",
                    "steward deck advise mine.txt --catalog cards.yaml --collection shoebox.txt"},
       .run = advise,
       .uses = playing | uses::seed},
      {.name = "deck plan",
       .summary = "Say what to play and buy on each Location",
       .required = {deck_file},
       .optional = {location, deck_format, as_of, worksheet},
       .examples = {"steward deck plan decks/basic/first-deck.txt --catalog sample"},
       .run = plan,
       .uses = playing,
       .output = Command::Output::table},
      {.name = "deck diff",
       .summary = "Compare two versions of a deck: which cards changed, and each one's chance of winning",
       .required = {old_deck, new_deck},
       .optional = {against, location, matches, deck_format, as_of, worksheet, threads},
       .examples = {"steward deck diff decks/basic/first-deck.txt decks/basic/bargains.txt --catalog sample"},
       .run = compare,
       .uses = playing | uses::seed}};
}

}  // namespace steward::cli
