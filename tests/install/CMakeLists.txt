# Other programs cannot link to a library that was built for a sanitizer.
if(NOT featherlock_shared OR "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_DEBUG}" MATCHES -fsanitize)
    return()
endif()

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
set(first "install: the libraries and headers")
add_test(NAME ${first}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install-libraries ${PROJECT_BINARY_DIR} ${prefix})
add_test(NAME "install: only public names are exported"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-exports ${prefix})
add_test(NAME "install: programs outside the checkout build and run"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/build-programs ${prefix})
add_test(NAME "install: another version of PoDoFo is refused"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-podofo-versions ${prefix})
add_test(NAME "install: no library is looked for in the current folder"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-search-path $<TARGET_FILE:featherlock>)

get_directory_property(tests TESTS)
# The system may have no build tool and no PoDoFo but those that this build uses.
pkg_get_variable(podofo_package_folder libpodofo pcfiledir)
set_tests_properties(${tests} PROPERTIES LABELS install TIMEOUT 600
    ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
    ENVIRONMENT_MODIFICATION "PKG_CONFIG_PATH=path_list_prepend:${podofo_package_folder}")
list(REMOVE_ITEM tests ${first})
set_tests_properties(${first} PROPERTIES FIXTURES_SETUP prefix)
set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED prefix)
