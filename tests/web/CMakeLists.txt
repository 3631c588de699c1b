if(NOT TARGET featherlock-reader OR CMAKE_CROSSCOMPILING)
    return()
endif()

featherlock_npm_install(npm.stamp)
set(checks ${CMAKE_CURRENT_BINARY_DIR}/cipher-checks.wasm)
set(crypt ${PROJECT_SOURCE_DIR}/tests/crypt)
featherlock_add_wasm(${checks} ${CMAKE_CURRENT_SOURCE_DIR}/cipher_checks.c ${crypt}/batches.c
    ${crypt}/print_vectors.c ${crypt}/checks.h)
add_custom_target(web-tests ALL DEPENDS npm.stamp ${checks})
add_dependencies(web-tests featherlock)

set(modules ${CMAKE_CURRENT_BINARY_DIR}/node_modules:${PROJECT_BINARY_DIR}/app/web/node_modules)
set(environment FEATHERLOCK_CLI=$<TARGET_FILE:featherlock> NODE_PATH=${modules}
    FEATHERLOCK_WASM=${PROJECT_BINARY_DIR}/app/web/featherlock.wasm FEATHERLOCK_CHECKS=${checks})
add_test(NAME "web: logic" COMMAND ${FEATHERLOCK_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/logic.test.js)
set_tests_properties("web: logic" PROPERTIES LABELS web ENVIRONMENT "${environment}")

# A snap has a /tmp of its own, and so cannot read the tests' files. Ubuntu starts it from a script.
function(featherlock_not_a_snap result program)
    file(REAL_PATH ${program} real)
    file(STRINGS ${real} launcher LIMIT_INPUT 8192 REGEX "/snap/bin/")
    if(launcher OR real MATCHES "/snap$")
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

set(chromium_names chromium chromium-browser google-chrome "Google Chrome")
set(firefox_names firefox-esr firefox)
set(suite ${FEATHERLOCK_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/suite.js)
foreach(browser chromium firefox)
    # A browser that CHROMIUM or FIREFOX names is never left out: its tests fail if it is missing.
    string(TOUPPER ${browser} variable)
    set(${browser}_program $ENV{${variable}})
    find_program(${browser}_program NAMES ${${browser}_names} VALIDATOR featherlock_not_a_snap NO_CACHE
        PATHS "/Applications/Google Chrome.app/Contents/MacOS" /Applications/Firefox.app/Contents/MacOS)
    add_test(NAME "web: ${browser}" COMMAND ${suite} ${browser})
    set_tests_properties("web: ${browser}" PROPERTIES LABELS web TIMEOUT 1500 COST 200
        ENVIRONMENT "${environment};${variable}=${${browser}_program}")
    if(NOT ${browser}_program)
        message(NOTICE "The test \"web: ${browser}\" is left out: that browser is missing, or is a snap. "
            "Install it, or give its path in the variable ${variable}.")
        set_tests_properties("web: ${browser}" PROPERTIES DISABLED ON)
    endif()
endforeach()

add_custom_target(fuzz-reader
    COMMAND ${CMAKE_COMMAND} -E env ${environment}
        ${FEATHERLOCK_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz.js 600
    USES_TERMINAL VERBATIM)
add_dependencies(fuzz-reader web-tests)

# Not among the tests, since it needs Debian's webkit2gtk-driver and xvfb.
add_custom_target(check-webkit
    COMMAND ${CMAKE_COMMAND} -E env ${environment}
        xvfb-run --auto-servernum "--server-args=-screen 0 1280x1024x24" ${suite} webkit
    USES_TERMINAL VERBATIM)
add_dependencies(check-webkit web-tests)
