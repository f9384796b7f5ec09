set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS steward RUNTIME_DEPENDENCY_SET libraries)
# It goes on finding libraries that are outside the usual folders, as Homebrew's are.
set_target_properties(steward PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(DIRECTORY decks schemas tournaments DESTINATION ${CMAKE_INSTALL_DATADIR}/steward)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES CHANGELOG.md LICENSE NOTICES.md README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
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
