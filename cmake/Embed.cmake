# Run as a script: writes OUTPUT, a source file that holds FILES (relative to ROOT) for host/embedded.hpp.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ ${ROOT}/${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${path}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"host/embedded.hpp\"

std::span<const steward::host::EmbeddedFile> steward::host::embedded_files() {
  using namespace std::string_view_literals;
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
")
