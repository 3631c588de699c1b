#pragma once

#include "batch_tab.h"

class QPushButton;

namespace featherlock::gui {

class ProtectionForm;

class EncryptTab : public BatchTab {
    Q_OBJECT

public:
    explicit EncryptTab(QWidget* parent = nullptr);

    /// A single CSV file is imported as a list.
    void addFiles(const QStringList& paths) override;

protected:
    void complete(BatchOrder& order) override;
    void refresh() override;

private:
    void importList(const QString& path);

    ProtectionForm* form_;
    QPushButton* import_;
};

} // namespace featherlock::gui
