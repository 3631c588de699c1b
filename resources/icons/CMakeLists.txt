# The pictures that widgets/glyph.cpp loads. resources/make-icons renders them from the SVG files.
file(GLOB glyphs CONFIGURE_DEPENDS glyphs/*.png)
add_library(featherlock-glyphs STATIC)
qt_add_resources(featherlock-glyphs glyphs PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${glyphs})
target_link_libraries(featherlock-glyphs PRIVATE Qt6::Core)
