find_package(Qt6 6.4 REQUIRED COMPONENTS PrintSupport)
pkg_check_modules(PopplerQt REQUIRED IMPORTED_TARGET poppler-qt6>=22.02)

add_subdirectory(${PROJECT_SOURCE_DIR}/resources/icons icons)

add_library(featherlock-gui-viewer STATIC
    document_model.cpp document_tab.cpp edit_session.cpp editing_commands.cpp exporter.cpp
    field_editor.cpp form_layer.cpp printing.cpp text_source.cpp extraction.cpp find_bar.cpp
    links.cpp night.cpp notice_page.cpp page_canvas.cpp page_layout.cpp page_text.cpp page_view.cpp
    properties_dialog.cpp document_view.cpp viewer_toolbar.cpp reload_bar.cpp save_job.cpp search.cpp
    sidebar.cpp status_line.cpp task_bar.cpp thumbnail_list.cpp tile_store.cpp viewer_actions.cpp
    viewed_file.cpp status_text.cpp)
target_link_libraries(featherlock-gui-viewer
    PUBLIC featherlock-gui-common
    PRIVATE PkgConfig::PopplerQt Qt6::PrintSupport)
