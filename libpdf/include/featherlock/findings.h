/// What an operation learns that its user should know. A finding is a notice, a hazard or a
/// failure. A hazard stops the operation, with nothing written, unless the request's consent names
/// its code. A failure always stops it.
#pragma once

#include "featherlock/codes.h"

#include <QStringList>

#include <bitset>
#include <vector>

namespace featherlock {

struct FEATHERLOCK_API Finding {
    Finding(Code what, QStringList values = {}) : code(what), arguments(std::move(values)) {}
    Finding(Code what, qint64 howMany, QStringList values = {})
        : code(what), arguments(std::move(values)), count(howMany) {}

    Code code;
    QStringList arguments;
    qint64 count = -1;

    /// Null for a failure.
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
