#include "formats/decks/deck_list.hpp"

#include "formats/decks/list_builder.hpp"

namespace steward::formats {

revival::DeckList read_deck_list(const TextFile& file, const revival::Catalog& catalog, Diagnostics& found) {
  ListBuilder list(file, catalog, found);
  if (!read_yaml_list(list) && !read_table_list(list) && !read_column_list(list)) read_typed_list(list);
  return std::move(list).finish();
}

}  // namespace steward::formats
