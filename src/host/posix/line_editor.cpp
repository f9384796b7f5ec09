#include <algorithm>
#include <clocale>
#include <cstdio>
#include <new>

#include <histedit.h>

#include "host/system.hpp"

namespace steward::host {

struct LineEditor::State {
  std::string prompt;
  Complete complete;
  std::unique_ptr<History, decltype(&history_end)> past{history_init(), history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor{el_init("steward", stdin, stdout, stderr), el_end};

  static State& of(EditLine* editor) {
    void* state = nullptr;
    el_get(editor, EL_CLIENTDATA, &state);
    return *static_cast<State*>(state);
  }

  static char* prompt_of(EditLine* editor) { return of(editor).prompt.data(); }

  static unsigned char at_tab(EditLine* editor, int /*key*/) {
    const LineInfo* line = el_line(editor);
    const Completion completion = of(editor).complete({line->buffer, line->cursor});
    const LineInfoW* characters = el_wline(editor);
    el_deletestr(editor, static_cast<int>(characters->cursor - characters->buffer));
    el_insertstr(editor, completion.text.c_str());
    if (completion.choices.empty()) return CC_REFRESH;
    std::fputs(('\n' + completion.choices).c_str(), stdout);
    return CC_REDISPLAY;
  }
};

LineEditor::LineEditor(Complete complete) {
  // libedit drops characters that the locale lacks, so select a UTF-8 locale. macOS calls it "UTF-8".
  for (const char* locale : {"C.UTF-8", "UTF-8"}) {
    if (std::setlocale(LC_CTYPE, locale) != nullptr) break;
  }
  state_ = std::make_unique<State>(State{"", std::move(complete)});
  EditLine* editor = state_->editor.get();
  if (editor == nullptr || !state_->past) throw std::bad_alloc();
  constexpr int remembered_lines = 1000;
  HistEvent unused;
  history(state_->past.get(), &unused, H_SETSIZE, remembered_lines);
  history(state_->past.get(), &unused, H_SETUNIQUE, 1);
  el_set(editor, EL_HIST, history, state_->past.get());
  el_set(editor, EL_CLIENTDATA, state_.get());
  el_set(editor, EL_PROMPT, State::prompt_of);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, 1);
  // el_set, unlike el_wset, would copy these two strings and never free them.
  el_wset(editor, EL_ADDFN, L"complete", L"Complete a command or a name", State::at_tab);
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "\033[3~", "ed-delete-next-char", nullptr);
}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  state_->prompt = prompt;
  int size = 0;
  const char* typed = el_gets(state_->editor.get(), &size);
  std::fflush(stdout);
  if (typed == nullptr) return std::nullopt;
  std::string line = typed;
  std::erase_if(line, [](char byte) { return byte == '\n' || byte == '\r'; });
  HistEvent unused;
  if (!line.empty()) history(state_->past.get(), &unused, H_ENTER, line.c_str());
  return line;
}

}  // namespace steward::host
