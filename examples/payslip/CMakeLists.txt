cmake_minimum_required(VERSION 3.25)
project(Payslip LANGUAGES CXX)

find_package(Featherlock 1.0 REQUIRED)
add_executable(payslip payslip.cpp)
target_link_libraries(payslip PRIVATE Featherlock::podofo)
