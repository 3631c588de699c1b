# Gives the target QCustomPlot::QCustomPlot, for Qt 6. Upstream ships two source files and no CMake
# package, and each distribution names the library in its own way. QCustomPlot_ROOT may name a folder.
find_package(Qt6 6.4 REQUIRED COMPONENTS PrintSupport Widgets)
find_path(QCustomPlot_INCLUDE_DIR qcustomplot.h PATH_SUFFIXES qt6 qcustomplot NO_CACHE)

# A build for Qt 5 would link, and then crash.
function(featherlock_not_for_qt5 result library)
    file(STRINGS ${library} qt5 REGEX "Qt5Core" LIMIT_COUNT 1)
    if(qt5)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

cmake_path(APPEND QCustomPlot_INCLUDE_DIR qcustomplot.cpp OUTPUT_VARIABLE qcustomplot_code)
if(NOT EXISTS ${qcustomplot_code})
    find_library(QCustomPlot_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6 qcustomplot qcustomplot2
        NAMES_PER_DIR VALIDATOR featherlock_not_for_qt5 NO_CACHE)
    set(qcustomplot_code ${QCustomPlot_LIBRARY})
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(QCustomPlot REQUIRED_VARS qcustomplot_code QCustomPlot_INCLUDE_DIR
    REASON_FAILURE_MESSAGE "Install QCustomPlot 2.1 for Qt 6, or set QCustomPlot_ROOT to the folder \
with qcustomplot.h and qcustomplot.cpp.")
if(NOT QCustomPlot_FOUND OR TARGET QCustomPlot::QCustomPlot)
    return()
endif()

if(qcustomplot_code MATCHES "\\.cpp$")
    add_library(qcustomplot STATIC ${qcustomplot_code})
    # It is not ours to warn about or to lint.
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(qcustomplot PRIVATE -w)
    target_include_directories(qcustomplot SYSTEM PUBLIC ${QCustomPlot_INCLUDE_DIR})
    target_link_libraries(qcustomplot PUBLIC Qt6::PrintSupport Qt6::Widgets)
else()
    add_library(qcustomplot INTERFACE)
    target_compile_definitions(qcustomplot INTERFACE QCUSTOMPLOT_USE_LIBRARY)
    target_include_directories(qcustomplot SYSTEM INTERFACE ${QCustomPlot_INCLUDE_DIR})
    target_link_libraries(qcustomplot INTERFACE ${QCustomPlot_LIBRARY} Qt6::PrintSupport Qt6::Widgets)
endif()
add_library(QCustomPlot::QCustomPlot ALIAS qcustomplot)
