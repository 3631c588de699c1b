#pragma once

#include "widgets/task.h"

#include <featherlock/known_secrets.h>

#include <QMap>
#include <QObject>

namespace featherlock::gui {

/// What was learned of one file by opening it.
struct FileProtection {
    QString path;
    std::optional<Error> error = {}; ///< Why it did not open.
    std::optional<PresentProtection> present = {};
    /// The same with `ProtectionReader::Secrets::otherPassword`, if that is one of the file's.
    std::optional<PresentProtection> withOtherPassword = {};
};

/// Opens many files in the background, one at a time, and keeps how each is protected.
class ProtectionReader : public QObject {
    Q_OBJECT

public:
    using Files = QMap<int, std::shared_ptr<const FileProtection>>;

    struct Secrets {
        std::function<Credentials()> typed; ///< Called on another thread.
        /// Tried where `typed` does not do, as a batch tries them.
        std::shared_ptr<KnownSecrets> known;
        std::optional<Password> otherPassword;
    };

    /// By the ids that `read` was given.
    const Files& files() const { return files_; }
    bool busy() const { return task_.running(); }
    /// Forgets the files that are not in `paths`, and reads those that are new. While it is busy,
    /// it does nothing: call it again on `finished`.
    void read(const QMap<int, QString>& paths, const Secrets& secrets);
    /// Stops, and forgets every file.
    void clear();

signals:
    void finished();

private:
    Files files_;
    Task task_;
};

} // namespace featherlock::gui
