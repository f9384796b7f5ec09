if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()

# One static library for each folder. docs/architecture.md gives the direction of includes.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/host/${other_system}/")
  add_library(steward_${name} STATIC ${sources})
  target_include_directories(steward_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(steward_${name} ${ARGN})
  # The files of commands give their options the same short names, so they are compiled one by one.
  list(FILTER sources EXCLUDE REGEX "/cli/commands/")
  compile_by_folder(steward_${name} ${sources})
endfunction()

add_layer(host)
add_layer(base PUBLIC fmt::fmt PRIVATE system::utf8proc)
add_layer(rules PUBLIC steward_base)
add_layer(analysis PUBLIC steward_rules PRIVATE Threads::Threads)
add_layer(tournament PUBLIC steward_rules PRIVATE system::gmp system::lemon)
# LEMON calls members of std::allocator that C++20 removed.
set_source_files_properties(tournament/stages/swiss/matching.cpp PROPERTIES
                            COMPILE_OPTIONS "-std=c++17;-Wno-deprecated-declarations")
add_layer(formats PUBLIC steward_analysis steward_tournament steward_host
                  PRIVATE EXPAT::EXPAT system::csv system::json system::xlsxwriter system::zip yaml-cpp::yaml-cpp
                          ZLIB::ZLIB)
add_layer(store PUBLIC steward_tournament steward_host PRIVATE SQLiteCpp SQLite::SQLite3)
add_layer(views PUBLIC steward_analysis steward_tournament steward_host system::json PRIVATE system::mustache)
add_layer(app PUBLIC steward_formats steward_store steward_views)
add_layer(cli PUBLIC steward_app PRIVATE system::cli11)

add_executable(steward cli/main.cpp)
target_link_libraries(steward PRIVATE steward_cli)
set_target_properties(steward PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  enable_language(RC)
  configure_file(host/windows/steward.rc.in steward.rc @ONLY)
  target_sources(steward PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/steward.rc)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/steward.rc PROPERTIES
                              OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/host/windows/steward.manifest)
  target_link_libraries(steward_host PRIVATE ole32 shlwapi)
else()
  find_package(Iconv REQUIRED)
  find_plain_library(edit HEADER histedit.h LIBRARY edit)
  target_link_libraries(steward_host PRIVATE Iconv::Iconv system::edit ${STEWARD_TERMINAL_LIBRARY})
endif()
set_source_files_properties(host/version.cpp PROPERTIES COMPILE_DEFINITIONS STEWARD_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/decks/*.yaml ${PROJECT_SOURCE_DIR}/decks/*.txt
     ${PROJECT_SOURCE_DIR}/schemas/*.sql ${PROJECT_SOURCE_DIR}/templates/*)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  COMMENT "Embedding samples, SQL and templates" VERBATIM)
target_sources(steward_host PRIVATE embedded_files.cpp)
set_source_files_properties(embedded_files.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
