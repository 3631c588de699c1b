find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

add_library(featherlock-gui-batch STATIC
    batch.cpp batch_tab.cpp decrypt_tab.cpp encrypt_tab.cpp file_panel.cpp folder_scan.cpp
    job_model.cpp job_table.cpp key_dialog.cpp launch_gate.cpp output_form.cpp protection_form.cpp
    questions.cpp quick_encrypt.cpp recipients_form.cpp run_bar.cpp runner.cpp)
target_link_libraries(featherlock-gui-batch
    PUBLIC featherlock-gui-common featherlock-list Qt6::Network)
