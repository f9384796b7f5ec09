#include "views/json.hpp"

#include <nlohmann/json.hpp>

namespace steward::views {
namespace {

using Written = nlohmann::ordered_json;

struct Convert {
  Written operator()(const auto& scalar) const { return scalar; }

  Written operator()(const Json::Array& items) const {
    auto array = Written::array();
    for (const Json& item : items) array.push_back(std::visit(*this, item.value()));
    return array;
  }

  Written operator()(const Json::Object& members) const {
    auto object = Written::object();
    for (const auto& [name, value] : members) object[name] = std::visit(*this, value.value());
    return object;
  }
};

}  // namespace

Json::Json(std::nullptr_t) {}
Json::Json(double number) : value_(number) {}
Json::Json(Seed seed) : value_(number(seed)) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(std::string_view text) : value_(std::string(text)) {}
Json::Json(const char* text) : value_(std::string(text)) {}
Json::Json(Array items) : value_(std::move(items)) {}
Json::Json(Object members) : value_(std::move(members)) {}
Json::Json(const std::vector<std::string>& texts) : value_(Array(texts.begin(), texts.end())) {}

Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

void Json::set(bool value) {
  value_ = value;
}
void Json::set(std::int64_t value) {
  value_ = value;
}
void Json::set(std::uint64_t value) {
  value_ = value;
}

std::string Json::dump() const {
  // Escaping all but ASCII keeps control characters of every kind away from a terminal.
  return std::visit(Convert{}, value_).dump(2, ' ', true, Written::error_handler_t::replace) + '\n';
}

}  // namespace steward::views
