#include "batch_run.h"

#include "secrets.h"

#include <QDir>

namespace featherlock::cli {
namespace {

class TerminalBatch {
    using State = BatchItem::State;

public:
    TerminalBatch(const Arguments& arguments, Verb verb, BatchOrder order, QString list = {})
        : verb_(verb), order_(std::move(order)), list_(std::move(list)),
          mayAsk_(interactive() && !arguments.has("password-file") && !arguments.has("identity")),
          quiet_(arguments.has("quiet")) {
        control_.threads = arguments.number("threads", 0);
        control_.cancel = Interruption::flag();
        backendName(control_);
        order_.credentials = credentialsFrom(arguments);
        order_.credentials.ignorePermissions =
            verb != Verb::Verify && arguments.has("ignore-permissions");
        order_.credentials.acceptChanges = verb != Verb::Verify && arguments.has("accept-changes");
        order_.replace = verb != Verb::Verify && arguments.has("force");
        order_.makeOutputFolder = true;
        order_.filesRead << arguments.secretFiles();
        lastTried_ = order_.credentials;
    }

    int run(std::vector<BatchItem> items) {
        BatchListener listener;
        listener.changed = [this](std::size_t, const BatchItem& item) { show(item); };
        listener.progress = [this](std::size_t, int percent) {
            if (bar_)
                bar_->show(percent, 100);
        };
        listener.ask = [this](const Question& question) { return askForPassword(question); };
        if (mayAsk_)
            listener.questions = {Question::Kind::Locked};
        listener.askAtOnce = true;

        const Interruption interruption;
        const BatchSummary summary = runBatch(verb_, items, order_, listener, control_);
        if (summary.listRefusal)
            printError(list_, *summary.listRefusal);
        if (verb_ == Verb::Encrypt && watched() && !quiet_)
            sayWhoCanOpen(items);
        return summary.exitStatus;
    }

private:
    void show(const BatchItem& item) {
        bar_.reset();
        if (item.state == State::Working) {
            started_ = true;
            for (const QString& warning : item.warnings)
                if (!warned_.contains(warning))
                    printNote(list_, Say::tr("Warning: %1").arg(warning));
            warned_ = item.warnings;
            if (!quiet_)
                bar_.emplace(item.input);
        } else if (item.state == State::Done) {
            for (const QString& notice : item.outcome.notices)
                printNote(item.input, notice);
            if (!quiet_)
                printLine(successLine(item));
        } else if (item.state != State::Asking && item.error && (list_.isEmpty() || started_)) {
            // Until then, a bad row stands for the whole list.
            printError(item.input, withOption(item.input, *item.error));
        }
    }

    QString successLine(const BatchItem& item) const {
        if (verb_ == Verb::Verify)
            return Say::tr("%1: integrity verified").arg(item.input);
        if (item.files.output.isEmpty())
            return Say::tr("%1: changed").arg(item.input);
        return item.input + " -> " + QDir::toNativeSeparators(item.files.output);
    }

    /// Names the options that may open the file.
    Error withOption(const QString& input, const Error& error) const {
        QString options;
        if (error.cause() == Cause::PasswordNeeded)
            options = "--password-file, --identity";
        if (error.cause() == Cause::WrongPassword && lastTried_.passwordEncoding.isEmpty()) {
            errorFrom([&] {
                if (lastTried_.password &&
                    passwordEncodingMayHelp(inspect(input), *lastTried_.password))
                    options = Say::tr("such as --password-encoding windows-1251");
            });
        }
        return options.isEmpty() ? error
                                 : Error(error.cause(), error.message() + " (" + options + ')');
    }

    Answer askForPassword(const Question& question) {
        constexpr int mostAttempts = 3;
        const BatchItem& item = question.items.front();
        if (question.unlockAttempts == mostAttempts)
            return {};
        if (question.unlockAttempts > 0 && item.error)
            printError(item.input, withOption(item.input, *item.error));
        lastTried_.password = askPassword(Say::tr("Password for %1: ").arg(item.input));
        return {Answer::Kind::Unlock, std::make_shared<const Credentials>(lastTried_)};
    }

    void sayWhoCanOpen(const std::vector<BatchItem>& items) const {
        int done = 0;
        int envelopes = 0;
        for (const BatchItem& item : items) {
            done += item.state == State::Done;
            envelopes += item.state == State::Done && item.outcome.envelope;
        }
        if (done > 0)
            printNote({}, whoCanOpen(order_.protection.cipher, envelopes == done));
    }

    Verb verb_;
    BatchOrder order_;
    QString list_;
    bool mayAsk_;
    bool quiet_;
    bool started_ = false;
    Control control_;
    Credentials lastTried_;
    QStringList warned_;
    std::optional<ProgressBar> bar_;
};

} // namespace

QList<QCommandLineOption> batchOptions() {
    return credentialOptions() +
           QList<QCommandLineOption>{
               {"threads", Say::tr("Threads for the cipher (default: one for each core)."), "N"},
               {{"q", "quiet"}, Say::tr("Print only notices and errors.")},
           };
}

QList<QCommandLineOption> outputOptions(const QString& outputHelp) {
    return {
        {{"o", "output"}, outputHelp, "OUT"},
        forceOption(),
        {"accept-changes",
         Say::tr("Save what is left of an AES file that does not match its MAC.")},
        {"ignore-permissions", Say::tr("Go on although the input's owner has restricted it.")},
    };
}

int runFiles(const Arguments& arguments, Verb verb, BatchOrder order) {
    std::vector<BatchItem> items;
    for (const QString& input : arguments.files(1))
        items.push_back({input});
    const QString output = verb == Verb::Verify ? QString() : arguments.value("output");
    if (output == "-")
        throw usageError(Say::tr("The output has to be a file, not standard output."));
    const bool toFolder =
        items.size() > 1 || isFolder(output) || QDir::fromNativeSeparators(output).endsWith('/');
    (toFolder ? order.outputFolder : order.outputFile) = output;
    return TerminalBatch(arguments, verb, std::move(order)).run(std::move(items));
}

int runList(const Arguments& arguments, BatchOrder order) {
    const QString list = arguments.value("list");
    order.outputFolder = arguments.value("output");
    std::vector<BatchItem> items;
    if (const std::optional<Error> error =
            errorFrom([&] { items = itemsOfList(readListEntries(list)); })) {
        printError(list, *error);
        return error->exitStatus();
    }
    return TerminalBatch(arguments, Verb::Encrypt, std::move(order), list).run(std::move(items));
}

} // namespace featherlock::cli
