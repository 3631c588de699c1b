#pragma once

#include "featherlock/error.h"

#include <QCoreApplication>

namespace featherlock {

struct ListText {
    Q_DECLARE_TR_FUNCTIONS(ListText)
};

inline Error rowError(int row, const QString& message, Cause cause = Cause::Usage) {
    return {cause, ListText::tr("Row %1: %2").arg(QString::number(row), message)};
}

} // namespace featherlock
