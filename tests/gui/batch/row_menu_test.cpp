#include "batch_test.h"
#include "url_catcher.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>
#include <QSignalSpy>
#include <QTableView>

using namespace guitest;

namespace {

/// False if the entry is disabled.
bool chooseForRow(const QWidget& tab, int row, const char* entry) {
    auto* table = child<QTableView>(&tab, "files");
    table->selectRow(row);
    emit table->customContextMenuRequested({});
    auto* menu = shownDialog<QMenu>(&tab);
    auto* action = child<QAction>(menu, entry);
    const bool enabled = action->isEnabled();
    action->trigger();
    menu->close();
    return enabled;
}

} // namespace

TEST_CASE_METHOD(Decrypting, "a row's menu opens, copies, tries again and removes") {
    tab.addFiles(
        {encryptedPdf("a.pdf", lockedWith("right")), encryptedPdf("b.pdf", lockedWith("right"))});
    type(&tab, "password", "wrong");
    runBatch(tab);
    type(&tab, "password", "right");
    CHECK(chooseForRow(tab, 1, "retryRow"));
    waitUntilIdle(tab);
    CHECK(statuses(&tab) == QStringList{"Failed", "Done"});
    CHECK_FALSE(chooseForRow(tab, 1, "retryRow"));

    const QSignalSpy opened(&tab, &BatchTab::openRequested);
    chooseForRow(tab, 0, "openRow");
    CHECK(opened.at(0).at(0).toString() == path("a.pdf"));
    chooseForRow(tab, 1, "copyPath");
    CHECK(QApplication::clipboard()->text() == QDir::toNativeSeparators(path("b.decrypted.pdf")));
    UrlCatcher catcher;
    QDesktopServices::setUrlHandler("file", &catcher, "open");
    chooseForRow(tab, 1, "showInFolder");
    QDesktopServices::unsetUrlHandler("file");
    CHECK(QDir(catcher.url.toLocalFile()) == QDir(path({})));
    chooseForRow(tab, 0, "removeRow");
    CHECK(statuses(&tab) == QStringList{"Done"});
    CHECK(contents() == QStringList{"a.pdf", "b.decrypted.pdf", "b.pdf"});
}

TEST_CASE_METHOD(Decrypting, "a password that has opened one file is tried on the next") {
    tab.addFiles({encryptedPdf("a.pdf", lockedWith("right"))});
    type(&tab, "password", "right");
    runBatch(tab);
    tab.addFiles({encryptedPdf("b.pdf", lockedWith("right"))});
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Done", "Done"});
    CHECK(hasFinding(&tab, 1, Code::OpenedWithKnownPassword));
}
