#pragma once

#include "featherlock/export.h"

#include <QByteArray>
#include <QString>

#include <exception>
#include <functional>
#include <optional>

namespace featherlock {

enum class Cause {
    System,         ///< A file or the system failed.
    OutputExists,   ///< Retry with `Files::replace`.
    Cancelled,      ///< `Control::cancel` was set.
    Usage,          ///< The request breaks a rule, whatever the file.
    PasswordNeeded, ///< The input is encrypted, and no password or key was given.
    WrongPassword,
    NotPermitted, ///< Retry with the owner password or `Credentials::ignorePermissions`.
    Damaged,
    NotPdf,
    NotEncrypted,
    Signed, ///< Retry with `Protection::breakSignatures`.
    Unsupported,
    Limit,
};

/// What every function of this library throws.
class FEATHERLOCK_API Error : public std::exception {
public:
    Error(Cause cause, const QString& message) : cause_(cause), message_(message.toUtf8()) {}

    Cause cause() const { return cause_; }
    /// One line of plain text with the cause and the next step. The caller adds the input's name.
    QString message() const { return QString::fromUtf8(message_); }
    const char* what() const noexcept override { return message_.constData(); }
    /// 1 file or system, 2 usage, 3 wrong password or not permitted, 4 damaged, 5 unsupported.
    int exitStatus() const;

    /// Whether the same request would succeed with an ASCON or Xoodyak envelope.
    bool envelopeHelps() const { return envelopeHelps_; }
    Error offeringEnvelope() const {
        Error offer = *this;
        offer.envelopeHelps_ = true;
        return offer;
    }

    /// Whether the file failed its check for changes, which `Credentials::acceptChanges` overrules.
    bool acceptingChangesHelps() const { return acceptingChangesHelps_; }
    Error offeringToAcceptChanges() const {
        Error offer = *this;
        offer.acceptingChangesHelps_ = true;
        return offer;
    }

private:
    Cause cause_;
    QByteArray message_;
    bool envelopeHelps_ = false;
    bool acceptingChangesHelps_ = false;
};

/// Runs `work`, and returns whatever it threw as an `Error`.
FEATHERLOCK_API std::optional<Error> errorFrom(const std::function<void()>& work);

} // namespace featherlock
