find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)

# What every part of the window needs. Headers are included as "common/password_field.h".
add_library(featherlock-gui-base INTERFACE)
target_include_directories(featherlock-gui-base INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(featherlock-gui-base INTERFACE featherlock-pdf Qt6::Concurrent Qt6::Widgets)

add_subdirectory(common)
add_subdirectory(keys)
add_subdirectory(batch)
add_subdirectory(change)
add_subdirectory(viewer)
add_subdirectory(benchmark)

add_library(featherlock-gui-window STATIC
    main_window.cpp page_dialog.cpp
    window/guide.cpp window/idle_watch.cpp window/menus.cpp window/read_tab.cpp
    window/recent_files.cpp window/system_launch.cpp window/workspace.cpp)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(featherlock-gui-window guide PREFIX /guide BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
target_link_libraries(featherlock-gui-window
    PUBLIC featherlock-gui-benchmark featherlock-gui-change featherlock-gui-viewer featherlock-web)

add_executable(featherlock-gui WIN32 main.cpp)
if(WIN32)
    target_sources(featherlock-gui PRIVATE window/explorer_windows.cpp)
    set_source_files_properties(window/explorer_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_link_libraries(featherlock-gui PRIVATE featherlock-gui-window)
target_compile_definitions(featherlock-gui PRIVATE FEATHERLOCK_VERSION="${PROJECT_VERSION}")
set(icons 16 24 32 48 64 128 256)
list(TRANSFORM icons REPLACE ".+" "${PROJECT_SOURCE_DIR}/resources/icons/featherlock-\\0.png")
qt_add_resources(featherlock-gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
