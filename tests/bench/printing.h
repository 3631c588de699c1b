#pragma once

#include "catch.h"

#include <QString>

template <>
struct Catch::StringMaker<QString> {
    static std::string convert(const QString& text) { return '"' + text.toStdString() + '"'; }
};

template <>
struct Catch::StringMaker<QByteArray> {
    static std::string convert(const QByteArray& text) { return '"' + text.toStdString() + '"'; }
};
