/// What an operation learns that its user should know. A finding is a notice or a hazard. A hazard
/// stops the operation, with nothing written, unless the request's consent names its code.
#pragma once

#include "featherlock/codes.h"
#include "featherlock/export.h"

#include <QFlags>
#include <QStringList>

#include <bitset>
#include <span>
#include <vector>

namespace featherlock {

/// Why an operation failed, which decides the exit status.
enum class Cause {
    System, ///< A file or the system failed.
    OutOfMemory,
    OutputExists,   ///< Retry with `Destination::replace`.
    Cancelled,      ///< `Control::cancel` was set.
    Usage,          ///< The request breaks a rule, or would lose some protection.
    PasswordNeeded, ///< The input is encrypted, and no password or key was given.
    WrongPassword,
    NotPermitted, ///< Retry with the owner password.
    Damaged,
    NotPdf,
    NotEncrypted,
    Signed,
    Unsupported,
    Limit,
};

/// The kinds of hazard, the gravest first. A user is asked about each kind as a whole.
enum class Hazard {
    Altered,        ///< The input is not what was encrypted, or only a part of it can be read.
    Restricted,     ///< Its owner does not allow this.
    Signature,      ///< A signature would no longer be valid.
    NotCarriedOver, ///< A change cannot keep a part of the protection.
    ProtectionLost, ///< The original goes, and the result lacks a part of its protection.
    LockOut,        ///< The original goes, and its user may be unable to open the result.
    Form,           ///< The saved form would lose a part, or show wrong values.
    OldContent,     ///< What the user took out could still be recovered.
    None,           ///< A notice.
};

/// A part of a file's protection that can be dropped.
enum class Part : unsigned {
    UserPassword = 1U << 0,
    OwnerPassword = 1U << 1,
    Recipients = 1U << 2,         ///< All public keys.
    UnlistedRecipients = 1U << 3, ///< Those public keys that the file does not list.
    UnknownSlots = 1U << 4,
    Envelope = 1U << 5,
    CoverNote = 1U << 6,
    Restrictions = 1U << 7,
    Certificates = 1U << 8,        ///< All of them.
    MissingCertificates = 1U << 9, ///< Those that the file names, and that were not given.
    /// Each group of certificates has permissions of its own, which only its keys can read. The
    /// result has one set for all.
    SeparatePermissions = 1U << 10,
};
Q_DECLARE_FLAGS(Parts, Part)
Q_DECLARE_OPERATORS_FOR_FLAGS(Parts)

/// How a code is treated.
struct CodeTraits {
    Hazard hazard = Hazard::None;
    Cause cause = Cause::Usage; ///< Of the error, where it stops an operation.
    /// It is only a notice while the original stays.
    bool onlyIfOriginalGoes = false;
    /// The original has something that the result lacks, so it is neither replaced nor removed.
    bool keepsOriginal = false;
    /// Dropping any of these consents to it.
    Parts parts = {};
};

struct CodeInfo {
    Code code;
    const char* name; ///< For scripts, and never changed: "mac-missing".
    CodeTraits traits;
    const char* sentence; ///< Untranslated. %n is the finding's count, and %1 its first argument.
    const char* nextStep = nullptr; ///< Follows the sentence where a hazard stops an operation.
};

FEATHERLOCK_API std::span<const CodeInfo> codes();
FEATHERLOCK_API const CodeInfo& codeInfo(Code code);

struct FEATHERLOCK_API Finding {
    Finding(Code what, QStringList values = {}) : code(what), arguments(std::move(values)) {}
    Finding(Code what, qint64 howMany) : code(what), count(howMany) {}

    Code code;
    QStringList arguments;
    qint64 count = -1;

    const char* name() const { return codeInfo(code).name; }
    const CodeTraits& traits() const { return codeInfo(code).traits; }
    /// Plain text, only to be shown.
    QString text() const;
    bool operator==(const Finding&) const = default;
};

class FEATHERLOCK_API Findings : public std::vector<Finding> {
public:
    using vector::vector;

    /// One that is there already is not added again.
    Findings& operator<<(const Finding& finding);
    Findings& operator<<(const Findings& more);

    bool has(Code code) const;
    bool has(Hazard kind) const { return !ofKind(kind).empty(); }
    Findings ofKind(Hazard kind) const;
    void remove(Code code);
    /// See `CodeTraits::keepsOriginal`.
    bool keepOriginal() const;
    QStringList texts() const;
};

/// The hazards that the user has agreed to.
class FEATHERLOCK_API Consent {
public:
    Consent() = default;
    Consent(std::initializer_list<Code> named);
    /// To every hazard of one kind.
    static Consent to(Hazard kind);
    /// To just these, such as the hazards of an `Error` that the user has been shown.
    static Consent to(const Findings& hazards);
    static Consent toDrop(Parts parts);

    bool names(Code code) const { return codes_[static_cast<std::size_t>(code)]; }
    Consent& operator|=(const Consent& other);
    friend Consent operator|(Consent a, const Consent& b) { return a |= b; }

private:
    void add(Code code) { codes_.set(static_cast<std::size_t>(code)); }

    std::bitset<static_cast<std::size_t>(Code::Count)> codes_;
};

} // namespace featherlock
