// The demo runs ordinary command lines, so it always behaves as the real commands do.

#include <stdexcept>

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
That event was only a demonstration, and nothing was saved. To run your own:

  steward desk

The desk guides you from entering names to printing certificates. For a result,
type `12 2-1` for a 2-1 win at table 12. You need no card list or deck lists.
)";

// Makes a scratch folder the working directory for the object's lifetime, and then removes the folder.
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

// Writes the sample decks, and a sign-up sheet that gives each player one of them.
void write_inputs() {
  std::vector<std::string> decks;
  for (const auto& [path, content] : host::embedded_under("decks/basic")) {
    formats::write_text(decks.emplace_back(host::as_text(host::as_path(path).filename())), content);
  }
  std::string roster = "name,deck\n";
  for (std::size_t i = 0; i < players.size(); ++i)
    roster += fmt::format("{},{}\n", players[i], decks[i % decks.size()]);
  formats::write_text("players.csv", roster);
}

struct Step {
  std::string line;
  bool is_shown = true;
  std::string aside;  // an explanation printed before the step
};

std::vector<Step> script(Seed seed) {
  std::vector<Step> steps{
      {fmt::format("event new Demo --seed {}", number(seed)), true,
       fmt::format("The computer will play a Basic event with {} invented players.\nThe --seed number is "
                   "optional. It makes the random draws repeatable.",
                   players.size())},
      {"player import players.csv --catalog sample", false,
       "`steward player import` reads the sign-up sheet, and checks each deck."},
      {"player check-in --all"},
      {"pair"},
      {"print packet --brief -o round-1.html"},
      {"report --auto", false,
       fmt::format("The results come in, and the same steps are repeated for all {} rounds.", rounds)}};
  for (int round = 1; round < rounds; ++round)
    steps.insert(steps.end(), {{"pair", false}, {"report --auto", false}});
  steps.insert(steps.end(), {{"event finish"}, {"print certificates -o certificates.html"}, {"standings"}});
  return steps;
}

Exit demo(Call& call) {
  const InScratchFolder folder;
  write_inputs();
  const std::vector<Step> steps = script(call.seed());
  const bool as_json = call.has(global::json);
  for (const Step& step : steps) {
    const auto typed = split(step.line, ' ');
    std::vector<std::string> words(typed.begin(), typed.end());
    words.insert(words.end(), {"--db", "steward.db"});  // overrides $STEWARD_DB
    // With --json, the final standings are the one object written.
    std::optional<Silence> silence;
    if (as_json && &step != &steps.back()) silence.emplace();
    if (as_json && &step == &steps.back()) words.emplace_back("--json");
    if (!step.aside.empty()) print(fmt::format("\n{}\n", step.aside));
    if (!step.is_shown && !silence) silence.emplace();
    if (!as_json) print('\n' + views::ink(views::Ink::green, "$ steward " + step.line) + '\n');
    if (run(words) != Exit::done) throw std::logic_error("the demo stopped at `steward " + step.line + "`");
  }
  if (!as_json) print(fmt::format("{}\n{}", views::invented_notice, closing));
  return Exit::done;
}

}  // namespace

Commands demo_commands() {
  return {{.name = "demo",
           .summary = "Watch a sample event; nothing is saved",
           .examples = {"steward demo"},
           .run = demo,
           .uses = uses::seed}};
}

}  // namespace steward::cli
