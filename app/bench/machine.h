#pragma once

#include <QString>

namespace featherlock::bench {

QString processorName();

/// What all threads of this process have used so far.
double processorSeconds();

} // namespace featherlock::bench
