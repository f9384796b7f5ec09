#include "formats/folders.hpp"

#include <algorithm>
#include <set>

#include "base/prose.hpp"
#include "formats/text_file.hpp"
#include "host/paths.hpp"

namespace steward::formats {
namespace {

namespace fs = std::filesystem;
using host::as_path;
using host::as_text;

// Excel keeps a lock file, whose name starts with ~$, beside each file that it has open.
bool is_hidden(const fs::path& path) {
  const std::string name = as_text(path.filename());
  return name.starts_with('.') || name.starts_with("~$");
}

void walk(const std::string& folder, Words extensions, Words unread, Listing& listing) {
  std::error_code failure;
  std::error_code ignored_error;
  for (fs::directory_iterator entry(as_path(folder), failure); !failure && entry != fs::end(entry);
       entry.increment(failure)) {
    const std::string path = inside(folder, as_text(entry->path().filename()));
    if (is_hidden(entry->path())) continue;
    if (entry->is_symlink(ignored_error) && entry->is_directory(ignored_error)) {
      listing.passed_over.note("passed-over", {path}, "a link to a folder is not followed",
                               "name it to have it read");
    } else if (entry->is_directory(ignored_error)) {
      walk(path, extensions, unread, listing);
    } else if (std::ranges::count(extensions, extension_of(path)) == 0) {
      if (std::ranges::count(unread, extension_of(path)) == 0) continue;
      listing.passed_over.unchecked({path}, "this kind of file is not read from a folder",
                                    "name it to have it read, or move it out of the folder");
    } else if (entry->is_other(ignored_error)) {
      listing.unreadable.error("unreadable", {path}, "cannot be read: it is a pipe or a device",
                               "move it out of the folder, or name it to have it read");
    } else {
      listing.files.push_back(path);
    }
  }
  if (failure) listing.unreadable.add(unreadable(folder, failure).cause());
}

Listing files_below(const std::string& folder, Words extensions, Words unread) {
  constexpr std::ptrdiff_t usual_extensions = 3;
  Listing listing;
  walk(folder, extensions, unread, listing);
  std::ranges::sort(listing.files);
  if (!listing.files.empty() || !listing.unreadable.empty()) return listing;
  throw bad_input("no-files", "this folder holds no file to read",
                  "name the files themselves, or give a folder with files that end in " +
                      or_list({extensions.begin(),
                               extensions.begin() + std::min(std::ssize(extensions), usual_extensions)}),
                  listing.passed_over)
      .at({folder});
}

}  // namespace

Listing expand_folders(const std::vector<std::string>& paths, Words extensions, Words unread) {
  Listing all;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    std::error_code ignored_error;
    Listing found = fs::is_directory(as_path(path), ignored_error) ? files_below(path, extensions, unread)
                                                                   : Listing{{path}};
    for (std::string& file : found.files) {
      if (seen.insert(as_text(as_path(file).lexically_normal())).second) all.files.push_back(std::move(file));
    }
    all.unreadable.add(found.unreadable);
    all.passed_over.add(found.passed_over);
  }
  all.unreadable.sort();
  all.passed_over.sort();
  return all;
}

}  // namespace steward::formats
