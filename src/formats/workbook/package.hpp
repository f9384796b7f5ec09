// Reads the zip archive of XML parts that makes up an .xlsx or .ods workbook. libzip unpacks and Expat
// parses. A part is parsed as a stream of events, because a tree of it can take sixteen times its size.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/error.hpp"

struct zip;

namespace steward::formats {

Error unreadable_workbook(std::string message);
Error damaged_workbook(std::string_view detail);
Error encrypted_workbook();
Error oversized_workbook();

// Receives the events of parsing one XML part. The names of elements and attributes come without namespace
// prefixes, because each program chooses its own.
class XmlReader {
 public:
  class Attributes {
   public:
    explicit Attributes(const char** pairs) : pairs_(pairs) {}
    // Returns an attribute's value, or an empty string if it is absent.
    std::string_view operator[](std::string_view name) const;

   private:
    const char** pairs_;
  };

  virtual ~XmlReader() = default;
  virtual void open(std::string_view element, Attributes attributes) = 0;
  virtual void close(std::string_view /*element*/) {}
  virtual void text(std::string_view /*piece*/) {}
};

class Package {
 public:
  // `bytes` must outlive the Package.
  explicit Package(std::string_view bytes);

  bool has(const std::string& part) const;
  // Returns the content of the archive's only file, if that is a .csv file.
  std::optional<std::string> only_csv();
  void read(const std::string& part, XmlReader& reader);

 private:
  struct Entry {
    std::uint64_t index = 0;
    std::size_t size = 0;
  };

  void unpack(const Entry& entry, char* buffer);

  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::map<std::string, Entry> entries_;
  std::size_t unpacked_ = 0;
};

}  // namespace steward::formats
