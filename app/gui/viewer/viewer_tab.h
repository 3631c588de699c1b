#pragma once

#include <QStackedWidget>

class QTabWidget;

namespace featherlock::gui {

class DocumentTab;
class ViewerActions;

/// The open documents, each on a tab, or an invitation to open one.
class ViewerTab : public QStackedWidget {
    Q_OBJECT

public:
    explicit ViewerTab(QWidget* parent = nullptr);
    ~ViewerTab() override;

    const ViewerActions& commands() const { return *actions_; }
    /// Null if there is no document.
    DocumentTab* current() const;
    /// Whether any document is being saved or printed.
    bool busy() const;

    /// A file that is open already comes to the front.
    void open(const QStringList& paths);
    void chooseFiles();
    void closeCurrent();
    void stepDocument(int direction);

signals:
    void currentDocumentChanged();
    void filesChosen(const QStringList& paths);
    /// With no path, the user has yet to choose the file.
    void encryptRequested(const QString& path);
    void changeRequested(featherlock::gui::DocumentTab* tab);
    void pageRequested(const QString& path);

private:
    DocumentTab* addDocument(const QString& path);
    void askToClose(DocumentTab* tab);
    void showCurrent();

    ViewerActions* actions_;
    QTabWidget* tabs_;
    QWidget* empty_;
};

} // namespace featherlock::gui
