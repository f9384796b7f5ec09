# Run by CPack on the files of each package, before it packs them.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(doc ${prefix}/share/doc/steward)

if(CPACK_GENERATOR STREQUAL DEB)
  # What Debian's policy asks of every package.
  file(RENAME ${doc}/LICENSE ${doc}/copyright)
  string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE ${doc}/changelog "steward (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
       "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
  file(GLOB_RECURSE pages ${prefix}/share/man/*)
  execute_process(COMMAND gzip -9 --no-name ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
else()
  # The notice of each library that the tarball carries, those that other libraries need included.
  file(GLOB libraries RELATIVE ${prefix}/lib/steward ${prefix}/lib/steward/*)
  foreach(library IN LISTS libraries)
    execute_process(COMMAND dpkg-query --search */${CPACK_LIBRARY_ARCHITECTURE}/${library}
                    OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    file(COPY_FILE /usr/share/doc/${package}/copyright ${doc}/licences/${package}.txt)
  endforeach()
endif()
