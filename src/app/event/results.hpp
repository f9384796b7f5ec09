// The commands that record results and penalties.
#pragma once

#include <optional>
#include <string>

#include "analysis/parallel.hpp"
#include "app/catalogs.hpp"
#include "app/event/scope.hpp"
#include "formats/tables/table_file.hpp"
#include "tournament/operations/reporting.hpp"

namespace steward::app {

views::Receipt report_result(const Scope& scope, const tournament::MatchRow& row,
                             tournament::Overwriting overwriting);

// Records every result in a file, or none if any row is refused. `round` applies to rows that name no round.
views::Receipt report_file(const Scope& scope, const formats::TablePath& source, std::optional<int> round,
                           tournament::Overwriting overwriting);

views::Receipt report_sheet(const Scope& scope, Catalogs& catalogs, int table, std::optional<int> round,
                            const std::string& path, bool at_time, tournament::Overwriting overwriting);

// Simulates the match at one table, or at every table without a result, from the registered decks.
views::Receipt report_simulated(const Scope& scope, std::optional<int> table,
                                const analysis::Progress& progress);

views::Receipt give_penalty(const Scope& scope, const std::string& player, std::optional<int> round,
                            tournament::PenaltyKind kind, const std::string& reason,
                            tournament::Overwriting overwriting);
views::Receipt take_back_penalty(const Scope& scope, const std::string& player, std::optional<int> round,
                                 tournament::PenaltyKind kind);

}  // namespace steward::app
