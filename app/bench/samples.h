/// Generated input, the same on every run.
#pragma once

#include "session.h"

#include <QByteArray>

namespace featherlock::bench {

enum class DataKind {
    Text,   ///< Words.
    Image,  ///< Uncompressed gradients with a little noise.
    Audio,  ///< A 16-bit tone with a little noise.
    Video,  ///< Random bytes, as any compressed format nearly is.
    Sparse, ///< Zeroes, but for one byte in 32.
};

Bytes sampleData(DataKind kind, std::size_t size);

/// Pages of about 50 kB, each with text, a picture and links.
QByteArray samplePdf(int megabytes);

} // namespace featherlock::bench
