# The faults and the terminal are made with POSIX calls.
if(UNIX)
    add_executable(cli-tests shell.cpp commands_test.cpp faults_test.cpp terminal_test.cpp)
    target_link_libraries(cli-tests PRIVATE test-main)
    target_compile_definitions(cli-tests PRIVATE FEATHERLOCK_PROGRAM="$<TARGET_FILE:featherlock>")
    add_dependencies(cli-tests featherlock)
    featherlock_add_tests(cli-tests cli)
endif()
