#pragma once

#include "featherlock/error.h"

#include <QCoreApplication>

namespace featherlock {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// The strict reader gave up, on damage or on syntax that it does not support.
class ParseError : public Error {
public:
    explicit ParseError(Code code) : Error(code) {}

    const Finding& finding() const { return findings().front(); }
};

/// The file's structure is damaged. A scan of the file may still recover it.
class Malformed : public ParseError {
public:
    using ParseError::ParseError;
};

/// Whether the machine failed or the user cancelled, which says nothing about the file.
inline bool isInterruption(const Error& error) {
    return error.exitStatus() == 1;
}

/// Whether another password or key might succeed.
inline bool isAccessDenied(const Error& error) {
    return error.exitStatus() == 3;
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
