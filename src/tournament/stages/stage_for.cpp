// The one file that knows every kind of stage. All other code asks the interface in schedule/stage.hpp.
#include "tournament/schedule/stage.hpp"
#include "tournament/stages/bracket/stage.hpp"
#include "tournament/stages/round_robin/stage.hpp"
#include "tournament/stages/swiss/stage.hpp"
#include "tournament/stages/tables/stage.hpp"
#include "tournament/stages/teams/stage.hpp"

namespace steward::tournament {
namespace {

// A log is never paired, so it needs no folder. Its rounds are the games that have been recorded.
class Log final : public Stage {
 public:
  Log() : Stage(System::log) {}

  Length length_for(const Plan&, const HouseRules&, int) const override { return {}; }
  Length length(const Event& event, DivisionId id) const override {
    return {event[id].rounds_paired(), event[id].rounds_paired()};
  }
  Notices draw(Event& event, DivisionId, Round&) const override {
    require_tournament(event);
    return {};
  }
  std::string round_caption(const Event&, DivisionId, const Round&) const override { return ""; }
};

const Stage& log_stage() {
  static const Log log;
  return log;
}

}  // namespace

const Stage& stage_for(System system) {
  switch (system) {
    case System::swiss: break;
    case System::round_robin: return round_robin::stage();
    case System::knockout: return bracket::knockout_stage();
    case System::double_elimination: return bracket::double_elimination_stage();
    case System::teams: return teams::stage();
    case System::tables: return tables::stage();
    case System::log: return log_stage();
    case System::final_table: return tables::final_stage();
  }
  return swiss::stage();
}

}  // namespace steward::tournament
