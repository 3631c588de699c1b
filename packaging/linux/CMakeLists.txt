set(share ${CMAKE_INSTALL_DATADIR})

foreach(program IN LISTS programs)
    target_link_options(${program} PRIVATE LINKER:-z,relro,-z,now)
    featherlock_find_libraries_from(${program} ${CMAKE_INSTALL_FULL_BINDIR})
    install(TARGETS ${program})
    configure_file(${program}.1 ${program}.1 @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME featherlock)
install(FILES copyright DESTINATION ${share}/doc/featherlock)

if(TARGET featherlock-gui)
    install(FILES featherlock.desktop zz-featherlock-pdf.desktop DESTINATION ${share}/applications)
    install(FILES app.featherlock.Featherlock.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${resources}/featherlock.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    foreach(size 16 24 32 48 64 128 256 512)
        install(FILES ${resources}/icons/featherlock-${size}.png
            DESTINATION ${share}/icons/hicolor/${size}x${size}/apps RENAME featherlock.png)
    endforeach()

    install(DIRECTORY dolphin/ DESTINATION ${share}/kio/servicemenus)
    install(DIRECTORY nemo/ DESTINATION ${share}/nemo/actions)
    install(DIRECTORY thunar/ DESTINATION ${share}/Thunar/sendto)
    install(FILES nautilus/featherlock.py DESTINATION ${share}/nautilus-python/extensions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME featherlock)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "encrypt PDFs with AES, ASCON or Xoodyak, and read them")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian-policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Featherlock puts a password on PDF files, from a window, from the command line
or from the file manager's right-click menu. AES output opens in any PDF
reader. ASCON and Xoodyak output shows any tampering, and opens in the viewer
that this package includes.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What the programs load while running, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, poppler-data")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-liberation, python3-nautilus, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS bash-completion)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
