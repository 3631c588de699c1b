#pragma once

#include <QPrintDialog>

namespace featherlock::gui {

/// The system's print dialog or, on Linux, Qt's own with its faults mended.
class PrintDialog : public QPrintDialog {
public:
    /// It deletes itself.
    PrintDialog(QPrinter* chosen, int pageCount, QWidget* parent);

    void accept() override;
    /// Leaves a range of pages in the printer, less those that "odd" or "even" takes out.
    void done(int result) override;
};

} // namespace featherlock::gui
