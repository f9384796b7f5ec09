# Any 64-bit Linux, with musl: a static glibc has no iconv conversions. musl would give a thread 128 KiB of stack.
set(CMAKE_SYSTEM_NAME Linux)
cmake_path(SET system NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/libraries/linux)
set(CMAKE_C_COMPILER ${system}/bin/musl-cc)
set(CMAKE_CXX_COMPILER ${system}/bin/musl-c++)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=8388608")
# musl's allocator has one lock for all threads, and is slow without it. mimalloc replaces it.
set(CMAKE_CXX_STANDARD_LIBRARIES_INIT ${system}/lib/mimalloc.o)
set(STEWARD_TERMINAL_LIBRARY ${system}/lib/libncurses.a) # for libedit
include(${CMAKE_CURRENT_LIST_DIR}/static.cmake)
