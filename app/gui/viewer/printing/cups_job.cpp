#include "viewer/printing/cups_job.h"

#include <featherlock/error.h>

#include <QCoreApplication>
#include <QLibrary>
#include <QMap>
#include <QPrintEngine>
#include <QPrinter>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

#include <vector>

namespace featherlock::gui {
namespace {

struct CupsText {
    Q_DECLARE_TR_FUNCTIONS(CupsJob)
};

/// `cups_option_t`
struct CupsOption {
    const char* name;
    const char* value;
};

/// Qt's plugin has loaded libcups by now. Linking to it would slow down every start of the window.
template <class Function>
Function* cupsFunction(const char* name) {
    const QFunctionPointer function = QLibrary::resolve("cups", 2, name);
    if (!function)
        throw Error(Cause::System, CupsText::tr("The CUPS library is missing. Install libcups2."));
    return reinterpret_cast<Function*>(function);
}

const char* cupsSidesOf(const QPrinter& printer) {
    const bool portrait = printer.pageLayout().orientation() == QPageLayout::Portrait;
    const QPrinter::DuplexMode duplex = printer.duplex();
    if (duplex == QPrinter::DuplexNone)
        return "one-sided";
    return duplex == QPrinter::DuplexLongSide || (duplex == QPrinter::DuplexAuto && portrait)
               ? "two-sided-long-edge"
               : "two-sided-short-edge";
}

/// What the print dialog has chosen, less what `PrintDialog` has applied to the pages.
QMap<QByteArray, QByteArray> cupsOptionsOf(const QPrinter& printer) {
    QMap<QByteArray, QByteArray> options{{"media", printer.pageLayout().pageSize().key().toUtf8()},
                                         {"sides", cupsSidesOf(printer)}};
    if (printer.copyCount() > 1) {
        options["copies"] = QByteArray::number(printer.copyCount());
        options["Collate"] = printer.collateCopies() ? "True" : "False";
    }
    if (printer.pageLayout().orientation() == QPageLayout::Landscape)
        options["landscape"] = "";
    // PPK_CupsOptions, which has no public name: the rest, as names and values in turn.
    constexpr auto otherOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    const QStringList others = printer.printEngine()->property(otherOptions).toStringList();
    for (qsizetype i = 0; i + 1 < others.size(); i += 2)
        options[others[i].toUtf8()] = others[i + 1].toUtf8();
    options.remove("page-ranges");
    if (printer.printRange() == QPrinter::PageRange)
        options.remove("page-set");
    return options;
}

} // namespace

bool CupsJob::isFor([[maybe_unused]] const QPrinter& printer) {
#ifdef Q_OS_LINUX
    return printer.outputFormat() == QPrinter::NativeFormat && printer.outputFileName().isEmpty();
#else
    return false;
#endif
}

CupsJob::CupsJob(QPrinter& printer) : printer_(printer) {
#ifdef Q_OS_LINUX
    const int descriptor = memfd_create("print-job", MFD_CLOEXEC);
#else
    const int descriptor = -1;
#endif
    if (descriptor < 0 ||
        !memory_.open(descriptor, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle))
        throw Error(Cause::System, CupsText::tr("There is no memory for the print job. Close "
                                                "other documents, and try again."));
    printer.setOutputFileName(QString("/proc/self/fd/%1").arg(memory_.handle()));
}

void CupsJob::submit(const std::atomic<bool>& cancel) const {
    const auto printFile =
        cupsFunction<int(const char*, const char*, const char*, int, CupsOption*)>("cupsPrintFile");
    const auto cancelJob = cupsFunction<int(const char*, int)>("cupsCancelJob");
    const auto lastError = cupsFunction<const char*()>("cupsLastErrorString");

    const QMap<QByteArray, QByteArray> chosen = cupsOptionsOf(printer_);
    std::vector<CupsOption> options;
    options.reserve(chosen.size());
    for (auto option = chosen.begin(); option != chosen.end(); ++option)
        options.push_back({option.key().constData(), option.value().constData()});
    // After a slash comes the name of a set of options, which the dialog has applied.
    const QByteArray queue = printer_.printerName().section(u'/', 0, 0).toUtf8();
    const int job = printFile(queue.constData(), qUtf8Printable(printer_.outputFileName()),
                              qUtf8Printable(printer_.docName()), static_cast<int>(options.size()),
                              options.data());
    if (job == 0)
        throw Error(Cause::System, CupsText::tr("Nothing was printed, since the printing system "
                                                "(CUPS) refused the job (%1). Check the "
                                                "printer, or choose another.")
                                       .arg(QString::fromUtf8(lastError()).simplified()));
    if (cancel) // Stop was pressed while the job was on its way.
        cancelJob(queue.constData(), job);
}

} // namespace featherlock::gui
