#include "app/commission/setup.hpp"

#include "rules/core/seating.hpp"

namespace steward::app {

namespace {

std::optional<commission::Catalog> catalog_of(Catalogs& catalogs) {
  const auto cards = catalogs.cards(Game::commission);
  return cards ? std::optional(commission::Catalog(*cards)) : std::nullopt;
}

views::CommissionSetup set_up(const CommissionSetupRequest& request,
                              const std::optional<commission::Catalog>& catalog) {
  if (!catalog) return views::checklist_of(request.setup, request.tables);
  return views::deal_of(request.setup, request.tables,
                        commission::deal(request.setup, *catalog, request.seed), *catalog, request.face_down);
}

}  // namespace

views::CommissionSetup set_up_commission(const CommissionSetupRequest& request, Catalogs& catalogs) {
  return set_up(request, catalog_of(catalogs));
}

views::CommissionTables set_up_tables(const CommissionSetupRequest& request, int table_size,
                                      Catalogs& catalogs) {
  const auto catalog = catalog_of(catalogs);
  views::CommissionTables all;
  CommissionSetupRequest own = request;
  auto next = request.setup.players.begin();
  for (const int size : table_sizes(request.setup.size(), table_size)) {
    own.setup.players.assign(next, next + size);
    next += size;
    all.tables.push_back({static_cast<int>(all.tables.size()) + 1, set_up(own, catalog)});
  }
  return all;
}

}  // namespace steward::app
