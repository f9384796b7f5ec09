// The desk is a prompt for running an event. It only reads lines, and runs each as the ordinary command that
// the line stands for.

#include <fmt/format.h>

#include "app/event/overview.hpp"
#include "app/event/scope.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "cli/call.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/desk/piped_lines.hpp"
#include "cli/desk/shorthand.hpp"
#include "cli/desk/tab.hpp"
#include "cli/file_keeper.hpp"
#include "cli/parser.hpp"
#include "cli/run.hpp"
#include "cli/words.hpp"
#include "host/paths.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/event/status.hpp"
#include "views/terminal.hpp"

namespace steward::cli {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view keys = "Tab completes, u undoes, help lists the commands, and q leaves.\n";

constexpr std::string_view first_event =
    R"(No event is running. To start one, type these, with your own names:

  event new Saturday
  player add Ann Ben "Cara Lee" Dan
  pair
  print packet --open

For a sign-up sheet, type `player import ` and drag the file into this window.
)";

class Desk {
 public:
  explicit Desk(Call& call)
      : surroundings_{call.workspace().database, call.workspace().event, call.catalogs().paths(), &keeper_},
        in_json_(call.has(global::json)),
        remark_(call.workspace().remark) {}

  Exit at_terminal() {
    greet();
    host::LineEditor editor("desk> ", [this](const std::string& line) {
      return complete_line(line, [this] { return players(); });
    });
    for (auto line = editor.read(); line && take(*line);) line = editor.read();
    return Exit::done;
  }

  Exit from_pipe() {
    PipedLines lines;
    for (auto line = lines.read(); line; line = lines.read()) {
      surroundings_.piped_line = lines.place();
      if (!take(*line)) break;
    }
    return worst_;
  }

 private:
  // Reads the event from the database on every call, because another process may have changed it.
  tournament::Event event(const Words& words = {}) const {
    const Words database = values_among(words, global::db);
    const Words named = values_among(words, global::event);
    return app::read_event({{database.empty() ? surroundings_.database : database.front(),
                             named.empty() ? surroundings_.event : named.front(), remark_}});
  }

  // Returns the event, or nothing if it cannot be read. The desk does not report that error, because the next
  // command will.
  std::optional<tournament::Event> event_if_any() const {
    try {
      return event();
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  Words players() const {
    const auto now = event_if_any();
    return now ? mapped(now->entered(), [&](tournament::PlayerId player) { return (*now)[player].name; })
               : Words();
  }

  void greet() {
    print(fmt::format("Events are kept in {}\n{}\n",
                      host::as_text(std::filesystem::absolute(host::as_path(surroundings_.database))), keys));
    if (app::event_entries({surroundings_.database, {}, remark_}).empty()) return print(first_event);
    run({"status"}, surroundings_);
    show_open_tables();
  }

  // Prints the tables that have no result yet, if they have changed since they were last printed.
  void show_open_tables() {
    const auto now = event_if_any();
    const std::string out = now ? views::still_out(*now) : "";
    if (in_json_ || out == still_out_) return;
    print(out.empty() && now && now->rounds_paired() > 0 ? "No table is still out.\n" : out);
    if (!out.empty() && still_out_.empty() && !surroundings_.piped_line)
      print(views::wrap(slip_hint(now->game(), *(*now)[open_matches(*now).front()].table)) + '\n');
    still_out_ = out;
  }

  // Runs one typed line. Returns false if the line asks to leave the desk.
  bool take(const std::string& text) {
    const auto paused = keeper_.pause();
    const DeskLine line = split_line(text);
    if (line.words.empty() || line.words.front() == "#") return true;
    const std::string whole = person_key(text);
    if (whole == "q" || whole == "quit" || whole == "exit") return false;
    // A failure outranks a check that was only incomplete, although its exit status is lower.
    worst_ = std::ranges::max({worst_, run_line(line)}, {}, [](Exit exit) {
      return std::pair(exit != Exit::done && exit != Exit::unchecked, exit);
    });
    show_open_tables();
    return true;
  }

  Exit run_line(const DeskLine& line) const {
    const Words extra(in_json_ ? 1 : 0, std::string(global::json.name));
    try {
      if (line.ends_in_quote)
        throw bad_input("usage", "a quote is not closed", "end the name with the same mark");
      const Words words = in_full(line.words, [&] { return event(line.words).game(); });
      const Exit exit = run(joined(extra, words), surroundings_);
      if (words == Words{"help"} && !in_json_)
        print(fmt::format("\nAt the desk, leave out the word steward.\n{}", keys));
      return exit;
    } catch (const Error& error) {
      return fail(error, joined(extra, line.words), surroundings_);
    }
  }

  FileKeeper keeper_;
  Surroundings surroundings_;
  bool in_json_;
  std::function<void(const Diagnostics&)> remark_;
  std::string still_out_;
  Exit worst_ = Exit::done;
};

Exit open_desk(Call& call) {
  if (call.surroundings().is_at_desk())
    throw bad_input("usage", "this is the desk already", "type a command, or q to leave");
  Desk desk(call);
  return host::is_terminal(host::Stream::input) ? desk.at_terminal() : desk.from_pipe();
}

}  // namespace

Commands desk_commands() {
  return {{.name = "desk",
           .summary = "Take commands and slips one after another, in the fewest keys",
           .examples = {"steward desk", "steward desk < slips.txt"},
           .run = open_desk,
           .uses = uses::event | uses::catalog}};
}

}  // namespace steward::cli
