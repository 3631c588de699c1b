add_executable(gui-benchmark-tests benchmark_tab_test.cpp chart_test.cpp)
target_link_libraries(gui-benchmark-tests
    PRIVATE featherlock-gui-benchmark gui-test-main QCustomPlot::QCustomPlot)
add_dependencies(gui-benchmark-tests featherlock)
featherlock_add_tests(gui-benchmark-tests gui)
