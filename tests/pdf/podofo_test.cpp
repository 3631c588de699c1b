#include "by_qpdf.h"
#include "verbs.h"

#include <featherlock/podofo.h>

#include <QFile>

#include <openssl/err.h>
#include <openssl/provider.h>

using namespace PoDoFo;

namespace {

/// Sets PoDoFo's switches for the length of a test.
struct PodofoSwitches {
    explicit PodofoSwitches(bool on) { set(on); }
    PodofoSwitches(const PodofoSwitches&) = delete;
    PodofoSwitches& operator=(const PodofoSwitches&) = delete;
    ~PodofoSwitches() { set(true); }

    static void set(bool on) {
        PdfError::EnableLogging(on);
        PdfError::EnableDebug(on);
    }
};

const QByteArray largeStream = noise(600'000);

/// Gives it a page, a title, and `largeStream` under the page's /Extra.
void fill(PdfDocument& document) {
    document.GetInfo()->SetTitle("A private title");
    PdfObject* extra = document.GetObjects()->CreateObject();
    document.CreatePage(PdfRect(0, 0, 100, 100))
        ->GetObject()
        ->GetDictionary()
        .AddKey("Extra", extra->Reference());
    extra->GetStream()->Set(largeStream.constData(), largeStream.size(), TVecFilters());
}

QByteArray streamIn(PdfMemDocument& document) {
    const PdfObject* extra = document.GetPage(0)->GetObject()->MustGetIndirectKey("Extra");
    const auto& stream = dynamic_cast<const PdfMemStream&>(*extra->GetStream());
    return {stream.Get(), stream.GetLength()};
}

QString savedByPodofo(const Scratch& folder, const Protection& protection) {
    PdfMemDocument document;
    fill(document);
    save(document, folder.path("saved.pdf"), protection);
    return folder.path("saved.pdf");
}

} // namespace

TEST_CASE("PoDoFo saves and loads under every cipher, and in an envelope") {
    const PodofoSwitches quiet(false);
    const Protection protection =
        GENERATE(under(Cipher::Ascon), under(Cipher::Xoodyak), under(Cipher::AsconV12),
                 under(Cipher::Aes256), under(Cipher::Aes128), inEnvelope());
    const Scratch folder;
    const QString path = savedByPodofo(folder, protection);
    CHECK(folder.listing() == "saved.pdf");
    CHECK(inspect(path).cipherName == cipherInfo(protection.cipher).name);
    CHECK_FALSE(readFile(path).contains(largeStream.first(32)));
    CHECK(isWellFormed(opened(readFile(path))));

    PdfMemDocument document;
    CHECK(load(document, path, knowing("user")).envelope == protection.envelope);
    writeFile(path, "gone");
    CHECK(document.GetInfo()->GetTitle().GetStringUtf8() == "A private title");
    CHECK(streamIn(document) == largeStream);
}

TEST_CASE("PoDoFo streams a document through the devices") {
    const PodofoSwitches quiet(false);
    const Scratch folder;
    EncryptingDevice device(folder.path("streamed.pdf"), under(Cipher::Ascon));
    CHECK(refusal([&] { device.commit(); }).cause() == Cause::Usage);
    PdfStreamedDocument streamed(&device);
    fill(streamed);
    CHECK(refusal([&] { device.commit(); }).cause() == Cause::Usage);
    streamed.Close();
    CHECK(folder.listing() == "");
    CHECK_FALSE(device.commit().envelope);

    PdfMemDocument document;
    document.LoadFromDevice(new DecryptingDevice(folder.path("streamed.pdf"), knowing("user")));
    CHECK(streamIn(document).startsWith(largeStream));
}

TEST_CASE("PoDoFo gets nothing that was altered") {
    const PodofoSwitches quiet(false);
    const Scratch folder;
    const QString path = savedByPodofo(folder, GENERATE(under(Cipher::Ascon), inEnvelope()));
    QByteArray bytes = readFile(path);
    bytes[bytes.size() / 2] ^= 1;
    writeFile(path, bytes);

    PdfMemDocument document;
    CHECK(refusal([&] { load(document, path, knowing("user")); }).cause() == Cause::Damaged);
    CHECK(document.GetPageCount() == 0);

    document.LoadFromDevice(new DecryptingDevice(path, knowing("user")));
    CHECK(document.GetPageCount() == 1);
    CHECK(refusal([&] { streamIn(document); }).cause() == Cause::Damaged);
}

TEST_CASE("PoDoFo loads only what decrypt would give") {
    const PodofoSwitches quiet(false);
    const Scratch folder;
    const QString path = savedByPodofo(folder, restricted(GENERATE(Cipher::Ascon, Cipher::Aes128)));
    PdfMemDocument document;
    const auto causeFor = [&](const QString& file, const Credentials& credentials) {
        return refusal([&] { load(document, file, credentials); }).cause();
    };
    CHECK(causeFor(path, {}) == Cause::PasswordNeeded);
    CHECK(causeFor(path, knowing("wrong")) == Cause::WrongPassword);
    CHECK(causeFor(path, knowing("user")) == Cause::NotPermitted);
    CHECK(causeFor(folder.put("plain.pdf", Draft().finish()), {}) == Cause::NotEncrypted);
    CHECK(causeFor(folder.path("missing.pdf"), {}) == Cause::System);
    CHECK(load(document, path, knowing("owner")).role == Role::Owner);
    Credentials overriding = knowing("user");
    overriding.ignorePermissions = true;
    CHECK(load(document, path, overriding).role == Role::User);

    const QString odd = folder.put("odd.pdf", sealed("\n" + Draft().finish(), inEnvelope()));
    CHECK(causeFor(odd, knowing("user")) == Cause::Unsupported);
    CHECK(refusal([&] { save(document, path, under(Cipher::Ascon), true); }).cause() ==
          Cause::Usage);
}

TEST_CASE("PoDoFo's save replaces a file only when told to, and never with its own encryption") {
    const Scratch folder;
    const QString path = folder.put("taken.pdf", "earlier");
    PdfMemDocument document;
    fill(document);
    CHECK(refusal([&] { save(document, path, under(Cipher::Ascon)); }).cause() ==
          Cause::OutputExists);
    CHECK(refusal([&] { EncryptingDevice(path, Protection(), true); }).cause() == Cause::Usage);
    CHECK(readFile(path) == "earlier");
    save(document, path, under(Cipher::Ascon), true);
    CHECK(inspect(path).cipherName == "ascon");

    document.SetEncrypted("user", "owner");
    CHECK(refusal([&] { save(document, path, under(Cipher::Ascon), true); }).cause() ==
          Cause::Usage);
}

TEST_CASE("A host's PoDoFo keeps its switches, and its log stays empty") {
    struct Log final : PdfError::LogMessageCallback {
        void LogMessage(ELogSeverity /*severity*/, const char* /*prefix*/, const char* /*format*/,
                        va_list& /*values*/) override {
            ++lines;
        }
        void LogMessage(ELogSeverity /*severity*/, const wchar_t* /*prefix*/,
                        const wchar_t* /*format*/, va_list& /*values*/) override {
            ++lines;
        }
        int lines = 0;
    } log;
    const bool on = GENERATE(true, false);
    const PodofoSwitches switches(on);
    const std::shared_ptr<void> restore(PdfError::SetLogMessageCallback(&log), [](auto* earlier) {
        PdfError::SetLogMessageCallback(earlier);
    });

    Protection protection = inEnvelope();
    protection.coverNote = on ? "On" : "Off";
    const QByteArray packed = readFile(sourceFile("tests/cases/info-in-object-stream.pdf"));
    opened(sealed(packed, protection));
    opened(sealed(packed, under(Cipher::Ascon)));

    CHECK(log.lines == 0);
    CHECK(PdfError::LoggingEnabled() == on);
    CHECK(PdfError::DebugEnabled() == on);
}

TEST_CASE("A host's OpenSSL keeps its providers and its error queue") {
    // This host has chosen to have no algorithms at all.
    const std::shared_ptr<OSSL_LIB_CTX> context(OSSL_LIB_CTX_new(), OSSL_LIB_CTX_free);
    const std::shared_ptr<OSSL_PROVIDER> none(OSSL_PROVIDER_load(context.get(), "null"),
                                              OSSL_PROVIDER_unload);
    const std::shared_ptr<OSSL_LIB_CTX> restore(OSSL_LIB_CTX_set0_default(context.get()),
                                                OSSL_LIB_CTX_set0_default);
    ERR_clear_error();
    ERR_raise(ERR_LIB_USER, 77);

    for (const Cipher cipher : {Cipher::Aes128, Cipher::Aes256})
        CHECK(opened(sealed(Draft::holding("held"), under(cipher))).contains("held"));

    CHECK_FALSE(OSSL_PROVIDER_available(nullptr, "default"));
    CHECK_FALSE(OSSL_PROVIDER_available(nullptr, "legacy"));
    CHECK(ERR_GET_REASON(ERR_get_error()) == 77);
    CHECK(ERR_get_error() == 0);
}
