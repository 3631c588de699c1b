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

    /// A single CSV file is imported as a list.
    void addFiles(const QStringList& paths) override;

signals:
    /// For the self-contained page of each of these results.
    void pagesRequested(const QStringList& paths);

protected:
    void start() override;
    void complete(BatchOrder& order) override;
    void refresh() override;

private:
    void importList(const QString& path);
    void conclude(bool allWell);
    void showResults();

    ProtectionForm* form_;
    QPushButton* import_;
    RecipientTextButton* recipientText_;
    QPushButton* makePage_;
    /// The rows of the last run, for which the form was filled in.
    QSet<int> lastRun_;
};

} // namespace featherlock::gui
