#include "batch_run.h"

#include "batch_inputs.h"
#include "batch_report.h"
#include "consent.h"
#include "secrets.h"

#include <featherlock/page_ranges.h>
#include <featherlock/sending.h>

#include <QDir>
#include <QScopeGuard>

namespace featherlock::cli {
namespace {

/// Empty if it cannot be read.
Inspection inspectionOf(const QString& path, const QByteArray* bytes) {
    Inspection file;
    errorFrom([&] { file = run(bytes ? Source{*bytes} : Source{path}, Inspect()).inspection; });
    return file;
}

bool needsCertificate(const BatchItem& item) {
    return inspectionOf(item.input, item.bytes.get()).handler == Inspection::Handler::Certificates;
}

class TerminalBatch {
    using State = BatchItem::State;

public:
    TerminalBatch(const Arguments& arguments, const BatchOptions& options, BatchReport& report)
        : drafts_(draftsFrom(arguments, options)), verb_(verbOf(options.operation)),
          options_(options), report_(report),
          mayAsk_(interactive() && verb_ != Verb::Inspect && !arguments.has("password-file") &&
                  !arguments.has("identity")),
          quiet_(arguments.has("quiet")), lastTried_(options.credentials) {}

    int run(std::vector<BatchItem>& items, const Control& control) {
        if (drafts_)
            checkDrafts(items, *drafts_, options_);
        BatchListener listener;
        listener.changed = [this](std::size_t index, BatchItem item) {
            if (item.error && !item.leftOut && item.state != State::Asking)
                item.error = withOption(item, *item.error);
            report_.changed(index, item);
        };
        listener.progress = std::bind_front(&BatchReport::progress, &report_);
        listener.ask = [this](const Question& question) { return answer(question); };
        if (mayAsk_)
            listener.questions.push_back(Question::Kind::Locked);
        listener.askAtOnce = true;

        const Interruption interruption;
        const auto clearBar = qScopeGuard([this] { report_.makeRoom(); });
        const BatchSummary summary = runBatch(items, options_, listener, control);
        if (piped() && summary.done > 0 && !*control.cancel)
            writeStandardOutput(items.front().outcome.bytes);
        std::optional<Error> draftsFailure;
        if (drafts_ && summary.done > 0 && !*control.cancel)
            draftsFailure =
                errorFrom([&] { report_.setDrafts(writeDrafts(items, *drafts_, control)); });
        report_.finish(items, summary);
        if (verb_ == Verb::Encrypt && !items.empty() && !items.front().match.isEmpty())
            report_.printListFindings(otherResultsBeside(items));
        // Few readers take certificates, so this is printed even if standard error is no terminal.
        if (const auto* encrypting = std::get_if<Encrypt>(&options_.operation);
            encrypting && !quiet_ && (watched() || encrypting->protection.toCertificates()))
            sayWhoCanOpen(items);
        if (!options_.generatedList.isEmpty() && summary.done > 0)
            printNote(options_.generatedList,
                      Say::tr("This is the only copy of the passwords. Keep it safe, and do not "
                              "send it with the files."));
        if (draftsFailure)
            throw Error(*draftsFailure);
        return summary.exitStatus;
    }

private:
    bool piped() const { return options_.destination.kind == Destination::Kind::Memory; }

    /// Names the options that may open the file.
    Error withOption(const BatchItem& item, const Error& error) const {
        QString text;
        if (error.cause() == Cause::PasswordNeeded)
            text = needsCertificate(item) ? Say::tr("%1 Name the private key with --identity.")
                                          : Say::tr("%1 Use --password-file or --identity.");
        if (error.cause() == Cause::WrongPassword && lastTried_.passwordEncoding.isEmpty()) {
            errorFrom([&] {
                if (lastTried_.password &&
                    passwordEncodingMayHelp(inspect(item.input), *lastTried_.password))
                    text = Say::tr("%1 A code page is named with an option such as "
                                   "--password-encoding windows-1251.");
            });
        }
        return text.isEmpty() ? error : Error(error.cause(), text.arg(error.message()));
    }

    Answer answer(const Question& question) {
        report_.makeRoom();
        constexpr int maxAttempts = 3;
        const BatchItem& item = question.items.front();
        if (question.unlockAttempts == maxAttempts || needsCertificate(item))
            return {};
        if (question.unlockAttempts > 0 && item.error)
            printError(item.input, withOption(item, *item.error));
        lastTried_.password = askPassword(Say::tr("Password for %1: ").arg(item.input));
        return {Answer::Kind::Unlock, std::make_shared<const Credentials>(lastTried_)};
    }

    /// Results of one run differ at most in having an envelope, so one of each kind is looked at.
    void sayWhoCanOpen(const std::vector<BatchItem>& items) const {
        for (const bool envelope : {true, false}) {
            const auto result = std::ranges::find_if(items, [&](const BatchItem& item) {
                return item.outcome.outputSize > 0 && item.outcome.envelope == envelope;
            });
            if (result == items.end())
                continue;
            const Inspection file =
                inspectionOf(result->destination.path, piped() ? &result->outcome.bytes : nullptr);
            if (file.handler != Inspection::Handler::None)
                printNote({}, whoCanOpen(file));
        }
    }

    std::optional<ListDrafts> drafts_;
    Verb verb_;
    const BatchOptions& options_;
    BatchReport& report_;
    bool mayAsk_;
    bool quiet_;
    Credentials lastTried_;
};

bool namesOneFile(const Arguments& arguments) {
    const QStringList files = arguments.files(0);
    return !arguments.has("list") && files.size() == 1 && (files[0] == "-" || !isFolder(files[0]));
}

bool namesFolder(const QString& output) {
    return isFolder(output) || QDir::fromNativeSeparators(output).endsWith('/');
}

Destination destinationFrom(const Arguments& arguments, Verb verb) {
    using enum Destination::Kind;
    const QString output = arguments.value("output");
    Destination destination{.path = output,
                            .replace = arguments.has("force"),
                            .removeOriginal = arguments.has("remove-originals"),
                            .keepTimes = arguments.has("keep-times")};
    if (arguments.has("in-place"))
        destination.kind = InPlace;
    else if (writesToStandardOutput(arguments, verb))
        destination.kind = Memory;
    else if (!output.isEmpty() && namesOneFile(arguments) && !namesFolder(output))
        destination.kind = File;
    return destination;
}

void completeOptions(const Arguments& arguments, BatchOptions& options) {
    const Verb verb = verbOf(options.operation);
    options.consent = consentFrom(arguments);
    // A document that is split is open by now, and a password cannot be read from a pipe twice.
    if (!arguments.has("split"))
        options.credentials = credentialsFrom(arguments);
    options.destination = destinationFrom(arguments, verb);
    if (verb != Verb::Inspect && !arguments.has("password-file") && !arguments.has("identity"))
        options.known = ownKeys();
    options.filesRead = arguments.secretFiles();
    options.makeOutputFolder = true;
    options.outputName = arguments.value("output-name");
    options.keepRows = arguments.has("drafts");
}

void checkStreams(const Arguments& arguments, Verb verb) {
    const bool in = arguments.files(0).contains("-");
    const bool out = writesToStandardOutput(arguments, verb);
    if ((in || out) && !namesOneFile(arguments))
        throw usageError(Say::tr("Standard input and output carry one document. Name one file, or "
                                 "\"-\" alone."));
    if (in && !out && namesFolder(arguments.value("output")))
        throw usageError(Say::tr("Standard input has no name to keep. Give -o a file's name."));
    if (out && arguments.has("json"))
        throw usageError(Say::tr("--json and the document cannot share standard output. Give -o a "
                                 "file's name."));
    refuseTerminals(in, out);
}

} // namespace

Options reportOptions() {
    return {
        {"json", Say::tr("Print one line of JSON for each file.")},
        {"threads", Say::tr("Cores to use, within a file and for several (default: all)."),
         textValue("N")},
    };
}

Options batchOptions() {
    return credentialOptions() + reportOptions() +
           Options{{{"q", "quiet"}, Say::tr("Print only notices and errors.")}};
}

Options outputOptions(const QString& outputHelp) {
    return {
        {{"o", "output"}, outputHelp, fileValue("OUT")},
        forceOption(),
        {"in-place", Say::tr("Replace each input, once its result has been read back.")},
        {"remove-originals", Say::tr("Delete each input, once its result has been read back.")},
        {"accept-lock-out",
         Say::tr("Replace or delete the inputs although only others can open the results.")},
        {"keep-times", Say::tr("Give each result its input's modification time.")},
        {"accept-changes", Say::tr("Go on with a file that changed after it was encrypted, or that "
                                   "can be read only in part.")},
        {"ignore-permissions", Say::tr("Go on although the input's owner has restricted it.")},
    };
}

void checkFiles(const Arguments& arguments, Verb verb) {
    const bool listed = arguments.has("list");
    const QStringList files = arguments.files(listed ? 0 : 1);
    if (listed && verb != Verb::Encrypt && !files.isEmpty() &&
        (files.size() > 1 || !isFolder(files[0])))
        throw usageError(Say::tr("With --list, name only the folder that the encrypted files were "
                                 "sent to, if there was one."));
    checkListOptions(arguments);
    if (arguments.has("split")) // Before a password is asked for, or added to the list.
        checkDestinationOfPages(destinationFrom(arguments, verb));
    if (arguments.has("in-place") && (arguments.has("output") || arguments.has("remove-originals")))
        throw usageError(Say::tr("--in-place goes with neither -o nor --remove-originals."));
    checkStreams(arguments, verb);
}

int runFiles(const Arguments& arguments, BatchOptions options) {
    const Verb verb = verbOf(options.operation);
    checkFiles(arguments, verb);
    Control control;
    control.threads = arguments.number("threads", 0);
    control.cancel = Interruption::flag();
    backendName(control);

    // Before any prompt: in a pipeline, the program ahead may still be asking its own.
    ListedItems listed;
    if (!arguments.has("list")) {
        listed.items = itemsNamed(arguments, verb);
    } else if (const auto error =
                   errorFrom([&] { listed = itemsListed(arguments, verb, control); })) {
        printError(arguments.value("list"), *error);
        return error->exitStatus();
    }
    BatchReport report(arguments, verb, listed.items.size(), namesOneFile(arguments));
    if (const int status = report.printDistribution(listed.distribution, consentFrom(arguments)))
        return status;
    completeOptions(arguments, options);
    return TerminalBatch(arguments, options, report).run(listed.items, control);
}

} // namespace featherlock::cli
