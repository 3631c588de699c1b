#include "batch_test.h"

#include "batch/quick_encrypt.h"
#include "batch/single_instance.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QThread>
#include <QTimer>

#include <list>

using namespace guitest;

namespace {

/// Keeps the launches of a test apart from those of other tests, and from the user's.
struct Launching : BatchFixture {
    QTemporaryDir runtime;
    QByteArray display = qgetenv("DISPLAY");
    QByteArray runtimeBefore = qgetenv("XDG_RUNTIME_DIR");

    Launching() {
        qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.path()));
        qputenv("DISPLAY", QFile::encodeName(runtime.path()));
    }
    ~Launching() {
        qputenv("XDG_RUNTIME_DIR", runtimeBefore);
        qputenv("DISPLAY", display);
    }

    void launch(QProcess& process, const QString& name) const {
        plainPdf(name);
        process.setWorkingDirectory(path({}));
        process.start(GUI_PROGRAM, {"--encrypt", "ascon", name});
        REQUIRE(process.waitForStarted());
    }
};

void enterPasswordTwice(QWidget* dialog) {
    showActive(dialog);
    for (const Qt::Key next : {Qt::Key_Tab, Qt::Key_Return}) {
        QTest::keyClicks(QApplication::focusWidget(), "pw");
        QTest::keyClick(QApplication::focusWidget(), next);
    }
}

/// Runs the right-click entry, with `use` at its dialog.
int quickEncrypt(const QStringList& files, const std::function<void(QWidget*)>& use) {
    std::exception_ptr failure;
    QTimer::singleShot(0, [&] {
        auto* dialog = static_cast<QDialog*>(QApplication::activeModalWidget());
        try {
            use(dialog);
        } catch (...) {
            failure = std::current_exception();
            dialog->done(QDialog::Rejected);
        }
    });
    const int status = runQuickEncrypt(Cipher::Ascon, files);
    if (failure)
        std::rethrow_exception(failure);
    return status;
}

} // namespace

TEST_CASE_METHOD(Launching, "launches join one dialog, where password, Tab, password, Return do") {
    const int status = quickEncrypt({plainPdf("a.pdf")}, [&](QWidget* dialog) {
        std::list<QProcess> others;
        for (const char* name : {"b $x.pdf", "合同.PDF"})
            launch(others.emplace_back(), name);
        for (QProcess& other : others) {
            REQUIRE(waitUntil([&] { return other.state() == QProcess::NotRunning; }));
            CHECK(other.exitCode() == 0);
        }
        CHECK(statuses(dialog).size() == 3);
        enterPasswordTwice(dialog);
    });
    CHECK(status == 0);
    for (const char* name : {"a.encrypted.pdf", "b $x.encrypted.pdf", "合同.encrypted.pdf"})
        CHECK(opens(name, "pw"));
    CHECK(inspect(path("a.encrypted.pdf")).envelope);
    CHECK(QDir(runtime.path()).isEmpty(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot));
}

TEST_CASE_METHOD(Launching, "a launch that comes after the button was pressed keeps its file") {
    quickEncrypt({plainPdf("a.pdf")}, [&](QWidget* dialog) {
        enterPasswordTwice(dialog);
        CHECK_FALSE(SingleInstance("ascon").handOver({plainPdf("late.pdf")}));
    });
    CHECK(contents() == QStringList{"a.encrypted.pdf", "a.pdf", "late.pdf"});
}

TEST_CASE_METHOD(Launching, "racing launches lose no file, though listeners keep closing") {
    constexpr int launches = 24;
    const int perDialog = GENERATE(int{launches}, 3);
    std::vector<QStringList> shown(launches);
    std::atomic<int> placed = 0;
    std::vector<std::unique_ptr<QThread>> threads;
    for (int i = 0; i < launches; ++i) {
        threads.emplace_back(QThread::create([&, i] {
            SingleInstance instance("ascon");
            const QString file = path(QString::number(i));
            if (instance.handOver({file}))
                return;
            const auto show = [&](const QStringList& files) {
                shown[i] += files;
                ++placed;
            };
            show({file});
            QObject::connect(&instance, &SingleInstance::received, show);
            std::ignore =
                waitUntil([&] { return shown[i].size() >= perDialog || placed >= launches; });
        }));
        threads.back()->start();
    }
    QStringList all;
    int dialogs = 0;
    for (int i = 0; i < launches; ++i) {
        threads[i]->wait();
        all += shown[i];
        dialogs += shown[i].isEmpty() ? 0 : 1;
    }
    CHECK(all.removeDuplicates() == 0);
    CHECK(all.size() == launches);
    CHECK(dialogs <= launches / perDialog);
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Launching, "the socket is private, and a killed dialog does not block the next") {
    QProcess first;
    launch(first, "a.pdf");
    const QDir folder(runtime.path());
    REQUIRE(waitUntil([&] { return !folder.entryList({"*.address"}, QDir::Files).isEmpty(); }));
    const QFileInfo socket(readFile(folder.entryInfoList({"*.address"}).first().filePath()));
    CHECK(socket.dir() == folder);
    CHECK(socket.exists());
    CHECK_FALSE(socket.permissions().testAnyFlags(QFile::WriteGroup | QFile::WriteOther));
    first.kill();
    REQUIRE(first.waitForFinished());

    SingleInstance next("ascon");
    CHECK_FALSE(next.handOver({path("b.pdf")}));
    QStringList received;
    QObject::connect(&next, &SingleInstance::received,
                     [&](const QStringList& files) { received = files; });
    QProcess third;
    launch(third, "c.pdf");
    REQUIRE(waitUntil([&] { return third.state() == QProcess::NotRunning; }));
    CHECK(received == QStringList{path("c.pdf")});
}
#endif

TEST_CASE_METHOD(BatchFixture, "the small dialog stays open when it has something to say") {
    QuickEncryptDialog dialog(Cipher::Ascon);
    const bool missing = GENERATE(true, false);
    child<QCheckBox>(&dialog, "envelope")->setChecked(false);
    dialog.addFiles({missing ? path("gone.pdf") : signedPdf("signed.pdf")});
    enterPasswordTwice(&dialog);
    REQUIRE(waitUntil([&] { return part(&dialog, "close")->isVisible(); }));
    CHECK(statuses(&dialog) == QStringList{missing ? "Failed" : "Done"});
    CHECK(hasFinding(&dialog, 0, Code::EnvelopeForSignature) == !missing);
    CHECK(dialog.exitStatus() == (missing ? 1 : 0));
    press(&dialog, "close");
    CHECK_FALSE(dialog.isVisible());
}

TEST_CASE_METHOD(BatchFixture,
                 "the small dialog offers the choice, and keeps a generated password on show") {
    QuickEncryptDialog dialog(Cipher::Ascon);
    dialog.addFiles({plainPdf("a.pdf")});
    showActive(&dialog);
    press(&dialog, "choose-aes-256");
    press(&dialog, "passwordGenerate");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    REQUIRE(waitUntil([&] { return part(&dialog, "close")->isVisible(); }));
    const QString shown = child<QLineEdit>(&dialog, "password")->displayText();
    CHECK(part(&dialog, "password")->isVisible());
    CHECK(part(&dialog, "copyForRecipient")->isVisible());
    CHECK(opens("a.encrypted.pdf", shown));
    CHECK(inspect(path("a.encrypted.pdf")).cipherName == "aes-256");

    press(&dialog, "close");
    press(question(&dialog, "discardQuestion"), "copy");
    CHECK(dialog.isVisible());
    CHECK(QApplication::clipboard()->text() == shown);
    press(&dialog, "close");
    CHECK_FALSE(dialog.isVisible());
    CHECK(dialog.exitStatus() == 0);
}

TEST_CASE_METHOD(BatchFixture, "closing the small dialog during work asks first") {
    QuickEncryptDialog dialog(Cipher::Ascon);
    dialog.addFiles({plainPdf("a.pdf"), plainPdf("b.pdf")});
    enterPasswordTwice(&dialog);
    dialog.close();
    CHECK(dialog.isVisible());
    press(part(&dialog, "stopQuestion"), "stop");
    REQUIRE(waitUntil([&] { return !dialog.isVisible(); }));
    CHECK_FALSE(contents().contains("b.encrypted.pdf"));
    CHECK(dialog.exitStatus() != 0);
}
