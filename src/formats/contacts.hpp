// Finds and removes email addresses and phone numbers. Sign-up lists are full of them, and they must never be
// stored or shown.
#pragma once

#include <string>
#include <string_view>

namespace steward::formats {

bool has_contact(std::string_view text);

// Returns the text without contact details, and without their labels and brackets:
// "Ada Quill <ada@example.org>, tel. 555 0101" becomes "Ada Quill".
std::string without_contacts(std::string_view text);

}  // namespace steward::formats
