pkg_check_modules(PoDoFo REQUIRED IMPORTED_TARGET libpodofo) # 0.9.8; its package states no version.
pkg_check_modules(Qpdf REQUIRED IMPORTED_TARGET libqpdf>=11.3)
pkg_check_modules(Idn REQUIRED IMPORTED_TARGET libidn)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

add_library(qpdf-library INTERFACE)
target_link_libraries(qpdf-library INTERFACE PkgConfig::Qpdf)
target_compile_definitions(qpdf-library INTERFACE POINTERHOLDER_TRANSITION=4)
target_compile_options(qpdf-library INTERFACE
    "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/src/document/qpdf_prelude.h\"")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp src/*.h)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
endif()
add_library(featherlock-pdf STATIC ${sources})

# These bring in headers whose macros must not reach the other files of a unity build.
set(apart ${sources})
list(FILTER apart INCLUDE REGEX "(podofo|_posix|_windows)\\.cpp$")
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_custom_command(OUTPUT layers-checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/src -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake
    COMMAND ${CMAKE_COMMAND} -E touch layers-checked
    DEPENDS layers.cmake ${sources}
    COMMENT "Checking the library's layers"
    VERBATIM)
target_sources(featherlock-pdf PRIVATE layers-checked)

target_include_directories(featherlock-pdf PUBLIC include PRIVATE src ${CSV_INCLUDE_DIR})
target_compile_definitions(featherlock-pdf PRIVATE $<$<BOOL:${WIN32}>:USING_SHARED_PODOFO>)
target_link_libraries(featherlock-pdf
    PUBLIC Qt6::Core
    PRIVATE flcrypt OpenSSL::Crypto PkgConfig::PoDoFo qpdf-library PkgConfig::Idn Threads::Threads
        ${CSV_LIBRARY})

add_library(featherlock-list ALIAS featherlock-pdf)
