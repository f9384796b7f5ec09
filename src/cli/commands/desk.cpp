#include "cli/desk/desk.hpp"

#include "cli/commands/commands.hpp"

namespace steward::cli {
namespace {

constexpr Path sign_ups{"FILE", "", "A sign-up file to take the players from"};

Exit open_desk(Call& call) {
  if (call.surroundings().is_at_desk())
    throw bad_input("usage", "this is the desk already", "type a command, or q to leave");
  return run_desk(call, call.get(sign_ups));
}

}  // namespace

Commands desk_commands() {
  return {{.name = "desk",
           .writes = true,
           .summary = "Run an event, guided step by step",
           .optional = {sign_ups},
           .examples = {"steward desk", "steward desk sign-ups.xlsx", "steward desk < slips.txt"},
           .run = open_desk,
           .uses = uses::event | uses::catalog}};
}

}  // namespace steward::cli
