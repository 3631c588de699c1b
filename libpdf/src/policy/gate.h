/// The one place that decides whether an operation goes on, for every front end.
#pragma once

#include "featherlock/credentials.h"
#include "featherlock/error.h"

namespace featherlock {

/// The consent that `Credentials::ignorePermissions` gives.
inline Consent consentIn(const Credentials& credentials) {
    return credentials.ignorePermissions ? Consent::to(Hazard::Restricted) : Consent();
}

/// Gathers an operation's findings, and stops it before it acts on a hazard without consent.
class Gate {
public:
    /// What the request wants done with the original.
    enum class Original { Kept, Removed, Replaced };

    explicit Gate(const Consent& consent, Original original = Original::Kept)
        : consent_(consent), original_(original) {}

    void note(const Finding& finding) { findings_ << finding; }
    void note(const Findings& more) { findings_ << more; }
    /// For hazards that the request itself asks for.
    void allow(const Consent& more) { consent_ |= more; }
    /// An envelope would avoid `Hazard::Signature`.
    void offerEnvelope() { envelopeHelps_ = true; }

    const Findings& findings() const { return findings_; }
    /// Whether it is to be replaced, or to be removed with no finding that keeps it.
    bool originalGoes() const;

    /// Throws for the hazards so far that lack consent. Then it throws if the original is to be
    /// replaced and a finding keeps it, which no consent overrules.
    void pass() const;

private:
    Consent consent_;
    Original original_;
    bool envelopeHelps_ = false;
    Findings findings_;
};

} // namespace featherlock
