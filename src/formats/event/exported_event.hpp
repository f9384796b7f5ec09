// Reads the JSON that `event export` writes. steward-event(5) describes it.
#pragma once

#include "formats/text_file.hpp"
#include "tournament/event/attachments.hpp"

namespace steward::formats {

struct ExportedEvent {
  tournament::Event event;
  tournament::Attachments attachments;
};

bool is_json(const TextFile& file);

// Reads an exported event. Throws an Error, with the line, for anything that an event cannot hold.
ExportedEvent read_exported_event(const TextFile& file);

}  // namespace steward::formats
