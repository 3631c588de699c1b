#pragma once

#include <featherlock/protection.h>

#include <QWidget>

class QCheckBox;

namespace featherlock::gui {

class HintLabel;

/// A box for each thing that readers may do. A denial that implies another unticks both.
class PermissionsForm : public QWidget {
    Q_OBJECT

public:
    explicit PermissionsForm(QWidget* parent = nullptr);

    /// As the boxes show it.
    Permissions denied() const { return effectiveDenials(unticked_); }
    void setDenied(Permissions denied);
    void setForCertificates(bool on);

signals:
    void changed();

private:
    std::vector<std::pair<PermissionInfo, QCheckBox*>> boxes_;
    HintLabel* caption_;
    HintLabel* implied_;
    Permissions unticked_;
};

} // namespace featherlock::gui
