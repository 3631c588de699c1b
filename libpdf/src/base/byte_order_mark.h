#pragma once

#include <QStringConverter>

#include <optional>
#include <string_view>

namespace featherlock {

/// The encoding that a byte order mark at the start of `bytes` names, if there is one.
inline std::optional<QStringConverter::Encoding> encodingFromByteOrderMark(std::string_view bytes) {
    return QStringConverter::encodingForData({bytes.data(), std::ssize(bytes)});
}

} // namespace featherlock
