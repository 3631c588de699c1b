add_executable(batch-tests engine_test.cpp folders_test.cpp hazards_test.cpp)
target_link_libraries(batch-tests PRIVATE featherlock-pdf test-main Threads::Threads)
featherlock_add_tests(batch-tests batch)
