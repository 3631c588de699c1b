add_executable(gui-batch-tests
    batch_test.cpp decrypt_tab_test.cpp encrypt_tab_test.cpp keys_test.cpp list_import_test.cpp
    password_form_test.cpp quick_encrypt_test.cpp url_catcher.h)
set_target_properties(gui-batch-tests PROPERTIES AUTOMOC ON)
target_link_libraries(gui-batch-tests PRIVATE featherlock-gui-batch gui-test-main)
target_compile_definitions(gui-batch-tests PRIVATE GUI_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/featherlock-gui")
featherlock_add_tests(gui-batch-tests gui)
