#include "app/commission/setup.hpp"

namespace steward::app {

views::CommissionSetup set_up_commission(const CommissionSetupRequest& request, Catalogs& catalogs) {
  const auto cards = catalogs.cards(Game::commission);
  if (!cards) return views::checklist_of(request.setup, request.tables);
  const commission::Catalog catalog(*cards);
  return views::deal_of(request.setup, request.tables, commission::deal(request.setup, catalog, request.seed),
                        catalog, request.face_down);
}

}  // namespace steward::app
