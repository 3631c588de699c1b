#pragma once

#include "viewer/model/viewed_file.h"

class QPainter;
class QPrinter;

namespace featherlock::gui {

/// At its true size if it fits, else shrunk, and turned if the paper lies the other way. It goes as
/// vectors, unless the restrictions forbid that or they would not look like the page.
void printPage(ViewedFile& viewed, int page, QPainter& painter, const QPrinter& printer,
               const std::atomic<bool>& cancel);

} // namespace featherlock::gui
