# Run by CPack on the staged files. Debian Policy 12.1 and 12.7 ask for compressed manual pages and
# a changelog.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(changelog ${share}/doc/featherlock/changelog)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "featherlock (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Featherlock ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${changelog} ${pages} COMMAND_ERROR_IS_FATAL ANY)
