add_executable(crypt-tests cipher_tests.cpp batches.c print_vectors.c)
target_link_libraries(crypt-tests PRIVATE flcrypt-ciphers test-main Qt6::Core)
featherlock_add_tests(crypt-tests crypt)
