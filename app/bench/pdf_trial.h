/// One run of the PDF study: encrypt a document in memory, then decrypt it.
#pragma once

#include "session.h"

#include <QByteArray>

#include <array>

namespace featherlock::bench {

struct PdfDocument {
    /// A run holds the document about four times over.
    static constexpr qint64 maxMebibytes = 256;

    QString path; ///< Empty for a sample.
    int sampleMegabytes = 0;
    QByteArray bytes;

    static PdfDocument sample(int megabytes);
    static PdfDocument load(const QString& path);
};

struct PdfTrial {
    enum Direction { Encrypting, Decrypting, DirectionCount };
    enum Figure { Wall, Processor, Hashing, Parsing, Reading, InCipher, Writing, FigureCount };

    std::array<std::array<double, FigureCount>, DirectionCount> milliseconds{};
    qint64 encryptedSize = 0;
    quint64 fingerprint = 0; ///< Of the decrypted document.
    QStringList notices;

    static PdfTrial runHere(const PdfDocument& document, Cipher cipher, int kdfMemoryMib,
                            const Control& control);
    /// Starts the `featherlock` beside this program with `freshProcessOption`.
    static PdfTrial runInFreshProcess(const PdfDocument& document, Cipher cipher, int kdfMemoryMib,
                                      const Session& session);

    /// The private option of `featherlock bench` that calls `serve` with its value, and prints the
    /// answer.
    static constexpr auto freshProcessOption = "one-trial";
    static QByteArray serve(const QString& order);
};

} // namespace featherlock::bench
