# libqpdf is the tests' judge. Clang accepts the headers of its version 11.3 only as C++17.
pkg_check_modules(Qpdf REQUIRED IMPORTED_TARGET libqpdf>=11.3)
add_library(test-qpdf STATIC by_qpdf.cpp careless_writer.cpp)
set_target_properties(test-qpdf PROPERTIES CXX_STANDARD 17)
target_compile_definitions(test-qpdf PRIVATE POINTERHOLDER_TRANSITION=4)
target_link_libraries(test-qpdf PUBLIC Qt6::Core test-catch PRIVATE PkgConfig::Qpdf OpenSSL::Crypto)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "by_qpdf|careless_writer")
add_executable(pdf-tests ${sources})
# PoDoFo's names and macros must not reach the other files of a unity build.
set_source_files_properties(altered_input_test.cpp podofo_test.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(pdf-tests PRIVATE featherlock-podofo test-qpdf OpenSSL::Crypto test-main)
if(MINGW)
    # Its units have more functions than an ordinary Windows object file has room for.
    target_compile_options(pdf-tests PRIVATE -Wa,-mbig-obj)
endif()
featherlock_add_tests(pdf-tests pdf "~[readers]")
featherlock_add_tests(pdf-tests pdf-readers "[readers]") # These start another PDF program.

# For check-pages.
add_executable(take-pages tools/take_pages.cpp)
target_link_libraries(take-pages PRIVATE featherlock-pdf)
