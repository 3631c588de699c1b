#include "own_server.h"
#include "pdf_builder.h"
#include "viewer/printing/print_job.h"
#include "viewer_fixture.h"

#ifdef Q_OS_LINUX // Elsewhere the print dialog is not Qt's to drive.
#include <QAbstractButton>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QLocalSocket>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScopeGuard>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTimer>

using namespace featherlock;
using namespace guitest;

namespace {

/// Five pages, each with a square whose side is 20 points times its number.
struct PrintFixture : ViewerFixture {
    PrintFixture() {
        PdfBuilder pdf;
        for (int page = 1; page <= 5; ++page)
            pdf.addPage(QString("100 100 %1 %1 re f").arg(page * 20).toUtf8());
        plain = save("a.pdf", pdf.finish());
    }

    /// An empty name chooses printing to a file.
    QPrintDialog* choosePrinter(const QString& name) {
        trigger("print");
        auto* dialog = shownDialog<QPrintDialog>(&window);
        auto* printers = child<QComboBox>(dialog, "printers");
        printers->setCurrentIndex(name.isEmpty() ? printers->count() - 1
                                                 : printers->findText(name));
        REQUIRE(printers->currentIndex() >= 0);
        return dialog;
    }

    /// Returns how many message boxes Qt's dialog has shown. Each is answered with Escape.
    static int pressPrint(QPrintDialog* dialog) {
        int boxes = 0;
        QTimer answering;
        QObject::connect(&answering, &QTimer::timeout, dialog, [&] {
            if (auto* box = dialog->findChild<QMessageBox*>(); box && box->isVisible()) {
                ++boxes;
                box->close();
            }
        });
        answering.start(1);
        dialog->findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly)
            ->button(QDialogButtonBox::Ok)
            ->click();
        return boxes;
    }

    /// The numbers of the pages in a printed PDF, as Poppler draws them.
    QList<int> pagesIn(const QString& printed) const {
        const Scratch pictures;
        REQUIRE(QProcess::execute("pdftoppm", {"-r", "72", "-gray", printed, pictures.path("p")}) ==
                0);
        QList<int> numbers;
        for (const QString& name : pictures.listing().split(u' '))
            numbers << qRound(std::sqrt(inkIn(QImage(pictures.path(name)))) / 20);
        return numbers;
    }

    QString plain;
};

/// A cupsd on the socket that main.cpp has named. Its queue "paused" keeps what it is given, and
/// "closed" refuses everything.
class OwnCups : Scratch {
public:
    OwnCups() {
        QFile::setPermissions(path(), QFile::permissions(path()) | QFile::ExeOther);
        QByteArray files;
        for (const char* name : {"ServerRoot", "RequestRoot", "CacheDir", "StateDir", "TempDir"}) {
            QDir().mkdir(path(name));
            files += name + (' ' + path(name).toUtf8()) + '\n';
        }
        for (const char* name : {"AccessLog", "ErrorLog", "PageLog", "Printcap"})
            files += name + (' ' + path(name).toUtf8()) + '\n';
        put("ServerRoot/cups-files.conf", files);
        put("ServerRoot/cupsd.conf", "Listen " + qgetenv("CUPS_SERVER") +
                                         "\nBrowsing No\nWebInterface No\nDirtyCleanInterval 0\n"
                                         "<Policy default>\n<Limit All>\nOrder deny,allow\n"
                                         "</Limit>\n</Policy>\n");
        const QByteArray stopped = "DeviceURI file:///dev/null\nState Stopped\n";
        put("ServerRoot/printers.conf", "<Printer paused>\n" + stopped +
                                            "Accepting Yes\n</Printer>\n<Printer closed>\n" +
                                            stopped + "Accepting No\n</Printer>\n");
        const QString program = QStandardPaths::findExecutable("cupsd", {"/usr/sbin"});
        server_.start(
            program.isEmpty() ? "cupsd" : program,
            {"-f", "-c", path("ServerRoot/cupsd.conf"), "-s", path("ServerRoot/cups-files.conf")});
        REQUIRE(server_.waitForStarted());
        REQUIRE(waitUntil([this] {
            QLocalSocket socket;
            socket.connectToServer(qEnvironmentVariable("CUPS_SERVER"));
            return socket.waitForConnected() || server_.state() == QProcess::NotRunning;
        }));
        REQUIRE(server_.state() == QProcess::Running);
    }

    QStringList documents() const { return spool().entryList({"d*"}, QDir::Files); }
    QString firstDocument() const { return spool().filePath("d00001-001"); }
    /// In IPP's encoding, once the job has its document.
    QByteArray firstAttributes() const {
        QByteArray attributes;
        REQUIRE(waitUntil([&] {
            QFile control(spool().filePath("c00001"));
            attributes = control.open(QIODevice::ReadOnly) ? control.readAll() : QByteArray();
            return attributes.contains("application/pdf");
        }));
        return attributes;
    }

private:
    QDir spool() const { return {path("RequestRoot")}; }

    OwnServer server_;
};

} // namespace

TEST_CASE_METHOD(PrintFixture, "an encrypted document is printed to a file only with consent") {
    const bool locked = GENERATE(true, false);
    locked ? open(encrypted(plain), "user") : open(plain);
    const Scratch out;
    const auto printToFile = [&] {
        QPrintDialog* dialog = choosePrinter({});
        child<QLineEdit>(dialog, "filename")->setText(out.path("out.pdf"));
        child<QAbstractButton>(dialog, "printCurrentPage")->setChecked(true);
        REQUIRE(pressPrint(dialog) == 0);
    };
    printToFile();
    if (locked) {
        QDialog* asked = question(&window, "hazardQuestion");
        CHECK(asked->property("codes").toStringList() == QStringList{"printed-in-clear"});
        QFile draft;
        CHECK_FALSE(openDraft(draft, out.path()));
        CHECK(out.listing().isEmpty());
        press(Qt::Key_Return); // The default is not to.
        REQUIRE(waitUntil([&] { return !window.findChild<QDialog*>("hazardQuestion"); }));
        CHECK_FALSE(tab()->busy());
        CHECK(out.listing().isEmpty());
        printToFile();
        click(part(question(&window, "hazardQuestion"), "agree"));
    }
    expectTone("message", Tone::Good);
    expectText("message", "out.pdf");
    CHECK(pagesIn(out.path("out.pdf")) == QList{1});
}

TEST_CASE_METHOD(PrintFixture, "printing to a bare name asks before it replaces a file at home") {
    open(plain);
    const auto restore = qScopeGuard([home = qgetenv("HOME")] { qputenv("HOME", home); });
    qputenv("HOME", path({}).toLocal8Bit());
    save("earlier.pdf", "earlier");
    QPrintDialog* dialog = choosePrinter({});
    child<QLineEdit>(dialog, "filename")->setText("earlier.pdf");
    REQUIRE(pressPrint(dialog) == 1);
    CHECK(dialog->isVisible());
    CHECK(readFile(path("earlier.pdf")) == "earlier");
}

TEST_CASE_METHOD(PrintFixture, "CUPS gets the pages of a range, and not the range as well") {
    const OwnCups cups;
    open(encrypted(plain), "user");
    QPrintDialog* dialog = choosePrinter("paused");
    child<QAbstractButton>(dialog, "pagesRadioButton")->setChecked(true);
    child<QLineEdit>(dialog, "pagesLineEdit")->setText("2-");
    REQUIRE(pressPrint(dialog) == 1);
    child<QLineEdit>(dialog, "pagesLineEdit")->setText("2-4");
    child<QSpinBox>(dialog, "copies")->setValue(2);
    REQUIRE(pressPrint(dialog) == 0);
    expectTone("message", Tone::Good);

    REQUIRE(cups.documents().size() == 1);
    CHECK(pagesIn(cups.firstDocument()) == QList{2, 3, 4});
    const QByteArray attributes = cups.firstAttributes();
    CHECK_FALSE(attributes.contains("page-ranges"));
    CHECK(attributes.contains(QByteArray("copies\0\4\0\0\0\2", 12)));
    CHECK(attributes.contains("number-up-layout")); // One of the dialog's other options.
}

TEST_CASE_METHOD(PrintFixture, "the odd pages of a range are those with odd numbers") {
    const OwnCups cups;
    open(plain);
    QPrintDialog* dialog = choosePrinter("paused");
    child<QAbstractButton>(dialog, "pagesRadioButton")->setChecked(true);
    child<QLineEdit>(dialog, "pagesLineEdit")->setText("1,3-5");
    child<QComboBox>(dialog, "pageSetCombo")->setCurrentIndex(1);
    REQUIRE(pressPrint(dialog) == 0);
    expectTone("message", Tone::Good);

    REQUIRE(cups.documents().size() == 1);
    CHECK(pagesIn(cups.firstDocument()) == QList{1, 3, 5});
    CHECK_FALSE(cups.firstAttributes().contains("page-set"));
}

TEST_CASE_METHOD(PrintFixture, "a job that CUPS refuses is reported as a failure") {
    const OwnCups cups;
    open(plain);
    REQUIRE(pressPrint(choosePrinter("closed")) == 0);
    REQUIRE(waitUntil([&] { return !tab()->busy(); }));
    CHECK(toneOf(tab(), "message") == Tone::Bad);
    CHECK(cups.documents().isEmpty());
}

TEST_CASE_METHOD(PrintFixture,
                 "a job is in no file while it is painted, and Stop submits nothing") {
    const OwnCups cups;
    open(encrypted(plain), "user");
    const Scratch temporary;
    const auto restore = qScopeGuard([before = qgetenv("TMPDIR")] {
        before.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", before);
    });
    qputenv("TMPDIR", temporary.path().toLocal8Bit());
    QPrinter printer(QPrinter::HighResolution);
    printer.setPrinterName("paused");
    REQUIRE(printer.outputFormat() == QPrinter::NativeFormat);

    const int lastPainted = GENERATE(1, 3);
    std::atomic<bool> stop = false;
    Control control;
    control.cancel = &stop;
    control.progress = [&](qint64 done, qint64) {
        CHECK(temporary.listing().isEmpty());
        stop = done == lastPainted;
    };
    const std::optional<Error> error = errorFrom([&] {
        gui::printPages(*document().viewed(), {0, 1, 2}, printer, {}, control);
    });
    CHECK(error.value_or(Error(Cause::System, {})).cause() == Cause::Cancelled);
    CHECK(cups.documents().isEmpty());
}
#endif
