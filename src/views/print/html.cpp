#include "views/print/html.hpp"

#include <stdexcept>

#include <fmt/core.h>
#include <kainjow/mustache.hpp>

#include "host/embedded.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

namespace mustache = kainjow::mustache;

// The library only copies into a list or an object, which would copy a table once for each level above it.
// What it holds is not itself const, so we move things into place instead.
template <class Held>
Held& writable(const Held& held) {
  return const_cast<Held&>(held);
}

struct Convert {
  mustache::data operator()(std::nullptr_t) const { return false; }
  mustache::data operator()(bool flag) const { return flag; }
  mustache::data operator()(const std::string& text) const { return for_terminal(text, Colour::off); }
  mustache::data operator()(auto number) const { return fmt::format("{}", number); }

  mustache::data operator()(const Json::Array& items) const {
    mustache::data list(mustache::data::type::list);
    mustache::list& held = writable(list.list_value());
    held.reserve(items.size());
    for (const Json& item : items) held.push_back(std::visit(*this, item.value()));
    return list;
  }

  mustache::data operator()(const Json::Object& members) const {
    mustache::data object;
    for (const auto& [name, value] : members) {
      object.set(name, false);
      writable(*object.get(name)) = std::visit(*this, value.value());
    }
    return object;
  }
};

std::string framed(std::string_view frame, Json::Object values, const Pages& pages) {
  values.push_back({"parts", Json::array_of(pages, [](const Html& page) { return page.markup; })});
  return fill(frame, values).markup;
}

}  // namespace

Html fill(std::string_view template_name, const Json::Object& values) {
  mustache::data data = Convert{}(values);
  for (const auto& [path, content] : host::embedded_under("templates")) {
    data.set(std::string(path.substr(path.find('/') + 1)),
             mustache::partial([text = content] { return std::string(text); }));
  }
  mustache::mustache page{std::string(host::embedded(fmt::format("templates/{}.html", template_name)))};
  Html html{page.render(data)};
  if (!page.is_valid()) throw std::logic_error(page.error_message());
  return html;
}

std::string document(const std::string& title, const Pages& pages) {
  return framed("document", {{"title", title}}, pages);
}

std::string board(const std::string& title, const Pages& sheets, int seconds_per_page) {
  return framed("board", {{"title", title}, {"seconds", seconds_per_page}}, sheets);
}

std::string_view size_class(std::string_view text, int fitting_width) {
  const int width = display_width(text);
  if (width <= fitting_width) return "";
  return width <= 2 * fitting_width ? "long" : "longest";
}

}  // namespace steward::views
