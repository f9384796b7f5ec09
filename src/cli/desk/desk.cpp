#include "cli/desk/desk.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "app/event/followed_event.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "cli/desk/guide.hpp"
#include "cli/desk/help.hpp"
#include "cli/desk/kind_of_line.hpp"
#include "cli/desk/names.hpp"
#include "cli/desk/next.hpp"
#include "cli/desk/shorthand.hpp"
#include "cli/desk/tab.hpp"
#include "cli/dropped_file.hpp"
#include "cli/file_keeper.hpp"
#include "cli/parser.hpp"
#include "cli/piped_lines.hpp"
#include "cli/run.hpp"
#include "host/system.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/event/status.hpp"
#include "views/receipt.hpp"
#include "views/terminal.hpp"

namespace steward::cli {
namespace {

using CommandWords = std::vector<std::string>;

class Desk {
 public:
  explicit Desk(Call& call)
      : surroundings_{call.workspace().database, call.workspace().event, call.catalogs().paths(), &keeper_},
        in_json_(call.has(global::json)),
        follows_new_events_(!call.workspace().event),
        remark_(call.workspace().remark) {}

  Exit at_terminal(const std::optional<std::string>& sign_ups) {
    editor_.emplace([this](const std::string& line) {
      const auto paused = keeper_.pause();
      return complete_line(line, [this] { return players(); });
    });
    guarded({}, [&] { return greet(sign_ups); });
    if (!put_back_) end_answer();
    for (auto line = read("desk> "); line && take(*line);) line = read("desk> ");
    return Exit::done;
  }

  Exit from_pipe(const std::optional<std::string>& sign_ups) {
    if (sign_ups) worst_ = run_words({"player", "import", "--", *sign_ups});
    PipedLines lines;
    for (auto line = unlocked([&] { return lines.read(); }); line;
         line = unlocked([&] { return lines.read(); })) {
      surroundings_.piped_line = lines.place();
      if (!take(*line)) break;
    }
    return worst_;
  }

 private:
  // Waits for input, and meanwhile lets the board follow changes from other windows.
  template <class Read>
  std::optional<std::string> unlocked(const Read& wait) {
    paused_.unlock();
    std::optional<std::string> line = wait();
    paused_.lock();
    return line;
  }

  std::optional<std::string> read(const std::string& prompt) {
    if (put_back_) return std::exchange(put_back_, std::nullopt);
    return unlocked([&] { return editor_->read(prompt); });
  }

  // Reads the answer to a question. A command is no answer: it ends the questions, and is run next.
  std::optional<std::string> read_answer(const std::string& prompt) {
    auto line = read(prompt);
    for (; line && takes_back_a_name(*line); line = read(prompt)) run_words({"undo"});
    if (line && !asks_to_leave(*line) && !is_a_command(*line)) return line;
    put_back_ = line.value_or("q");
    return std::nullopt;
  }

  bool takes_back_a_name(const std::string& text) const {
    if (person_key(text) != "u" && person_key(text) != "undo") return false;
    const auto now = event_if_any();
    return now && !now->finished && now->rounds_paired() == 0 && !now->players.empty();
  }

  DeskServices services() {
    return {[this](const std::string& prompt) { return read_answer(prompt); },
            [this](const CommandWords& words) { return run_words(words); }, [this] { return event(); }};
  }

  app::Workspace workspace(const CommandWords& words = {}) const {
    const CommandWords database = values_among(words, global::db);
    const CommandWords named = values_among(words, global::event);
    return {database.empty() ? surroundings_.database : database.front(),
            named.empty() ? surroundings_.event : named.front(), remark_};
  }

  // Reads the event from the database on every call, because another process may have changed it.
  tournament::Event event(const CommandWords& words = {}) const {
    return app::read_event({workspace(words)});
  }

  // Returns the event, or nothing if it cannot be read. The desk does not report that error, because the next
  // command will.
  std::optional<tournament::Event> event_if_any(const CommandWords& words = {}) const {
    try {
      return event(words);
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  CommandWords players(const CommandWords& words = {}) const {
    const auto now = event_if_any(words);
    return now ? mapped(now->entered(), [&](tournament::PlayerId player) { return (*now)[player].name; })
               : CommandWords();
  }

  // Returns the names of the unfinished tournaments, oldest first.
  CommandWords running() const {
    CommandWords names;
    for (const store::EventEntry& entry : app::event_entries(workspace())) {
      if (!entry.finished && !entry.is_log) names.push_back(entry.name);
    }
    return names;
  }

  Exit greet(const std::optional<std::string>& sign_ups) {
    print(fmt::format("Events are kept in {}\nType help to see what the desk can do, or q to leave.\n",
                      host::absolute_path(surroundings_.database)));
    const CommandWords events = running();
    if (events.empty() && !surroundings_.event) {
      set_up_event(services(), sign_ups);
      return Exit::done;
    }
    if (sign_ups) return take_sign_ups(*sign_ups, events);
    print("\n");
    return events.size() == 1 || surroundings_.event ? run_words({"status"}) : Exit::done;
  }

  // An unfinished event may be last week's, so the desk asks where the players of a file belong.
  Exit take_sign_ups(const std::string& file, const CommandWords& events) {
    if (surroundings_.event) return run_words({"player", "import", "--", file});
    const auto picked = choose(services(), "Which event is this file for?", joined({"A new event"}, events));
    if (picked == 0) set_up_event(services(), file);
    if (picked.value_or(0) == 0) return Exit::done;
    follow(events[*picked - 1]);
    return run_words({"player", "import", "--", file});
  }

  // Runs one typed line. Returns false if the line asks to leave the desk.
  bool take(const std::string& text) {
    // Text that is pasted from a web page or a message may have no-break spaces.
    DeskLine line = split_line(replace_all(text, "\u00A0", " "));
    if (line.words.empty() || line.words.front() == "#") return true;
    if (asks_to_leave(text)) return false;
    const auto file = dropped_file(text);
    const Exit exit = guarded(line.words, [&] { return file ? take_file(*file) : run_line(line); });
    // A failure outranks a check that was only incomplete, although its exit status is lower.
    worst_ = std::ranges::max({worst_, exit}, {}, [](Exit one) {
      return std::pair(one != Exit::done && one != Exit::unchecked, one);
    });
    if (!put_back_ && !writes_data(line.words)) end_answer(line.words);
    return true;
  }

  Exit guarded(const CommandWords& words, const std::function<Exit()>& step) const {
    try {
      return step();
    } catch (const Error& error) {
      return fail(error, with_json(words), surroundings_);
    }
  }

  Exit take_file(const std::string& file) {
    if (!editor_ || !running().empty()) return run_words({"player", "import", "--", file});
    set_up_event(services(), file);
    return Exit::done;
  }

  // Runs the line, and leaves in it the words of the command that it stood for.
  Exit run_line(DeskLine& line) {
    if (line.ends_in_quote)
      throw bad_input("usage", "a quote is not closed", "end the name with the same mark");
    const bool is_short_add = person_key(line.words.front()) == "add";
    line.words = in_full(line.words, [&] { return event(line.words).game(); });
    const CommandWords& words = line.words;
    if (words == CommandWords{"help"}) {
      print(desk_help);
      return Exit::done;
    }
    if (words == CommandWords{"help", "all"}) return run_words({"help"});
    if (!words.empty() && words.front() == "next") return do_next(words);
    if (!words.empty() && words.front() == "use") return use(join({words.begin() + 1, words.end()}, " "));
    if (looks_like_a_name(words)) {
      const bool is_only_a_name =
          std::ranges::all_of(words, [](const auto& word) { return looks_like_a_name({word}); });
      throw bad_input(
          "usage", "there is no command " + in_quotes(words.front()),
          "for a result, end with the score, as in `Ann 2-1` or `12 2-1`; to enter a child, type " +
              suggest("player add", {blank(is_only_a_name ? join(words, " ") : "NAME")}) +
              "; if a child has gone home, type " + suggest("player drop", {blank("NAME")}) +
              "; `help` shows the rest");
    }
    const auto is_a_child_each = [&](const CommandWords& names) { return are_several(names, is_short_add); };
    return run_words(
        for_the_room(with_names_joined(line, {[&] { return players(words); }, is_a_child_each})));
  }

  // With several events running, a bare `board` shows them all.
  CommandWords for_the_room(CommandWords words) const {
    const bool is_plain_board = words == CommandWords{"print", "board", "--watch", "--open"};
    if (is_plain_board && running().size() > 1) words.emplace_back("--all-events");
    return words;
  }

  // Decides whether three or more words that were typed as new players are a child each, or one name.
  bool are_several(const CommandWords& words, bool is_short_add) {
    // In a script, `player add` takes them as it does in a shell.
    if (!editor_) return !is_short_add;
    if (is_short_add && words.size() == 3) return false;
    const std::string name = join(words, " ");
    const auto picked =
        choose(services(), "Is that one child?",
               {"Yes: " + name, fmt::format("No, {} children: {}", words.size(), join(words, ", "))});
    if (picked) return picked == 1;
    throw bad_input("usage", in_quotes(name) + " could be one child or several",
                    "put commas between children, or quotes around one name");
  }

  Exit do_next(const CommandWords& words) {
    const bool has_no_event = !surroundings_.event && running().empty();
    const auto now = event_if_any(words);
    if (editor_ && has_no_event && (!now || now->is_log() || has_shown_results_)) {
      set_up_event(services());
      return Exit::done;
    }
    const tournament::Event current = now ? *now : event(words);
    if (editor_ && !current.finished && current.rounds_paired() == 0 && current.entered().size() < 2) {
      finish_setting_up(services());
      return Exit::done;
    }
    has_shown_results_ = current.finished;
    return run_words(joined(next_command(current), {words.begin() + 1, words.end()}));
  }

  Exit use(const std::string& typed) {
    const CommandWords events = running();
    if (typed.empty())
      throw bad_input("usage", "no event is named",
                      events.empty() ? Message(suggest("event list") + " shows them")
                                     : "type use, and then " + or_list(events));
    std::string start = spaced_key(typed);
    start.pop_back();
    CommandWords alike = events;
    std::erase_if(alike,
                  [&](const std::string& name) { return spaced_key(name).find(start) == std::string::npos; });
    follow(alike.size() == 1 && !store::event_named(app::event_entries(workspace()), typed) ? alike.front()
                                                                                            : typed);
    return run_words({"status"});
  }

  void follow(const std::string& name) {
    followed_ = app::FollowedEvent({surroundings_.database, name, remark_});
    surroundings_.event = followed_->name();
    follows_new_events_ = true;
  }

  CommandWords with_json(const CommandWords& words) const {
    return joined(CommandWords(in_json_ ? 1 : 0, std::string(global::json.name)), words);
  }

  Exit run_words(const CommandWords& words) {
    const Exit exit = run(with_json(words), surroundings_);
    if (followed_) surroundings_.event = followed_->name();
    const bool has_started_one =
        exit == Exit::done && take_name(words).name == "event new" && values_among(words, global::db).empty();
    if (has_started_one && follows_new_events_) move_to_newest();
    keeper_.refresh();
    return exit;
  }

  void move_to_newest() {
    const CommandWords events = running();
    if (events.empty() || (events.size() == 1 && !followed_)) return;
    follow(events.back());
    if (!in_json_ && events.size() > 1)
      print(views::paragraphs({fmt::format("You are now working on {}. To go back, type use {}",
                                           events.back(), events.end()[-2])}));
  }

  // Prints the tables that have no result, if they have changed, and then the one thing to do now.
  void end_answer(const CommandWords& words = {}) {
    if (in_json_) return;
    const auto now = event_if_any(words);
    if (!now) {
      guarded({}, [&] {
        const CommandWords events = running();
        say_next(events.size() > 1 ? "use " + join(events, ", or use ")
                 : editor_         ? "type next, to set up an event"
                                   : "event new NAME");
        return Exit::done;
      });
      return;
    }
    const std::string out = views::still_out(*now);
    if (out != still_out_)
      print(out.empty() && now->rounds_paired() > 0 ? "Every table has a result.\n" : out);
    if (!out.empty() && still_out_.empty() && editor_)
      print(views::wrap(slip_hint(now->game(), *(*now)[open_matches(*now).front()].table)) + '\n');
    still_out_ = out;
    if (editor_ && now->finished && has_shown_results_)
      return say_next("print certificates --open; or type next, to set up another event");
    say_next(next_line(*now, style_for(words, surroundings_), editor_.has_value()));
  }

  static void say_next(const std::string& step) {
    print(views::ink(views::Ink::green, views::wrap("Next: " + step)) + '\n');
  }

  FileKeeper keeper_;
  std::unique_lock<std::mutex> paused_ = keeper_.pause();
  Surroundings surroundings_;
  bool in_json_;
  bool follows_new_events_;  // false while the desk keeps to the event that it was started with
  std::function<void(const Diagnostics&)> remark_;
  std::optional<host::LineEditor> editor_;  // only at a terminal
  std::optional<app::FollowedEvent> followed_;
  std::optional<std::string> put_back_;  // a command that was typed in place of an answer
  std::string still_out_;
  bool has_shown_results_ = false;
  Exit worst_ = Exit::done;
};

}  // namespace

Exit run_desk(Call& call, const std::optional<std::string>& sign_ups) {
  Desk desk(call);
  return host::is_terminal(host::Stream::input) ? desk.at_terminal(sign_ups) : desk.from_pipe(sign_ups);
}

}  // namespace steward::cli
