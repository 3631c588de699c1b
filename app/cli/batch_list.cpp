#include "batch_list.h"

#include "consent.h"
#include "opener.h"
#include "renderer/client/document_words.h"

#include <featherlock/save.h>

#include <QDir>
#include <QStringDecoder>

namespace featherlock::cli {
namespace {

Options listOptions(const QString& listHelp, const QString& nameHelp) {
    return {
        {"list", listHelp, fileValue("LIST", {"csv", "xlsx"})},
        {"encoding", Say::tr("The list's code page, such as windows-1252 (default: UTF-8)."),
         oneOf(namesIn(passwordEncodings()))},
        {"sheet", Say::tr("The workbook's sheet, if several hold a list."), textValue("NAME")},
        {"columns",
         Say::tr("The list's own headings for file, match, password, owner-password, output, pages "
                 "and email, as in file=Datei,password=Kennwort."),
         textValue("MAP")},
        {"output-name", nameHelp, textValue("NAME")},
    };
}

ListFormat listFormatFrom(const Arguments& arguments) {
    ListFormat format{.encoding = arguments.value("encoding"), .sheet = arguments.value("sheet")};
    for (const QString& map : arguments.values("columns"))
        format.mapColumns(map);
    return format;
}

std::vector<ListEntry> entriesListed(const Arguments& arguments) {
    const ListFormat format = listFormatFrom(arguments);
    try {
        return readListEntries(arguments.value("list"), format);
    } catch (const ListFormatError& error) {
        if (error.remedy() == ListFormatError::Remedy::Sheet)
            throw;
        const QString text =
            error.remedy() == ListFormatError::Remedy::Columns
                ? Say::tr("%1 Name the columns with --columns file=HEADING,password=HEADING, or "
                          "match=HEADING in place of file.")
            : format.encoding.isEmpty()
                ? Say::tr("%1 Name it with an option such as --encoding windows-1252.")
                : Say::tr("%1 Check the value of --encoding.");
        throw Error(error.cause(), text.arg(error.message()));
    }
}

/// Matches, and with --add-passwords does so again once those who lacked a password have one.
Distribution distribute(const Arguments& arguments, const std::vector<ListEntry>& entries,
                        const std::function<Distribution(const std::vector<ListEntry>&)>& match) {
    Distribution distribution = match(entries);
    std::vector<NewPerson> people;
    for (const MatchProblem& problem : distribution.problems)
        if (problem.finding.code == Code::MatchLacksPassword)
            people.push_back({problem.value});
    if (people.empty() || !arguments.has("add-passwords") ||
        distribution.obstacles(consentFrom(arguments)).size() > people.size())
        return distribution;
    const QString list = arguments.value("list");
    const std::vector<ListEntry> completed = addPasswords(list, listFormatFrom(arguments), people);
    for (const NewPerson& person : people)
        printNote(QDir::toNativeSeparators(addedPasswordsFile(list)),
                  Say::tr("A new password for \"%1\" is saved here. Keep this file with the list.")
                      .arg(person.match));
    return match(completed);
}

ListedItems itemsMatched(const Arguments& arguments, const std::vector<ListEntry>& entries) {
    QStringList files;
    for (const QString& input : arguments.files(1)) {
        if (!isFolder(input)) {
            files << input;
            continue;
        }
        const FolderScan scan = scanForMatching(input, arguments.value("output"));
        for (const QString& remark : scan.remarks)
            printNote(input, remark);
        if (scan.items.empty())
            throw Error(Cause::System, Say::tr("No PDF was found in %1.").arg(shownPath(input)));
        for (const BatchItem& item : scan.items)
            files << QDir::toNativeSeparators(item.input);
    }
    ListedItems listed{{}, distribute(arguments, entries, [&](const std::vector<ListEntry>& rows) {
                           return matchFiles(rows, files, arguments.value("match-after"));
                       })};
    if (listed.distribution.obstacles().empty())
        listed.items = itemsOfFiles(listed.distribution);
    return listed;
}

std::vector<PageWords> wordsToSplit(const OpenDocument& document, const Control& control) {
    try {
        return renderer::wordsOf(document, control);
    } catch (const Error& error) {
        if (!error.findings().has(Code::RendererMissing))
            throw;
        throw Error(error.cause(),
                    Say::tr("--split reads the pages with %1, which is missing or does not start. "
                            "It comes with Featherlock's window. Install that, or give the list "
                            "the columns \"file\" and \"pages\".")
                        .arg(shownPath(renderer::helperProgram())));
    }
}

ListedItems itemsSplit(const Arguments& arguments, const std::vector<ListEntry>& entries,
                       const Control& control) {
    const QString input = arguments.files(1, 1).first();
    std::optional<OpenDocument> document;
    std::vector<PageWords> words;
    if (const std::optional<Error> error = errorFrom([&] {
            document = Opener(arguments).open(input);
            words = wordsToSplit(*document, control);
        }))
        throw error->hazards().empty() ? error->within({Code::InFile, {shownPath(input)}}) : *error;
    ListedItems listed{{}, distribute(arguments, entries, [&](const std::vector<ListEntry>& rows) {
                           return matchPages(rows, words, arguments.value("match-after"));
                       })};
    const Consent consent = consentFrom(arguments);
    if (listed.distribution.obstacles(consent).empty())
        listed.items = itemsOfPages(listed.distribution, document.value(), consent);
    for (BatchItem& item : listed.items)
        item.input = input; // As it was typed.
    return listed;
}

QString mailTextFrom(const QString& path) {
    constexpr qint64 maxBytes = 64 << 10;
    const QByteArray bytes = readFile(path, maxBytes);
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw usageError(Say::tr("%1 is not UTF-8 text. Save it as that.").arg(shownPath(path)));
    return text;
}

} // namespace

Options encryptingListOptions() {
    return listOptions(
               Say::tr("Take the passwords from a list (.csv or .xlsx) with the columns "
                       "\"password\" and \"file\". With \"match\" in place of \"file\", each FILE "
                       "goes to the row whose match is a whole word of its name."),
               Say::tr("What the list's results are called, with its headings as fields, as in "
                       "\"{name} {file}.pdf\".")) +
           Options{
               {"split", Say::tr("Give each page of FILE to the row whose match is a whole word of "
                                 "its text.")},
               {"match-after",
                Say::tr("Look for the match only after these words, such as \"Staff number\"."),
                textValue("TEXT")},
               {"accept-following-pages",
                Say::tr("Let a page that matches no row go with the page before it.")},
               {"add-passwords", Say::tr("Generate a password for each matched row that has none, "
                                         "and save it first, beside the list.")},
               {"drafts",
                Say::tr("Write an unsent email for each row into this folder, to the address under "
                        "\"email\" and with its encrypted file attached."),
                fileValue("FOLDER")},
               {"subject", Say::tr("The drafts' subject. It may hold fields, such as {name}."),
                textValue("TEXT")},
               {"text-file",
                Say::tr("A file with the drafts' text, which may hold fields (default: how to open "
                        "the attachment)."),
                fileValue("FILE", {"txt"})},
           };
}

Options openingListOptions() {
    return listOptions(Say::tr("Open the files that were encrypted with this list. A FILE is then "
                               "the folder that they were saved in."),
                       Say::tr("The --output-name with which they were encrypted."));
}

void checkListOptions(const Arguments& arguments) {
    constexpr std::pair<const char*, const char*> needs[] = {
        {"encoding", "list"},      {"sheet", "list"},
        {"columns", "list"},       {"output-name", "list"},
        {"split", "list"},         {"match-after", "list"},
        {"add-passwords", "list"}, {"accept-following-pages", "split"},
        {"drafts", "list"},        {"subject", "drafts"},
        {"text-file", "drafts"}};
    for (const auto& [option, needed] : needs) {
        if (arguments.has(option) && !arguments.has(needed))
            throw usageError(Say::tr("--%1 goes only with --%2.").arg(option, needed));
    }
    if (!arguments.has("split"))
        return;
    if (arguments.files(0).size() != 1 || isFolder(arguments.files(0).first()) ||
        arguments.has("pages"))
        throw usageError(Say::tr("--split takes one whole document, and no folder or --pages."));
}

ListedItems itemsListed(const Arguments& arguments, Verb verb, const Control& control) {
    std::vector<ListEntry> entries = entriesListed(arguments);
    const QStringList files = arguments.files(0);
    if (verb != Verb::Encrypt) {
        ListedItems results{
            resultsOfList(std::move(entries), files.value(0), arguments.value("output-name")), {}};
        if (std::ranges::none_of(results.items, &BatchItem::pending))
            throw Error(
                Cause::System,
                Say::tr("No encrypted PDF was found in %1.").arg(shownPath(files.value(0))));
        return results;
    }
    if (files.isEmpty() && !arguments.has("match-after"))
        return {itemsOfList(std::move(entries)), {}};
    if (!entries.front().standing)
        throw Error(Code::ListNotStanding);
    return arguments.has("split") ? itemsSplit(arguments, entries, control)
                                  : itemsMatched(arguments, entries);
}

std::optional<ListDrafts> draftsFrom(const Arguments& arguments, const BatchOptions& options) {
    if (!arguments.has("drafts"))
        return {};
    const Protection& protection = std::get<Encrypt>(options.operation).protection;
    return ListDrafts{
        .folder = arguments.value("drafts"),
        .subject = arguments.value("subject"),
        .text = arguments.has("text-file") ? mailTextFrom(arguments.value("text-file")) : QString(),
        .replace = arguments.has("force"),
        .choices = {protection.coverLanguage, protection.readerAddress}};
}

} // namespace featherlock::cli
