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

// The whole deal if there is a catalog, else a checklist for people who shuffle for themselves.
views::CommissionSetup set_up_commission(const CommissionSetupRequest& request, Catalogs& catalogs);

// The same for each of the fewest tables of at most `table_size`, which the players fill in their order.
views::CommissionTables set_up_tables(const CommissionSetupRequest& request, int table_size,
                                      Catalogs& catalogs);

}  // namespace steward::app
