add_library(featherlock-gui-change STATIC
    change_dialog.cpp change_window.cpp part_row.cpp preview_panel.cpp protection_reader.cpp
    removal_list.cpp)
target_link_libraries(featherlock-gui-change PUBLIC featherlock-gui-batch)
