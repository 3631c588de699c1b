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
    /// Starts again if the file was refused, or has been replaced since it was opened.
    void refresh();

signals:
    void encryptRequested(const QString& path, const featherlock::Credentials& credentials);
    void closeRequested();

private:
    void open(std::function<Credentials()> credentials);
    void opened(const std::shared_ptr<ViewedFile>& viewed);
    void notOpened(const Error& error);
    void askForPassword();
    void submit();
    void setUnlocking(bool unlocking);
    void refuse(const QString& heading, const Error& error);
    void dropReader();
    void turnTo(QWidget* page);
    QString shortName() const;

    QString path_;
    QDateTime modified_;
    ViewerActions& actions_;
    NoticePage *waiting_, *locked_, *refused_;
    UnlockForm* form_;
    HintLabel* problem_;
    QPushButton* unlock_;
    Reader* reader_ = nullptr;
    Task opening_;
};

} // namespace featherlock::gui
