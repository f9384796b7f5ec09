// Options and helpers that the commands of The Great Commission share with each other and with `print setup`.
#pragma once

#include <variant>

#include "cli/call.hpp"
#include "cli/commands/table_players.hpp"
#include "views/commission/setup.hpp"

namespace steward::cli {

inline constexpr Flag commission_reveal{"--reveal", "Show the face-down cards too"};

inline constexpr Path commission_log{"--log", "FILE",
                                     "Read the game from this log: a YAML file that lists its moves"};

views::FaceDown commission_face_down(const Call& call);

// These return the optional parameters that decide a deal, and the Setup that those parameters and --players
// describe.
std::vector<Parameter> commission_deal_options();
commission::Setup commission_choices(const Call& call, const HouseRules& of_event);

// These return the deal options plus --tables, --table-size and --reveal, and the checklist or deal that
// those options ask for.
std::vector<Parameter> commission_setup_options();
std::variant<views::CommissionSetup, views::CommissionTables> commission_setup(Call& call);

Commands commission_replay_commands();
Commands commission_record_commands();

}  // namespace steward::cli
