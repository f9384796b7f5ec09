add_executable(fuzzer main.cpp targets.cpp)
target_include_directories(fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzzer PRIVATE steward_cli system::zip -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
