#pragma once

#include "featherlock/error.h"

#include <QCoreApplication>

#include <string_view>

namespace featherlock {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// The strict reader gave up. A scan of the file may still recover it.
class ParseError : public Error {
public:
    ParseError(Cause cause, const QString& message, const char* detail)
        : Error(cause, message), detail_(detail) {}

    QString detail() const { return QLatin1String(detail_); }

private:
    const char* detail_;
};

/// The file's structure does not add up.
class Malformed : public ParseError {
public:
    explicit Malformed(const char* detail);
};

/// The file is valid, but uses something that we do not read.
class UnsupportedSyntax : public ParseError {
public:
    explicit UnsupportedSyntax(const char* detail);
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
/// Text from a file, on one line and without control characters.
QString oneLine(const QString& text);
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
