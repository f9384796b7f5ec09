#include "fuzz/targets.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include <zip.h>

#include "app/revival/decks.hpp"
#include "app/revival/sheets.hpp"
#include "app/timeline/deals.hpp"
#include "app/timeline/sitting.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "cli/call.hpp"
#include "cli/command_line.hpp"
#include "formats/commission/log.hpp"
#include "formats/encoding.hpp"
#include "formats/event/roster.hpp"
#include "formats/revival/sheet_yaml.hpp"
#include "formats/tables/csv.hpp"
#include "formats/workbook/workbook.hpp"
#include "formats/yaml.hpp"
#include "host/embedded.hpp"
#include "rules/commission/effect.hpp"
#include "views/commission/replay.hpp"
#include "views/terminal.hpp"

namespace steward::fuzz {
namespace {

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

// Reading the samples takes longer than most inputs do, so the referees share one copy.
template <class Catalog, Game Of>
const Catalog& sample() {
  static const Catalog catalog(app::Catalogs({app::sample_catalog}).required_cards(Of));
  return catalog;
}

void save(const std::string& name, std::string_view bytes) {
  std::ofstream(name, std::ios::binary) << bytes;
}

void save_sample_decks() {
  for (const char* folder : {"decks/basic", "decks/competitive"}) {
    for (const auto& [path, list] : host::embedded_under(folder))
      save(std::filesystem::path(path).filename(), list);
  }
}

std::vector<std::string> words_of(std::string_view line) {
  std::istringstream stream{std::string(line)};
  std::vector<std::string> words;
  for (std::string word; stream >> std::quoted(word);) words.push_back(word);
  return words;
}

// These take as long as they are asked to, which would pass for a hang.
bool is_open_ended(const cli::Arguments& arguments) {
  constexpr std::array names{"demo", "match odds", "deck advise", "timeline solve", "timeline odds"};
  return std::ranges::count(names, arguments.command->name) > 0 || arguments.values.contains("--winnable");
}

// As cli::run, which would turn any exception at all into a message.
bool command(std::string_view line) {
  return attempt([&] {
    const auto parsed = cli::parse(words_of(line));
    const auto* arguments = std::get_if<cli::Arguments>(&parsed);
    if (arguments == nullptr) return;
    cli::Call call(*arguments, cli::style_for(words_of(line)));
    if (!is_open_ended(*arguments)) call.command().run(call);
  });
}

void text(const std::string& bytes) {
  require(unicode::is_valid(views::for_terminal(views::wrap(bytes), views::Colour::off)), "output is UTF-8");
  const formats::TextFile file = formats::decode("input", bytes);
  require(unicode::is_valid(file.text) && file.text.find('\r') == std::string::npos, "text is plain UTF-8");
  const auto rows =
      formats::parse_csv({"", formats::write_csv(Table::with_columns({"first", file.text}))}, ',').rows;
  require(rows.at(0)[1] == file.text, "a cell reads back unchanged");
  formats::parse_csv(file, ';');
}

void yaml(const std::string& bytes) {
  const formats::TextFile file = formats::decode("input", bytes);
  attempt([&] { formats::parse_yaml(file); });
  // These code points are not text, and yaml-cpp writes U+FFFD in their place.
  const auto is_noncharacter = [](char32_t one) {
    return (one >= 0xFDD0 && one <= 0xFDEF) || (one & 0xFFFEU) == 0xFFFE;
  };
  if (std::ranges::any_of(unicode::decode(file.text), is_noncharacter)) return;
  const formats::Yaml list = formats::parse_yaml({"", '[' + formats::yaml_scalar(file.text) + ']'});
  require(list.children.at(0).text == file.text, "a scalar reads back unchanged");
}

void catalog_yaml(const std::string& bytes) {
  save("input", bytes);
  command("catalog check input");
  if (!command("catalog export --catalog input")) return;
  for (const std::string use : {"catalog show", "deck template --format basic", "timeline deal",
                                "commission setup --players 2", "saints setup --players 2"})
    command(use + " --catalog input --seed 1");
}

void catalog_csv(const std::string& bytes) {
  save("input", bytes);
  for (const std::string game : {"revival", "commission", "church-history"}) {
    if (command("catalog import input --partial -o imported.yaml --game " + game))
      require(command("catalog export --catalog imported.yaml"), "an imported catalog loads");
  }
}

void deck(const std::string& bytes) {
  save("input", bytes);
  command("deck check input");
  command("catalog learn input");
  // Finding the nearest card to each garbled name would otherwise take nine tenths of the time.
  if (bytes.size() % 8 != 0) return;
  app::check_deck(formats::decode("input", bytes), sample<revival::Catalog, Game::revival>(), {}, {});
}

void roster(const std::string& bytes) {
  save("input", bytes);
  command("event new E --division Juniors --division Seniors --seed 1");
  if (command("player import input --division Juniors")) command("pair");
  command("player import input --update --ages Juniors=7-10 --ages Seniors=11-14");
}

// A changed byte in an archive only fails its checksum. So an input that is no archive gives the parts of
// one: each is a form feed, a name, a line break and the content.
void save_workbook(const std::string& name, const std::string& bytes) {
  if (formats::is_workbook(bytes)) return save(name, bytes);
  zip_t* archive = zip_open(name.c_str(), ZIP_CREATE, nullptr);
  for (const std::string_view part : split(bytes, '\f')) {
    const std::size_t end = std::min(part.find('\n'), part.size());
    const std::string_view content = part.substr(std::min(end + 1, part.size()));
    zip_source_t* source = zip_source_buffer(archive, content.data(), content.size(), 0);
    const zip_int64_t index = zip_file_add(archive, std::string(part.substr(0, end)).c_str(), source, 0);
    index < 0 ? zip_source_free(source) : void(zip_set_file_compression(archive, index, ZIP_CM_STORE, 0));
  }
  if (zip_close(archive) != 0) zip_discard(archive);
}

void workbook(const std::string& bytes) {
  save_workbook("input", bytes);
  const formats::TableFile file = formats::read_table_file({"input"}, limits::mebibyte);
  for (const auto& grid : file.worksheets) {
    for (const formats::Grid::Row& row : grid->rows)
      require(std::ranges::all_of(row.cells(), unicode::is_valid), "cells are UTF-8");
  }
  attempt([&] { formats::read_roster(file, {.bands = {{"Juniors", {7, 10}}}}); });
  formats::read_roster(file);
}

void results(const std::string& bytes) {
  save("input", bytes);
  if (command("event import input --name E --seed 1 --db past.db")) {
    command("standings --db past.db");
    require(command("event check --db past.db"), "an imported event is sound");
  }
  save("event", "{name: E, players: [Abby, Ben, Chloe, Dev, Esther]}");
  command("event run event");
  command("pair --file input");
  command("report --file input");
}

// An event as `event export` writes it in JSON.
void exported(const std::string& bytes) {
  save("input.json", bytes);
  if (!command("event import input.json")) return;
  command("standings");
  command("pair");
  require(command("event check"), "an imported event is sound");
}

void event(const std::string& bytes) {
  save("input", bytes);
  save_sample_decks();
  if (!command("event run input")) return;
  command("standings");
  require(command("event check"), "an event that ran is sound");
}

void sheet(const std::string& bytes) {
  const revival::Sheet read = formats::read_sheet(formats::decode("input", bytes));
  save_sample_decks();
  show(app::resolve_sheet(read, sample<revival::Catalog, Game::revival>(), {}, {}));
}

void commission_log(const std::string& bytes) {
  attempt([&] { commission::parse_effect(bytes); });
  const auto& catalog = sample<commission::Catalog, Game::commission>();
  const commission::Log log = formats::read_commission_log(formats::decode("input", bytes), catalog);
  show(views::CommissionReplay{log, commission::replay(log, catalog, {}), views::FaceDown::hidden});
}

void saints(const std::string& bytes) {
  save("input", bytes);
  command("saints score input");
  command("saints replay input");
}

// The first line gives the stacks, and the others are moves.
void timeline(const std::string& bytes) {
  const std::string typed = formats::decode("input", bytes).text;
  const std::vector<std::string_view> lines = split(typed, '\n');
  app::Catalogs none({});
  app::Sitting sitting({.deck = app::timeline_deck(std::string(lines.front()), none, {}), .seed = Seed{1}});
  const formats::TimelineCommand hint = formats::Request::hint;  // which would spend the time in the solver
  for (const std::string_view line : std::span(lines).subspan(1)) {
    for (const std::string_view move : formats::split_commands(line)) {
      attempt([&] {
        if (formats::read_timeline_command(move, sitting.state().game) != hint) sitting.run_line(move);
      });
    }
  }
  show(sitting.state());
}

// One command on each line, all on the same database.
void command_line(const std::string& bytes) {
  for (const std::string_view line : split(bytes, '\n')) command(line);
}

}  // namespace

std::span<const Target> targets() {
  using enum Target::Names;
  static constexpr std::array all{
      Target{"text", text},
      Target{"yaml", yaml},
      Target{"catalog-yaml", catalog_yaml},
      Target{"catalog-csv", catalog_csv},
      Target{"deck", deck},
      Target{"roster", roster, files},
      Target{"xlsx", workbook},
      Target{"ods", workbook},
      Target{"results", results},
      Target{"export", exported},
      Target{"event", event, files},
      Target{"sheet", sheet, files},
      Target{"commission", commission_log},
      Target{"saints", saints},
      Target{"timeline", timeline},
      Target{"command-line", command_line, files},
  };
  return all;
}

}  // namespace steward::fuzz
