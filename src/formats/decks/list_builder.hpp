// What the forms of deck list share: they meet cards, headings and settings in order, and this turns
// them into one DeckList, holding the list's own counts against its cards.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/decks/line_grammar.hpp"
#include "formats/tables/table_file.hpp"

namespace steward::formats {

class ListBuilder {
 public:
  // A count that the list states of itself.
  struct Stated {
    int count = 0;
    int line = 0;
  };
  // Whether a heading's count stands for unnamed cards when none follow. In a comment it never does.
  enum class BareCount { stands, is_remark };

  ListBuilder(const std::string& file, const revival::Catalog& catalog, Diagnostics& found);

  // In a worksheet, in the column that is being read.
  Place at(int line) const { return list_.at(line, column_); }
  void move_to(const Place& cell);
  const revival::Catalog& catalog() const { return catalog_; }
  Diagnostics& found() { return found_; }

  // Throws an Error for a count that is no whole number, or is past the limit.
  int parse_count(std::string_view count, int line) const;
  // The reading of `text` that names a card of the catalog: whole, or else less a count.
  std::optional<CountedName> known_reading(std::string_view text) const;
  // That reading, or else the likeliest one.
  CountedName best_reading(std::string_view text);

  // Without `types`, the card takes its heading's. An empty name is a bare count.
  void add_card(const CountedName& reading, revival::CardTypes types, int line);
  // Empty `types` end the last heading and begin none.
  void add_heading(revival::CardTypes types, std::optional<Stated> stated = {},
                   BareCount bare = BareCount::stands);
  // The cards in between are counted for a note, and left out.
  void start_sideboard(int line);
  void end_sideboard();
  // Format, name, total and the like. False if `key` is none of them.
  bool add_setting(std::string_view key, std::string_view value, int line);
  // For a line that was split at its commas. It gets a note, unless the cards then make a whole deck.
  void doubt_split(int line, std::size_t names) { split_lines_.emplace_back(at(line), names); }
  void note_empty_count(int line) { list_.empty_counts.push_back(line); }
  // Marks the first line, just added as a card, as one that may be the list's title instead.
  void doubt_first_card() { may_have_title_ = mentions_.size() == 1; }

  revival::DeckList finish() &&;

 private:
  struct Mention {
    revival::ListedCard card;
    CountedName::Mark mark;
    std::size_t section;
  };
  struct Section {
    revival::CardTypes types;
    std::optional<Stated> stated;
    BareCount bare = BareCount::stands;
    std::size_t first = 0;  // its first mention
  };

  struct Sideboard {
    Place place;
    int cards = 0;
    bool has_headings = false;
  };

  std::optional<revival::CardId> near_miss(std::string_view name);
  void set_format(std::string_view value, int line);
  bool is_field_event(const revival::ListedCard& card) const;
  int deck_size() const;
  bool is_whole_deck(int size) const;
  void drop_line_numbers();
  void take_counts_behind();
  void drop_title();
  void settle_section(std::size_t section);
  void check_stated(const Stated& stated, const std::vector<Mention*>& mentions);
  void check_total();
  void take_as_name(revival::ListedCard& card, std::string_view otherwise);
  void merge();

  const revival::Catalog& catalog_;
  Diagnostics& found_;
  revival::DeckList list_;
  std::vector<Mention> mentions_;
  std::vector<Section> sections_{1};
  std::optional<Stated> total_;
  std::optional<Sideboard> aside_;
  std::vector<int> lines_without_copies_;
  std::vector<std::pair<Place, std::size_t>> split_lines_;
  int suggestions_left_ = 100;  // each reads the whole catalog
  int size_as_read_ = 0;
  int column_ = 0;
  bool may_have_title_ = false;
  bool miscounted_ = false;
};

// One line of typed text, or a cell or YAML value that is written like one.
void read_typed_line(std::string_view line, int number, ListBuilder& list);

void read_typed_list(const Grid& grid, ListBuilder& list);
// The header of a list with a row for each card, or with a column for each type. Empty if the file has none.
std::optional<HeadedGrid> find_table_header(const TableFile& file);
void read_table_list(const HeadedGrid& grid, ListBuilder& list);
std::optional<HeadedGrid> find_column_header(const TableFile& file);
void read_column_list(const HeadedGrid& grid, ListBuilder& list);
// False, having read nothing, if the file is not YAML.
bool read_yaml_list(const TextFile& file, ListBuilder& list);

}  // namespace steward::formats
