#pragma once

#include "batch/protection_reader.h"

#include <QWidget>

#include <variant>

class QListWidget;

namespace featherlock::gui {

/// The recipients that any of many files has, each with a tick that removes it. It is hidden while
/// there are none.
class RemovalList : public QWidget {
    Q_OBJECT

public:
    RemovalList();

    /// A tick stays for as long as some file has that recipient.
    void setFiles(const ProtectionReader::Files& files);
    void addTo(Change& change) const;

signals:
    void changed();

private:
    QListWidget* list_;
    QMap<QString, std::variant<Recipient, CertificateEntry>> recipients_; ///< By their line.
};

} // namespace featherlock::gui
