# The .deb and the tarball, which are made of Debian's libraries.

# The notices of the libraries that we link, and the licences they refer to, as Debian ships them.
file(STRINGS scripts/packages.txt lines REGEX "^build")
string(REGEX MATCHALL "[a-z0-9-]+-dev" packages "${lines}")
foreach(package IN LISTS packages)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package}.txt OPTIONAL)
endforeach()
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences OPTIONAL)
endforeach()

# The tarball carries its libraries, shared, so that the LGPL ones stay replaceable. Only the C and C++
# runtimes come from the system.
set_target_properties(steward PROPERTIES INSTALL_RPATH $ORIGIN/../lib/steward)
# CMake would otherwise pad the build's path with empty entries, which load libraries from the current folder.
set_target_properties(steward PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
# Unlike the newer RUNPATH, an RPATH also holds for the libraries that those libraries need.
target_link_options(steward PRIVATE LINKER:--disable-new-dtags)
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/steward COMPONENT bundle EXCLUDE_FROM_ALL
        PRE_EXCLUDE_REGEXES "^(ld-|lib(c|m|gcc_s|stdc\\+\\+|asan|ubsan)\\.so)")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The steward authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.38)") # for its SQL, which the symbols do not show
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Checks decks and card catalogs, pairs and records tournaments, and deals\nset-ups for Rise of Revival, The Great Commission and Church History Cards.")
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/PackageComponents.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/PackageFinish.cmake)
set(CPACK_LIBRARY_ARCHITECTURE ${CMAKE_LIBRARY_ARCHITECTURE})
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
