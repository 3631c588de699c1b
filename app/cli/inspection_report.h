/// What `info` says about one file.
#pragma once

#include <featherlock/operations.h>

#include <QJsonObject>

namespace featherlock::cli {

/// Without the file's name.
QJsonObject inspectionJson(const Inspection& inspection);
void printInspection(const QString& path, const Inspection& inspection);

} // namespace featherlock::cli
