// The command `print board`.
#include "app/event/board.hpp"

#include "app/event/followed_event.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/commands/output_file.hpp"
#include "cli/commands/printing.hpp"
#include "cli/console.hpp"
#include "cli/file_keeper.hpp"
#include "formats/browser.hpp"

namespace steward::cli {
namespace {

constexpr Choice content{"--show", "WHAT", views::board_contents,
                         "What to show. Default: whatever suits the current stage of the event"};
constexpr Flag all_events{"--all-events",
                          "Show every event in progress, and any that finished on the same day"};
constexpr Number seconds{"--seconds", 1, 600,
                         "How many seconds to show each screen, when there are several. Default: 10"};
constexpr Flag watch{"--watch", "Keep the board up to date, until you press Ctrl-C or leave the desk"};

Exit print_board(Call& call) {
  constexpr int usual_seconds = 10;
  for (const Parameter& of_one_event : std::vector<Parameter>{global::event, one_division, round_option})
    call.at_most_one_of({all_events, of_one_event});
  const app::Scope scope = scope_of(call);
  const app::BoardRequest request{selection_of(call), call.get(content),
                                  call.get(seconds).value_or(usual_seconds), call.has(all_events)};
  views::MadeFile file = app::print_board(scope, request);
  if (!call.has(watch)) return hand_over(call, std::move(file));

  if (call.has(html_file) && !call.output_path())
    throw call.usage_error("--watch needs a file to keep current");
  const std::string path = call.get(html_file).value_or(usual_file_name(call, file));
  formats::type_to_write(path, formats::FileType::html, {formats::FileType::html});
  file.saved_as = path;
  deliver(call, file, formats::FileType::html);

  FileKeeper own_keeper;
  FileKeeper& keeper = call.surroundings().is_at_desk() ? *call.surroundings().desk_keeper : own_keeper;
  const auto followed =
      request.has_all_events ? std::nullopt : std::optional<app::FollowedEvent>(scope.workspace);
  keeper.keep(path, file.content, [scope = scope, request, followed]() mutable {
    if (const auto name = followed ? followed->name() : std::nullopt) scope.workspace.event = name;
    return app::print_board(scope, request).content;
  });
  if (call.surroundings().is_at_desk()) keeper.run_in_background();
  if (call.has(open_flag)) formats::show_file(path);
  if (call.surroundings().is_at_desk()) return Exit::done;
  print_to_stderr("Watching for changes. Stop with Ctrl-C.\n");
  keeper.run_forever();
}

}  // namespace

Command board_command() {
  return {
      .name = "print board",
      .summary =
          "Make the board: a page for a projector that shows the seating, clock, standings, knockout bracket "
          "or champions",
      .optional = {html_file, content, all_events, watch, seconds, round_option, one_division, names_option},
      .examples = {"steward print board --watch --open",
                   "steward print board --all-events -o hall.html --watch"},
      .run = print_board,
      .uses = uses::event | uses::ranking_rules};
}

}  // namespace steward::cli
