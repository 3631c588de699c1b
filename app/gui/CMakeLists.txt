find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)

# What every part of the window needs. Headers are included as "common/password_field.h".
add_library(featherlock-gui-base INTERFACE)
target_include_directories(featherlock-gui-base INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(featherlock-gui-base INTERFACE featherlock-pdf Qt6::Concurrent Qt6::Widgets)

foreach(part common batch viewer benchmark)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
        add_subdirectory(${part})
    endif()
endforeach()
