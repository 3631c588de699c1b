#include "featherlock/open_document.h"

#include "base/faults.h"
#include "flow/unlock.h"
#include "io/input_file.h"
#include "plan/plan_runner.h"

#include <mutex>

namespace featherlock {

struct OpenDocument::State {
    Inspection inspection;
    Unlocked unlocked;
    QStringList notices;

    void remember(const Error& error) {
        const std::lock_guard lock(mutex);
        if (!failure)
            failure = error;
        failed = true;
    }

    std::mutex mutex;
    std::optional<Error> failure;
    std::atomic<bool> failed = false;
};

namespace {

/// Poppler reads a kilobyte at a time, and goes back and forth between a few places.
class PlanDevice final : public QIODevice {
public:
    explicit PlanDevice(std::shared_ptr<OpenDocument::State> state) : state_(std::move(state)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    qint64 size() const override { return static_cast<qint64>(state_->unlocked.plain->size()); }

protected:
    qint64 readData(char* data, qint64 most) override {
        if (state_->failed)
            return -1;
        try {
            const qint64 wanted = std::clamp<qint64>(size() - pos(), 0, most);
            for (qint64 done = 0; done < wanted;) {
                const auto at = static_cast<std::uint64_t>(pos() + done);
                done += static_cast<qint64>(blockAt(at / blockSize)
                                                .copy(data + done,
                                                      static_cast<std::size_t>(wanted - done),
                                                      at % blockSize));
            }
            return wanted;
        } catch (const Error& error) {
            state_->remember(error);
            setErrorString(error.message());
            return -1;
        }
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    static constexpr std::uint64_t blockSize = 128 << 10;
    static constexpr std::size_t mostBlocks = 8;

    const std::string& blockAt(std::uint64_t index) {
        auto found = std::find_if(blocks_.begin(), blocks_.end(),
                                  [&](const auto& block) { return block.first == index; });
        if (found == blocks_.end()) {
            if (blocks_.size() == mostBlocks)
                blocks_.pop_back();
            blocks_.emplace_back(index, guarded([&] {
                                     return state_->unlocked.plain->peek(index * blockSize,
                                                                         blockSize);
                                 }));
            found = blocks_.end() - 1;
        }
        std::rotate(blocks_.begin(), found, found + 1);
        return blocks_.front().second;
    }

    std::shared_ptr<OpenDocument::State> state_;
    std::vector<std::pair<std::uint64_t, std::string>> blocks_; ///< The latest used first.
};

} // namespace

OpenDocument OpenDocument::open(const QString& path, const Credentials& credentials,
                                const Control& control) {
    return guarded([&] {
        VerbCall call(control);
        const Input input = examine(std::make_shared<InputFile>(path), call);
        const auto state = std::make_shared<State>();
        state->inspection = input.inspection;
        if (input.encrypted()) {
            state->unlocked = unlock(input, credentials, call);
            state->inspection.denied = state->unlocked.denied;
            state->inspection.needsPassword =
                !credentials.identities.empty() ||
                (credentials.password && !credentials.password->empty());
        } else {
            state->unlocked.plain = Plan::copyOf(input.source);
            state->unlocked.role = Role::Owner;
        }
        state->notices = state->unlocked.notices;
        if (const Condition& condition = state->unlocked.condition; !condition.loss.isEmpty())
            state->notices << condition.notices;
        else if (condition.repaired)
            state->notices << Text::tr("The file is damaged, but all of it could be read.");
        return OpenDocument(state);
    });
}

const Inspection& OpenDocument::inspection() const {
    return state_->inspection;
}

Role OpenDocument::role() const {
    return state_->unlocked.role;
}

Permissions OpenDocument::denied() const {
    return role() == Role::Owner ? Permissions() : state_->unlocked.denied;
}

const QStringList& OpenDocument::notices() const {
    return state_->notices;
}

const QString& OpenDocument::changeWarning() const {
    return state_->unlocked.changeWarning;
}

bool OpenDocument::keepsSignatures() const {
    return state_->inspection.handler == Inspection::Handler::None || state_->unlocked.envelope;
}

std::unique_ptr<QIODevice> OpenDocument::createDevice() const {
    return std::make_unique<PlanDevice>(state_);
}

std::optional<Error> OpenDocument::failure() const {
    const std::lock_guard lock(state_->mutex);
    return state_->failure;
}

void OpenDocument::verify(const Control& control) const {
    if (state_->inspection.handler != Inspection::Handler::Extended)
        throw cannotShowTampering(state_->inspection);
    try {
        guarded([&] {
            VerbCall call(control);
            runPlan(*state_->unlocked.plain, discard, call);
        });
    } catch (const Error& error) {
        if (error.cause() != Cause::Cancelled)
            state_->remember(error);
        throw;
    }
}

} // namespace featherlock
