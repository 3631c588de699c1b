#include "pdf_trial.h"

#include "machine.h"
#include "samples.h"
#include "text.h"

#include <QDataStream>
#include <QElapsedTimer>
#include <QFile>
#include <QHash>
#include <QProcess>
#include <QStandardPaths>

namespace featherlock::bench {
namespace {

/// Values as Base64, which passes unharmed through a command line and a text-mode pipe.
template <class... Values>
QByteArray packValues(const Values&... values) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << values);
    return bytes.toBase64();
}

template <class... Values>
void unpackValues(const QByteArray& text, Values&... values) {
    QDataStream stream(QByteArray::fromBase64(text));
    if ((stream >> ... >> values).status() != QDataStream::Ok)
        throw Error(
            Cause::Usage,
            BenchText::tr(
                "The two Featherlock programs do not understand each other. Install both again."));
}

template <class Operation>
Outcome timeOperation(std::array<double, PdfTrial::FigureCount>& milliseconds,
                      Operation operation) {
    const double processorBefore = processorSeconds();
    QElapsedTimer timer;
    timer.start();
    Outcome outcome = operation();
    const double wall = double(timer.nsecsElapsed()) * 1e-9;
    const Timings& parts = outcome.timings;
    milliseconds = {wall,
                    processorSeconds() - processorBefore,
                    parts.passwordHashing,
                    parts.parsing,
                    parts.reading,
                    parts.cipher,
                    parts.writing};
    for (double& figure : milliseconds)
        figure *= 1e3;
    return outcome;
}

/// Stops at the trailer's /ID, which AES generates anew for a document that has none.
quint64 fingerprintOf(const QByteArray& pdf) {
    const qsizetype tail = std::max<qsizetype>(pdf.size() - 512, 0), id = pdf.indexOf("/ID", tail);
    return qHashBits(pdf.constData(), std::size_t(id < 0 ? pdf.size() : id));
}

} // namespace

PdfDocument PdfDocument::sample(int megabytes) {
    return {{}, megabytes, samplePdf(megabytes)};
}

PdfDocument PdfDocument::load(const QString& path) {
    const Inspection inspection = inspect(path);
    if (inspection.handler != Inspection::Handler::None)
        throw Error(Cause::Unsupported,
                    BenchText::tr("This PDF is already encrypted. Choose one that is not."));
    if (inspection.size > maxMebibytes << 20)
        throw Error(
            Cause::Limit,
            BenchText::tr(
                "The benchmark works in memory, on PDFs of up to %1 MiB. Choose a smaller one.")
                .arg(maxMebibytes));
    QFile file(path);
    const QByteArray bytes =
        file.open(QIODevice::ReadOnly) ? file.read(inspection.size) : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(Cause::System, file.errorString());
    return {path, 0, bytes};
}

PdfTrial PdfTrial::runHere(const PdfDocument& document, Cipher cipher, int kdfMemoryMib,
                           const Control& control) {
    // What this encrypts never leaves the process.
    const Password password(u"benchmark");
    Protection protection;
    protection.cipher = cipher;
    protection.userPassword = password;
    protection.kdfMemoryMib = kdfMemoryMib;
    protection.envelope = false; // The study is of encrypting object by object.
    Credentials credentials;
    credentials.password = password;

    PdfTrial trial;
    const auto timed = [&](auto direction, const Source& source, const Operation& operation) {
        return timeOperation(trial.milliseconds[direction], [&] {
            return run(source, operation, Destination::memory(), Consent::to(Hazard::Signature),
                       control);
        });
    };
    const Outcome encrypted = timed(Encrypting, {document.bytes}, Encrypt{protection});
    const Outcome decrypted = timed(Decrypting, {encrypted.bytes, credentials}, Decrypt());
    trial.notices = encrypted.notices;
    trial.encryptedSize = encrypted.outputSize;
    trial.fingerprint = fingerprintOf(decrypted.bytes);
    return trial;
}

QByteArray PdfTrial::serve(const QString& order) {
    QString path, cipher;
    int megabytes = 0, kdfMemoryMib = 0;
    Control control;
    unpackValues(order.toLatin1(), path, megabytes, cipher, kdfMemoryMib, control.threads,
                 control.backend);
    const PdfTrial trial =
        runHere(path.isEmpty() ? PdfDocument::sample(megabytes) : PdfDocument::load(path),
                cipherNamed(cipher), kdfMemoryMib, control);
    QList<double> figures;
    for (const auto& direction : trial.milliseconds)
        figures << QList<double>(direction.begin(), direction.end());
    return packValues(figures, trial.encryptedSize, trial.fingerprint, trial.notices);
}

PdfTrial PdfTrial::runInFreshProcess(const PdfDocument& document, Cipher cipher, int kdfMemoryMib,
                                     const Session& session) {
    const QString program =
        QStandardPaths::findExecutable("featherlock", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty())
        throw Error(
            Cause::System,
            BenchText::tr(
                "Single shot needs the featherlock program in the same folder as this one."));
    const Control control = session.control();
    QProcess process;
    process.start(program, {"bench", QStringLiteral("--") + freshProcessOption,
                            packValues(document.path, document.sampleMegabytes,
                                       QString(cipherInfo(cipher).name), kdfMemoryMib,
                                       control.threads, control.backend)});
    while (!process.waitForFinished(100) && process.state() != QProcess::NotRunning) {
        if (session.cancelled())
            process.kill();
    }
    session.throwIfCancelled();
    if (process.error() == QProcess::FailedToStart ||
        process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString said = QString::fromUtf8(process.readAllStandardError()).simplified();
        throw Error(Cause::System, BenchText::tr("The single-shot process failed: %1")
                                       .arg(said.isEmpty() ? process.errorString() : said));
    }

    PdfTrial trial;
    QList<double> figures;
    unpackValues(process.readAllStandardOutput(), figures, trial.encryptedSize, trial.fingerprint,
                 trial.notices);
    qsizetype next = 0;
    for (auto& direction : trial.milliseconds) {
        for (double& figure : direction)
            figure = figures.value(next++);
    }
    return trial;
}

} // namespace featherlock::bench
