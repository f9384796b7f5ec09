# Every library is found, never fetched. scripts/packages.txt names the Debian packages, and
# scripts/build-libraries builds them for the one-file programs.
find_package(EXPAT REQUIRED)
find_package(fmt REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # before 0.8
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
find_package(ZLIB REQUIRED) # for static builds of libzip and libxlsxwriter

# Defines the target system::<name> for a library that is only headers, or ships no usable CMake package.
function(find_plain_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;LIBRARY" "")
  add_library(system::${name} INTERFACE IMPORTED)
  find_path(${name}_INCLUDE_DIR ${arg_HEADER} REQUIRED)
  target_include_directories(system::${name} INTERFACE ${${name}_INCLUDE_DIR})
  if(arg_LIBRARY)
    find_library(${name}_LIBRARY ${arg_LIBRARY} REQUIRED)
    target_link_libraries(system::${name} INTERFACE ${${name}_LIBRARY})
  endif()
endfunction()

find_plain_library(cli11 HEADER CLI/CLI.hpp)
find_plain_library(csv HEADER csv.h LIBRARY csv)
find_plain_library(gmp HEADER gmpxx.h LIBRARY gmp)
find_plain_library(json HEADER nlohmann/json.hpp)
find_plain_library(lemon HEADER lemon/matching.h)
target_compile_definitions(system::lemon INTERFACE LEMON_ONLY_TEMPLATES)
find_plain_library(mustache HEADER kainjow/mustache.hpp)
find_plain_library(utf8proc HEADER utf8proc.h LIBRARY utf8proc)
find_plain_library(xlsxwriter HEADER xlsxwriter.h LIBRARY xlsxwriter)
find_plain_library(zip HEADER zip.h LIBRARY zip)
