find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Test Widgets)

add_library(gui-test-main STATIC main.cpp gui_test.cpp)
target_include_directories(gui-test-main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gui-test-main PUBLIC featherlock-gui-keys test-runner Qt6::Test Qt6::Widgets)

add_subdirectory(batch)
add_subdirectory(viewer)
add_subdirectory(benchmark)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(screens)
    set(name "gui: a file is encrypted and opened through AT-SPI")
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-accessibility
        $<TARGET_FILE:featherlock-gui> ${PROJECT_SOURCE_DIR}/resources/sample.pdf)
    set_tests_properties(${name} PROPERTIES LABELS gui TIMEOUT 600)
    get_target_property(missing Qt6::Gui QT_DISABLED_PUBLIC_FEATURES)
    if(accessibility_atspi_bridge IN_LIST missing)
        message(NOTICE "The test \"${name}\" is left out: this Qt was built without AT-SPI.")
        set_tests_properties(${name} PROPERTIES DISABLED ON)
    endif()
endif()

# For `./dev compare`.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(measure-batch EXCLUDE_FROM_ALL measure_batch.cpp)
    target_link_libraries(measure-batch PRIVATE featherlock-gui-batch)
endif()
