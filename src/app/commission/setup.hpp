#pragma once

#include "app/catalogs.hpp"
#include "views/commission/setup.hpp"

namespace steward::app {

struct CommissionSetupRequest {
  commission::Setup setup;
  int tables = 1;
  Seed seed{};
  views::FaceDown face_down = views::FaceDown::hidden;
};

// Returns the whole deal if there is a catalog, or else a checklist for players who shuffle for themselves.
views::CommissionSetup set_up_commission(const CommissionSetupRequest& request, Catalogs& catalogs);

// Splits the players, in their order, among the fewest tables of at most `table_size`, and sets up each table
// as set_up_commission does.
views::CommissionTables set_up_tables(const CommissionSetupRequest& request, int table_size,
                                      Catalogs& catalogs);

}  // namespace steward::app
