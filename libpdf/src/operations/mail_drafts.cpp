#include "featherlock/mail_drafts.h"

#include "base/faults.h"
#include "base/safe_text.h"
#include "base/text_fields.h"
#include "base/translation.h"
#include "envelope/page.h"
#include "featherlock/operations.h"
#include "featherlock/paths.h"
#include "io/output_file.h"
#include "io/path_parts.h"
#include "operations/mime.h"
#include "operations/shown_passwords.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace featherlock {
namespace {

/// With its fields filled in.
struct MailWords {
    QString address, name, subject, text;
};

QString defaultMailText(const Translation& words, bool withName) {
    //: The start of an email. Keep {name} as it is: it becomes the person's name.
    const QString byName = words.translate("Recipient", "Hello {name},");
    //: The start of an email to someone whose name is not known.
    const QString nameless = words.translate("Recipient", "Hello,");
    //: Keep {file} as it is: it becomes the name of the attachment.
    const QString attached = words.translate("Recipient", "Your document is attached: {file}");
    return (withName ? byName : nameless) + "\n\n" + attached + "\n\n{how-to-open}";
}

/// `values` follow `mailFields`.
QString withMailFields(const QString& text, const QStringList& values) {
    const QStringList fields = mailFields();
    return replaceFields(text, [&](const QString& name) {
        const QString key = fieldKey(name);
        const qsizetype index = fields.indexOf(u'{' + key + u'}');
        if (index < 0)
            throw Error({Code::MailFieldUnknown, {oneLine(u'{' + name + u'}'), fields.join(", ")}});
        if (key == u"name" && values[index].isEmpty())
            throw Error(Code::MailNameMissing);
        return values[index];
    });
}

QString attachmentName(const QString& path) {
    return oneLine(shownName(path)).replace(u'\\', u'_');
}

QStringList attachmentNames(const Addressee& person) {
    QStringList names;
    for (const QString& path : person.files)
        names << attachmentName(path);
    return names;
}

MailWords mailWords(const MailTemplate& mail, const Addressee& person, const QString& howTo) {
    if (person.email.trimmed().isEmpty())
        throw Error(Code::MailAddressMissing);
    const std::optional<QString> address = mime::addressIn(person.email);
    if (!address)
        throw Error(Code::MailAddressUnfit);
    if (mail.subject.trimmed().contains(u'\n') || mail.subject.trimmed().contains(u'\r'))
        throw Error(Code::MailSubjectNotOneLine);

    const MailTemplate usual = defaultMailTemplate(mail.choices);
    const QString name = oneLine(person.name);
    QString text = QString(mail.text).replace("\r\n", "\n").replace(u'\r', u'\n');
    if (text.trimmed().isEmpty() || text == usual.text)
        text = defaultMailText(Translation(mail.choices.language), !name.isEmpty());
    const QString& subject = mail.subject.trimmed().isEmpty() ? usual.subject : mail.subject;
    const QStringList values{name, *address, attachmentNames(person).join(", "), howTo};
    return {*address, name, oneLine(withMailFields(subject, values)), withMailFields(text, values)};
}

/// The text on how to open the files, each of which must need a password or a key.
QString howToOpenAll(const std::vector<std::shared_ptr<InputFile>>& files,
                     const SendingChoices& choices) {
    QStringList texts;
    for (const std::shared_ptr<InputFile>& file : files) {
        const Inspection inspection = inspect(file->path());
        if (!inspection.needsPassword)
            throw Error({Code::MailFileUnprotected, {shownName(file->path())}});
        texts << howToOpen(inspection, envelope::documentInPage(file) != nullptr, choices);
    }
    texts.removeDuplicates();
    return texts.join("\n\n");
}

void writeMail(OutputFile& output, const MailWords& words,
               const std::vector<std::shared_ptr<InputFile>>& files) {
    std::uint64_t size = 0;
    const auto append = [&](const QByteArray& bytes) {
        output.write(size, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
        size += static_cast<std::uint64_t>(bytes.size());
    };
    // No line of Base64 and no header of ours starts with "--", so any boundary will do.
    const QByteArray boundary = "=_featherlock";
    const auto partHeaders = [&](const char* type) -> QByteArray {
        return "\r\n--" + boundary + "\r\nContent-Type: " + type +
               "\r\nContent-Transfer-Encoding: base64\r\n";
    };
    // X-Unsent makes a mail program open it for sending. That program adds From and Date.
    append("X-Unsent: 1\r\n" + mime::toHeader(words.name, words.address) +
           mime::subjectHeader(words.subject) +
           "MIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=\"" + boundary + "\"\r\n" +
           partHeaders("text/plain; charset=utf-8") + "\r\n" +
           mime::base64Lines((words.text.trimmed() + u'\n').toUtf8().replace("\n", "\r\n")));
    for (const std::shared_ptr<InputFile>& file : files) {
        const bool pdf = file->path().endsWith(".pdf", Qt::CaseInsensitive);
        append(partHeaders(pdf ? "application/pdf" : "application/octet-stream") +
               mime::attachmentHeader(attachmentName(file->path())) + "\r\n");
        constexpr std::uint64_t blockBytes = mime::bytesPerLine * 4096;
        for (std::uint64_t offset = 0; offset < file->size(); offset += blockBytes)
            append(mime::base64Lines(file->peek(offset, blockBytes)));
    }
    append("\r\n--" + boundary + "--\r\n");
}

} // namespace

MailTemplate defaultMailTemplate(const SendingChoices& choices) {
    const Translation words(choices.language);
    //: The subject of an email. Keep {file} as it is: it becomes the name of the attachment.
    return {words.translate("Recipient", "Encrypted document: {file}"),
            defaultMailText(words, true), choices};
}

QStringList mailFields() {
    return {"{name}", "{email}", "{file}", "{how-to-open}"};
}

void checkMailDraft(const MailTemplate& mail, const Addressee& person) {
    const MailWords words =
        mailWords(mail, person, checkedReaderAddress(mail.choices.readerAddress));
    const QString shown = (QStringList{words.address, words.name, words.subject, words.text} +
                           attachmentNames(person))
                              .join(u'\n');
    requireNoPasswordIn(shown, person.passwords);
}

QStringList mailDraftPaths(const std::vector<Addressee>& people, const QString& folder) {
    // Windows takes "con.a@b.example" for its console.
    static const QRegularExpression unsafe(
        R"([^\w@.+-]|\A-|(?<=\Acon|\Aprn|\Aaux|\Anul|\Acom\d|\Alpt\d)\.)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype maxStem = 120;
    QHash<QString, int> uses;
    QStringList paths;
    for (const Addressee& person : people) {
        QString stem =
            mime::addressIn(person.email).value_or("draft").left(maxStem).replace(unsafe, "_");
        if (const int number = ++uses[stem.toLower()]; number > 1)
            stem += QStringLiteral(" (%1)").arg(number);
        paths << inFolder(folder, stem + ".eml");
    }
    return paths;
}

void saveMailDraft(const MailTemplate& mail, const Addressee& person, const QString& path,
                   bool replace) {
    guarded([&] {
        checkMailDraft(mail, person);
        if (person.files.isEmpty())
            throw Error(Code::MailLacksFile);
        checkNotRead(path, person.files);
        std::vector<std::shared_ptr<InputFile>> files;
        for (const QString& file : person.files)
            files.push_back(std::make_shared<InputFile>(file));
        const MailWords words = mailWords(mail, person, howToOpenAll(files, mail.choices));

        makeFolder(folderOf(path));
        OutputFile output(path, replace);
        writeMail(output, words, files);
        // What was attached is what was found to be encrypted.
        for (const std::shared_ptr<InputFile>& file : files)
            file->checkUnchanged();
        output.commit();
    });
}

} // namespace featherlock
