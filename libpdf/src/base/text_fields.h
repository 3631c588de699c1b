/// Fields such as {name}, in the name of an output or the words of an email.
#pragma once

#include <QString>

#include <functional>

namespace featherlock {

/// The same for any way to write a field's name, or the heading that it stands for.
QString fieldKey(const QString& heading);

/// Replaces each field with what `value` gives for its name, as it is written. It takes one pass,
/// so braces in a value stay as they are.
QString replaceFields(const QString& text, const std::function<QString(const QString&)>& value);

} // namespace featherlock
