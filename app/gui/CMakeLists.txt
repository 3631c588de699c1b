find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Network PrintSupport Widgets)
find_package(Qt6Keychain REQUIRED)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(QCustomPlot REQUIRED)
find_path(ZXCVBN_INCLUDE_DIR zxcvbn.h PATH_SUFFIXES zxcvbn REQUIRED)
find_library(ZXCVBN_LIBRARY zxcvbn REQUIRED)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
add_subdirectory(${PROJECT_SOURCE_DIR}/resources/icons icons)

# One library for each folder. Headers are included as "widgets/password_field.h".
function(featherlock_add_gui_folder folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "(/main|_windows)\\.cpp$")
    add_library(featherlock-gui-${folder} STATIC ${sources})
    target_include_directories(featherlock-gui-${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(featherlock-gui-${folder} ${ARGN})
endfunction()

featherlock_add_gui_folder(widgets PUBLIC featherlock-pdf Qt6::Concurrent Qt6::Widgets
    PRIVATE featherlock-glyphs ${ZXCVBN_LIBRARY} PkgConfig::Sodium)
featherlock_add_gui_folder(keys PUBLIC featherlock-gui-widgets PRIVATE PkgConfig::Sodium Qt6Keychain::Qt6Keychain)
featherlock_add_gui_folder(protection PUBLIC featherlock-gui-keys)
featherlock_add_gui_folder(batch PUBLIC featherlock-gui-protection Qt6::Network
    PRIVATE featherlock-renderer-client)
featherlock_add_gui_folder(benchmark PUBLIC featherlock-gui-widgets featherlock-bench
    PRIVATE QCustomPlot::QCustomPlot)
featherlock_add_gui_folder(viewer PUBLIC featherlock-gui-keys featherlock-renderer-client
    PRIVATE Qt6::PrintSupport)
featherlock_add_gui_folder(shell PUBLIC featherlock-gui-batch featherlock-gui-benchmark featherlock-gui-viewer
    featherlock-web)

target_include_directories(featherlock-gui-widgets PRIVATE ${ZXCVBN_INCLUDE_DIR})
# The system headers behind the Caps Lock hint define macros such as None and Bool.
set_source_files_properties(widgets/caps_lock.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(APPLE)
    target_link_libraries(featherlock-gui-widgets PRIVATE "-framework CoreGraphics")
elseif(NOT WIN32)
    pkg_check_modules(Xlib REQUIRED IMPORTED_TARGET x11)
    target_link_libraries(featherlock-gui-widgets PRIVATE PkgConfig::Xlib)
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    target_link_libraries(featherlock-gui-keys PUBLIC Qt6::DBus)
endif()

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(featherlock-gui-shell guide PREFIX /guide BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})

add_executable(featherlock-gui WIN32 shell/main.cpp)
if(WIN32)
    target_sources(featherlock-gui PRIVATE shell/explorer_windows.cpp)
    set_source_files_properties(shell/explorer_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_link_libraries(featherlock-gui PRIVATE featherlock-gui-shell featherlock-hardening)
target_compile_definitions(featherlock-gui PRIVATE FEATHERLOCK_VERSION="${PROJECT_VERSION}")
set(icons 16 24 32 48 64 128 256)
list(TRANSFORM icons REPLACE ".+" "${PROJECT_SOURCE_DIR}/resources/icons/featherlock-\\0.png")
qt_add_resources(featherlock-gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

file(GLOB_RECURSE layered CONFIGURE_DEPENDS *.cpp *.h)
featherlock_check_layers_of(featherlock-gui ${layered})
