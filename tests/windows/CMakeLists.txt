# For packaging/trials/windows.
add_executable(click-entry click_entry.cpp)
target_link_options(click-entry PRIVATE -municode)

if(TARGET featherlock-renderer)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)
    pkg_check_modules(PopplerQt REQUIRED IMPORTED_TARGET poppler-qt6)
    add_executable(renderer-under-wine confinement_under_wine.cpp $<TARGET_OBJECTS:featherlock-renderer>)
    target_link_libraries(renderer-under-wine PRIVATE featherlock-hardening featherlock-renderer-protocol
        featherlock-renderer-resources PkgConfig::PopplerQt Qt6::Gui)
endif()
