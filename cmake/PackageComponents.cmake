# Read by CPack once for each kind of package. The .deb depends on the libraries; the tarball carries them.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
set(CPACK_INSTALL_CMAKE_PROJECTS ${build} steward program /)
if(CPACK_GENERATOR STREQUAL TGZ)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} steward bundle /)
endif()
