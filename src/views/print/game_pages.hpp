// Pages about the games themselves.
#pragma once

#include "views/commission/setup.hpp"
#include "views/print/html.hpp"
#include "views/rule_list.hpp"
#include "views/saints/setup.hpp"
#include "views/timeline/setup.hpp"
#include "views/timeline/table.hpp"

namespace steward::views {

Pages rule_pages(const RuleList& list);

// Returns the rules in two columns, on one page for each game.
Pages reference_pages(const RuleList& list);

// These return one page for each table, and add `notes` to every page.
Pages setup_pages(const CommissionSetup& setup, const std::vector<std::string>& notes);
Pages setup_pages(const CommissionTables& tables, const std::vector<std::string>& notes);
Pages setup_pages(const TimelineDeal& deal, const std::vector<std::string>& notes);
Pages setup_pages(const TimelineSetup& setup, const std::vector<std::string>& notes);
Pages setup_pages(const SaintsSetup& setup, const std::vector<std::string>& notes);

}  // namespace steward::views
