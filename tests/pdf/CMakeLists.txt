add_executable(pdf-tests
    by_qpdf.cpp verbs.cpp
    cases_test.cpp files_test.cpp foreign_test.cpp keys_test.cpp limits_test.cpp
    open_document_test.cpp passwords_test.cpp property_test.cpp stored_test.cpp tamper_test.cpp)
target_link_libraries(pdf-tests PRIVATE featherlock-pdf qpdf-library test-main)
featherlock_add_tests(pdf-tests pdf)
