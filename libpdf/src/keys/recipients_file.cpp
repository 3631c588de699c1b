#include "featherlock/recipients_file.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/secret_file.h"

#include <QRegularExpression>

#include <algorithm>

namespace featherlock {
namespace {

Recipient recipientOnLine(const QString& line) {
    static const QRegularExpression key(R"((?<![A-Za-z0-9_-])flk1[A-Za-z0-9_-]*)",
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separators(R"(^[\s=:,;"]+|[\s=:,;"]+$)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch found = key.match(line);
    Recipient recipient = Recipient::parse(found.captured());
    QString before = line.first(found.capturedStart());
    QString after = line.sliced(found.capturedEnd());
    if (after.contains(u"flk1") || before.contains(u"flk1"))
        throw Error(Cause::Usage, Text::tr("It has several keys. Put each on its own line."));
    recipient.name = (before.remove(separators) + u' ' + after.remove(separators)).simplified();
    if (recipient.name.contains(QChar::ReplacementCharacter))
        throw Error(Cause::Usage, Text::tr("The name is not UTF-8 text. Save the file as UTF-8."));
    return recipient;
}

Recipients recipientsIn(QStringView text, const QString& fileName) {
    static const QRegularExpression lineEnd(R"(\r\n|[\r\n\x{85}\x{2028}\x{2029}])");
    static const QRegularExpression comment(R"((^|\s)#.*)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    Recipients recipients;
    int number = 0;
    for (QString line : text.toString().split(lineEnd)) {
        ++number;
        if (line.remove(QChar::ByteOrderMark).remove(comment).trimmed().isEmpty())
            continue;
        try {
            Recipient recipient = recipientOnLine(line);
            if (std::find(recipients.begin(), recipients.end(), recipient) == recipients.end())
                recipients.push_back(std::move(recipient));
        } catch (const Error& error) {
            throw Error(error.cause(),
                        Text::tr("%1, line %2: %3")
                            .arg(fileName, QString::number(number), error.message()));
        }
    }
    return recipients;
}

} // namespace

Recipients readRecipients(const QString& path) {
    return guarded([&] {
        constexpr std::size_t maxBytes = 256 << 10;
        const QString name = shownPath(path);
        // It may be a private key's file, chosen by mistake.
        const Secret bytes = readSecretFile(path, maxBytes + 1, Extent::Whole);
        if (bytes.size() > maxBytes)
            throw Error(Cause::Limit, Text::tr("%1 is larger than 256 KiB. Check that it is a file "
                                               "of public keys.")
                                          .arg(name));
        const SecretText text(bytes.view());
        if (text.view().trimmed().startsWith(u"featherlock-key"))
            throw Error(Cause::Usage, Text::tr("%1 is a private key, which stays with its owner. "
                                               "Name a file of public keys.")
                                          .arg(name));
        Recipients recipients = recipientsIn(text.view(), name);
        if (recipients.empty())
            throw Error(Cause::Usage,
                        Text::tr("%1 holds no public key. Put one on each line.").arg(name));
        return recipients;
    });
}

} // namespace featherlock
