add_library(featherlock-gui-keys STATIC
    keys_dialog.cpp new_key_dialog.cpp passphrase_dialog.cpp remembered_dialog.cpp)
target_link_libraries(featherlock-gui-keys PUBLIC featherlock-gui-common)
