#include "views/print/html.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <kainjow/mustache.hpp>

#include "base/lists.hpp"
#include "host/embedded.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

namespace mustache = kainjow::mustache;

// The mustache library can only copy a value into a list or an object, which would copy a table once for each
// level of nesting. The values that it holds are not themselves const, so this casts const away to move
// values into place.
template <class Held>
Held& writable(const Held& held) {
  return const_cast<Held&>(held);
}

mustache::data converted(const Json& json) {
  if (json.is_null() || json.is_boolean()) return json == true;
  if (json.is_string()) return for_terminal(json.get_ref<const std::string&>(), Colour::off);
  if (json.is_number()) return json.dump();
  mustache::data data(json.is_array() ? mustache::data::type::list : mustache::data::type::object);
  if (json.is_array()) {
    writable(data.list_value()) = mapped(json, converted);
    return data;
  }
  for (const auto& member : json.items()) {
    data.set(member.key(), false);
    writable(*data.get(member.key())) = converted(member.value());
  }
  return data;
}

}  // namespace

Html fill(std::string_view template_name, const Json& values) {
  mustache::data data = converted(values);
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
  return fill("document",
              {{"title", title}, {"parts", array_of(pages, [](const Html& page) { return page.markup; })}})
      .markup;
}

std::string_view size_class(std::string_view text, int fitting_width) {
  const int width = display_width(text);
  if (width <= fitting_width) return "";
  return width <= 2 * fitting_width ? "long" : "longest";
}

}  // namespace steward::views
