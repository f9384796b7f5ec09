find_package(GTest REQUIRED)
find_plain_library(rapidcheck HEADER rapidcheck.h LIBRARY rapidcheck)
include(GoogleTest)

# The unit tests commit thousands of times, and in memory a commit does not wait for the disk.
if(IS_DIRECTORY /dev/shm)
  set(scratch_in_memory ENVIRONMENT_MODIFICATION TMPDIR=set:/dev/shm)
endif()

# Unit tests: one program for each layer. The tests' own code is not worth optimising.
foreach(layer base rules analysis tournament formats store views app)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  compile_by_folder(${layer}_tests ${sources})
  target_include_directories(${layer}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${layer}_tests PRIVATE -O0)
  target_link_libraries(${layer}_tests PRIVATE steward_app GTest::gtest_main system::rapidcheck)
  gtest_discover_tests(${layer}_tests TEST_PREFIX ${layer}. DISCOVERY_MODE PRE_TEST
                       WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                       PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 ${scratch_in_memory})
endforeach()

# Tests of the real binary. Several Pythons may be installed; take the one that has our modules.
function(has_test_modules result python)
  execute_process(COMMAND ${python} -c "import jsonschema, openpyxl, pytest, yaml" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(TEST_PYTHON python3 HINTS /usr/bin VALIDATOR has_test_modules REQUIRED)

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE test_ cli. name ${name})
  add_test(NAME ${name} COMMAND ${TEST_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT STEWARD=$<TARGET_FILE:steward>
                       SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in")
endforeach()
