cmake_minimum_required(VERSION 3.25)
project(steward VERSION 0.3.0 LANGUAGES C CXX
  DESCRIPTION "Deck checker, referee and tournament manager for three card games")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(STEWARD_BENCHMARKS "Build the benchmarks" OFF)
option(STEWARD_FUZZER "Build the fuzzer, which needs Clang" OFF)
include(CMakeDependentOption)
cmake_dependent_option(STEWARD_PACKAGES "Let cpack make the .deb and the tarball" ON
                       "EXISTS /etc/debian_version;NOT CMAKE_CROSSCOMPILING" OFF)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Designated initialisers leave out the members whose defaults are right.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 raises these falsely inside std::string and std::optional (GCC bugs 105329 and 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Unity.cmake)
add_subdirectory(src)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(STEWARD_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
if(STEWARD_FUZZER)
  add_subdirectory(tests/fuzz)
endif()
if(NOT CMAKE_CROSSCOMPILING)
  include(cmake/Install.cmake)
endif()
if(STEWARD_PACKAGES)
  include(cmake/Packages.cmake)
endif()
