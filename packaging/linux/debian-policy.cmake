# Run by CPack on the staged files. Debian Policy 12.1 and 12.7 ask for compressed manual pages and
# a changelog.
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(GLOB folders ${CPACK_TEMPORARY_DIRECTORY}/*/usr/share/doc/*)
file(GLOB files ${CPACK_TEMPORARY_DIRECTORY}/*/usr/share/man/man1/*.1)
foreach(folder IN LISTS folders)
    file(WRITE ${folder}/changelog "featherlock (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Featherlock ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
    list(APPEND files ${folder}/changelog)
endforeach()
execute_process(COMMAND gzip -9n ${files} COMMAND_ERROR_IS_FATAL ANY)
