// The rules that hold for every list of entrants, whether it is a sheet or a pasted message.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/event/name_text.hpp"
#include "formats/event/roster.hpp"

namespace steward::formats {

// Why a child who is named in a list is not entered.
enum class LeftOut { no, cancelled, struck, hidden, waiting };

class RosterBuilder {
 public:
  explicit RosterBuilder(const RosterOptions& options) : options_(options) {}

  // Adds the child whom `text` names, with the other details of `line`.
  void add(RosterLine line, const NameText& text, LeftOut left_out = LeftOut::no);
  // Returns whether the text is no name but a part of the list's layout, such as a sum, an unfilled slot or a
  // Markdown fence.
  bool passes_over(std::string_view text, const Place& place);
  Roster& roster() { return roster_; }
  Roster finish() &&;

 private:
  void keep_tags();

  const RosterOptions& options_;
  Roster roster_;
  std::vector<std::string> tags_;  // for each line
  std::map<LeftOut, std::pair<Place, std::vector<std::string>>> left_out_;
};

// Returns what a heading or a remark says about the children whom it applies to: "Waiting list", "cancelled".
LeftOut left_out_by(std::string_view text);

Roster read_pasted_list(const Grid& grid, const RosterOptions& options);
Roster read_sign_up_rows(const TableFile& file, const HeadedGrid& grid, const RosterOptions& options);

}  // namespace steward::formats
