add_library(featherlock-web STATIC reader_left_out.cpp)
target_include_directories(featherlock-web PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(featherlock-web PUBLIC Qt6::Core featherlock-pdf)
