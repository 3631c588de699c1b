set(share ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

foreach(program IN LISTS programs)
    target_link_options(${program} PRIVATE LINKER:-z,relro,-z,now)
    if(program STREQUAL featherlock-renderer)
        install(TARGETS ${program} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR})
    else()
        featherlock_find_libraries_from(${program} ${CMAKE_INSTALL_FULL_BINDIR})
        install(TARGETS ${program})
    endif()
endforeach()

# The program itself lists its commands and options for these two, so it has to run here.
if(NOT CMAKE_CROSSCOMPILING)
    set(manual ${CMAKE_CURRENT_BINARY_DIR}/featherlock.1)
    set(completion ${CMAKE_CURRENT_BINARY_DIR}/completion.bash)
    add_custom_command(OUTPUT ${manual} ${completion}
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:featherlock>
            -DPROJECT_VERSION=${PROJECT_VERSION} -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/fill-in-commands.cmake
        DEPENDS featherlock fill-in-commands.cmake ${CMAKE_CURRENT_SOURCE_DIR}/featherlock.1
            ${CMAKE_CURRENT_SOURCE_DIR}/completion.bash
        VERBATIM)
    add_custom_target(featherlock-manual ALL DEPENDS ${manual} ${completion})
    install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${completion} DESTINATION ${share}/bash-completion/completions RENAME featherlock)
endif()
install(FILES copyright ${font_licences} DESTINATION ${share}/doc/featherlock)
install(FILES copyright ${PROJECT_SOURCE_DIR}/docs/library.md
    DESTINATION ${share}/doc/libfeatherlock-dev COMPONENT development)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples
    DESTINATION ${share}/doc/libfeatherlock-dev COMPONENT development)

if(TARGET featherlock-gui)
    configure_file(featherlock-gui.1 featherlock-gui.1 @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/featherlock-gui.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

    find_package(Python3 3.10 REQUIRED)
    set(menus ${CMAKE_CURRENT_BINARY_DIR}/menus)
    file(GLOB_RECURSE entries CONFIGURE_DEPENDS *.desktop *.nemo_action *.py)
    file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    add_custom_command(OUTPUT ${menus}/featherlock.desktop
        COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/packaging/translate linux ${menus}
        DEPENDS ../translate ${entries} ${catalogues}
        VERBATIM)
    add_custom_target(featherlock-menus ALL DEPENDS ${menus}/featherlock.desktop)
    install(FILES ${menus}/featherlock.desktop ${menus}/zz-featherlock-pdf.desktop
        DESTINATION ${share}/applications)
    install(FILES app.featherlock.Featherlock.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${resources}/featherlock.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    foreach(size 16 24 32 48 64 128 256 512)
        install(FILES ${resources}/icons/featherlock-${size}.png
            DESTINATION ${share}/icons/hicolor/${size}x${size}/apps RENAME featherlock.png)
    endforeach()

    install(DIRECTORY ${menus}/dolphin/ DESTINATION ${share}/kio/servicemenus)
    install(DIRECTORY ${menus}/nemo/ DESTINATION ${share}/nemo/actions)
    install(DIRECTORY ${menus}/thunar/ DESTINATION ${share}/Thunar/sendto)
    install(FILES ${menus}/nautilus/featherlock.py DESTINATION ${share}/nautilus-python/extensions)

    # make-archive adds this to the archive's helper. The .deb's uses the system's data.
    add_library(featherlock-archive SHARED EXCLUDE_FROM_ALL)
    featherlock_use_bundled_poppler_data(featherlock-archive ../lib/poppler)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME featherlock)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian-policy.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "encrypt PDFs with AES, ASCON or Xoodyak")

# The programs and their libraries are one package, so that a user downloads one file.
set(CPACK_COMPONENT_PROGRAMS_GROUP main)
set(CPACK_COMPONENT_LIBRARIES_GROUP main)
set(CPACK_DEBIAN_MAIN_PACKAGE_NAME featherlock)
set(CPACK_DEBIAN_MAIN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_MAIN_DESCRIPTION
    "Featherlock puts a password on PDF files, from a window, from the command line
or from the file manager's right-click menu. AES output opens in any PDF
reader. ASCON and Xoodyak output shows any tampering, and opens in the viewer
that this package includes.")
set(CPACK_DEBIAN_MAIN_PACKAGE_SHLIBDEPS ON)
# What the programs load while running, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_MAIN_PACKAGE_DEPENDS
    "libsecret-1-0, poppler-data, qt6-qpa-plugins, qt6-translations-l10n")
# The fonts stand in for those that a PDF does not embed. URW's have the ticks of check boxes.
set(CPACK_DEBIAN_MAIN_PACKAGE_RECOMMENDS
    "fonts-liberation, fonts-noto-cjk, fonts-urw-base35, python3-nautilus, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_MAIN_PACKAGE_SUGGESTS bash-completion)
set(shlibs "")
foreach(library featherlock-pdf flcrypt)
    get_target_property(abi ${library} SOVERSION)
    string(APPEND shlibs "lib${library} ${abi} featherlock (>= ${PROJECT_VERSION})\n")
endforeach()
file(CONFIGURE OUTPUT shlibs CONTENT "${shlibs}")
set(CPACK_DEBIAN_MAIN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/prerm
    ${CMAKE_CURRENT_SOURCE_DIR}/triggers ${CMAKE_CURRENT_BINARY_DIR}/shlibs)

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libfeatherlock-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
    "The headers, CMake package and pkg-config files of Featherlock's libraries:
the ciphers in C, the PDF library in C++, and the security handler for PoDoFo.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
    "featherlock (= ${PROJECT_VERSION}), libpodofo-dev, libsodium-dev, pkgconf, qt6-base-dev")
include(CPack)
