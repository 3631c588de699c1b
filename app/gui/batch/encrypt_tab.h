#pragma once

#include "batch_tab.h"

#include <QSet>

class QPushButton;

namespace featherlock::gui {

class ProtectionForm;
class RecipientTextButton;

class EncryptTab : public BatchTab {
    Q_OBJECT

public:
    explicit EncryptTab(QWidget* parent = nullptr);

    /// Certificates among them become recipients.
    void addFiles(const QStringList& paths) override;
    /// For a build without the browser reader.
    void offerNoPages();

signals:
    /// For the self-contained page of each of these results.
    void pagesRequested(const QStringList& paths);

protected:
    void start() override;
    void complete(BatchOrder& order) override;
    void refresh() override;

private:
    void nameListAndStart();
    void conclude(const QString& summary, bool allWell);
    void showResults();

    ProtectionForm* form_;
    RecipientTextButton* recipientText_;
    QPushButton* makePage_;
    /// The rows of the last run, for which the form was filled in.
    QSet<int> lastRun_;
    /// Where the current run saves the passwords that it makes up, and whether that name was free.
    QString newList_;
    bool newListFree_ = false;
    bool offersPages_ = true;
};

} // namespace featherlock::gui
