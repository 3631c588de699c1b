if(NOT TARGET featherlock-reader OR CMAKE_CROSSCOMPILING)
    return()
endif()

featherlock_npm_install(npm.stamp)
add_custom_target(web-tests ALL DEPENDS npm.stamp)
add_dependencies(web-tests featherlock)

set(modules ${CMAKE_CURRENT_BINARY_DIR}/node_modules:${PROJECT_BINARY_DIR}/app/web/node_modules)
foreach(suite opening refusing stored page)
    add_test(NAME "web: ${suite}" COMMAND ${FEATHERLOCK_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.test.js)
    set_tests_properties("web: ${suite}" PROPERTIES LABELS web TIMEOUT 600 ENVIRONMENT
        "FEATHERLOCK_CLI=$<TARGET_FILE:featherlock>;NODE_PATH=${modules}")
endforeach()
