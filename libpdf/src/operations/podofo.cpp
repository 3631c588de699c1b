#include "featherlock/podofo.h"

#include "base/faults.h"
#include "io/input_file.h"
#include "operations/conversion.h"
#include "plan/plan_runner.h"
#include "policy/validation.h"
#include "syntax/podofo_api.h"

namespace featherlock {
namespace {

/// `failure` takes PoDoFo's name for the error as its argument.
template <typename Body>
void runPodofo(Code failure, Body body) {
    guarded([&] {
        try {
            body();
        } catch (const PoDoFo::PdfError& error) {
            if (podofo::isOutOfMemory(error))
                throw Error(Code::OutOfMemory);
            throw Error({failure, {QString::fromStdString(podofo::nameOf(error))}});
        }
    });
}

} // namespace

inline namespace FEATHERLOCK_PODOFO_ABI {

EncryptingDevice::EncryptingDevice(QString path, Protection protection, bool replace)
    : path_(std::move(path)), protection_(std::move(protection)), replace_(replace) {
    requireValid(protection_);
}

EncryptingDevice::~EncryptingDevice() = default;

Outcome EncryptingDevice::commit(const Control& control) {
    return guarded([&] {
        const auto plain = QByteArray::fromRawData(written().data(), std::ssize(written()));
        if (!plain.endsWith("%%EOF\n"))
            throw Error(Code::PodofoUnfinished);
        return run({plain}, Encrypt{protection_}, Destination::file(path_, replace_), {}, control);
    });
}

struct DecryptingDevice::State {
    std::shared_ptr<InputFile> file;
    Inspection inspection;
    std::shared_ptr<const Plan> plain;
    Outcome outcome;
    std::int64_t size = 0;
    std::int64_t windowStart = 0;
    std::string window;
};

DecryptingDevice::DecryptingDevice(const QString& path, const Credentials& credentials,
                                   const Consent& consent, const Control& control)
    : state_(std::make_unique<State>()) {
    guarded([&] {
        OperationContext context(control);
        state_->file = std::make_shared<InputFile>(path);
        const Input input = examine(state_->file, context);
        Gate gate(consent | consentIn(credentials));
        const Conversion conversion =
            prepareDecryption(unlockFile(state_->file, input, credentials, context), gate);
        state_->inspection = input.inspection;
        state_->plain = conversion.plan;
        state_->outcome.setFindings(gate.findings());
        state_->outcome.envelope = conversion.envelope;
        state_->outcome.role = conversion.role;
        state_->size = static_cast<std::int64_t>(state_->plain->size());
    });
}

DecryptingDevice::~DecryptingDevice() = default;

const Inspection& DecryptingDevice::inspection() const {
    return state_->inspection;
}

const Outcome& DecryptingDevice::outcome() const {
    return state_->outcome;
}

void DecryptingDevice::verify(const Control& control) const {
    // Consent to read an altered file does not make it authentic.
    if (state_->outcome.changed)
        throw Error(state_->outcome.findings.ofKind(Hazard::Altered));
    guarded([&] {
        OperationContext context(control);
        runPlan(*state_->plain, discard, context);
    });
}

std::int64_t DecryptingDevice::size() const {
    return state_->size;
}

std::string_view DecryptingDevice::bytesAt(std::int64_t position) const {
    constexpr std::int64_t windowSize = 64 << 10;
    State& state = *state_;
    if (position < state.windowStart || position >= state.windowStart + std::ssize(state.window)) {
        const std::int64_t start = position - position % windowSize;
        state.window = guarded([&] {
            std::string bytes = state.plain->peek(static_cast<std::uint64_t>(start), windowSize);
            state.file->checkUnchanged(); // AES would not notice.
            return bytes;
        });
        state.windowStart = start;
    }
    return std::string_view(state.window)
        .substr(static_cast<std::size_t>(position - state.windowStart));
}

Outcome save(PoDoFo::PdfMemDocument& document, const QString& path, const Protection& protection,
             bool replace, const Control& control) {
    if (podofo::hasOwnEncryption(document))
        throw Error(Code::PodofoEncrypts);
    if (!podofo::hasCatalog(document))
        throw Error(Code::PodofoLacksCatalog);
    EncryptingDevice device(path, protection, replace);
    runPodofo(Code::PodofoCannotWrite, [&] { podofo::write(document, device); });
    return device.commit(control);
}

Outcome load(PoDoFo::PdfMemDocument& document, const QString& path, const Credentials& credentials,
             const Consent& consent, const Control& control) {
    Outcome outcome;
    runPodofo(Code::PodofoCannotRead, [&] {
        auto device = std::make_unique<DecryptingDevice>(path, credentials, consent, control);
        outcome = device->outcome();
        if (!outcome.changed)
            device->verify(control);
        podofo::read(document, std::move(device));
    });
    return outcome;
}

} // namespace FEATHERLOCK_PODOFO_ABI
} // namespace featherlock
