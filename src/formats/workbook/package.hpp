// The zip archive of XML parts that both kinds of workbook are. libzip unpacks and Expat parses. Parts are
// streamed, because a tree of one can take sixteen times its size.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "base/error.hpp"

struct zip;

namespace steward::formats {

Error unreadable_workbook(std::string message);
Error damaged_workbook(std::string_view detail);
Error encrypted_workbook();
Error oversized_workbook();

// Programs choose their own namespace prefixes, so names of elements and attributes come without them.
class XmlReader {
 public:
  class Attributes {
   public:
    explicit Attributes(const char** pairs) : pairs_(pairs) {}
    // Empty if it is absent.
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
  // The bytes must outlive it.
  explicit Package(std::string_view bytes);

  bool has(const std::string& part) const;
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
