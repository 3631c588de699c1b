# The faults and the terminal are made with POSIX calls.
if(UNIX)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(cli-tests ${sources})
    target_link_libraries(cli-tests PRIVATE test-main)
    target_compile_definitions(cli-tests PRIVATE FEATHERLOCK_PROGRAM="$<TARGET_FILE:featherlock>")
    add_dependencies(cli-tests featherlock)
    featherlock_add_tests(cli-tests cli)
endif()
