#pragma once

#include <featherlock/certificate.h>

#include <QWidget>

#include <vector>

namespace featherlock::gui {

/// Shows whose each certificate is and its fingerprint, with a button that takes it off the list.
class CertificateList : public QWidget {
    Q_OBJECT

public:
    explicit CertificateList(QWidget* parent = nullptr);

    const std::vector<Certificate>& certificates() const { return certificates_; }
    /// Passes over one that it has.
    void add(const Certificate& certificate);
    void clear();

signals:
    void changed();

private:
    QWidget* makeCard(const Certificate& certificate);
    void remove(std::size_t index);

    std::vector<Certificate> certificates_;
    std::vector<QWidget*> cards_;
};

} // namespace featherlock::gui
