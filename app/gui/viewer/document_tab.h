#pragma once

#include "document_model.h"

#include <QStackedWidget>

class QPushButton;

namespace featherlock::gui {

class HintLabel;
class NoticePage;
class Reader;
class UnlockForm;
class ViewerActions;

/// One file's way from opening, through the question for its password, to being read or refused.
class DocumentTab : public QStackedWidget {
    Q_OBJECT

public:
    DocumentTab(QString path, ViewerActions& actions);

    const QString& path() const { return path_; }
    /// Null unless the document is open.
    Reader* reader() const { return reader_; }
    bool busy() const;
    /// What last opened the file.
    const Credentials& credentials() const { return credentials_; }
    /// Starts again if the file was refused, or has changed since it was opened.
    void refresh();
    /// Opens the file anew at the same page, and shows `news`. Asks if `credentials` do not fit.
    void reload(Credentials credentials, QStringList news = {});

signals:
    void encryptRequested();
    void changeRequested();
    void pageRequested();
    void closeRequested();

private:
    void open(std::function<Credentials()> credentials);
    void opened(const std::shared_ptr<ViewedFile>& viewed, const Credentials& given);
    /// Shows nothing of the file, and opens it with `given` if the user agrees.
    void warnOfChange(const QString& warning, bool certain, const Credentials& given);
    void notOpened(const Error& error);
    void askForPassword();
    void submit();
    void setUnlocking(bool unlocking);
    void refuse(const QString& heading, const Error& error);
    void dropReader();
    void turnTo(QWidget* page);
    QString shortName() const;

    QString path_;
    Credentials credentials_;
    QStringList news_;
    int page_ = 0;
    ViewerActions& actions_;
    NoticePage *waiting_, *locked_, *changed_, *refused_;
    UnlockForm* form_;
    HintLabel* problem_;
    QPushButton* unlock_;
    Reader* reader_ = nullptr;
    Inspection lockedFile_; ///< As it was when it last refused to open.
    Task opening_;
};

} // namespace featherlock::gui
