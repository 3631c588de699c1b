# For check-forms.
add_executable(fill-form fill_form.cpp)
target_link_libraries(fill-form PRIVATE featherlock-pdf)
