find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

add_library(featherlock-list STATIC csv_table.cpp list_plan.cpp list_reader.cpp)
target_include_directories(featherlock-list PUBLIC include PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(featherlock-list
    PUBLIC featherlock-pdf
    PRIVATE PkgConfig::Sodium ${CSV_LIBRARY})
