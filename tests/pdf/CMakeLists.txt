file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pdf-tests ${sources})
target_link_libraries(pdf-tests PRIVATE featherlock-pdf qpdf-library OpenSSL::Crypto test-main)
featherlock_add_tests(pdf-tests pdf)
