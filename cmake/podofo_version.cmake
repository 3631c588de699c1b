# Sets `result` to the version of the PoDoFo that pkg_check_modules found under `prefix`, or to nothing.
function(featherlock_podofo_version result prefix)
    set(version "${${prefix}_VERSION}")
    # Before 0.10, only a header states it.
    foreach(folder IN ITEMS base podofo/base)
        set(header "${${prefix}_INCLUDEDIR}/${folder}/podofo_config.h")
        if(NOT version AND EXISTS "${header}")
            file(STRINGS "${header}" parts REGEX "^#define PODOFO_VERSION_(MAJOR|MINOR|PATCH) ")
            list(TRANSFORM parts REPLACE "[^0-9]" "")
            list(JOIN parts . version)
        endif()
    endforeach()
    set(${result} "${version}" PARENT_SCOPE)
endfunction()
