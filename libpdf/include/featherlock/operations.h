/// The easy way to make the commonest requests. See `run`, which does all that these cannot.
#pragma once

#include "featherlock/request.h"

namespace featherlock {

struct Files {
    QString input;
    QString output;
    bool replace = false;
};

inline Outcome encrypt(const Files& files, const Protection& protection,
                       const Credentials& credentials = {}, const Consent& consent = {}) {
    return run({files.input, credentials}, Encrypt{protection},
               Destination::file(files.output, files.replace), consent);
}

inline Outcome decrypt(const Files& files, const Credentials& credentials,
                       const Consent& consent = {}) {
    return run({files.input, credentials}, Decrypt(),
               Destination::file(files.output, files.replace), consent);
}

inline Outcome verify(const QString& path, const Credentials& credentials) {
    return run({path, credentials}, Verify());
}

inline Inspection inspect(const QString& path, const Control& control = {}) {
    return run({path}, Inspect(), {}, {}, control).inspection;
}

} // namespace featherlock
