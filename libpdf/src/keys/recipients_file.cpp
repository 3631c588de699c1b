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
        throw Error(Code::SeveralKeysOnLine);
    recipient.name = (before.remove(separators) + u' ' + after.remove(separators)).simplified();
    if (recipient.name.contains(QChar::ReplacementCharacter))
        throw Error(Code::RecipientNameNotUtf8);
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
            throw error.within({Code::InLine, {fileName, QString::number(number)}});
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
            throw Error({Code::RecipientsFileTooLarge, {name}});
        const SecretText text(bytes.view());
        if (text.view().trimmed().startsWith(u"featherlock-key"))
            throw Error({Code::PrivateKeyForRecipients, {name}});
        Recipients recipients = recipientsIn(text.view(), name);
        if (recipients.empty())
            throw Error({Code::RecipientsFileEmpty, {name}});
        return recipients;
    });
}

} // namespace featherlock
