#include "formats/workbook/package.hpp"

#include <exception>

#include <expat.h>
#include <fmt/format.h>
#include <zip.h>

#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

std::string_view local_name(std::string_view name) {
  return name.substr(name.rfind(':') + 1);
}

// Returns the lookup key for a part's name. Names are case-insensitive, and some Windows tools write
// backslashes in them.
std::string part_key(std::string_view name) {
  return person_key(replace_all(name, "\\", "/"));
}

zip_t* open_archive(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source == nullptr) throw std::bad_alloc();
  if (zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr)) return archive;
  zip_source_free(source);
  throw damaged_workbook("it is cut short, or is no zip archive");
}

class XmlParser {
 public:
  explicit XmlParser(XmlReader& reader) : reader_(reader) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), on_open, on_close);
    XML_SetCharacterDataHandler(parser_.get(), on_text);
    XML_SetEntityDeclHandler(parser_.get(), on_entity);
  }

  char* buffer(std::size_t size) {
    void* room = XML_GetBuffer(parser_.get(), static_cast<int>(size) + 1);
    if (room == nullptr) throw std::bad_alloc();
    return static_cast<char*>(room);
  }

  void parse(std::size_t size, const std::string& part) {
    const XML_Status status = XML_ParseBuffer(parser_.get(), static_cast<int>(size), 1);
    if (failure_) std::rethrow_exception(failure_);
    if (status != XML_STATUS_OK)
      throw damaged_workbook(
          fmt::format("{}: {}", in_quotes(part), XML_ErrorString(XML_GetErrorCode(parser_.get()))));
  }

 private:
  // Runs a handler, and saves any exception for parse() to rethrow: it must not pass through Expat's C code.
  template <class Step>
  static void guarded(void* data, const Step& step) {
    auto& self = *static_cast<XmlParser*>(data);
    try {
      if (!self.failure_) step(self);
    } catch (...) {
      self.failure_ = std::current_exception();
      XML_StopParser(self.parser_.get(), XML_FALSE);
    }
  }

  static void on_open(void* data, const char* name, const char** attributes) {
    guarded(data, [&](XmlParser& self) {
      constexpr int deepest = 200;
      if (++self.depth_ > deepest) throw damaged_workbook("its XML nests too deep");
      self.reader_.open(local_name(name), XmlReader::Attributes(attributes));
    });
  }

  static void on_close(void* data, const char* name) {
    guarded(data, [&](XmlParser& self) {
      --self.depth_;
      self.reader_.close(local_name(name));
    });
  }

  static void on_text(void* data, const char* text, int size) {
    guarded(data, [&](XmlParser& self) { self.reader_.text({text, static_cast<std::size_t>(size)}); });
  }

  // Entity declarations are refused: no spreadsheet uses them, and they could expand past any limit.
  static void on_entity(void* data, auto... /*declaration*/) {
    guarded(data, [](XmlParser&) { throw damaged_workbook("its XML declares entities"); });
  }

  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate(nullptr), XML_ParserFree};
  XmlReader& reader_;
  std::exception_ptr failure_;
  int depth_ = 0;
};

}  // namespace

Error unreadable_workbook(std::string message) {
  return bad_input("bad-workbook", std::move(message), "open it, and save it as .xlsx, .ods or CSV");
}

Error damaged_workbook(std::string_view detail) {
  return bad_input("bad-workbook", fmt::format("this workbook is damaged ({})", detail),
                   "download it again, or open it and save it as .xlsx or CSV");
}

Error encrypted_workbook() {
  return bad_input("bad-workbook", "this workbook is encrypted with a password",
                   "open it, and save a copy without the password, or as CSV");
}

Error oversized_workbook() {
  return bad_input("limit",
                   fmt::format("the workbook unpacks to more than the limit of {} MiB",
                               limits::unpacked_bytes / limits::mebibyte),
                   "copy the rows that you need into a new workbook, or save the worksheet as CSV");
}

std::string_view XmlReader::Attributes::operator[](std::string_view name) const {
  for (const char** pair = pairs_; *pair != nullptr; pair += 2) {
    if (local_name(*pair) == name && !std::string_view(*pair).starts_with("xmlns")) return pair[1];
  }
  return {};
}

Package::Package(std::string_view bytes) : archive_(open_archive(bytes), zip_discard) {
  std::size_t total = 0;
  for (zip_int64_t index = zip_get_num_entries(archive_.get(), 0); index-- > 0;) {
    zip_stat_t entry;
    if (zip_stat_index(archive_.get(), index, 0, &entry) != 0)
      throw damaged_workbook(zip_strerror(archive_.get()));
    if (entry.encryption_method != ZIP_EM_NONE) throw encrypted_workbook();
    if (entry.size > limits::unpacked_bytes - total) throw oversized_workbook();
    total += entry.size;
    entries_[part_key(entry.name)] = {entry.index, entry.size};
  }
}

bool Package::has(const std::string& part) const {
  return entries_.contains(part_key(part));
}

std::optional<std::string> Package::only_csv() {
  auto files = entries_;
  // macOS adds a folder of its own to every archive.
  std::erase_if(files, [](const auto& file) {
    return file.first.starts_with("__macosx/") || file.first.ends_with('/');
  });
  if (files.size() != 1 || !files.begin()->first.ends_with(".csv")) return std::nullopt;
  const Entry& entry = files.begin()->second;
  std::string bytes(entry.size + 1, '\0');
  unpack(entry, bytes.data());
  bytes.pop_back();
  return bytes;
}

void Package::read(const std::string& part, XmlReader& reader) {
  const auto entry = entries_.find(part_key(part));
  if (entry == entries_.end()) throw damaged_workbook(in_quotes(part) + " is missing");
  // Every read counts towards the limit, because a workbook can refer to the same part many times.
  unpacked_ += entry->second.size;
  if (unpacked_ > limits::unpacked_bytes) throw oversized_workbook();
  // The part is parsed from one buffer, because Expat rescans a long token from its start for each new chunk.
  XmlParser parser(reader);
  unpack(entry->second, parser.buffer(entry->second.size));
  parser.parse(entry->second.size, part);
}

// Unpacks an entry into `buffer`. Asking for one extra byte detects an entry that is larger than it claims,
// and makes libzip reach the end, where it verifies the checksum.
void Package::unpack(const Entry& entry, char* buffer) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
  if (!file) throw damaged_workbook(zip_strerror(archive_.get()));
  if (zip_fread(file.get(), buffer, entry.size + 1) != static_cast<zip_int64_t>(entry.size) ||
      zip_fread(file.get(), buffer + entry.size, 1) != 0)
    throw damaged_workbook("a part does not unpack");
}

}  // namespace steward::formats
