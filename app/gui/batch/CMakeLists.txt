find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

add_library(featherlock-gui-batch STATIC
    audience_form.cpp batch.cpp batch_model.cpp batch_presenter.cpp batch_tab.cpp batch_table.cpp
    certificate_list.cpp decrypt_tab.cpp encrypt_tab.cpp file_panel.cpp
    single_instance.cpp list_dialog.cpp output_form.cpp permissions_form.cpp
    protection_form.cpp questions.cpp quick_encrypt.cpp
    recipient_text_button.cpp recipients_form.cpp row_updates.cpp run_bar.cpp unlock_tab.cpp)
target_link_libraries(featherlock-gui-batch PUBLIC featherlock-gui-keys Qt6::Network)
