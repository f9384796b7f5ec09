# 64-bit Windows, with MinGW. The stack is as large as on Linux.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--stack,8388608")
cmake_path(SET system NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/libraries/windows)
include(${CMAKE_CURRENT_LIST_DIR}/static.cmake)
