#include "viewer/printing/print_dialog.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QPrinter>

namespace featherlock::gui {

PrintDialog::PrintDialog(QPrinter* chosen, int pageCount, QWidget* parent)
    : QPrintDialog(chosen, parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setOption(PrintCurrentPage);
    setMinMax(1, pageCount);
}

void PrintDialog::accept() {
    // Qt looks for a relative name in the working folder when it asks about replacing a file, and
    // then takes it to be in the home folder. So it has to look again.
    auto* file = findChild<QLineEdit*>("filename");
    auto* buttons = findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly);
    if (file && buttons && file->isEnabled() && QDir::isRelativePath(file->text())) {
        file->setText(QDir::home().absoluteFilePath(file->text()));
        emit buttons->accepted();
        return;
    }
    // Qt 6.4 checks the printer's ranges before it has given it those that were typed, and so
    // rejects them all.
    if (const auto* pages = findChild<QLineEdit*>("pagesLineEdit"))
        printer()->setPageRanges(QPageRanges::fromString(pages->text()));
    QPrintDialog::accept();
}

void PrintDialog::done(int result) {
    const auto* typed = findChild<QAbstractButton*>("pagesRadioButton");
    const auto* pages = findChild<QLineEdit*>("pagesLineEdit");
    // Qt 6.8 leaves typed ranges to CUPS, which would then be sent the whole document.
    if (typed && pages && typed->isChecked()) {
        printer()->setPrintRange(QPrinter::PageRange);
        printer()->setPageRanges(QPageRanges::fromString(pages->text()));
    }
    // CUPS counts the pages that it gets, which for a range are not the document's numbers.
    const auto* pageSet = findChild<QComboBox*>("pageSetCombo");
    if (printer()->printRange() == QPrinter::PageRange && pageSet && pageSet->isEnabled() &&
        pageSet->currentIndex() > 0) {
        const QPageRanges ranges = printer()->pageRanges();
        QStringList kept;
        // The choices are all, odd and even, so the index is the first page.
        for (int page = pageSet->currentIndex(); page <= maxPage(); page += 2) {
            if (ranges.contains(page))
                kept << QString::number(page);
        }
        printer()->setPageRanges(QPageRanges::fromString(kept.join(u',')));
    }
    QPrintDialog::done(result);
}

} // namespace featherlock::gui
