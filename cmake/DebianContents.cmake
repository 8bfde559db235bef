# CPack runs this on the installed files, to make them as Debian's policy wants them.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/coinop/changelog" "coinop (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from source. The changes are listed in CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9n doc/coinop/changelog man/man1/coinop.1
  WORKING_DIRECTORY "${share}" COMMAND_ERROR_IS_FATAL ANY)
