#pragma once

#include "featherlock/error.h"
#include "featherlock/protection.h"

#include <QCoreApplication>

#include <string_view>

namespace featherlock {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// The strict reader gave up. A survey of the file may still recover it.
class NotStrict : public Error {
public:
    NotStrict(Cause cause, const QString& message, const char* detail)
        : Error(cause, message), detail_(detail) {}

    QString detail() const { return QLatin1String(detail_); }

private:
    const char* detail_;
};

/// The file's structure does not add up.
class Malformed : public NotStrict {
public:
    explicit Malformed(const char* detail);
};

/// The file is valid, but uses something that we do not read.
class Unusual : public NotStrict {
public:
    explicit Unusual(const char* detail);
};

/// An extended file is not as Featherlock wrote it.
Error altered(const QString& detail);
/// `what` completes "It is over a limit: ".
Error overLimit(const QString& what);
Error fileTooLarge();
Error objectTooLarge();
Error tooManyObjects();
Error nestsTooDeep();
Error inflatesTooFar();
Error outOfMemory();
Error streamHasNoFile();
Error wrongPassword();
/// Says that a password is needed or, if one was given, what may be wrong with it.
Error passwordRefused(const Credentials& credentials);
/// For a key file, whose passphrase is needed or, if one was `given`, is another.
Error passphraseRefused(const QString& shownFile, bool given);

/// Bytes from a file, made safe to put in a message.
QString printable(std::string_view bytes);

/// Whether the machine failed or the user cancelled, which says nothing about the file.
inline bool isInterruption(const Error& error) {
    return error.exitStatus() == 1;
}

/// The exception that is being handled, whatever its type.
Error currentError();

/// Runs the body of a public function, so that only `Error` leaves it.
template <typename Body>
auto guarded(Body body) {
    try {
        return body();
    } catch (...) {
        throw currentError();
    }
}

} // namespace featherlock
