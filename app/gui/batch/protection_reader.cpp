#include "batch/protection_reader.h"

namespace featherlock::gui {
namespace {

/// Prefers the owner's password, since no other changes a restricted file.
OpenDocument openForChange(const QString& path, const Credentials& typed, KnownSecrets& known,
                           const Control& control) {
    std::optional<OpenDocument> document;
    const auto open = [&](const Credentials& credentials) {
        document = OpenDocument::open(path, credentials, {}, control);
        if (document->denied())
            throw Error(Code::Restricted);
    };
    std::optional<Error> error = errorFrom([&] { open(typed); });
    if (error && error->exitStatus() == Error(Code::Restricted).exitStatus()) {
        KnownSecrets::Refused refused;
        if (auto later = errorFrom(
                [&] { known.tryOn(path, inspect(path, control), open, refused, control); }))
            error = std::move(later);
    }
    if (!document)
        throw Error(*error);
    return *document;
}

FileProtection readProtection(const QString& path, const Credentials& typed,
                              const ProtectionReader::Secrets& secrets, const Control& control) {
    FileProtection file{path};
    file.error = errorFrom([&] {
        const OpenDocument document = openForChange(path, typed, *secrets.known, control);
        file.present = presentProtection(document);
        if (secrets.otherPassword)
            errorFrom([&] {
                file.withOtherPassword =
                    presentProtection(document.withPassword(*secrets.otherPassword, control));
            });
    });
    return file;
}

} // namespace

void ProtectionReader::read(const QMap<int, QString>& paths, const Secrets& secrets) {
    if (busy())
        return;
    files_.removeIf([&](Files::iterator file) { return !paths.contains(file.key()); });
    QMap<int, QString> unread = paths;
    unread.removeIf(
        [this](QMap<int, QString>::iterator path) { return files_.contains(path.key()); });
    if (unread.isEmpty())
        return;
    const auto work = [this, unread, secrets](Task::Progress& task) -> Task::Delivery {
        Control control = task.control();
        control.passwordHashes = makePasswordHashes();
        const Credentials typed = secrets.typed();
        Files found;
        for (auto path = unread.begin(); path != unread.end() && !task.cancelled; ++path)
            found[path.key()] =
                std::make_shared<FileProtection>(readProtection(*path, typed, secrets, control));
        return [this, found] {
            files_.insert(found);
            emit finished();
        };
    };
    task_ = Task(Task::Queue::Lengthy, work, [this, unread](const Error& error) {
        for (auto path = unread.begin(); path != unread.end(); ++path)
            files_[path.key()] = std::make_shared<FileProtection>(FileProtection{*path, error});
        emit finished();
    });
}

void ProtectionReader::clear() {
    task_ = {};
    files_.clear();
}

} // namespace featherlock::gui
