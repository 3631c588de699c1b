#include "viewer/exporter.h"

#include "viewer/editing/save_job.h"
#include "viewer/pages/printing.h"
#include "widgets/save_dialog.h"
#include "widgets/task_bar.h"

#include <featherlock/paths.h>
#include <featherlock/save.h>

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>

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

} // namespace

Exporter::Exporter(const DocumentModel& document, TaskBar& tasks)
    : QObject(&tasks), document_(document), tasks_(tasks) {}

void Exporter::saveDecrypted() {
    const QString suggested = defaultOutput(document_.viewed()->path(), Verb::Decrypt);
    chooseSavePath(&tasks_, tr("Save a decrypted copy"), suggested, [this](const QString& path) {
        SaveJob job;
        job.progressText = tr("Decrypting…");
        job.write = std::bind_front(&run, Source{document_.file()}, Operation(Decrypt()),
                                    Destination::file(path, pathExists(path)));
        job.done = [this, path](const Outcome& outcome) {
            tasks_.say(tr("Saved a copy that needs no password as “%1”.").arg(shownPath(path)),
                       Tone::Good);
            tasks_.add(outcome.notices.join(u' '),
                       outcome.notices.isEmpty() ? Tone::Good : Tone::Warning);
        };
        startSave(tasks_, job);
    });
}

void Exporter::saveAttachment(const Attachment& attachment) {
    const auto save = [attachment, viewed = document_.viewed()](const QString& path,
                                                                Task::Progress& progress) {
        if (sameFile(path, viewed->path()))
            throw Error(Cause::Usage, tr("That is the open document. Choose another name."));
        QByteArray data;
        viewed->useExtractor(ViewedFile::Reuse::Discard,
                             [&](const Extractor& pdf) { data = pdf.attachmentData(attachment); });
        PrivateFile file(path, true, viewed->file());
        file.write(data);
        if (!progress.cancelled)
            file.commit();
        return tr("Saved the attached file as “%1”.").arg(shownPath(path));
    };
    const QString suggested =
        QFileInfo(document_.viewed()->path()).dir().filePath(safeFileName(attachment.name));
    chooseSavePath(&tasks_, tr("Save the attached file"), suggested,
                   [=, this](const QString& path) {
                       tasks_.run(tr("Saving the attached file…"), std::bind_front(save, path));
                   });
}

void Exporter::print(int currentPage) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(
        tr("%1 (printed)")
            .arg(QFileInfo(shownName(document_.viewed()->path())).completeBaseName()));
    auto* dialog = new QPrintDialog(printer.get(), &tasks_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QPrintDialog::PrintCurrentPage);
    dialog->setMinMax(1, document_.pageCount());
    connect(dialog, &QDialog::finished, this, [=, this](int result) {
        if (result == QDialog::Accepted)
            printOn(printer, currentPage);
    });
    dialog->open();
}

void Exporter::printOn(const std::shared_ptr<QPrinter>& printer, int currentPage) {
    const QList<int> pages = pagesToPrint(*printer, document_.pageCount(), currentPage);
    if (pages.isEmpty())
        return tasks_.say(tr("The document has none of those pages."), Tone::Bad);
    if (sameFile(printer->outputFileName(), document_.viewed()->path()))
        return tasks_.say(tr("That is the open document. Choose another name."), Tone::Bad);
    tasks_.run(tr("Printing…"), [printer, pages,
                                 viewed = document_.viewed()](Task::Progress& progress) {
        const QString failure = tr("Printing failed. Check the printer, or the file to print to.");
        std::optional<PrivateFile> file;
        // With "FILE:", Windows itself asks for a name and writes there.
        if (const QString path = printer->outputFileName(); !path.isEmpty() && path != "FILE:") {
            // The print dialog has asked about replacing. A name's suffix would choose the format.
            const QPrinter::OutputFormat format = printer->outputFormat();
            printer->setOutputFileName(file.emplace(path, true, viewed->file()).draftPath());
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
            printPage(*viewed, pages[sheet % pages.size()], painter, *printer, progress.cancelled);
            progress.percent = static_cast<int>((sheet + 1) * 100 / sheets);
        }
        if (progress.cancelled)
            printer->abort();
        if (!painter.end() || printer->printerState() == QPrinter::Error)
            throw Error(Cause::System, failure);
        if (file && !progress.cancelled)
            file->commit();
        return tr("Pages printed: %n.", nullptr, static_cast<int>(pages.size()));
    });
}

} // namespace featherlock::gui
