#include "featherlock/podofo.h"

#include "base/faults.h"
#include "io/input_file.h"
#include "operations/conversion.h"
#include "plan/plan_runner.h"
#include "policy/validation.h"

#include <algorithm>

namespace featherlock {
namespace {

/// `failure` takes PoDoFo's name for the error as its argument.
template <typename Body>
void runPodofo(Code failure, Body body) {
    guarded([&] {
        try {
            body();
        } catch (const PoDoFo::PdfError& error) {
            if (error.GetError() == PoDoFo::ePdfError_OutOfMemory)
                throw Error(Code::OutOfMemory);
            throw Error({failure, {QLatin1String(PoDoFo::PdfError::ErrorName(error.GetError()))}});
        }
    });
}

} // namespace

// The base class only keeps the buffer's address.
EncryptingDevice::EncryptingDevice(QString path, Protection protection, bool replace)
    : PdfOutputDevice(&plain_), path_(std::move(path)), protection_(std::move(protection)),
      replace_(replace) {
    requireValid(protection_);
}

Outcome EncryptingDevice::commit(const Control& control) {
    return guarded([&] {
        const auto size = static_cast<qsizetype>(GetLength());
        const auto plain = QByteArray::fromRawData(size ? plain_.GetBuffer() : "", size);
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
    std::streamoff size = 0;
    std::streamoff position = 0;
    std::streamoff windowStart = 0;
    std::string window;

    /// Some of the bytes from the position on; none at the end.
    std::string_view ahead() {
        constexpr std::streamoff windowSize = 64 << 10;
        if (position >= size)
            return {};
        if (position < windowStart || position >= windowStart + std::ssize(window)) {
            const std::streamoff start = position - position % windowSize;
            window = guarded([&] {
                std::string bytes = plain->peek(static_cast<std::uint64_t>(start), windowSize);
                file->checkUnchanged(); // AES would not notice.
                return bytes;
            });
            windowStart = start;
        }
        return std::string_view(window).substr(static_cast<std::size_t>(position - windowStart));
    }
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
        state_->size = static_cast<std::streamoff>(state_->plain->size());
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

std::streamoff DecryptingDevice::Tell() const {
    return state_->position;
}

bool DecryptingDevice::Eof() const {
    return state_->position >= state_->size;
}

int DecryptingDevice::Look() const {
    const std::string_view bytes = state_->ahead();
    return bytes.empty() ? EOF : static_cast<unsigned char>(bytes.front());
}

int DecryptingDevice::GetChar() const {
    const int byte = Look();
    if (byte != EOF)
        ++state_->position;
    return byte;
}

void DecryptingDevice::Seek(std::streamoff offset, std::ios_base::seekdir from) {
    std::streamoff origin = 0;
    if (from != std::ios_base::beg)
        origin = from == std::ios_base::cur ? state_->position : state_->size;
    // PoDoFo's parser expects its own error here, as from a file.
    if (offset < -origin)
        throw PoDoFo::PdfError(PoDoFo::ePdfError_InvalidDeviceOperation);
    state_->position = origin + std::min(offset, state_->size - origin);
}

std::streamoff DecryptingDevice::Read(char* buffer, std::streamsize length) {
    std::streamoff done = 0;
    while (done < length && !Eof()) {
        const auto step = static_cast<std::streamoff>(
            state_->ahead().copy(buffer + done, static_cast<std::size_t>(length - done)));
        done += step;
        state_->position += step;
    }
    return done;
}

Outcome save(PoDoFo::PdfMemDocument& document, const QString& path, const Protection& protection,
             bool replace, const Control& control) {
    if (document.GetEncrypted())
        throw Error(Code::PodofoEncrypts);
    if (!document.GetCatalog())
        throw Error(Code::PodofoLacksCatalog);
    EncryptingDevice device(path, protection, replace);
    runPodofo(Code::PodofoCannotWrite, [&] { document.Write(&device); });
    return device.commit(control);
}

Outcome load(PoDoFo::PdfMemDocument& document, const QString& path, const Credentials& credentials,
             const Consent& consent, const Control& control) {
    Outcome outcome;
    runPodofo(Code::PodofoCannotRead, [&] {
        auto* device = new DecryptingDevice(path, credentials, consent, control);
        const PoDoFo::PdfRefCountedInputDevice owner(device);
        if (!device->outcome().changed)
            device->verify(control);
        document.LoadFromDevice(owner);
        // PoDoFo parses an object, and reads its stream, when it is first asked about it.
        for (const PoDoFo::PdfObject* object : document.GetObjects())
            object->HasStream();
        outcome = device->outcome();
    });
    return outcome;
}

} // namespace featherlock
