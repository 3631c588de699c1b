add_library(featherlock-pdf INTERFACE)
target_include_directories(featherlock-pdf INTERFACE include)
target_link_libraries(featherlock-pdf INTERFACE Qt6::Core)
