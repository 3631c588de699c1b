#pragma once

#include <QCoreApplication>

namespace featherlock::bench {

/// The engine's context for translation.
struct BenchText {
    Q_DECLARE_TR_FUNCTIONS(BenchText)
};

} // namespace featherlock::bench
