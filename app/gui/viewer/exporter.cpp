#include "exporter.h"

#include "common/save_dialog.h"
#include "task_bar.h"

#include <featherlock/batch.h>
#include <featherlock/paths.h>
#include <featherlock/save.h>

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>

namespace featherlock::gui {
namespace {

QList<int> pagesToPrint(const QPrinter& printer, int pageCount, int currentPage) {
    QList<int> pages;
    for (int page = 0; page < pageCount; ++page) {
        const QPrinter::PrintRange range = printer.printRange();
        if ((range != QPrinter::CurrentPage || page == currentPage) &&
            (range != QPrinter::PageRange || printer.pageRanges().contains(page + 1)))
            pages << page;
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::reverse(pages.begin(), pages.end());
    return pages;
}

/// At its true size if it fits, else shrunk, and turned if the paper lies the other way.
void printPage(ViewedFile& viewed, int page, QPainter& painter, const QPrinter& printer,
               Task::Progress& progress) {
    const bool degraded = viewed.file().denied().testFlag(Permission::PrintHighQuality);
    const double dpi = std::min(printer.resolution(), degraded ? 150 : 300);
    const QRectF paper({}, printer.pageRect(QPrinter::DevicePixel).size());
    QRectF target;
    QImage image;
    viewed.use(true, [&](const Extractor& pdf) {
        QSizeF size = pdf.pageSize(page) * printer.resolution() / 72;
        const bool turn = (size.width() > size.height()) != (paper.width() > paper.height());
        if (turn)
            size.transpose();
        if (size.width() > paper.width() || size.height() > paper.height())
            size.scale(paper.size(), Qt::KeepAspectRatio);
        target.setSize(size);
        const QSize pixels = (size * dpi / printer.resolution()).toSize().expandedTo({1, 1});
        image = pdf.draw({page, pixels, turn ? 3 : 0}, progress.cancelled);
    });
    target.moveCenter(paper.center());
    painter.drawImage(target, image);
}

} // namespace

QString safeFileName(const QString& name) {
    // \p{C} takes in the direction marks that can disguise a suffix.
    static const QRegularExpression unsafe(R"(^.*[/\\]|[<>:"|?*\p{C}])",
                                           QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression hiding(R"(^[.\s]+|[.\s]+$)");
    const QString safe = QString(name).remove(unsafe).right(200).remove(hiding);
    return safe.isEmpty() ? Exporter::tr("attachment") : safe;
}

Exporter::Exporter(const DocumentModel& document, TaskBar& tasks)
    : QObject(&tasks), viewed_(document.viewed()), pageCount_(document.pageCount()), tasks_(tasks) {
}

void Exporter::saveDecrypted() {
    const QString suggested = defaultOutput(viewed_->path(), Direction::Decrypt);
    chooseSavePath(&tasks_, tr("Save a decrypted copy"), suggested, [this](const QString& path) {
        tasks_.run(tr("Decrypting…"), [path, replace = pathExists(path),
                                       viewed = viewed_](Task::Progress& progress) {
            const Outcome outcome = viewed->file().saveDecrypted(path, replace, progress.control());
            const QString saved =
                tr("Saved a copy that needs no password as “%1”.").arg(shownPath(path));
            return (QStringList(saved) + outcome.notices).join(u' ');
        });
    });
}

void Exporter::saveAttachment(const Attachment& attachment) {
    const auto save = [attachment, viewed = viewed_](const QString& path,
                                                     Task::Progress& progress) {
        if (sameFile(path, viewed->path()))
            throw Error(Cause::Usage, tr("That is the open document. Choose another name."));
        QByteArray data;
        viewed->use(false, [&](const Extractor& pdf) { data = pdf.attachmentData(attachment); });
        PrivateFile file(path, true);
        file.write(data);
        if (!progress.cancelled)
            file.commit();
        return tr("Saved the attached file as “%1”.").arg(shownPath(path));
    };
    const QString suggested =
        QFileInfo(viewed_->path()).dir().filePath(safeFileName(attachment.name));
    chooseSavePath(&tasks_, tr("Save the attached file"), suggested,
                   [=, this](const QString& path) {
                       tasks_.run(tr("Saving the attached file…"), std::bind_front(save, path));
                   });
}

void Exporter::print(int currentPage) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(QFileInfo(shownName(viewed_->path())).completeBaseName() +
                        tr(" (printed)"));
    auto* dialog = new QPrintDialog(printer.get(), &tasks_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QPrintDialog::PrintCurrentPage);
    dialog->setMinMax(1, pageCount_);
    connect(dialog, &QDialog::finished, this, [=, this](int result) {
        if (result == QDialog::Accepted)
            printOn(printer, currentPage);
    });
    dialog->open();
}

void Exporter::printOn(const std::shared_ptr<QPrinter>& printer, int currentPage) {
    const QList<int> pages = pagesToPrint(*printer, pageCount_, currentPage);
    if (pages.isEmpty())
        return tasks_.say(tr("The document has none of those pages."), Tone::Bad);
    if (sameFile(printer->outputFileName(), viewed_->path()))
        return tasks_.say(tr("That is the open document. Choose another name."), Tone::Bad);
    tasks_.run(tr("Printing…"), [printer, pages, viewed = viewed_](Task::Progress& progress) {
        const QString failure = tr("Printing failed. Check the printer, or the file to print to.");
        std::optional<PrivateFile> file;
        if (const QString path = printer->outputFileName(); !path.isEmpty()) {
            // The print dialog has asked about replacing. A name's suffix would choose the format.
            const QPrinter::OutputFormat format = printer->outputFormat();
            printer->setOutputFileName(file.emplace(path, true).draftPath());
            printer->setOutputFormat(format);
        }
        QPainter painter;
        if (!painter.begin(printer.get()))
            throw Error(Cause::System, failure);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        const int copies = printer->supportsMultipleCopies() ? 1 : printer->copyCount();
        const qsizetype sheets = pages.size() * copies;
        for (qsizetype sheet = 0; sheet < sheets && !progress.cancelled; ++sheet) {
            if (sheet > 0)
                printer->newPage();
            printPage(*viewed, pages[sheet % pages.size()], painter, *printer, progress);
            progress.percent = static_cast<int>((sheet + 1) * 100 / sheets);
        }
        if (progress.cancelled)
            printer->abort();
        if (!painter.end() || printer->printerState() == QPrinter::Error)
            throw Error(Cause::System, failure);
        if (file && !progress.cancelled)
            file->commit();
        return tr("Printed. Pages: %1.").arg(pages.size());
    });
}

} // namespace featherlock::gui
