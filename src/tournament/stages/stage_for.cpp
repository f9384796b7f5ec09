// The one file that knows every kind of stage. All other code asks the interface in schedule/stage.hpp.
#include "tournament/schedule/stage.hpp"
#include "tournament/stages/bracket/stage.hpp"
#include "tournament/stages/round_robin/stage.hpp"
#include "tournament/stages/swiss/stage.hpp"
#include "tournament/stages/tables/stage.hpp"

namespace steward::tournament {

const Stage& stage_for(System system) {
  switch (system) {
    case System::swiss: break;
    case System::round_robin: return round_robin::stage();
    case System::knockout: return bracket::knockout_stage();
    case System::double_elimination: return bracket::double_elimination_stage();
    case System::tables: return tables::stage();
    case System::final_table: return tables::final_stage();
  }
  return swiss::stage();
}

}  // namespace steward::tournament
