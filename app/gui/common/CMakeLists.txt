find_package(Qt6Keychain REQUIRED)
find_path(ZXCVBN_INCLUDE_DIR zxcvbn.h PATH_SUFFIXES zxcvbn REQUIRED)
find_library(ZXCVBN_LIBRARY zxcvbn REQUIRED)

add_library(featherlock-gui-common STATIC
    appearance.cpp caps_lock.cpp file_actions.cpp file_chooser.cpp finding_list.cpp flat_style.cpp glyph.cpp
    hint_label.cpp new_password_form.cpp
    password_field.cpp save_dialog.cpp strength_meter.cpp task.cpp tone.cpp
    unlock_form.cpp
    # The forms use these, and these use the tasks, so they are one library.
    ../secrets/remembered_passwords.cpp ../secrets/session_secrets.cpp)
target_include_directories(featherlock-gui-common PRIVATE ${ZXCVBN_INCLUDE_DIR})
target_link_libraries(featherlock-gui-common
    PUBLIC featherlock-gui-base
    PRIVATE PkgConfig::Sodium Qt6Keychain::Qt6Keychain ${ZXCVBN_LIBRARY})

# The system headers behind the Caps Lock hint define macros such as None and Bool.
set_source_files_properties(caps_lock.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(APPLE)
    target_link_libraries(featherlock-gui-common PRIVATE "-framework CoreGraphics")
elseif(NOT WIN32)
    pkg_check_modules(Xlib REQUIRED IMPORTED_TARGET x11)
    target_link_libraries(featherlock-gui-common PRIVATE PkgConfig::Xlib)
endif()
