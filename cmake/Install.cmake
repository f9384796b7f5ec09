install(TARGETS steward RUNTIME_DEPENDENCY_SET libraries RUNTIME COMPONENT program)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(DIRECTORY decks schemas tournaments DESTINATION ${CMAKE_INSTALL_DATADIR}/steward)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES templates/completions/steward.bash
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME steward)
# Debian's zsh reads the first of these under /usr, and the second under /usr/local.
foreach(folder vendor-completions site-functions)
  install(FILES templates/completions/steward.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} RENAME _steward)
endforeach()
install(FILES templates/completions/steward.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

find_program(SCDOC scdoc)
if(SCDOC)
  file(GLOB sources CONFIGURE_DEPENDS man/*.scd)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM LAST_ONLY page)
    string(REGEX MATCH "[0-9]$" section ${page})
    add_custom_command(OUTPUT man/${page} DEPENDS ${source} scripts/make-man
                       COMMAND ${PROJECT_SOURCE_DIR}/scripts/make-man < ${source} > man/${page})
    list(APPEND pages man/${page})
    install(FILES ${PROJECT_BINARY_DIR}/man/${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
  endforeach()
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/man)
  add_custom_target(manual ALL DEPENDS ${pages})
else()
  message(STATUS "scdoc was not found, so the man pages are left out")
endif()

# The notices of the libraries that we link, and the licences they refer to, as Debian ships them.
file(STRINGS scripts/packages.txt lines REGEX "^build")
string(REGEX MATCHALL "[a-z0-9-]+-dev" packages "${lines}")
foreach(package IN LISTS packages)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package}.txt OPTIONAL)
endforeach()
foreach(licence GPL-2 GPL-3 LGPL-2.1 LGPL-3)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences OPTIONAL)
endforeach()

# The tarball carries its libraries, shared, so that the LGPL ones stay replaceable. Only the C and C++
# runtimes come from the system.
set_target_properties(steward PROPERTIES INSTALL_RPATH $ORIGIN/../lib/steward INSTALL_RPATH_USE_LINK_PATH ON)
# CMake would otherwise pad the build's path with empty entries, which load libraries from the current folder.
set_target_properties(steward PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
# Unlike the newer RUNPATH, an RPATH also holds for the libraries that those libraries need.
target_link_options(steward PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--disable-new-dtags>)
# Clang would otherwise keep LEMON's library, which goes unused and needs several more.
target_link_options(steward PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/steward COMPONENT bundle EXCLUDE_FROM_ALL
        PRE_EXCLUDE_REGEXES "^(ld-|lib(c|m|gcc_s|stdc\\+\\+|asan|ubsan)\\.so)")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The steward maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.38)") # for its SQL, which the symbols do not show
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Checks decks and card catalogs, pairs and records tournaments, and deals set-ups\nfor Rise of Revival, The Great Commission and Church History Cards.")
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/PackageContents.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
