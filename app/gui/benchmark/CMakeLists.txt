find_package(Qt6 6.4 REQUIRED COMPONENTS PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)

add_library(featherlock-gui-benchmark STATIC
    answer_view.cpp benchmark_tab.cpp chart.cpp chart_colors.cpp chart_sheet.cpp drawing.cpp
    figure_table.cpp report_view.cpp request_form.cpp)
target_compile_definitions(featherlock-gui-benchmark PRIVATE QCUSTOMPLOT_USE_LIBRARY)
target_link_libraries(featherlock-gui-benchmark
    PUBLIC featherlock-bench featherlock-gui-common
    PRIVATE QCustomPlotQt6::QCustomPlotQt6)
