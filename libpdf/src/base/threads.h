#pragma once

#include "featherlock/control.h"

#include <QThread>

namespace featherlock {

/// How many threads an operation may keep busy.
inline int threadsAllowed(const Control& control) {
    return control.threads > 0 ? control.threads : QThread::idealThreadCount();
}

} // namespace featherlock
