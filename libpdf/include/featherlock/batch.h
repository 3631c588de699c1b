/// One verb over many files: finding them, naming their outputs, and running them.
#pragma once

#include "featherlock/change.h"
#include "featherlock/operations.h"
#include "featherlock/password_list.h"

#include <memory>

namespace featherlock {

class KnownSecrets;

enum class Direction { Encrypt, Decrypt };
enum class Verb { Encrypt, Decrypt, Verify, Change, Inspect };

/// A document that comes from or goes to a stream is held in memory. What is encrypted may be a
/// little larger, since encrypting adds to a file.
constexpr qint64 mostStreamedBytes(Verb verb) {
    return qint64{verb == Verb::Encrypt ? 512 : 576} << 20;
}

/// NAME.encrypted.pdf or NAME.decrypted.pdf, in `folder` or else beside the input.
FEATHERLOCK_API QString defaultOutput(const QString& input, Direction direction,
                                      const QString& folder = {});

/// For each job, the reason why it must not run: its output is an input, but for its own in place,
/// or an earlier job's output.
FEATHERLOCK_API std::vector<std::optional<Error>> findClashes(const std::vector<Files>& jobs);

/// One file of a batch.
struct FEATHERLOCK_API BatchItem {
    enum class State { Ready, Waiting, Working, Asking, Done, Skipped, Failed, Cancelled };

    QString input;
    std::shared_ptr<const ListEntry> listed = {}; ///< Its own passwords and output. Gone once done.
    std::optional<Inspection> inspection = {};
    /// The folder that it came with. An output folder repeats the tree under the deepest folder
    /// that holds all of these.
    QString folder = {};
    /// The document, if it is in no file. `input` is then only what it is called.
    std::shared_ptr<const QByteArray> bytes = {};
    /// The caller could not get at it. It fails with this in its turn.
    std::optional<Error> refusal = {};

    State state = State::Ready;
    Files files = {};
    QStringList warnings = {}; ///< About its row of the list.
    std::optional<Error> error = {};
    Outcome outcome = {};
    /// Found in a folder, and skipped with nothing amiss. `error` says why.
    bool leftOut = false;

    bool failedWith(Cause cause) const { return error && error->cause() == cause; }
    /// Whether the next run takes it.
    bool pending() const {
        return state != State::Done && !leftOut && !failedWith(Cause::NotEncrypted);
    }
    /// 0 if it is done or left out.
    int exitStatus() const;
    /// Optional, before a run: fills in `inspection`, and fails or skips what `verb` cannot take.
    void look(Verb verb, const Control& control = {});
};

struct FolderScan {
    /// Sorted as a file manager would. A folder that cannot be read is one too, which will fail.
    std::vector<BatchItem> items;
    QStringList remarks; ///< On what was passed over, for people.
};

/// Finds the PDFs in a folder and its subfolders. It passes over links, hidden files, and files
/// that `verb` has made from another of them. Unless it is for encrypting, it also takes pages
/// called NAME.encrypted.html.
FEATHERLOCK_API FolderScan scanFolder(const QString& folder, Verb verb,
                                      const Control& control = {});

/// The rows of a list, for encrypting.
FEATHERLOCK_API std::vector<BatchItem> itemsOfList(std::vector<ListEntry> entries);
/// What those rows have become, for opening: each one's output or, if it names none, its
/// NAME.encrypted.pdf, or else its file. `folder` is the output folder that they were given, if
/// any.
FEATHERLOCK_API std::vector<BatchItem> resultsOfList(std::vector<ListEntry> entries,
                                                     const QString& folder = {});

/// What is asked for all files of a run.
struct BatchOrder {
    Protection protection = {};
    Credentials credentials = {};
    /// Empty is beside each input or, for `Verb::Change`, in its place.
    QString outputFolder = {};
    /// Each goes after its last use, if `Files::removeOriginal` allows.
    bool removeOriginals = false;

    /// The password was made up for the user, who has neither copied nor saved it.
    bool passwordUnsaved = false;
    /// Besides those of `credentials`.
    std::vector<Recipient> ownKeys = {};
    /// Key, certificate and password files, which no output replaces. Nor does one replace a list.
    QStringList filesRead = {};

    QString outputFile = {}; ///< For a single file, instead of `outputFolder`.
    bool makeOutputFolder = false;
    bool replace = false;
    Change change = {};

    /// As in `Files`. In place, there is no output folder or file, and nothing to remove.
    bool inPlace = false;
    bool keepTimes = false;
    /// Removes or replaces originals although the user may be unable to open the results.
    bool acceptLockOut = false;
    /// Makes up a user password for each file that has none from a list, and saves them in this new
    /// CSV file before the first is written.
    QString generatedList = {};
    /// Takes the single result, whole and authenticated, instead of a file.
    std::function<void(const QByteArray&)> sink = {};
    /// Files run side by side, one for each of `Control::threads`, while what they are expected to
    /// need fits in this. One that needs more runs alone.
    int memoryMib = 1024;
    /// Like `ownKeys`: those whose private keys the user has, besides those of `credentials`.
    std::vector<Certificate> ownCertificates = {};
    /// Tried on a file that refuses `credentials`, and told of those that open one which has
    /// been looked at. Neither goes for the rows of a list.
    std::shared_ptr<KnownSecrets> known = {};
};

/// What the user says about files that cannot go on without them.
struct Answer {
    enum class Kind {
        Skip,
        KeepBoth,
        Replace,
        UseEnvelope,
        BreakSignatures,
        Unlock,
        KeepOriginals,
        RemoveOriginals,
    };

    Kind kind = Kind::Skip;
    std::shared_ptr<const Credentials> credentials = {}; ///< For `Unlock`.
};

struct Question {
    enum class Kind {
        NameTaken,
        Signed,
        NeedsEnvelope, ///< The file is damaged, or too much for the cipher in some other way.
        Locked,
        Restricted,
        OnlyOthersCanOpen, ///< Before originals are removed or replaced; so is the next.
        PasswordUnsaved,
    };

    Kind kind;
    /// Those that would work, besides `Skip`. One that loses nothing comes first.
    std::vector<Answer::Kind> answers = {};
    std::vector<BatchItem> items = {};
    /// That of `UseEnvelope`.
    Cipher envelopeCipher = Cipher::Ascon;
    /// How often the first item has been given credentials, and the last of them.
    int unlockAttempts = 0;
    std::shared_ptr<const Credentials> tried = {};
};

/// How a run is presented. Each function is optional. They are called from any thread, but never
/// two at once. What one throws stops the run, and leaves `runBatch`.
struct BatchListener {
    /// The item at `index` has a new state.
    std::function<void(std::size_t index, const BatchItem&)> changed = {};
    std::function<void(std::size_t index, int percent)> progress = {};
    /// An answer that was not offered counts as `Skip`.
    std::function<Answer(const Question&)> ask = {};
    /// What `ask` takes. Without a question, a file fails with its error, or its original is kept.
    std::vector<Question::Kind> questions = {};
    /// Asks about each file in its turn, and tries an earlier file's credentials first. Otherwise
    /// one question covers all files that raise it: taken names and originals before any is
    /// written, and the rest when the files without a question are through.
    bool askAtOnce = false;
};

struct FEATHERLOCK_API BatchSummary {
    Verb verb = Verb::Encrypt;
    int done = 0;
    int failed = 0;
    int skipped = 0;
    int cancelled = 0;
    /// The first bad row of a list, for which nothing at all was written.
    std::optional<Error> listRefusal;
    /// The first of the items' that is not 0.
    int exitStatus = 0;

    /// "2 encrypted, 1 failed."
    QString text() const;
};

/// Runs the pending items, and leaves in each how it ended. One failure stops no other file. An
/// item that is already done only guards its output, if that is by now the only copy.
/// `control.progress` is not used. Throws if the output folder or the list cannot be made.
FEATHERLOCK_API BatchSummary runBatch(Verb verb, std::vector<BatchItem>& items,
                                      const BatchOrder& order, const BatchListener& listener = {},
                                      const Control& control = {});

} // namespace featherlock
