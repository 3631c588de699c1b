#pragma once

#include "common/task.h"
#include "extraction.h"

#include <featherlock/open_document.h>

#include <QObject>

#include <mutex>

namespace featherlock::gui {

/// An opened file, as any thread may use it.
class Source {
public:
    /// Blocks while the password is hashed and the first pages are found. Throws `Error`.
    Source(QString path, Credentials credentials, const Control& control);

    const QString& path() const { return path_; }
    const Credentials& credentials() const { return credentials_; }
    const OpenDocument& file() const { return file_; }
    /// Exact for the first pages, and a guess for the rest.
    const QList<QSizeF>& roughPageSizes() const { return roughPageSizes_; }

    /// Lends `work` an extractor that no other thread is using, which is kept for the next time if
    /// `keep`. It may run twice. Poppler takes a failed read for the end of the data, so that is
    /// thrown here.
    void use(bool keep, const std::function<void(const Extractor&)>& work);
    /// Throws the first read that failed, if any has.
    void check() const;

private:
    QString path_;
    Credentials credentials_;
    OpenDocument file_;
    QList<QSizeF> roughPageSizes_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Extractor>> idle_;
};

/// A document on the window's thread: what is known of it so far, and the way to ask for more.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Integrity { NotEncrypted, CannotTell, Verifying, Verified };

    explicit Document(std::shared_ptr<Source> source, QObject* parent = nullptr);
    ~Document() override;

    const std::shared_ptr<Source>& source() const { return source_; }
    const OpenDocument& file() const { return source_->file(); }
    bool allows(Permission permission) const { return !file().denied().testFlag(permission); }
    int pageCount() const { return static_cast<int>(pageSizes_.size()); }
    const QList<QSizeF>& pageSizes() const { return pageSizes_; }
    Integrity integrity() const { return integrity_; }
    int verifiedPercent() const { return verifying_.percent(); }
    const Overview& overview() const { return overview_; }
    const std::vector<Signature>& signatures() const { return signatures_; }

    /// Runs `work(extractor, progress)` in the background and then `done(result)` here. If the file
    /// turns out to be altered, the result is dropped and `failed` is emitted instead.
    template <class Work, class Done>
    Task read(Task::Queue queue, Work work, Done done) {
        return start(
            queue,
            [work, done](const Extractor& extractor, Task::Progress& progress) -> Task::Delivery {
                return std::bind(done, work(extractor, progress));
            });
    }
    Task draw(Task::Queue queue, const Drawing& drawing, std::function<void(const QImage&)> done);
    /// Emits `failed` if a read has failed.
    bool stillIntact();

signals:
    void pageSizesChanged();
    void overviewChanged();
    /// The integrity or the signatures.
    void stateChanged();
    /// Nothing of the document may stay on screen.
    void failed(const featherlock::Error& error);

private:
    using Reading = std::function<Task::Delivery(const Extractor&, Task::Progress&)>;

    Task start(Task::Queue queue, Reading reading);
    void verify();
    void readPageSizes();
    void readSignatures();

    std::shared_ptr<Source> source_;
    QList<QSizeF> pageSizes_;
    Integrity integrity_ = Integrity::NotEncrypted;
    Overview overview_;
    std::vector<Signature> signatures_;
    Task verifying_, readingOverview_, surveying_;
};

} // namespace featherlock::gui
