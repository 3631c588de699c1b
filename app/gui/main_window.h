#pragma once

#include <QMainWindow>

class QTabWidget;

namespace featherlock::gui {

class BenchmarkTab;
class DecryptTab;
class DocumentTab;
class EncryptTab;
class ViewerTab;

/// The four tabs, and the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows files in the viewer.
    void open(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    /// Watches the application for the files that macOS sends in place of arguments.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addFileMenu();
    void addViewerMenus();
    void addToolsAndHelpMenus();
    void encrypt(const QString& path);
    void change(DocumentTab* tab);
    void offerPages(const QStringList& documents);
    void saveBrowserReader();
    void showAbout();
    void turnTo(QWidget* tab);
    void showCurrent();

    QTabWidget* tabs_;
    EncryptTab* encrypt_;
    DecryptTab* decrypt_;
    ViewerTab* viewer_;
    BenchmarkTab* benchmark_;
    QList<QAction*> documentActions_;
    bool mayInterrupt_ = false;
};

} // namespace featherlock::gui
