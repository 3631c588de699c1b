add_library(featherlock-gui-change STATIC
    change_dialog.cpp part_row.cpp preview_panel.cpp)
target_link_libraries(featherlock-gui-change PUBLIC featherlock-gui-batch)
