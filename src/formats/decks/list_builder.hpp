// The code that the readers of every form of deck list share. A reader passes on cards, headings and settings
// in order. ListBuilder turns them into one DeckList, and checks the list's stated counts against its cards.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/decks/line_grammar.hpp"
#include "formats/tables/card_rows.hpp"
#include "formats/tables/table_file.hpp"

namespace steward::formats {

class ListBuilder {
 public:
  // A count that the list states, in a heading or as its total.
  struct Stated {
    int count = 0;
    int line = 0;
  };
  // Whether a heading's count stands for that many unnamed cards when no cards follow it. For a heading
  // inside a comment it never does.
  enum class BareCount { stands, is_remark };
  enum class Spacing { among_cards, set_apart };

  ListBuilder(const std::string& file, const revival::Catalog& catalog, Diagnostics& found);

  // Returns the place of a line. In a worksheet, that is the cell in the column that is being read.
  Place at(int line) const { return list_.at(line, column_); }
  void move_to(const Place& cell);
  const revival::Catalog& catalog() const { return catalog_; }
  Diagnostics& found() { return found_; }

  // Parses a number of copies. Throws an Error if it is not a whole number, is negative, or exceeds the
  // limit.
  int parse_count(std::string_view count, int line) const;
  // Returns the reading of `text` that names a card in the catalog, if there is one. The whole text is tried
  // first, and then the text with a count split off.
  std::optional<CountedName> known_reading(std::string_view text) const;
  bool has_similar_card(std::string_view name) { return near_miss(name).has_value(); }
  // Returns known_reading if there is one, and otherwise the likeliest reading.
  CountedName best_reading(std::string_view text);

  // Adds a card. If `kind` is empty, the card takes the kind of its heading. A reading with an empty name
  // adds that many unnamed cards.
  void add_card(const CountedName& reading, revival::CardKind kind, int line);
  // Starts a section under a heading. An empty `kind` only ends the current section.
  void add_heading(revival::CardKind kind, std::optional<Stated> stated = {},
                   BareCount bare = BareCount::stands);
  // Cards that are added between these two calls are left out of the deck, and counted in a note.
  void start_sideboard(int line);
  void end_sideboard();
  // Applies a setting such as the format, the name or the total. Returns false if `key` is not a setting.
  bool add_setting(std::string_view key, std::string_view value, int line);
  // Notes that a line is neither a card nor a heading, and is not counted.
  void add_remark(std::string_view text, int line);
  // Records a line that may have been wrongly split at its commas. The line gets a note, unless the list
  // turns out to have the size of a full deck.
  void record_uncertain_split(int line, std::size_t names) { split_lines_.emplace_back(at(line), names); }
  void note_empty_count(int line) { list_.empty_counts.push_back(line); }
  // Records a typed line with an unknown name. If it has no count, the other lines decide whether it is a
  // card.
  void doubt(int line, Spacing spacing) { doubts_[line] = spacing; }
  revival::CardKind heading_kind() const { return sections_.back().kind; }
  bool has_cards() const { return !mentions_.empty(); }

  revival::DeckList finish(Counting counting) &&;

 private:
  struct Mention {
    revival::ListedCard card;
    CountedName::Mark mark;
    std::size_t section;
  };
  struct Section {
    revival::CardKind kind;
    std::optional<Stated> stated;
    BareCount bare = BareCount::stands;
    std::size_t first = 0;  // the index of its first card in mentions_
  };

  struct Sideboard {
    Place place;
    int cards = 0;
    bool has_headings = false;
  };

  std::optional<revival::CardId> near_miss(std::string_view name);
  revival::ListedCard listed_card(revival::CardKind kind, int copies, int line) const;
  void set_format(std::string_view value, int line);
  bool is_field_event(const revival::ListedCard& card) const;
  int deck_size() const;
  bool is_whole_deck(int size) const;
  void drop_line_numbers();
  void reread_trailing_counts();
  void drop_doubtful_lines();
  void check_bracketed_numbers();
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
  std::optional<Sideboard> all_aside_;
  std::map<int, Spacing> doubts_;
  std::vector<int> lines_without_copies_;
  std::vector<std::pair<Place, std::size_t>> split_lines_;
  int suggestions_left_ = 100;  // caps the searches for a similar name, as each scans the whole catalog
  int size_as_read_ = 0;
  int column_ = 0;

  bool miscounted_ = false;
};

// What a line turned out to be. A `bare_name` is a card that the catalog lacks, with no type on its line.
enum class LineKind { card, bare_name, heading, neither };

// Reads one line of typed text, or a cell or YAML value that is written like one.
LineKind read_typed_line(std::string_view line, int number, ListBuilder& list);

void read_typed_list(const Grid& grid, ListBuilder& list);
// The two find functions return the header of a list with a row for each card (a table list) or with a column
// for each type (a column list). They return nullopt if the file has no such header.
std::optional<HeadedGrid> find_table_header(const TableFile& file, Counting counting);
void read_table_list(const HeadedGrid& grid, Counting counting, ListBuilder& list);
std::optional<HeadedGrid> find_column_header(const TableFile& file);
void read_column_list(const HeadedGrid& grid, ListBuilder& list);
// Reads a list in YAML or JSON. Returns false, having added nothing, if the file is not such a list.
bool read_yaml_list(const TextFile& file, ListBuilder& list);

}  // namespace steward::formats
