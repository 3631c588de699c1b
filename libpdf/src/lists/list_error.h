#pragma once

#include "featherlock/error.h"

namespace featherlock {

inline Error rowError(int row, const Error& error) {
    return error.within({Code::InRow, {QString::number(row)}});
}

inline Error rowError(int row, const Finding& finding) {
    return rowError(row, Error(finding));
}

} // namespace featherlock
