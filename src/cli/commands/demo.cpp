// The demo types ordinary commands, so it cannot drift from them.

#include <fmt/format.h>

#include "base/prose.hpp"
#include "cli/call.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/run.hpp"
#include "formats/text_file.hpp"
#include "host/embedded.hpp"
#include "host/paths.hpp"
#include "host/system.hpp"
#include "views/terminal.hpp"

namespace steward::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::array players{"Abby", "Ben",   "Chloe", "Dev",  "Esther", "Femi", "Grace", "Hugo",
                             "Ines", "Jonah", "Kiko",  "Leah", "Mateo",  "Noor", "Owen",  "Priya"};
constexpr int rounds = 4;

constexpr std::string_view closing = R"(
That event was in a scratch database, which is now gone. To run your own:

  steward event new Saturday
  steward player add Ann Ben Cara Dan
  steward pair
  steward report 1 2-1
  steward standings

It needs no catalog and no deck lists. `steward status` says what comes next.
)";

// Works in a folder of its own, and removes it afterwards.
class InScratchFolder {
 public:
  InScratchFolder() { fs::current_path(host::as_path(folder_.path())); }
  InScratchFolder(const InScratchFolder&) = delete;
  InScratchFolder& operator=(const InScratchFolder&) = delete;
  ~InScratchFolder() {
    std::error_code ignored;
    fs::current_path(home_, ignored);
  }

 private:
  fs::path home_ = fs::current_path();
  host::ScratchFolder folder_;
};

// Writes the sample decks and a roster that hands them round. Returns the name of one deck.
std::string write_inputs() {
  std::vector<std::string> decks;
  for (const auto& [path, content] : host::embedded_under("decks/basic")) {
    formats::write_text(decks.emplace_back(host::as_text(host::as_path(path).filename())), content);
  }
  std::string roster = "name,deck\n";
  for (std::size_t i = 0; i < players.size(); ++i)
    roster += fmt::format("{},{}\n", players[i], decks[i % decks.size()]);
  formats::write_text("players.csv", roster);
  return decks.front();
}

std::vector<std::string> script(const std::string& deck, Seed seed) {
  std::vector<std::string> lines{fmt::format("deck check {} --catalog sample", deck),
                                 fmt::format("event new Demo --seed {}", number(seed)),
                                 "player import players.csv --catalog sample"};
  for (int round = 0; round < rounds; ++round) lines.insert(lines.end(), {"pair", "report --auto"});
  lines.insert(lines.end(), {"event finish", "standings"});
  return lines;
}

Exit demo(Call& call) {
  const InScratchFolder folder;
  const std::vector<std::string> lines = script(write_inputs(), call.seed());
  const bool as_json = call.has(global::json);
  if (!as_json)
    print(fmt::format("A Basic event of {} invented players, played automatically.\n", players.size()));
  for (const std::string& line : lines) {
    const auto typed = split(line, ' ');
    std::vector<std::string> words(typed.begin(), typed.end());
    words.insert(words.end(), {"--db", "steward.db"});  // whatever $STEWARD_DB says
    // With --json, the final standings are the one object written.
    std::optional<Silence> silence;
    if (as_json && &line != &lines.back()) silence.emplace();
    if (as_json && &line == &lines.back()) words.emplace_back("--json");
    if (!as_json) print('\n' + views::ink(views::Ink::green, "$ steward " + line) + '\n');
    if (run(words) != Exit::done)
      throw bad_input("demo", "the demo stopped at `steward " + line + "`", "see the message above");
  }
  if (!as_json) print(closing);
  return Exit::done;
}

}  // namespace

Commands demo_commands() {
  return {{.name = "demo",
           .summary = "Watch a whole event, in a scratch database",
           .examples = {"steward demo"},
           .run = demo,
           .uses = uses::seed}};
}

}  // namespace steward::cli
