#include "main_window.h"

#include "batch/decrypt_tab.h"
#include "batch/encrypt_tab.h"
#include "batch/key_dialog.h"
#include "benchmark/benchmark_tab.h"
#include "change/change_dialog.h"
#include "common/file_chooser.h"
#include "common/new_password_form.h"
#include "common/plain_text.h"
#include "common/save_dialog.h"
#include "page_dialog.h"
#include "viewer/document_tab.h"
#include "viewer/reader.h"
#include "viewer/viewer_actions.h"
#include "viewer/viewer_tab.h"
#include "web/reader.h"

#include <featherlock/paths.h>

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QTabBar>
#include <QTabWidget>

namespace featherlock::gui {
namespace {

constexpr auto geometrySetting = "window/geometry";

/// Adds groups of actions with a line between them.
void addGroups(QMenu* menu, std::initializer_list<QList<QAction*>> groups) {
    for (const QList<QAction*>& group : groups) {
        menu->addSeparator();
        menu->addActions(group);
    }
}

} // namespace

MainWindow::MainWindow()
    : tabs_(new QTabWidget), encrypt_(new EncryptTab(this)), decrypt_(new DecryptTab(this)),
      viewer_(new ViewerTab(this)), benchmark_(new BenchmarkTab(this)) {
    tabs_->setObjectName("tabs");
    tabs_->tabBar()->setAccessibleName(tr("Tasks"));
    tabs_->setDocumentMode(true);
    tabs_->addTab(encrypt_, tr("Encrypt"));
    tabs_->addTab(decrypt_, tr("Decrypt"));
    tabs_->addTab(viewer_, tr("Viewer"));
    tabs_->addTab(benchmark_, tr("Benchmark"));
    setCentralWidget(tabs_);
    setAcceptDrops(true);
    addFileMenu();
    addViewerMenus();
    addToolsAndHelpMenus();

    const auto openOne = [this](const QString& path) { open({path}); };
    connect(encrypt_, &EncryptTab::openRequested, this, openOne);
    connect(decrypt_, &DecryptTab::openRequested, this, openOne);
    connect(viewer_, &ViewerTab::filesChosen, this, &MainWindow::open);
    connect(viewer_, &ViewerTab::encryptRequested, this, &MainWindow::encrypt);
    connect(viewer_, &ViewerTab::changeRequested, this, &MainWindow::change);
    connect(viewer_, &ViewerTab::pageRequested, this,
            [this](const QString& path) { offerPages({path}); });
    connect(encrypt_, &EncryptTab::pagesRequested, this, &MainWindow::offerPages);
    connect(viewer_, &ViewerTab::currentDocumentChanged, this, &MainWindow::showCurrent);
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::showCurrent);
    QCoreApplication::instance()->installEventFilter(this);
    showCurrent();

    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(QSize(1120, 800).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

MainWindow::~MainWindow() {
    tabs_->disconnect(this);
}

void MainWindow::addFileMenu() {
    const ViewerActions& viewer = viewer_->commands();
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, viewer_, &ViewerTab::chooseFiles);
    addGroups(file, {{viewer.encrypt, viewer.changeProtection, viewer.sendAsPage,
                      viewer.saveDecrypted, viewer.enterOwnerPassword},
                     {viewer.print, viewer.properties}});
    file->addSeparator();
    QAction* closeDocument = file->addAction(tr("&Close"), viewer_, &ViewerTab::closeCurrent);
    closeDocument->setShortcuts(QKeySequence::Close);
    documentActions_ << closeDocument;
    file->addAction(tr("&Quit"), QKeyCombination(Qt::CTRL, Qt::Key_Q), this, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void MainWindow::addViewerMenus() {
    const ViewerActions& viewer = viewer_->commands();
    addGroups(
        menuBar()->addMenu(tr("&Edit")),
        {{viewer.copy, viewer.selectAll}, {viewer.find, viewer.findNext, viewer.findPrevious}});

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int tab = 0; tab < tabs_->count(); ++tab)
        view->addAction(tabs_->tabText(tab),
                        QKeyCombination(Qt::CTRL, static_cast<Qt::Key>(Qt::Key_1 + tab)), this,
                        [this, tab] { turnTo(tabs_->widget(tab)); });
    addGroups(view,
              {{viewer.zoomIn, viewer.zoomOut, viewer.actualSize, viewer.fitWidth, viewer.fitPage},
               {viewer.rotateRight, viewer.rotateLeft},
               {viewer.sidebar}});
    view->addAction(tr("&Full screen"), this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); })
        ->setShortcuts(QKeySequence::FullScreen);

    QMenu* go = menuBar()->addMenu(tr("&Go"));
    addGroups(go, {{viewer.previousPage, viewer.nextPage, viewer.firstPage, viewer.lastPage,
                    viewer.goToPage},
                   {viewer.back, viewer.forward}});
    go->addSeparator();
    documentActions_ << go->addAction(tr("Previous doc&ument"),
                                      QKeyCombination(Qt::CTRL, Qt::Key_PageUp), this,
                                      [this] { viewer_->stepDocument(-1); })
                     << go->addAction(tr("Next &document"),
                                      QKeyCombination(Qt::CTRL, Qt::Key_PageDown), this,
                                      [this] { viewer_->stepDocument(1); });
}

void MainWindow::addToolsAndHelpMenus() {
    QMenu* tools = menuBar()->addMenu(tr("&Tools"));
    tools
        ->addAction(tr("&Keys…"), this,
                    [this] {
                        auto* dialog = new KeyDialog(this);
                        dialog->setAttribute(Qt::WA_DeleteOnClose);
                        dialog->open();
                    })
        ->setObjectName("keys");
    QAction* reader =
        tools->addAction(tr("Save the &browser reader…"), this, &MainWindow::saveBrowserReader);
    reader->setObjectName("saveReader");
    if (!web::readerIncluded()) {
        reader->setText(tr("Save the browser reader (left out of this build)"));
        reader->setEnabled(false);
        viewer_->commands().sendAsPage->setVisible(false);
        encrypt_->offerNoPages();
    }

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&About Featherlock"), this, &MainWindow::showAbout)
        ->setMenuRole(QAction::AboutRole);
    help->addAction(tr("About &Qt"), this, &QApplication::aboutQt)
        ->setMenuRole(QAction::AboutQtRole);
}

void MainWindow::showAbout() {
    QMessageBox::about(this, tr("About Featherlock"),
                       tr("<h3>Featherlock %1</h3>"
                          "<p>Encrypts PDFs with AES, ASCON or Xoodyak, and reads them.</p>"
                          "<p>Free software under the GNU General Public License, version 3, "
                          "with no warranty.</p>")
                           .arg(QCoreApplication::applicationVersion()));
}

void MainWindow::turnTo(QWidget* tab) {
    tabs_->setCurrentWidget(tab);
    if (tab->focusProxy())
        tab->setFocus();
}

void MainWindow::open(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    viewer_->open(paths);
    turnTo(viewer_);
}

void MainWindow::encrypt(const QString& path) {
    turnTo(encrypt_);
    if (!path.isEmpty())
        encrypt_->addFiles({path});
}

void MainWindow::change(DocumentTab* tab) {
    auto* dialog =
        new ChangeDialog(tab->path(), tab->reader()->document().file(), tab->credentials(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ChangeDialog::written, this,
            [this, original = tab->path()](const QString& path, const Credentials& credentials,
                                           const QStringList& notices) {
                const QString news =
                    path == original ? tr("The file was replaced.") : tr("This is the new file.");
                open({path});
                viewer_->current()->reload(credentials, QStringList(news) + notices);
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
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    chooseSavePath(
        this, title, folder + "/featherlock-reader.html", [=, this](const QString& path) {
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

void MainWindow::showCurrent() {
    const DocumentTab* document = tabs_->currentWidget() == viewer_ ? viewer_->current() : nullptr;
    for (QAction* action : std::as_const(documentActions_))
        action->setEnabled(document != nullptr);
    // Qt takes a single "[*]" for the place of its mark for unsaved changes.
    setWindowTitle(
        document ? tr("%1 – Featherlock").arg(shownName(document->path()).replace("[*]", "[*][*]"))
                 : tr("Featherlock"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayInterrupt_ &&
        (encrypt_->busy() || decrypt_->busy() || benchmark_->busy() || viewer_->busy())) {
        event->ignore();
        ask(this, tr("Quit Featherlock"),
            tr("Featherlock is still working. Stop and quit?\n\nFiles that are finished are kept, "
               "and no half-written one is left."),
            tr("&Stop and quit"), [this] {
                mayInterrupt_ = true;
                encrypt_->cancel();
                decrypt_->cancel();
                benchmark_->cancel();
                close();
            });
        return;
    }
    mayInterrupt_ = false;
    if (!NewPasswordForm::mayClose(this, [this] { close(); }))
        return event->ignore();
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
