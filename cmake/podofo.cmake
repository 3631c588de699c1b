# Finds PoDoFo 0.9.8 or 1.x as PkgConfig::PoDoFo, and refuses any other.
include(${CMAKE_CURRENT_LIST_DIR}/podofo_version.cmake)
pkg_check_modules(PoDoFo IMPORTED_TARGET libpodofo)
featherlock_podofo_version(podofo_version PoDoFo)

# podofo_series: the releases that have the same ABI. podofo_requires: the same for pkg-config.
if(NOT PoDoFo_FOUND)
    message(FATAL_ERROR "Featherlock needs PoDoFo 0.9.8 or 1.x, and pkg-config finds none. "
        "If it is in a prefix of its own, add that to CMAKE_PREFIX_PATH.")
elseif(podofo_version STREQUAL 0.9.8)
    set(podofo_series 0.9.8)
    set(podofo_requires "libpodofo < 0.10")
    set(podofo_source podofo_0_9.cpp)
elseif(podofo_version MATCHES "^1\\.([0-9]+)")
    set(podofo_series 1.${CMAKE_MATCH_1})
    math(EXPR podofo_next "${CMAKE_MATCH_1} + 1")
    set(podofo_requires "libpodofo >= ${podofo_series}, libpodofo < 1.${podofo_next}")
    set(podofo_source podofo_1.cpp)
else()
    set(PoDoFo_FOUND "" CACHE INTERNAL "") # So that the next run looks again.
    if(NOT podofo_version)
        set(podofo_version "of an unknown version")
    endif()
    message(FATAL_ERROR "Featherlock needs PoDoFo 0.9.8 or 1.x, but found PoDoFo ${podofo_version} in "
        "${PoDoFo_PREFIX}. To use another, add its prefix to CMAKE_PREFIX_PATH.")
endif()
