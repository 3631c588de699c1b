pkg_check_modules(Idn REQUIRED IMPORTED_TARGET libidn)
pkg_check_modules(Typesetting REQUIRED IMPORTED_TARGET harfbuzz>=4.0 fribidi>=1.0)
find_package(ZLIB REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp src/*.h)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    find_package(Iconv REQUIRED) # Part of the C library only on Linux.
endif()
# Only a Mac keeps its root certificates in a keychain.
if(APPLE)
    list(FILTER sources EXCLUDE REGEX "system_roots_posix\\.cpp$")
else()
    list(FILTER sources EXCLUDE REGEX "_macos\\.cpp$")
endif()
list(FILTER sources EXCLUDE REGEX "/podofo_[0-9_]+\\.cpp$")
list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/src/syntax/${podofo_source})
# A test of something that the library does not export links to this instead.
add_library(featherlock-pdf-objects OBJECT ${sources})
featherlock_hide_names(featherlock-pdf-objects)

# These bring in headers whose macros must not reach the other files of a unity build.
set(apart ${sources})
list(FILTER apart INCLUDE REGEX "(podofo[0-9_]*|zip_archive|_macos|_posix|_windows)\\.cpp$")
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB headers CONFIGURE_DEPENDS include/featherlock/*.h)
featherlock_check_layers_of(featherlock-pdf-objects ${sources} ${headers})

# The cover page's fonts, as the contents of C arrays.
file(GLOB fonts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/fonts/*.?tf)
foreach(path IN LISTS fonts)
    cmake_path(GET path FILENAME font)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
    file(CONFIGURE OUTPUT fonts/${font}.inc CONTENT "${bytes}\n")
endforeach()

target_include_directories(featherlock-pdf-objects
    PUBLIC include src
    PRIVATE ${CSV_INCLUDE_DIR} ${MINIZIP_INCLUDE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/fonts)
target_compile_definitions(featherlock-pdf-objects PRIVATE $<$<BOOL:${WIN32}>:USING_SHARED_PODOFO>)
target_link_libraries(featherlock-pdf-objects
    PUBLIC Qt6::Core flcrypt
    PRIVATE featherlock-catalogues OpenSSL::Crypto PkgConfig::PoDoFo PkgConfig::Idn PkgConfig::Typesetting
        ${Iconv_LIBRARIES} Threads::Threads ${MINIZIP_LIBRARY} ZLIB::ZLIB ${CSV_LIBRARY})
if(WIN32)
    target_link_libraries(featherlock-pdf-objects PRIVATE crypt32)
elseif(APPLE)
    target_link_libraries(featherlock-pdf-objects PRIVATE "-framework CoreFoundation" "-framework Security")
endif()

featherlock_add_library(featherlock-pdf pdf ABI 2 EXPORTS ${featherlock_cxx_exports})
target_link_libraries(featherlock-pdf PUBLIC Qt6::Core PRIVATE featherlock-pdf-objects)
target_compile_features(featherlock-pdf PUBLIC cxx_std_20)

# The handler's code is in the same library. This target adds what its header needs.
add_library(featherlock-podofo INTERFACE)
add_library(Featherlock::podofo ALIAS featherlock-podofo)
set_target_properties(featherlock-podofo PROPERTIES EXPORT_NAME podofo)
target_link_libraries(featherlock-podofo INTERFACE featherlock-pdf
    $<BUILD_INTERFACE:PkgConfig::PoDoFo> $<INSTALL_INTERFACE:PkgConfig::FeatherlockPodofo>)
target_compile_definitions(featherlock-podofo INTERFACE $<$<BOOL:${WIN32}>:USING_SHARED_PODOFO>)
if(featherlock_shared)
    install(TARGETS featherlock-podofo EXPORT podofo)
endif()
