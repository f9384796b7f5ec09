#include "views/rule_list.hpp"

#include <fmt/format.h>

#include "views/columns.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace rulebook;

namespace {

std::string statement_text(const Statement& statement, const HouseRules& rules) {
  const std::string margin(14, ' ');
  const auto wrapped = [&](const std::string& text) { return wrap(margin + text, page_width, margin); };
  const std::string mark = fmt::format("  {:<12}", source_titles[statement.source]);
  std::string text = (statement.source == Source::house_rule ? ink(Ink::yellow, mark) : mark) +
                     wrapped(statement.text).substr(margin.size()) + '\n';
  if (!statement.switched_by) return text;
  const HouseRule& rule = describe(*statement.switched_by);
  const std::string usual =
      rules.is_default(rule.rule) ? "" : fmt::format("; the default is {}", rule.default_value);
  return text +
         ink(Ink::dim,
             wrapped(fmt::format("{}={} ({}{})", rule.key, rules.text(rule.rule), rule.allowed(), usual))) +
         '\n';
}

template <class Visit>
void for_each_statement(const RuleList& list, const Visit& visit) {
  for (const Chapter& chapter : list.chapters) {
    for (const Section& section : chapter.sections) {
      for (const Statement& statement : section.statements) visit(chapter.topic, section.title, statement);
    }
  }
}

}  // namespace

RuleList rule_list(const std::vector<Topic>& about, const HouseRules& rules, std::optional<std::string> event,
                   std::optional<revival::Format> only) {
  RuleList list{std::move(event), rules};
  for (const Topic topic : about) list.chapters.push_back(chapter(topic, rules, only));
  return list;
}

std::string render(const RuleList& list, const AsText&) {
  std::string text = list.event ? wrap(fmt::format("With the house rules of {}.", *list.event)) + "\n\n" : "";
  for (const Chapter& chapter : list.chapters) {
    for (const Section& section : chapter.sections) {
      text += ink(Ink::bold, fmt::format("{}: {}", topic_titles[chapter.topic], section.title)) + '\n';
      for (const Statement& statement : section.statements) text += statement_text(statement, list.rules);
      text += '\n';
    }
  }
  return text +
         wrap(
             "A printed rule is the publisher's, in our words. A ruling is ours, where no rulebook decides. "
             "Make a house rule with --rule KEY=VALUE.") +
         '\n';
}

void render(const RuleList& list, const AsJson& out) {
  Json statements = objects_of(render(list, AsTable{}));
  // The members that describe a house rule are kept only for a statement that a house rule can change.
  for (Json& statement : statements) {
    if (!statement["key"].is_null()) continue;
    for (const char* member : {"key", "value", "default", "allowed", "meaning"}) statement.erase(member);
  }
  out.add({{"event", list.event}, {"rules", std::move(statements)}});
}

Table render(const RuleList& list, AsTable) {
  struct Line {
    Topic topic;
    std::string_view section;
    const Statement* statement;
  };
  std::vector<Line> lines;
  for_each_statement(list, [&](Topic topic, std::string_view section, const Statement& statement) {
    lines.push_back({topic, section, &statement});
  });
  // The cells that describe a house rule are missing if no house rule can change the statement.
  const auto of_rule = [](auto cell) {
    return [cell](const Line& line) {
      const auto rule = line.statement->switched_by;
      return rule ? Table::Cell(std::invoke(cell, describe(*rule))) : Table::Cell(std::nullopt);
    };
  };
  return table_of(lines,
                  {{"topic", [](const Line& line) { return topics[line.topic]; }},
                   {"section", &Line::section},
                   {"source", [](const Line& line) { return sources[line.statement->source]; }},
                   {"text", [](const Line& line) { return line.statement->text; }},
                   {"key", of_rule(&HouseRule::key)},
                   {"value", of_rule([&](const HouseRule& rule) { return list.rules.text(rule.rule); })},
                   {"default", of_rule(&HouseRule::default_value)},
                   {"allowed", of_rule(&HouseRule::allowed)},
                   {"meaning", of_rule(&HouseRule::sentence)}});
}

}  // namespace steward::views
