/// Reading passwords and keys, with no copy left in a buffer.
#pragma once

#include "featherlock/secret.h"

namespace featherlock {

enum class Extent { Whole, FirstLine };

/// Up to `maximum` bytes of a file or a pipe; "-" is standard input. With `FirstLine`, it does not
/// wait for a pipe to close once a line has come.
Secret readSecretFile(const QString& path, std::size_t maximum, Extent extent);

/// UTF-8, or what a byte order mark says. Bytes that are not text become U+FFFD.
class SecretText {
public:
    explicit SecretText(std::string_view bytes);
    QStringView view() const { return text_; }

private:
    Secret room_;
    QStringView text_;
};

} // namespace featherlock
