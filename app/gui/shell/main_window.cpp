#include "shell/main_window.h"

#include "batch/change_window.h"
#include "batch/decrypt_tab.h"
#include "batch/encrypt_tab.h"
#include "benchmark/benchmark_tab.h"
#include "keys/new_password_form.h"
#include "keys/session_secrets.h"
#include "protection/change_dialog.h"
#include "shell/guide.h"
#include "shell/idle_watch.h"
#include "shell/lock_bar.h"
#include "shell/page_dialog.h"
#include "shell/read_tab.h"
#include "shell/workspace.h"
#include "viewer/document_tab.h"
#include "web/reader.h"
#include "widgets/clipboard.h"
#include "widgets/documents_folder.h"
#include "widgets/file_chooser.h"
#include "widgets/form_layout.h"
#include "widgets/plain_text.h"
#include "widgets/save_dialog.h"

#include <featherlock/paths.h>

#include <QApplication>
#include <QCloseEvent>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace featherlock::gui {
namespace {

constexpr auto geometrySetting = "window/geometry";

/// The one window for changing many files, which is made when it is first needed.
ChangeWindow* changeWindowOf(MainWindow* main) {
    if (auto* existing = main->findChild<ChangeWindow*>())
        return existing;
    auto* window = new ChangeWindow(main);
    QObject::connect(window, &ChangeWindow::openRequested, main, [main](const QString& path) {
        main->open({path});
        main->activateWindow();
    });
    return window;
}

} // namespace

MainWindow::MainWindow()
    : tabs_(new Workspace), encrypt_(new EncryptTab(this)), decrypt_(new DecryptTab(this)),
      benchmark_(new BenchmarkTab(this)), idle_(new IdleWatch(this)),
      clipboard_(new ClipboardWatch(this)) {
    auto* read = new ReadTab(tabs_->recent());
    //: The name of a tab.
    tabs_->addTask(encrypt_, tr("Encrypt"));
    //: The name of a tab.
    tabs_->addTask(decrypt_, tr("Decrypt"));
    //: The name of a tab, in which one reads documents.
    tabs_->addTask(read, tr("Read"));
    tabs_->setHomeTask(read);
    //: The name of a tab, which measures how fast the ciphers are.
    tabs_->addTask(benchmark_, tr("Benchmark"));
    auto* lockBar = new LockBar;
    setCentralWidget(new QWidget);
    auto* column = flushColumn(centralWidget());
    column->setSpacing(0);
    column->addWidget(lockBar);
    column->addWidget(tabs_, 1);
    setAcceptDrops(true);
    addFileMenu();
    addViewerMenus();
    addToolsMenu();
    addHelpMenu();

    const auto openOne = [this](const QString& path) { open({path}); };
    connect(encrypt_, &EncryptTab::openRequested, this, openOne);
    connect(decrypt_, &DecryptTab::openRequested, this, openOne);
    connect(read, &ReadTab::openRequested, this, openOne);
    connect(read, &ReadTab::choiceRequested, this, &MainWindow::chooseFiles);
    connect(tabs_, &Workspace::encryptRequested, this, [this](const QString& path) {
        tabs_->setCurrentWidget(encrypt_);
        encrypt_->addFiles({path});
    });
    connect(tabs_, &Workspace::changeRequested, this, &MainWindow::change);
    connect(tabs_, &Workspace::pageRequested, this,
            [this](const QString& path) { offerPages({path}); });
    connect(encrypt_, &EncryptTab::changeRequested, this,
            [this](const std::vector<BatchItem>& files) {
                ChangeWindow* window = changeWindowOf(this);
                window->addItems(files);
                window->show();
                window->raise();
                window->activateWindow();
            });
    connect(encrypt_, &EncryptTab::pagesRequested, this, &MainWindow::offerPages);
    connect(tabs_, &Workspace::frontChanged, this, &MainWindow::updateForCurrentTab);
    connect(lockBar, &LockBar::unlockRequested, tabs_, &Workspace::askToUnlock);
    connect(tabs_, &Workspace::lockChanged, this, [this, lockBar](bool locked) {
        lockBar->setVisible(locked);
        tabs_->recent().setHidden(locked);
        updateForCurrentTab();
    });
    // Locking would stop a save, a change or a print that was left to run.
    connect(idle_, &IdleWatch::idle, this, [this] {
        const bool busy = std::ranges::any_of(tabs_->documents(), &DocumentTab::busy) ||
                          std::ranges::any_of(findChildren<ChangeDialog*>(), &ChangeDialog::busy);
        busy ? idle_->restart() : lock();
    });
    QCoreApplication::instance()->installEventFilter(this);
    updateForCurrentTab();

    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(QSize(1240, 800).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

MainWindow::~MainWindow() {
    tabs_->disconnect(this);
}

void MainWindow::open(const QStringList& paths) {
    tabs_->open(paths);
}

void MainWindow::chooseFiles() {
    choosePaths(this, Choice::PdfsToView, [this](const QStringList& paths) { open(paths); });
}

// Dialogs close too, since they may hold a document or its password. A tab closes its own.
void MainWindow::lock() {
    for (QMenu* menu : findChildren<QMenu*>())
        menu->hide();
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
        if (auto* changing = qobject_cast<ChangeDialog*>(dialog))
            changing->lock();
        else if (!qobject_cast<Guide*>(dialog))
            dialog->reject();
    }
    tabs_->lock();
    SessionSecrets::instance().forgetAll();
    // Last: a form with a generated password first looks whether its only copy is about to go.
    clipboard_->clearOurs();
}

void MainWindow::change(DocumentTab* tab) {
    auto* dialog = new ChangeDialog(tab->path(), tab->file(), tab->credentials(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ChangeDialog::written, this,
            [this, original = tab->path()](const QString& path, const Credentials& credentials,
                                           const QStringList& notices) {
                const QString notice =
                    path == original ? tr("The file was replaced.") : tr("This is the new file.");
                open({path});
                tabs_->current()->reload(credentials, QStringList(notice) + notices);
            });
    dialog->open();
}

void MainWindow::offerPages(const QStringList& documents) {
    auto* dialog = new PageDialog(documents, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::saveBrowserReader() {
    const QString title = tr("Save the browser reader");
    chooseSavePath(
        this, title, documentsFolder() + "/featherlock-reader.html",
        [=, this](const QString& path) {
            auto* box = new QMessageBox(QMessageBox::Information, title, {}, QMessageBox::Ok, this);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->setTextFormat(Qt::PlainText);
            try {
                web::saveReader(path, pathExists(path));
                box->setText(
                    tr("Saved “%1”. Whoever has it can open encrypted PDFs in a web browser, with "
                       "nothing to install.")
                        .arg(shownName(path)));
            } catch (const Error& error) {
                box->setIcon(QMessageBox::Warning);
                box->setText(error.message());
            }
            box->open();
        });
}

void MainWindow::updateForCurrentTab() {
    const DocumentTab* document = tabs_->current();
    closeDocument_->setEnabled(document != nullptr);
    // Qt puts its mark for unsaved changes at "[*]", so one in the file's name is escaped.
    setWindowTitle(
        //: The window's title. Keep [*], where Qt marks unsaved work.
        tabs_->locked() ? tr("Locked[*] – Featherlock")
        : document
            //: The window's title, with a file's name. Keep [*], where Qt marks unsaved work.
            ? tr("%1[*] – Featherlock").arg(shownName(document->path()).replace("[*]", "[*][*]"))
            : tr("Featherlock"));
    setWindowModified(document && document->modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayInterrupt_ &&
        (std::ranges::any_of(findChildren<BatchTab*>(), &BatchTab::busy) || benchmark_->busy() ||
         std::ranges::any_of(tabs_->documents(), &DocumentTab::busy))) {
        event->ignore();
        ask(this, tr("Quit Featherlock"),
            tr("Featherlock is still working. Stop and quit?\n\nFiles that are finished are kept, "
               "and no half-written one is left."),
            tr("&Stop and quit"), [this] {
                mayInterrupt_ = true;
                for (BatchTab* batch : findChildren<BatchTab*>())
                    batch->cancel();
                benchmark_->cancel();
                close();
            });
        return;
    }
    mayInterrupt_ = false;
    const auto retry = [this] { close(); };
    if (!tabs_->mayCloseAll(retry) || !NewPasswordForm::mayClose(this, retry))
        return event->ignore();
    tabs_->savePageNumbers();
    QSettings().setValue(geometrySetting, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptPaths(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    open(acceptPaths(*event));
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    if (const QString path = static_cast<QFileOpenEvent*>(event)->file(); !path.isEmpty())
        open({path});
    return true;
}

} // namespace featherlock::gui
