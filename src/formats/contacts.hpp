// Email addresses and phone numbers, which sign-up lists are full of, and which are never stored or repeated.
#pragma once

#include <string>
#include <string_view>

namespace steward::formats {

bool has_contact(std::string_view text);

// Their labels and brackets go with them: "Ada Quill <ada@example.org>, tel. 555 0101" becomes "Ada Quill".
std::string without_contacts(std::string_view text);

}  // namespace steward::formats
