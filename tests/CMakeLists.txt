find_package(Catch2 REQUIRED)
include(Catch)

# Tests include "catch.h", which hides the difference between Catch2 2 and 3.
add_library(test-catch INTERFACE)
target_include_directories(test-catch INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test-catch INTERFACE Catch2::Catch2)
target_compile_definitions(test-catch INTERFACE CATCH2_MAJOR=${Catch2_VERSION_MAJOR}
    FEATHERLOCK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests spend their time in the libraries; optimising the assertions only slows the build.
target_compile_options(test-catch INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-O0>)
if(MINGW)
    # MinGW's linker takes minutes over the many small functions that this leaves, and Debian's GCC
    # can call no other. So Clang calls LLD, with GCC's libraries.
    list(TRANSFORM CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES PREPEND -L OUTPUT_VARIABLE gcc_folders)
    list(JOIN gcc_folders " " gcc_folders)
    string(REPLACE <CMAKE_CXX_COMPILER>
        "clang++ --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread ${gcc_folders}"
        CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
endif()

add_library(test-runner STATIC runner.cpp support/draft.cpp support/files.cpp support/form.cpp)
if(WIN32)
    target_sources(test-runner PRIVATE support/files_windows.cpp)
else()
    target_sources(test-runner PRIVATE support/files_posix.cpp)
endif()
set_source_files_properties(runner.cpp support/files_windows.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(test-runner PUBLIC test-catch Qt6::Core)
add_library(test-main STATIC main.cpp)
target_link_libraries(test-main PUBLIC test-runner)

# Registers each test case of a Catch2 program with CTest, under a label for `ctest -L`.
# Any further argument chooses among the cases.
function(featherlock_add_tests target label)
    if(NOT CMAKE_CROSSCOMPILING)
        catch_discover_tests(${target} TEST_SPEC ${ARGN}
            TEST_PREFIX "${label}: " PROPERTIES LABELS ${label} TIMEOUT 600)
    endif()
endfunction()

add_subdirectory(crypt)
add_subdirectory(pdf)
add_subdirectory(forms)
add_subdirectory(fuzz)
add_subdirectory(list)
add_subdirectory(batch)
add_subdirectory(cli)
add_subdirectory(bench)
add_subdirectory(install)
add_subdirectory(web)
if(WIN32)
    add_subdirectory(windows)
endif()
if(FEATHERLOCK_GUI)
    add_subdirectory(renderer)
    add_subdirectory(gui)
endif()
