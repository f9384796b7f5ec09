#include "app/revival/deck_files.hpp"

#include <array>

#include "analysis/parallel.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "rules/revival/deck_census.hpp"

namespace steward::app {
views::DeckResult result_of(const formats::TableFile& list, const DeckCheck& check) {
  CheckedDeck checked = check_deck(list, check.catalog, check.format, check.rules);
  if (check.owned != nullptr) checked.diagnostics.add(check.owned->lacking_for(checked.list));
  checked.diagnostics.put_errors_first();
  views::DeckResult result{.file = checked.list.file,
                           .verdict = checked.verdict,
                           .format = checked.format,
                           .name = checked.list.name(),
                           .size = revival::DeckCensus(checked.list, checked.format, check.catalog).size(),
                           .diagnostics = std::move(checked.diagnostics)};
  if (!result.diagnostics.has_errors())
    result.passed = revival::what_passed(checked.list, checked.format, check.catalog);
  result.cards.reserve(checked.list.cards.size());
  for (revival::ListedCard& card : checked.list.cards) {
    if (!card.name.empty()) result.cards.push_back({std::move(card.name), card.copies});
  }
  return result;
}

formats::Listing deck_paths(const std::vector<std::string>& paths) {
  // A list that was handed in as a document or a PDF is taken too, so that it is refused and not overlooked.
  static constexpr std::array<std::string_view, 18> extensions{
      ".txt",  ".csv", ".yaml", ".yml",     ".json", ".tsv", ".text", ".dek", ".deck",
      ".xlsx", ".xls", ".ods",  ".numbers", ".docx", ".doc", ".odt",  ".rtf", ".pdf"};
  return formats::expand_folders(paths, extensions);
}

std::vector<formats::TableFile> read_deck_files(const DeckPaths& decks) {
  const formats::Listing listing = deck_paths(decks.paths);
  if (!listing.unreadable.empty()) throw Error(Error::Kind::bad_input, *listing.unreadable.begin());
  return mapped(listing.files, [&](const std::string& path) {
    return read_deck_file({path, decks.worksheet});
  });
}

views::DeckReport check_deck_files(const DeckPaths& decks, const DeckCheck& check) {
  const formats::Listing listing = deck_paths(decks.paths);
  const std::vector<std::string>& files = listing.files;
  views::DeckReport report{std::vector<views::DeckResult>(files.size()), listing.passed_over};
  analysis::for_each_index(files.size(), {}, [&](std::size_t i) {
    try {
      report.results[i] = result_of(read_deck_file({files[i], decks.worksheet}), check);
    } catch (const Error& error) {
      report.results[i].file = files[i];
      report.results[i].diagnostics.add(error.cause());
    }
  });
  for (const Diagnostic& cause : listing.unreadable)
    report.results.emplace_back(views::DeckResult{cause.place.file}).diagnostics.add(cause);
  return report;
}

}  // namespace steward::app
