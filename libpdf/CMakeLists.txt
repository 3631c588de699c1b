pkg_check_modules(PoDoFo REQUIRED IMPORTED_TARGET libpodofo) # 0.9.8; its package states no version.
pkg_check_modules(Qpdf REQUIRED IMPORTED_TARGET libqpdf>=11.3)
pkg_check_modules(Idn REQUIRED IMPORTED_TARGET libidn)

add_library(qpdf-library INTERFACE)
target_link_libraries(qpdf-library INTERFACE PkgConfig::Qpdf)
target_compile_definitions(qpdf-library INTERFACE POINTERHOLDER_TRANSITION=4)
target_compile_options(qpdf-library INTERFACE
    "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/src/document/qpdf_prelude.h\"")

add_library(featherlock-pdf STATIC
    src/api/batch.cpp
    src/api/catalogue.cpp
    src/api/keys.cpp
    src/api/open_document.cpp
    src/api/operations.cpp
    src/api/protection.cpp
    src/api/secret.cpp
    src/base/arena.cpp
    src/base/bytes.cpp
    src/base/faults.cpp
    src/base/job.cpp
    src/document/document.cpp
    src/document/header.cpp
    src/document/loader.cpp
    src/document/object_reader.cpp
    src/document/qpdf.cpp
    src/document/qpdf_guards.cpp
    src/document/structure_stream.cpp
    src/document/xref.cpp
    src/envelope/envelope.cpp
    src/envelope/wrapper.cpp
    src/flow/conversion.cpp
    src/flow/input.cpp
    src/flow/read_back.cpp
    src/flow/unlock.cpp
    src/handlers/extended/chunk_cipher.cpp
    src/handlers/extended/encryptor.cpp
    src/handlers/extended/key_slots.cpp
    src/handlers/extended/parameters.cpp
    src/handlers/extended/reader.cpp
    src/handlers/handler.cpp
    src/handlers/passwords.cpp
    src/handlers/standard/digests.cpp
    src/handlers/standard/entries.cpp
    src/handlers/standard/file_key.cpp
    src/handlers/standard/standard.cpp
    src/io/input_file.cpp
    src/io/output_file.cpp
    src/io/secret_file.cpp
    src/io/source.cpp
    src/plan/document_plan.cpp
    src/plan/file_writer.cpp
    src/plan/plan.cpp
    src/plan/runner.cpp
    src/syntax/predictor.cpp
    src/syntax/scanner.cpp
    src/syntax/value.cpp
)
# These bring in headers whose macros must not reach the other files of a unity build.
set(apart src/syntax/podofo.cpp)
if(WIN32)
    list(APPEND apart src/io/system_windows.cpp)
else()
    list(APPEND apart src/io/system_posix.cpp)
endif()
target_sources(featherlock-pdf PRIVATE ${apart})
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_include_directories(featherlock-pdf PUBLIC include PRIVATE src)
target_compile_definitions(featherlock-pdf PRIVATE $<$<BOOL:${WIN32}>:USING_SHARED_PODOFO>)
target_link_libraries(featherlock-pdf
    PUBLIC Qt6::Core
    PRIVATE flcrypt OpenSSL::Crypto PkgConfig::PoDoFo qpdf-library PkgConfig::Idn Threads::Threads)

add_subdirectory(list)
