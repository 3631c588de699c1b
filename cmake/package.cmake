# What a program needs to build on the installed libraries: headers, the CMake package and the files
# for pkg-config. All of them can be moved to another prefix.
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Featherlock)
set(pc_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
file(RELATIVE_PATH pc_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

function(featherlock_install_part title libs requires description)
    string(TOLOWER ${title} name)
    install(EXPORT ${name} NAMESPACE Featherlock:: FILE Featherlock${title}.cmake
        DESTINATION ${package} COMPONENT development)
    configure_file(cmake/featherlock.pc.in featherlock-${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/featherlock-${name}.pc
        DESTINATION ${pc_folder} COMPONENT development)
endfunction()

featherlock_install_part(Crypt "-L\${libdir} -lflcrypt" libsodium
    "Ascon, Xoodyak and Featherlock's key slots, in C11")
featherlock_install_part(Pdf "-L\${libdir} -lfeatherlock-pdf" "Qt6Core >= 6.4"
    "Encrypts and decrypts PDFs, in C++20")
featherlock_install_part(Podofo "" "featherlock-pdf = ${PROJECT_VERSION}, ${podofo_requires}"
    "Featherlock's security handler for PoDoFo ${podofo_series}, in C++20")

install(DIRECTORY libcrypt/include/ libpdf/include/ TYPE INCLUDE COMPONENT development)
# A program that follows an earlier version's docs builds with a later one.
write_basic_package_version_file(FeatherlockConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/FeatherlockConfig.cmake.in FeatherlockConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/FeatherlockConfig.cmake
    ${PROJECT_BINARY_DIR}/FeatherlockConfigVersion.cmake cmake/podofo_version.cmake
    DESTINATION ${package} COMPONENT development)
