/// What it means for the user that a file's objects are written out anew.
#pragma once

#include "document/layout.h"

#include <QStringList>

namespace featherlock {

struct Condition {
    bool repaired = false; ///< It was damaged, and nothing is lost.
    QString loss;          ///< It was damaged, and this is why something may be.
    QStringList notices;
    QString reasonToKeepInput;
};

Condition conditionOf(const Layout& layout, const ObjectIndex& document);

/// Throws if something may be lost. Only decrypting goes on then, to save what is left.
void requireWhole(const Condition& condition);

} // namespace featherlock
