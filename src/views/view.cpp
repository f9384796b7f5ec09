#include "views/view.hpp"

#include "views/json.hpp"

namespace steward::views {

void AsJson::add(Json members) const {
  for (const auto& member : members.items()) object[member.key()] = std::move(member.value());
}

std::string json_text(const std::function<void(const AsJson&)>& fill, const Style& style) {
  Json object = Json::object();
  fill({style, object});
  // Escaping all but ASCII keeps control characters of every kind away from a terminal.
  return object.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

JsonPart json_part(Json value) {
  return std::make_shared<const Json>(std::move(value));
}

}  // namespace steward::views
